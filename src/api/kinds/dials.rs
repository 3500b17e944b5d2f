//! Any dials, and any moves that turn them.

use super::shared::{MOVES, size};
use crate::Demands;
use crate::api::option::{number, switch, text};
use crate::api::setting::{ANY_U32, Setting, assign};
use crate::api::text_kind::{Order, TextKind};
use crate::api::verbs::{check, count, generate, read, solve};
use crate::api::{Guide, Kind};
use crate::dials::{Options, Puzzle, Recipe};

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Any dials, and any moves that turn them, from a TOML file",
    guide: Some(Guide {
        input: "TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns; or button lines",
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
    /// Only button lines come several to a file.
    const BETWEEN_CASES: &str = "\n";
    const MAKING: &[Setting<Order<Self>>] = &[
        size("The grid of dials; a move turns one of them and some around it")
            .or("3x3")
            .sets(|order, value| value.store(&mut order.recipe.size)),
        number("states", ANY_U32, "The positions of each dial")
            .or("4")
            .sets(|order, value| value.store(&mut order.recipe.positions)),
        text("positions", "NAMES", "Names for the positions, such as up,right,down,left")
            .conflicts_with(&["states"])
            .sets(|order, value| {
                assign(
                    &mut order.recipe.position_names,
                    value.0.split(',').map(|name| name.trim().into()).collect(),
                )
            }),
        number("free", ANY_U32, "The number of dials that may end anywhere")
            .sets(|order, value| value.store(&mut order.recipe.free_dials)),
        switch("backward", "Let each move be undone")
            .sets(|order, value| value.store(&mut order.recipe.backward)),
        number("uses", 1..=u32::MAX as u64, "The most that a move may be used")
            .sets(|order, value| value.store_some(&mut order.recipe.uses)),
        MOVES.sets(|order, value| value.store_some(&mut order.recipe.moves)),
    ];

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }
}
