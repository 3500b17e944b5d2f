//! The course of a solve: grow without a frame, fit frames to what came out, and improve the best.
//!
//! A fixed number of boards is improved side by side, in rounds. Each has its own stream of random numbers
//! and sees the others only between rounds, so threads change the speed and nothing else.

use std::cmp::Reverse;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::board::Board;
use super::grow::{Guide, Style, grow};
use super::improve::{Attempt, Improver};
use super::pins::{Pin, pinned};
use super::shape::{Frame, fullest_window, likely_sizes};
use super::strips;
use super::table::{Table, upright};
use super::trust::{is_whole, largest_patch};
use super::weigh::SHARE_OF_WORK;
use crate::budget::{Budget, Progress};
use crate::engine::tiles::Placed;
use crate::grid::{Side, Size};

/// The boards that are improved side by side.
const RIVALS: usize = 4;
/// The most rounds, and the rounds in a row without a better board that end the search.
const ROUNDS: usize = 12;
const PATIENCE: usize = 3;
/// The large repairs of one board in one round. Each takes the square of the tiles, so large puzzles get
/// fewer.
const REBUILDS: usize = 8;
const REBUILT_TILES: usize = 12_000;

/// The best board found that keeps the `pins`, for which `frame` has room. It is no dearer than `start`, if
/// that keeps them. If the budget stops the search, it is the best so far.
pub(crate) fn search(
    table: &Table,
    frame: Frame,
    pins: &[Pin],
    start: Option<Board>,
    budget: &Budget,
) -> Board {
    let Some(size) = strips::line(table, frame, pins).filter(|_| start.is_none()) else {
        return search_frames(table, frame, pins, start, budget);
    };
    let line = strips::search_line(table, size, pins, budget);
    if frame != Frame::Unknown || strips::is_unbroken(&line, table) || budget.should_stop() {
        return line;
    }
    let rows = search_frames(table, frame, pins, None, budget);
    if strips::were_cut_across(&rows, &line, table) { rows } else { line }
}

fn search_frames(table: &Table, frame: Frame, pins: &[Pin], start: Option<Board>, budget: &Budget) -> Board {
    let room = Size::new(3 * table.tiles.isqrt(), 3 * table.tiles.isqrt());
    let unframed = budget.map_each(firm_tiles(table).into_iter(), |placed| {
        grow_plainly(table, &Board { size: Size::new(1, 1), cells: vec![Some(placed)] }, room, &[], budget)
    });
    let mut attempts = fit_frames(table, &unframed, frame, pins, budget);
    let start = start.filter(|board| Pin::fit(pins, board.size));
    attempts.extend(start.map(|board| pinned(Attempt::new(board, table), pins, table)));
    improve(table, attempts, frame, pins, budget)
}

/// The best board that comes of `attempts`.
pub(super) fn improve(
    table: &Table,
    mut attempts: Vec<Attempt>,
    frame: Frame,
    pins: &[Pin],
    budget: &Budget,
) -> Board {
    attempts.sort_by_key(|attempt| attempt.cost);
    attempts = attempts.iter().cycle().take(RIVALS).cloned().collect();
    let mut idle_rounds = 0;
    for round in 0..ROUNDS {
        if idle_rounds == PATIENCE || budget.should_stop() || is_whole(&attempts[0].board, table) {
            break;
        }
        let done = SHARE_OF_WORK + (1.0 - SHARE_OF_WORK) * (round + 1) as f64 / (ROUNDS + 1) as f64;
        budget.report(Progress { done, ..Progress::default() });
        let record = attempts[0].cost;
        attempts = budget.map_each(attempts.iter().enumerate(), |(rival, attempt)| {
            let random = ChaCha8Rng::seed_from_u64((round * RIVALS + rival) as u64);
            let mut improver = Improver { table, pins, budget, random, best: attempt.clone() };
            improver.rebuild((REBUILT_TILES / table.tiles).clamp(1, REBUILDS), &attempts);
            improver.mend();
            improver.best
        });
        attempts.sort_by_key(|attempt| attempt.cost);
        // The worst board makes way for the best, in another frame if its larger patch now shows a better
        // one.
        let best = &attempts[0];
        let reframed = (frame == Frame::Unknown && round % 2 == 0)
            .then(|| fit_frames(table, std::slice::from_ref(&best.board), frame, pins, budget));
        let others = reframed.into_iter().flatten().filter(|other| other.board.size != best.board.size);
        let margin = best.cost.abs() / 20;
        let other = others.min_by_key(|other| other.cost).filter(|other| other.cost < best.cost + margin);
        attempts[RIVALS - 1] = other.unwrap_or_else(|| best.clone());
        attempts.sort_by_key(|attempt| attempt.cost);
        idle_rounds = if attempts[0].cost < record { 0 } else { idle_rounds + 1 };
    }
    attempts.swap_remove(0).board
}

fn grow_plainly(table: &Table, seed: &Board, size: Size, guides: &[Guide], budget: &Budget) -> Board {
    budget.add_steps(table.tiles as u64);
    let style = Style { guides, loyalty: 32, whim: 0 };
    grow(table, seed, size, style, &mut ChaCha8Rng::seed_from_u64(0))
}

/// Boards that are grown from the largest sure patch of `sources`, in each size that is worth trying.
pub(super) fn fit_frames(
    table: &Table,
    sources: &[Board],
    frame: Frame,
    pins: &[Pin],
    budget: &Budget,
) -> Vec<Attempt> {
    let mut patches: Vec<_> = sources.iter().map(|source| (largest_patch(source, table), source)).collect();
    patches.sort_by_key(|(patch, _)| Reverse(patch.cells.iter().flatten().count()));
    let mut sizes = match frame {
        Frame::Known(size) => vec![size],
        Frame::EitherWay(size) => vec![size, Size::new(size.height, size.width)],
        Frame::Unknown => {
            patches.truncate(1);
            likely_sizes(table.tiles, &patches[0].0)
        }
    };
    if frame == Frame::Unknown && !pins.is_empty() {
        // The patch may lie across the pins' picture, and they may lie beyond it.
        let across = sizes.iter().map(|size| Size::new(size.height, size.width));
        let reach = Pin::reach(pins);
        let tall = Size::new(reach.width, reach.height.max(table.tiles.div_ceil(reach.width)));
        let more: Vec<_> = across.chain([tall]).filter(|size| !sizes.contains(size)).collect();
        sizes.extend(more);
    }
    sizes.retain(|&size| Pin::fit(pins, size));
    sizes.dedup();
    let jobs: Vec<_> =
        patches.iter().flat_map(|patch| sizes.iter().map(move |&size| (patch, size))).collect();
    let attempts = budget.map_each(jobs.into_iter().enumerate(), |(job, ((patch, source), size))| {
        (job == 0 || !budget.should_stop()).then(|| {
            let seed = patch.through(fullest_window(patch, size).0).trimmed();
            let board = grow_plainly(table, &seed, size, &[Guide::new(source, table)], budget);
            pinned(Attempt::new(board, table), pins, table)
        })
    });
    attempts.into_iter().flatten().collect()
}

/// From each of a few shares of the tiles, the one that is surest of its neighbors.
fn firm_tiles(table: &Table) -> Vec<Placed> {
    const SAMPLE: usize = 32;
    let doubt = |&placed: &Placed| Side::ALL.map(|side| table.favorite(placed, side).1).into_iter().max();
    let stride = (table.tiles / (RIVALS * SAMPLE)).max(1) * RIVALS;
    (0..RIVALS)
        .filter_map(|share| (share..table.tiles).step_by(stride).map(upright).min_by_key(doubt))
        .collect()
}
