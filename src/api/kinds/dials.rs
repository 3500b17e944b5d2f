//! Any dials, and any moves that turn them.

use super::shared::{MOVES, size};
use crate::Demands;
use crate::api::option::number;
use crate::api::setting::{ANY_U32, Setting};
use crate::api::text_kind::{Order, TextKind};
use crate::api::verbs::{check, count, generate, read, solve};
use crate::api::{Guide, Kind};
use crate::dials::{Options, Puzzle, Recipe};

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Any dials, and any moves that turn them, from a TOML file",
    guide: Some(Guide {
        input: "TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns",
        answer: "the fewest moves, by name",
        sample: "positions = 4\nstart = [2, 3]\n[moves]\na = [1, 2]\nb = [1]",
        recipe: "‹size 3x2› ‹states 6›",
    }),
    actions: &[
        solve::action::<Puzzle>(),
        count::action::<Puzzle>(),
        check::action::<Puzzle>(),
        generate::action::<Puzzle>(),
        read::action::<Puzzle>(),
    ],
    sharded: None,
};

impl TextKind for Puzzle {
    const NAME: &str = "dials";
    const READING: &[Setting<Options>] = &[];
    const MAKING: &[Setting<Order<Self>>] = &[
        size("The grid of dials; a move turns one of them and some around it")
            .or("3x3")
            .sets(|order, value| value.store(&mut order.recipe.size)),
        number("states", ANY_U32, "The positions of each dial")
            .or("4")
            .sets(|order, value| value.store(&mut order.recipe.positions)),
        MOVES.sets(|order, value| value.store_some(&mut order.recipe.moves)),
    ];

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }
}
