//! Rubik's Clock.

use super::shared::{CASES, MOVES};
use crate::Demands;
use crate::api::setting::Setting;
use crate::api::text_kind::{Order, TextKind};
use crate::api::verbs::{check, count, generate, read, solve};
use crate::api::{Guide, Kind};
use crate::rubiks_clock::{Options, Puzzle, Recipe};

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Rubik's Clock, from a scramble or from its 14 dials",
    guide: Some(Guide {
        input: "a line a position: a WCA scramble, or the hours of 14 dials",
        answer: "a line a position, with the fewest moves",
        sample: "UR2+ DL2+ y2 ALL5-",
        recipe: "‹cases 5›",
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
    const NAME: &str = "rubiks-clock";
    const READING: &[Setting<Options>] = &[];
    const MAKING: &[Setting<Order<Self>>] = &[
        CASES.sets(|order, value| value.store(&mut order.cases)),
        MOVES.sets(|order, value| value.store_some(&mut order.recipe.moves)),
    ];
    const NEVER: &[&str] = &["unique", "unsolvable"];
    const BETWEEN_CASES: &str = "\n";

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }

    fn generated_file(puzzles: &[Self], _: &Recipe) -> String {
        puzzles.iter().map(Self::scramble).collect::<Vec<_>>().join(Self::BETWEEN_CASES)
    }
}
