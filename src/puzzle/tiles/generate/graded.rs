//! Makes a board of tiles with one solution and a given difficulty. More colors make it easier.

use super::{Blueprint, Coloring, meets, player};
use crate::budget::Budget;
use crate::puzzle::Unmet;
use crate::puzzle::difficulty::{Difficulty, Miss};
use crate::puzzle::generate::{Generated, Solutions};
use crate::puzzle::tiles::tiling::Tiled;
use crate::random::SeededRng;

/// The player looks at every tile in every cell at each step.
const MAX_TILES: usize = 100;
/// The boards to try, times their tiles.
const TILES_TO_TRY: usize = 40_000;
/// In a single row a few colors must be rare, but no board needs more than this many.
const MAX_COLORS: u32 = 2_000;

/// Starts from the colors of `coloring`, and changes their number unless it `is_fixed`.
pub(crate) fn generate_graded<P: Tiled>(
    mut coloring: Coloring,
    is_fixed: bool,
    difficulty: Difficulty,
    build: super::Build<'_, P>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Generated<P>, Unmet> {
    let tiles = coloring.size.cells();
    if tiles > MAX_TILES {
        let cause = format!("{tiles} tiles are over the limit of {MAX_TILES} for ‹difficulty›");
        return Err(Unmet::invalid(cause, "ask for a smaller size"));
    }
    let draw = |miss| {
        // A small board is cheap to try again, and a printed one is best in few colors.
        if !is_fixed && rng.one_in(1 + 64 / tiles as u32) {
            let step = 1 + coloring.colors / 16;
            coloring.colors = match miss {
                Some(Miss::TooEasy) => (coloring.colors - step).max(2),
                Some(Miss::TooHard) => (coloring.colors + step).min(MAX_COLORS),
                None => coloring.colors,
            };
        }
        let mut blueprint = Blueprint::random(coloring, rng);
        blueprint.prevent_swaps(rng);
        let Some(puzzle) = build(&blueprint) else { return Ok(Err(Miss::TooHard)) };
        let most = *difficulty.wrong_guesses().end();
        let measure = player::wrong_guesses(puzzle.likeliest_problem(), most, budget);
        Ok(match difficulty.grade(measure.unwrap_or(f64::INFINITY)) {
            Ok(_) if !meets(&puzzle, Solutions::One, false, budget)? => Err(Miss::TooHard),
            grade => grade.map(|grade| {
                let answer = puzzle.answer(coloring.size, blueprint.board());
                Generated::graded(puzzle, answer, grade)
            }),
        })
    };
    let remedy = |miss| match (miss, is_fixed) {
        (Miss::TooEasy, true) => "ask for fewer colors or a larger size, or leave the number of colors out",
        (Miss::TooHard, true) => "ask for more colors, or leave the number out",
        (Miss::TooEasy, false) => "ask for a larger size",
        (Miss::TooHard, false) => "ask for another size",
    };
    difficulty.first_of(TILES_TO_TRY / tiles, draw, remedy, budget)
}
