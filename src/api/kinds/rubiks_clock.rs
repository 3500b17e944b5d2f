//! Rubik's Clock.

use super::shared::{CASES, MOVES};
use crate::Demands;
use crate::api::option::choice;
use crate::api::setting::{Choices, Setting};
use crate::api::text_kind::{Needs, Order, TextKind, need};
use crate::api::verbs::{check, count, generate, read, solve};
use crate::api::{Guide, Kind, OptionSpec};
use crate::rubiks_clock::{Notation, Options, Puzzle, Recipe};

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

const NOTATIONS: Choices<Notation, 2> = Choices::new([
    (Notation::Short, "short", "ur, dr, dl and ul for three pins; \\ and / for two across"),
    (Notation::Cubing, "cubing", "DLw, ULw, URw and DRw; MUL and MUR: what cubing.js reads"),
]);
const NOTATION: OptionSpec =
    choice("notation", "NAMES", &NOTATIONS.names, "How moves are written; both are always read").or("short");

impl TextKind for Puzzle {
    const NAME: &str = "rubiks-clock";
    const READING: &[Setting<Options>] =
        &[NOTATION.sets(|options, value| NOTATIONS.store(value, &mut options.notation))];
    const MAKING: &[Setting<Order<Self>>] = &[
        CASES.sets(|order, value| value.store(&mut order.cases)),
        MOVES.sets(|order, value| value.store_some(&mut order.recipe.moves)),
        NOTATION.sets(|order, value| NOTATIONS.store(value, &mut order.recipe.notation)),
    ];
    const NEVER: &[&str] = &["unique", "unsolvable"];
    const BETWEEN_CASES: &str = "\n";

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }

    fn needs(puzzles: &[Self]) -> Needs {
        need(puzzles.iter().any(|puzzle| puzzle.notation() == Notation::Cubing), "notation", "cubing")
            .into_iter()
            .collect()
    }

    fn generated_file(puzzles: &[Self], _: &Recipe) -> String {
        puzzles.iter().map(Self::scramble).collect::<Vec<_>>().join(Self::BETWEEN_CASES)
    }
}
