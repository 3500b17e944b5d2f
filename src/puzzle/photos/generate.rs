//! Makes photos, by cutting up a random picture.
//!
//! Random borders seldom match by chance, so they make neither a hard puzzle nor a subtly unsolvable one.
//! For those, each border is painted in the one color that a tile's edge has, between corners of color 0.

use super::album::{Album, MAX_CELLS};
use super::picture::Style;
use super::{Options, Puzzle};
use crate::budget::Budget;
use crate::engine::tiles::Edges;
use crate::grid::{Side, Size};
use crate::puzzle::Unmet;
use crate::puzzle::generate::{Demands, Generate, Generated, Known, Solutions};
use crate::puzzle::tiles::generate::{Blueprint, Coloring, Made, Odds, first_proven, generate, none_found};
use crate::puzzle::tiles::refuse_too_many_tiles;
use crate::random::{Seed, SeededRng};

/// The photos to make. The default is the contest's: nine of 4×4 cells, in 16 colors.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The board, in photos.
    pub size: Size,
    /// Colors count from 0. Left out, there are 16, or as many as keep a large board quick to solve.
    pub colors: Option<u32>,
    /// The width and height of a photo.
    pub side: usize,
    /// The rows or columns that a photo shares with its neighbor.
    pub overlap: usize,
    /// Whether photos are mirrored too.
    pub flips: bool,
    /// What the photos must be.
    pub demands: Demands,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::new(3, 3),
            colors: None,
            side: 4,
            overlap: 1,
            flips: false,
            demands: Demands::default(),
        }
    }
}

impl Recipe {
    fn is_painted(&self) -> bool {
        self.demands.hard || self.demands.solutions == Solutions::None
    }

    fn validate(&self) -> Result<(), Unmet> {
        let Self { side, overlap, .. } = *self;
        refuse_too_many_tiles(self.size)?;
        if side < 2 {
            return Err(Unmet::invalid(
                "a photo needs two cells a side to overlap another",
                "ask for larger photos",
            ));
        }
        super::refuse_bad_overlap(side, overlap)?;
        if self.size.cells().saturating_mul(side).saturating_mul(side) > MAX_CELLS {
            let cause =
                format!("{} photos of {side}x{side} are over the limit of {MAX_CELLS} cells", self.size);
            return Err(Unmet::invalid(cause, "ask for fewer or smaller photos"));
        }
        if self.is_painted() && side <= 2 * overlap {
            let cause = format!(
                "photos of {side}x{side} that overlap by {overlap} have no border between their corners to make this with"
            );
            return Err(Unmet::invalid(cause, "ask for photos that are over twice as wide as their overlap"));
        }
        Ok(())
    }

    /// The puzzle of a shuffle, where `value` gives a board cell's photo by column and row.
    fn cut(&self, blueprint: &Blueprint, value: impl Fn(usize, usize, usize) -> u32) -> Option<Puzzle> {
        let Self { size, side, overlap, flips, .. } = *self;
        let square = Size::new(side, side);
        let mut cells = vec![0; size.cells() * square.cells()];
        for (photo, &(cell, orientation)) in cells.chunks_mut(square.cells()).zip(blueprint.shuffle()) {
            (0..square.cells())
                .for_each(|at| photo[orientation.move_cell(square, at)] = value(cell, at % side, at / side));
        }
        let options = Options {
            size: (size.width != size.height).then_some(size),
            overlap,
            flips,
            ..Options::default()
        };
        Puzzle::of(Album { side, overlap, flips, cells, labels: Vec::new(), style: Style::Numbers }, &options)
            .ok()
    }

    /// The color of a cell on a photo's border.
    fn paint(&self, edges: Edges, x: usize, y: usize) -> Option<u32> {
        let border = |at: usize, near, far| {
            (at < self.overlap).then_some(near).or((at + self.overlap >= self.side).then_some(far))
        };
        match (border(x, Side::Left, Side::Right), border(y, Side::Top, Side::Bottom)) {
            (Some(_), Some(_)) => Some(0),
            (across, down) => across.or(down).map(|side| edges[side as usize].name()),
        }
    }
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        recipe.validate()?;
        let (Recipe { size, side, overlap, flips, demands, .. }, rng) =
            (recipe.clone(), &mut SeededRng::new(seed));
        // A border's first corner is settled by the seam before it.
        let free_cells = if recipe.is_painted() { 1 } else { (overlap * (side - overlap)).min(64) };
        let kinds_of_edge =
            &|colors: f64| (0..free_cells).fold(1.0, |kinds: f64, _| (kinds * colors).min(1e18));
        let orientations = if flips { 8 } else { 4 };
        let odds = Odds { size, orientations, is_framed: false, kinds_of_edge };
        let colors = odds.colors(recipe.colors, 16, demands)?;
        let coloring = Coloring { size, colors, in_halves: false, is_framed: false, orientations };

        let (stride, width) = (side - overlap, size.width * (side - overlap) + overlap);
        let random_picture = |colors, rng: &mut SeededRng| {
            let picture: Vec<_> =
                (0..width * (size.height * stride + overlap)).map(|_| rng.below(colors)).collect();
            move |cell: usize, x, y| {
                picture[(cell / size.width * stride + y) * width + cell % size.width * stride + x]
            }
        };
        let made = if recipe.is_painted() {
            let inside = random_picture(recipe.colors.unwrap_or(16), rng);
            let build = |blueprint: &Blueprint| {
                recipe.cut(blueprint, |cell, x, y| {
                    recipe.paint(blueprint.edges(cell), x, y).unwrap_or_else(|| inside(cell, x, y))
                })
            };
            generate(coloring, &odds, demands, &build, rng, budget)?
        } else {
            let draw = || {
                let blueprint = Blueprint::random(coloring, rng);
                Some((recipe.cut(&blueprint, random_picture(colors, rng))?, blueprint.board()))
            };
            let (puzzle, board) = first_proven(odds.tries(colors), demands.solutions, false, draw, budget)?
                .ok_or_else(|| none_found(&odds, colors))?;
            Made { puzzle, board }
        };
        Ok(made.finish(size, demands, Known::Best))
    }
}
