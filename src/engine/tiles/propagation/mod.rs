//! Constraint propagation, for boards of any size: place every forced tile, and guess only when none is.
//!
//! Where edges are nearly all different it takes linear time, and a repeated edge costs little, because a
//! wrong guess is refuted by the forced tiles around it before the next guess is made. It keeps its own
//! stack, so a board of a million tiles is no deeper than one of nine.
//!
//! `start` says where to begin, `solver` searches on a `canvas`, and `relay` shares that among threads.

mod canvas;
mod relay;
mod solver;
mod start;
#[cfg(test)]
mod tests;

use self::solver::Propagation;
use self::start::{Density, starts};
use super::found::{Ending, Found, Sink};
use super::stock::{ClassId, Pose};
use super::task::Task;
use crate::budget::Budget;

const POLL_EVERY: u64 = 1 << 16;
/// An effort, and one for each tile, within which most searches end. Threads would only slow those.
const SOLO_EFFORT: [u64; 2] = [1 << 18, 256];

/// The effort that propagation deserves before a planned search takes over. Where one neighbor mostly decides
/// a cell, a fixed order of cells is no match for it.
pub(super) fn fair_effort(task: &Task<'_>) -> u64 {
    let tiles = task.empty_cells as u64;
    match Density::of(task) {
        Density::Sparse if tiles > 16 => 100_000 * tiles,
        _ => 3_000 + 2 * tiles * tiles.min(400),
    }
}

/// Which of a task's starts a search began from, and what its boards stand for.
#[derive(Clone, Copy)]
struct Origin {
    index: usize,
    of: usize,
    anchor: Option<ClassId>,
    weight: u64,
}

impl Origin {
    fn found(self, poses: &[Pose]) -> Found<'_> {
        Found { poses, anchor: self.anchor, weight: self.weight }
    }
}

/// Sends each solution to `sink`, and gives up after looking at `effort` poses. If that is `u64::MAX`, a long
/// search goes on with all threads, in the same order.
pub(super) fn search(task: &Task<'_>, effort: u64, budget: &Budget, sink: &mut Sink<'_>) -> Ending {
    let density = Density::of(task);
    let (anchor, starts) = starts(task, density);
    let mut searches = starts.iter().enumerate().map(|(index, start)| {
        Propagation::new(
            task,
            density,
            start,
            Origin { index, of: starts.len(), anchor, weight: start.weight },
        )
    });
    let is_shared = effort == u64::MAX && !cfg!(target_family = "wasm") && budget.threads() > 1;
    let effort = if is_shared { SOLO_EFFORT[0] + SOLO_EFFORT[1] * task.empty_cells as u64 } else { effort };
    let mut spent = 0;
    while let Some(mut search) = searches.next() {
        search.spent = spent;
        let ending = run(&mut search, effort, budget, sink);
        search.report_steps(budget);
        match ending {
            Ending::Exhausted => spent = search.spent,
            Ending::GaveUp if is_shared => {
                return relay::finish([search].into_iter().chain(searches).collect(), budget, sink);
            }
            ending => return ending,
        }
    }
    Ending::Exhausted
}

fn run(search: &mut Propagation<'_>, effort: u64, budget: &Budget, sink: &mut Sink<'_>) -> Ending {
    let (mut poses, mut next_poll) = (Vec::new(), search.spent + POLL_EVERY);
    loop {
        if search.examine() {
            poses.clear();
            search.canvas.append_board(&mut poses);
            if sink(search.origin.found(&poses)).is_break() {
                return Ending::Satisfied;
            }
        }
        if !search.try_next_option() {
            return Ending::Exhausted;
        }
        if search.spent > effort {
            return Ending::GaveUp;
        }
        if search.spent > next_poll {
            next_poll = search.spent + POLL_EVERY;
            if search.poll(true, budget).is_break() {
                return Ending::Stopped;
            }
        }
    }
}
