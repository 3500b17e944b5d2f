//! Makes TetraVex boards.

use super::Puzzle;
use super::size::CONTEST;
use crate::budget::Budget;
use crate::engine::tiles::{Freedom, Problem};
use crate::grid::Size;
use crate::puzzle::generate::{Demands, Generate, Generated, Known, Solutions};
use crate::puzzle::tiles::generate::{Blueprint, Coloring, Odds, generate, generate_graded};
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
}

impl Default for Recipe {
    fn default() -> Self {
        Self { size: CONTEST, colors: None, demands: Demands::default(), difficulty: None }
    }
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        let Recipe { size, colors, demands, difficulty } = *recipe;
        let demands = if difficulty.is_some() { Difficulty::demands(demands)? } else { demands };
        let odds = Odds { size, orientations: 1, is_framed: false, kinds_of_edge: &|colors| colors };
        let colors = odds.colors(colors, 10, demands)?;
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
        Ok(generate(coloring, &odds, demands, &build, &mut SeededRng::new(seed), budget)?
            .finish(size, demands, known))
    }
}
