//! The Clocks.

use super::shared::{CASES, MOVES};
use crate::Demands;
use crate::api::option::switch;
use crate::api::setting::{Setting, assign};
use crate::api::text_kind::{Needs, Order, TextKind, need};
use crate::api::verbs::validate::{self, ContestKind};
use crate::api::verbs::{check, count, read, solve, suite};
use crate::api::{Guide, Kind};
use crate::clocks::{Options, Puzzle, Recipe};
use crate::contest::Problem;

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Nine clocks, and nine moves that each turn some of them",
    guide: Some(Guide {
        input: "three rows of three clocks, each 12, 3, 6 or 9; any number of grids",
        answer: "a line a grid, with the fewest moves from 1 to 9 that set all to 12",
        sample: "9 9 12 / 6 6 6 / 6 3 6",
        recipe: "‹moves 20› ‹cases 2›",
    }),
    actions: &[
        solve::action::<Puzzle>(),
        count::action::<Puzzle>(),
        check::action::<Puzzle>(),
        suite::action::<Puzzle>(),
        read::action::<Puzzle>(),
        validate::action::<Puzzle>(),
    ],
    sharded: None,
};

impl TextKind for Puzzle {
    const NAME: &str = "clocks";
    const READING: &[Setting<Options>] =
        &[switch("quarters", "Read the numbers as quarter turns past 12, even where they could be hours")
            .sets(|options, value| value.store(&mut options.quarters))];
    const MAKING: &[Setting<Order<Self>>] = &[
        CASES.sets(|order, value| value.store(&mut order.cases)),
        MOVES.sets(|order, value| value.store_some(&mut order.recipe.moves)),
        switch("quarters", "Write quarter turns past 12, the IOI form, instead of hours")
            .sets(|order, value| value.store(&mut order.recipe.quarters)),
    ];
    const NEVER: &[&str] = &["unsolvable"];

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }

    fn needs(puzzles: &[Self]) -> Needs {
        need(puzzles.iter().all(Self::prints_as_threes_in_quarters), "quarters", true).into_iter().collect()
    }
}

impl ContestKind for Puzzle {
    const PROBLEM: Problem = Problem::Clocks;
    const VARIANTS: &[Setting<Problem>] =
        &[switch("quarters", "The IOI form: quarter turns past 12, from 0 to 3")
            .sets(|problem, _| assign(problem, Problem::IoiClocks))];
}
