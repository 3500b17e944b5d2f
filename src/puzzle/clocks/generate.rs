//! Makes grids of clocks.

use super::{Answer, Form, Puzzle};
use crate::budget::Budget;
use crate::puzzle::Unmet;
use crate::puzzle::dials::scramble::{Scrambler, refuse_conflicts};
use crate::puzzle::generate::{Demands, Generate, Generated, Solutions};
use crate::random::{Seed, SeededRng};

/// The grid to make. Every grid has exactly one solution.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// The length of the shortest answer, up to 27.
    pub moves: Option<u64>,
    /// A hard grid needs 24 to 27 moves.
    pub demands: Demands,
    /// Makes it in the IOI form, which prints as quarter turns past 12.
    pub quarters: bool,
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        refuse_conflicts(recipe.moves, recipe.demands)?;
        if recipe.demands.solutions == Solutions::None {
            return Err(Unmet::impossible(
                "every grid of clocks has a solution",
                "lights and dials can have none",
            ));
        }
        let form = if recipe.quarters { Form::Ioi { prints_quarters: true } } else { Form::Usaco };
        let build = |uses: &[u32]| {
            let repeated = |times: fn(u32) -> u32| {
                (1..).zip(uses).flat_map(move |(number, &uses)| (0..times(uses)).map(move |_| number))
            };
            let puzzle = Self::from_quarters([0; 9]).in_form(form).after(repeated(|uses| (4 - uses) % 4));
            (puzzle.expect("there are nine moves"), Answer::new(repeated(|uses| uses).collect()))
        };
        let rng = &mut SeededRng::new(seed);
        // One grid alone needs all 27, and a file of cases should have variety.
        let moves = recipe.moves.or(recipe.demands.hard.then(|| (24 + rng.below(4)).into()));
        Scrambler { moves: 9, order: 4, build: &build, length: Answer::length }
            .scramble(moves, false, rng, budget)
    }
}
