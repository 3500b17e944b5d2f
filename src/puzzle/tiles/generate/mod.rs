//! Makes the puzzles of the tile kinds: colors a finished board, shuffles it, and proves what was demanded.
//!
//! `odds` says beforehand what a number of colors can give, so that `colors` can choose one, or
//! refuse a hopeless request at once.
//! `harden` recolors a board for as long as that slows the `backtracker`, and `graded` draws boards
//! until one suits the `player`.

mod backtracker;
mod blueprint;
mod colors;
mod graded;
mod harden;
mod odds;
mod player;

pub(crate) use blueprint::{Blueprint, Coloring};
pub(crate) use graded::generate_graded;
pub(crate) use odds::Odds;
use rustc_hash::FxHashSet;

use super::tiling::Tiled;
use crate::budget::Budget;
use crate::engine::tiles::{Board, Placed, TileId, obstacle};
use crate::grid::Size;
use crate::puzzle::Unmet;
use crate::puzzle::generate::{Demands, Generated, Known, Solutions};
use crate::random::SeededRng;

/// Makes a kind's puzzle of a blueprint, unless the kind can't write it.
pub(crate) type Build<'a, P> = &'a dyn Fn(&Blueprint) -> Option<P>;

/// A puzzle that meets its demands, and the board that it was cut from.
pub(crate) struct Made<P> {
    pub(crate) puzzle: P,
    pub(crate) board: Board,
}

impl<P: Tiled> Made<P> {
    /// `known` says what the board is worth as an answer.
    pub(crate) fn finish(
        self,
        size: Size,
        demands: Demands,
        known: fn(P::Answer) -> Known<P::Answer>,
    ) -> Generated<P> {
        let known = match demands.solutions {
            Solutions::None => Known::NoSolution,
            _ => known(self.puzzle.answer(size, self.board)),
        };
        Generated::new(self.puzzle, known)
    }
}

/// Cuts boards of `coloring` until one meets the demands.
pub(crate) fn generate<P: Tiled>(
    coloring: Coloring,
    odds: &Odds,
    demands: Demands,
    build: Build<'_, P>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Made<P>, Unmet> {
    let draw = |rng: &mut SeededRng, change: fn(&mut Blueprint, &mut SeededRng)| {
        let mut blueprint = Blueprint::random(coloring, rng);
        change(&mut blueprint, rng);
        Some((build(&blueprint)?, blueprint))
    };
    let (colors, solutions) = (coloring.colors, demands.solutions);
    let found = match solutions {
        Solutions::AtLeastOne => {
            first_proven(odds.tries(colors), solutions, false, || draw(rng, |_, _| ()), budget)?
        }
        Solutions::One => first_proven(
            odds.tries(colors),
            solutions,
            false,
            || draw(rng, Blueprint::prevent_swaps),
            budget,
        )?,
        Solutions::None => {
            let is_hopeless = odds.has_countless_solutions(colors) || !odds.is_searchable(colors);
            let tries = if is_hopeless { 0 } else { odds.tries(colors) / 2 };
            // From the subtlest fault to the plainest.
            let mut found =
                first_proven(tries, solutions, true, || draw(rng, Blueprint::swap_edges), budget)?;
            for (tries, fault) in
                [(tries, Blueprint::recolor_edge as fn(&mut _, &mut _)), (8, Blueprint::isolate_tile)]
            {
                if found.is_none() {
                    found = first_proven(tries, solutions, false, || draw(rng, fault), budget)?;
                }
            }
            found
        }
    };
    let mut found = found.ok_or_else(|| none_found(odds, colors))?;
    if demands.hard {
        found = harden::harden(found, solutions, build, rng, budget)?;
    }
    Ok(Made { puzzle: found.0, board: found.1.board() })
}

/// The first drawn puzzle with these `solutions`; if `is_subtle`, with no obstacle that shows it has none.
pub(crate) fn first_proven<P: Tiled, T>(
    tries: usize,
    solutions: Solutions,
    is_subtle: bool,
    mut draw: impl FnMut() -> Option<(P, T)>,
    budget: &Budget,
) -> Result<Option<(P, T)>, Unmet> {
    for drawn in (0..tries).filter_map(|_| draw()) {
        if meets(&drawn.0, solutions, is_subtle, budget)? {
            return Ok(Some(drawn));
        }
    }
    Ok(None)
}

pub(crate) fn none_found(odds: &Odds, colors: u32) -> Unmet {
    Unmet::not_found("none was found, and there may be none", odds.advice(colors))
}

fn meets(puzzle: &impl Tiled, solutions: Solutions, is_subtle: bool, budget: &Budget) -> Result<bool, Unmet> {
    let is_ruled_out = match solutions {
        Solutions::AtLeastOne => false,
        Solutions::One => has_twins(puzzle),
        Solutions::None => is_subtle && obstacle(puzzle.likeliest_problem()).is_some(),
    };
    Unmet::unless_stopped(budget)?;
    Ok(!is_ruled_out && solutions.are_those_of(puzzle, budget)?)
}

/// Whether two tiles, or two ways of laying one, show the same edges.
fn has_twins(puzzle: &impl Tiled) -> bool {
    let (problem, mut seen) = (puzzle.likeliest_problem(), FxHashSet::default());
    let tiles = (0..problem.tiles.len() as u32).map(TileId);
    let mut poses =
        tiles.flat_map(|tile| problem.orientations().map(move |orientation| Placed { tile, orientation }));
    !poses.all(|placed| seen.insert(problem.edges(placed)))
}
