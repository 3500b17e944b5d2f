//! Makes the puzzles of the tile kinds: colors a finished board, shuffles it, and proves what was demanded.
//!
//! `odds` says beforehand what a number of colors can give, so that a hopeless request ends at once.
//! `harden` recolors a board for as long as that slows the `backtracker`.

mod backtracker;
mod blueprint;
mod harden;
mod odds;

pub(crate) use blueprint::{Blueprint, Coloring};
pub(crate) use odds::Odds;
use rustc_hash::FxHashSet;

use super::tiling::Tiled;
use crate::budget::Budget;
use crate::engine::tiles::{Board, Placed, TileId};
use crate::grid::Size;
use crate::puzzle::generate::{Demands, Generated, Known, Solutions, Unmet};
use crate::random::Dice;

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
    dice: &mut Dice,
    budget: &Budget,
) -> Result<Made<P>, Unmet> {
    let draw = |is_subtle: bool, dice: &mut Dice| {
        let mut blueprint = Blueprint::random(coloring, dice);
        match demands.solutions {
            Solutions::None if is_subtle => blueprint.swap_edges(dice),
            Solutions::None => blueprint.recolor_edge(dice),
            Solutions::One => blueprint.prevent_swaps(dice),
            _ => {}
        }
        Some((build(&blueprint)?, blueprint))
    };
    let (mut puzzle, mut blueprint) =
        first_proven(odds, coloring.colors, demands.solutions, draw, dice, budget)?;
    if demands.hard {
        (puzzle, blueprint) = harden::harden((puzzle, blueprint), demands.solutions, build, dice, budget)?;
    }
    Ok(Made { puzzle, board: blueprint.board() })
}

/// The first drawn puzzle with these `solutions`. Half the tries ask `draw` for a subtle fault, and take no other.
pub(crate) fn first_proven<P: Tiled, T>(
    odds: &Odds,
    colors: u32,
    solutions: Solutions,
    draw: impl Fn(bool, &mut Dice) -> Option<(P, T)>,
    dice: &mut Dice,
    budget: &Budget,
) -> Result<(P, T), Unmet> {
    let tries = odds.tries(colors);
    for attempt in 0..tries {
        let is_subtle = attempt < tries / 2;
        if let Some(drawn) = draw(is_subtle, dice)
            && meets(&drawn.0, solutions, is_subtle, budget)?
        {
            return Ok(drawn);
        }
    }
    Err(Unmet::new(format!("none was found in {tries} tries, and there may be none"), odds.advice(colors)))
}

fn meets(puzzle: &impl Tiled, solutions: Solutions, is_subtle: bool, budget: &Budget) -> Result<bool, Unmet> {
    let is_ruled_out = match solutions {
        Solutions::AtLeastOne => false,
        Solutions::One => has_twins(puzzle),
        Solutions::None => is_subtle && puzzle.why_unsolvable().is_some(),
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
