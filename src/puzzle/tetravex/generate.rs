//! Makes TetraVex boards.

use super::Puzzle;
use super::size::CONTEST;
use crate::budget::Budget;
use crate::engine::tiles::{Freedom, Problem};
use crate::grid::Size;
use crate::puzzle::generate::{Demands, Generate, Generated, Known, Solutions};
use crate::puzzle::tiles::generate::{
    Blueprint, Coloring, MAX_CLIMBED, Odds, generate, generate_adversarial, generate_graded,
};
use crate::puzzle::{Difficulty, Unmet};
use crate::random::{Seed, SeededRng};

/// The board to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// 3×3 by default.
    pub size: Size,
    /// Colors count from 0. Left out, they are the ten digits, or as many as keep a large board quick to solve.
    pub colors: Option<u32>,
    /// What the board must be.
    pub demands: Demands,
    /// How hard it is for a person. It then has one solution.
    pub difficulty: Option<Difficulty>,
    /// Whether backtrackers should take long in any fill order, even if they skip equal tiles.
    /// It takes the place of `demands.hard`, and gives way to a `difficulty`.
    pub adversarial: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: CONTEST,
            colors: None,
            demands: Demands::default(),
            adversarial: false,
            difficulty: None,
        }
    }
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        let Recipe { size, colors, demands, difficulty, adversarial } = *recipe;
        let demands = if difficulty.is_some() { Difficulty::demands(demands)? } else { demands };
        let adversarial = adversarial && difficulty.is_none();
        let odds = Odds { size, orientations: 1, is_framed: false, kinds_of_edge: &|colors| colors };
        // A climb has use for all ten digits. Without one, it is few colors that make a board hard.
        let hard = if adversarial { colors.is_some() || size.cells() > MAX_CLIMBED } else { demands.hard };
        let colors = odds.colors(colors, 10, Demands { hard, ..demands })?;
        let coloring = Coloring { size, colors, in_halves: false, is_framed: false, orientations: 1 };
        let build = |blueprint: &Blueprint| {
            Some(Self { problem: Problem::new(size, blueprint.tiles(), Freedom::Upright), has_pins: false })
        };
        if let Some(difficulty) = difficulty {
            return generate_graded(
                coloring,
                recipe.colors.is_some(),
                difficulty,
                &build,
                &mut SeededRng::new(seed),
                budget,
            );
        }
        let known = if demands.solutions == Solutions::One { Known::Best } else { Known::Valid };
        let make = if adversarial { generate_adversarial } else { generate };
        Ok(make(coloring, &odds, demands, &build, &mut SeededRng::new(seed), budget)?
            .finish(size, demands, known))
    }
}
