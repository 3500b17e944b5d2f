//! Makes boards of tiles that turn.

use super::Puzzle;
use super::palette::Palette;
use crate::budget::Budget;
use crate::engine::tiles::{Color, Freedom, Problem};
use crate::grid::Size;
use crate::puzzle::generate::{Demands, Generate, Generated, Known};
use crate::puzzle::tiles::generate::{Blueprint, Coloring, Odds, generate, generate_graded};
use crate::puzzle::{Difficulty, Unmet};
use crate::random::{Seed, SeededRng};

const LETTERS: u32 = 26;

/// The board to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// 3×3 by default.
    pub size: Size,
    /// Not counting a frame, and counting two halves as one. Left out, there are four, or as many as keep
    /// a large board quick to solve.
    pub colors: Option<u32>,
    /// How edges meet.
    pub style: Style,
    /// What the board must be.
    pub demands: Demands,
    /// How hard it is for a person. It then has one solution.
    pub difficulty: Option<Difficulty>,
}

/// A family of edge-matching puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// A head meets its tail, as in Scramble Squares. They are `A` and `a`, or past 26 colors `7/head` and `7/tail`.
    #[default]
    HeadAndTail,
    /// A color meets itself, and the rim is color 0, as in Eternity II.
    Framed,
    /// A color meets itself, and the rim is anything.
    Plain,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::new(3, 3),
            colors: None,
            style: Style::default(),
            demands: Demands::default(),
            difficulty: None,
        }
    }
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        let Recipe { size, colors, style, demands, difficulty } = *recipe;
        let demands = if difficulty.is_some() { Difficulty::demands(demands)? } else { demands };
        let (in_halves, is_framed) = (style == Style::HeadAndTail, style == Style::Framed);
        let kinds_of_edge = &|colors| if in_halves { 2.0 * colors } else { colors };
        let odds = Odds { size, orientations: 4, is_framed, kinds_of_edge };
        let colors = odds.colors(colors, 4, demands)?;
        let coloring = Coloring { size, colors, in_halves, is_framed, orientations: 4 };
        let build = |blueprint: &Blueprint| Self::of(blueprint, coloring);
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
        Ok(generate(coloring, &odds, demands, &build, &mut SeededRng::new(seed), budget)?.finish(
            size,
            demands,
            Known::Best,
        ))
    }
}

impl Puzzle {
    /// The puzzle as its own text would read back, unless that would be another.
    fn of(blueprint: &Blueprint, coloring: Coloring) -> Option<Self> {
        let mut tiles = blueprint.tiles();
        let edges = tiles.as_flattened_mut();
        let is_second = |color: &Color| *color > color.mate();
        let palette = if !coloring.in_halves {
            // Only a frame may be color 0.
            edges
                .iter_mut()
                .for_each(|color| *color = Color::plain(color.name() + u32::from(!coloring.is_framed)));
            Palette::Numbers
        } else if coloring.colors > LETTERS {
            Palette::numbered_halves(edges)
        } else if edges.iter().any(is_second) && !edges.iter().all(is_second) {
            edges
                .iter_mut()
                .for_each(|color| *color = Color::half(color.name() + u32::from(b'a'), is_second(color)));
            Palette::Letters
        } else {
            // Letters of one case are names, which meet themselves.
            return None;
        };
        let mut problem = Problem::new(coloring.size, tiles, Freedom::Turning);
        problem.rim = coloring.is_framed.then_some(Color::plain(0));
        Some(Self { problem, palette })
    }
}
