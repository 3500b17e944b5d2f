//! Makes boards of lights.

use super::{Answer, MAX_CELLS, Options, Puzzle, too_many_cells};
use crate::budget::Budget;
use crate::grid::Size;
use crate::puzzle::Unmet;
use crate::puzzle::dials::scramble::{Scrambler, refuse_conflicts, solutions_of, unsolvable};
use crate::puzzle::generate::{Demands, Generate, Generated, Solutions};
use crate::random::{Seed, SeededRng};

/// The board to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// 5×5 by default, as in Lights Out.
    pub size: Size,
    /// The rules, which are also the options to read the board back with. Their `size` is only for reading.
    pub rules: Options,
    /// The number of presses in the shortest answer.
    pub moves: Option<u64>,
    /// A hard board needs as many presses as could be found. The size and the rules alone decide whether
    /// a board can have exactly one solution, or none.
    pub demands: Demands,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { size: Size::new(5, 5), rules: Options::default(), moves: None, demands: Demands::default() }
    }
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        let Recipe { size, ref rules, moves, demands } = *recipe;
        refuse_conflicts(moves, demands)?;
        if size.cells() > MAX_CELLS {
            return Err(too_many_cells().into());
        }
        let (solved, rng) =
            (Self::new(size, vec![rules.goal; size.cells()], rules)?, &mut SeededRng::new(seed));
        if demands.solutions != Solutions::AtLeastOne {
            // There are as many presses as cells, so they reach every board just if no two lists do the same.
            let reaches_all = solutions_of(&solved, budget)? == 1;
            if reaches_all != (demands.solutions == Solutions::One) {
                let fact = if reaches_all {
                    "every board has a solution"
                } else {
                    "every solvable board has several solutions"
                };
                let cause = format!("at {size} with these rules, {fact}");
                return Err(Unmet::impossible(
                    cause,
                    "try another size: with the usual rules, 4x4 and 5x5 have boards with none, and at 3x3, 6x6 and 7x7 each has one",
                ));
            }
        }
        let states = u32::from(rules.states);
        if demands.solutions == Solutions::None {
            let cells = |rng: &mut SeededRng| (0..size.cells()).map(|_| rng.below(states) as u8).collect();
            return unsolvable(|| Self { cells: cells(rng), ..solved.clone() }, budget);
        }
        let build = |uses: &[u32]| {
            let undone: Vec<_> = uses.iter().map(|uses| ((states - uses) % states) as u8).collect();
            let answer = Answer::new(size.width, uses.iter().map(|&uses| uses as u8).collect());
            (solved.after(&undone).expect("there is a number a cell"), answer)
        };
        Scrambler { moves: size.cells(), order: states, build: &build, length: Answer::length }.scramble(
            moves,
            demands.hard,
            rng,
            budget,
        )
    }
}
