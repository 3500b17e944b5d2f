//! The board with the most matching edges, for puzzles whose perfect board is out of reach or doesn't exist.
//!
//! A beam search lays the tiles, and ranks partial boards by the ways that are left to finish them.
//!
//! - `frame` says which tiles may lie where, and a `patch` is the cells and tiles for one beam;
//! - a state is a `row` with a `census` of its sides, from which comes its `worth`;
//! - a `recipe` has an `order` of cells and a `reserve` of colors, and becomes a `plan` for the `beam`;
//! - each thread is a `worker`, whose `tuner` learns the recipe, and which repairs a `window` of the `record`;
//! - `provers` end the search where they can, one by `branch_and_bound` with a bound from `waste`;
//! - `typo` uses that to find what would make a puzzle solvable.

mod beam;
mod branch_and_bound;
mod census;
mod frame;
mod order;
mod patch;
mod plan;
mod provers;
mod recipe;
mod record;
mod reserve;
mod row;
#[cfg(test)]
mod tests;
mod tuner;
mod typo;
mod waste;
mod window;
mod worker;
mod worth;

use std::sync::{Mutex, PoisonError};

pub(crate) use typo::{Correction, Slip, corrections};

use self::frame::Frame;
use self::patch::Patch;
use self::provers::{Better, Perfect};
use self::record::Record;
use self::waste::Waste;
use self::worker::Worker;
use super::problem::{Board, Placed, Problem};
use super::stock::{Pose, Stock};
use crate::budget::Budget;
use crate::outcome::Outcome;
use crate::random::{Seed, SeededRng};

/// What the search may take unless it is told, of which the beams get nine tenths. A browser has less to give.
const MEMORY: usize = if usize::BITS > 32 { 480 << 20 } else { 128 << 20 };
/// The share of the work that goes into repairs: of a board that the beams made, and of one that the user gave.
const REPAIR_SHARES: [f64; 2] = [0.12, 0.6];
/// The beams that run before any thread is started or any proof is tried.
const OPENING_RUNS: usize = 2;

/// Finds the board with the fewest mismatches that keeps the clues and the rim, and tells `on_better` of each
/// improvement. `start` is a board to begin with, which may have empty cells but [`can_be_finished`].
///
/// `Solved` is proven to be the best, and `NoSolution` means that no board keeps the rim.
pub(crate) fn best(
    problem: &Problem,
    seed: u64,
    start: Option<&[Option<Placed>]>,
    budget: &Budget,
    on_better: &mut (dyn FnMut(Board) + Send),
) -> Outcome<Board> {
    let stock = Stock::new(problem);
    let Some(frame) = Frame::new(&stock, &problem.clues) else { return Outcome::NoSolution };
    let begun = start.map_or_else(|| frame.pinned.clone(), |start| frame.with_clues(start));
    let Some(first) = frame.fill(begun.clone()) else { return Outcome::NoSolution };
    let mut tell = |poses: &[Pose]| on_better(stock.board(poses, &problem.clues));
    let record = Record::new(&stock, first, Waste::new(&stock).bound(), &mut tell);

    let whole = Patch::new(&frame, frame.pinned.clone());
    let (memory, repair_share) =
        (budget.memory_or(MEMORY) / 10 * 9 / budget.threads(), REPAIR_SHARES[usize::from(start.is_some())]);
    let new_worker = |thread: u64| {
        Worker::new(
            &frame,
            whole.as_ref(),
            memory,
            repair_share,
            SeededRng::new(Seed::new(seed).case(thread)),
        )
    };
    if !record.is_proven() {
        let mut lead = new_worker(0);
        if let Some(patch) = start.and_then(|_| Patch::new(&frame, begun)) {
            lead.complete(&patch, &record, budget);
        }
        race(problem, &stock, whole.as_ref(), lead, &new_worker, &record, budget);
    }
    let board = stock.board(&record.board(), &problem.clues);
    if record.is_proven() { Outcome::Solved(board) } else { Outcome::stopped(Some(board)) }
}

/// Whether the tiles that a board lacks can fill it and keep the rim. It must break no clue.
pub(crate) fn can_be_finished(problem: &Problem, board: &[Option<Placed>]) -> bool {
    let stock = Stock::new(problem);
    Frame::new(&stock, &problem.clues).is_some_and(|frame| frame.fill(frame.with_clues(board)).is_some())
}

/// Runs the beams on all threads, and gives the provers their turns, until there is a proof or a stop.
fn race<'a>(
    problem: &Problem,
    stock: &Stock,
    whole: Option<&Patch<'_>>,
    mut lead: Worker<'a>,
    new_worker: &(dyn Fn(u64) -> Worker<'a> + Sync),
    record: &Record<'_>,
    budget: &Budget,
) {
    let is_over = |budget: &Budget| budget.should_stop() || record.is_proven();
    let mut perfect = Perfect::new(whole);
    (0..OPENING_RUNS).for_each(|_| _ = lead.run_once(record, budget));
    if perfect.due == 0.0 && !is_over(budget) {
        perfect.take_turn(problem, stock, record, 0.0, budget);
    }
    let mut better = Better::new(problem, stock);
    better.take_turn_if_due(record, 0.0, budget);

    let (mut work, better) = (lead.work() as f64, Mutex::new(better));
    let workers: Vec<_> =
        std::iter::once(Some(lead)).chain((1..budget.threads()).map(|_| None)).map(Mutex::new).collect();
    while !is_over(budget) {
        let works = budget.on_threads(workers.len(), |jobs, budget| {
            let thread = jobs.of(workers.len()).next()?;
            let mut slot = workers[thread].lock().unwrap_or_else(PoisonError::into_inner);
            let worker = slot.get_or_insert_with(|| new_worker(thread as u64));
            while (worker.work() as f64) < perfect.due && !is_over(budget) {
                worker.run_once(record, budget);
                if thread == 0 {
                    let mut better = better.lock().unwrap_or_else(PoisonError::into_inner);
                    better.take_turn_if_due(record, worker.work() as f64, budget);
                }
            }
            Some(worker.work() as f64)
        });
        work = works.into_iter().flatten().fold(work, f64::max);
        if !is_over(budget) {
            perfect.take_turn(problem, stock, record, work, budget);
        }
    }
}
