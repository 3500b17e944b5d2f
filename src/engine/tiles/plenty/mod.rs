//! Finds boards where there are plenty. A tree search can stall on those: an early choice leaves tiles that
//! can't finish the board, and it takes forever to find that out.
//!
//! Local searches don't stall that way, but they prove nothing. So they race the tree search, in turns that
//! grow longer:
//!
//! - `swaps` is for few colors, and `odds` says whether there are boards enough for it;
//! - `islands` is for scattered marks on a blank ground. Its `grower` makes each `island`, which is packed on a `chart`.
//!
//! Turns are counted in steps and attempts are seeded, so the same board wins on every run.

mod chart;
mod effort;
mod grower;
mod island;
mod islands;
mod odds;
mod swaps;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use self::effort::{Effort, for_a_turn};
use self::islands::Islands;
use self::swaps::Swaps;
use super::batch::Random;
use super::found::{Ending, Found};
use super::problem::Color;
use super::stock::Pose;
use super::task::Task;
use super::{propagation, search};
use crate::budget::Budget;
use crate::outcome::Outcome;

/// The first turn, in slices of work: enough for the tree search to finish what gives it no trouble.
const FIRST_TURN: u64 = 32;
const TILES_PER_SLICE: u64 = 48;
const MOST_TURNS: u32 = 16;
/// With fewer boards than this logarithm, the local searches have poor odds.
const FEW_BOARDS: f64 = 60.0;
/// With fewer than this, only forced tiles can give a board soon.
const SOME_BOARDS: f64 = 14.0;
/// A count of more boards than this, or on no more cells than this, is left to the tree search.
const MOST_BOARDS: u64 = 128;
const SMALL_BOARD: usize = 81;
/// On no more cells than this, swaps that don't succeed soon seldom do.
const MEDIUM_BOARD: usize = 200;

#[derive(Clone, Copy)]
enum Method {
    Swaps,
    /// On a ground of this color.
    Islands(Color),
}

impl Method {
    fn suiting(task: &Task<'_>, log_boards: f64) -> Vec<Self> {
        let swaps = Swaps::suits(task, log_boards).then_some(Self::Swaps);
        Islands::ground(task).map(Self::Islands).into_iter().chain(swaps).collect()
    }

    fn attempt(self, task: &Task<'_>, seed: u64, effort: &mut Effort<'_>) -> Option<Vec<Pose>> {
        match self {
            Self::Swaps => Swaps::new(task, Random(seed)).solve(effort),
            Self::Islands(ground) => Islands::new(task, ground, Random(seed)).solve(effort),
        }
    }
}

/// Some board; if `ordered`, the same on every run.
pub(super) fn first(task: &Task<'_>, ordered: bool, budget: &Budget) -> Outcome<Vec<Pose>> {
    let tree_search = |budget: &Budget| {
        let mut board = None;
        let ending = search::visit(task, 1, ordered, budget, &mut keep(&mut board));
        board.map(Outcome::Solved).or((ending == Ending::Exhausted).then_some(Outcome::NoSolution))
    };
    let log_boards = odds::log_boards(task);
    let methods = Method::suiting(task, log_boards);
    // Restarts on one thread are a heavy tax, so where the tree search has the better odds it soon goes on alone.
    let turns = match methods[..] {
        [] => 0,
        [Method::Swaps] if log_boards < FEW_BOARDS => 2,
        [Method::Swaps] if task.empty_cells <= MEDIUM_BOARD => 4,
        _ if log_boards < FEW_BOARDS => 4,
        _ => MOST_TURNS,
    };
    for turn in 0..turns {
        // How far threads get in a turn differs from run to run.
        let own = for_a_turn(&budget.alone_if(ordered), first_turn(task) << (2 * turn));
        if let Some(outcome) =
            tree_search(&own).or_else(|| local_turn(task, &methods, turn, budget).map(Outcome::Solved))
        {
            return outcome;
        }
        if budget.should_stop() {
            return Outcome::stopped(None);
        }
    }
    tree_search(budget).unwrap_or(Outcome::stopped(None))
}

/// The board of the earliest attempt that finds one. From turn to turn, attempts double in length and in number.
fn local_turn(task: &Task<'_>, methods: &[Method], turn: u32, budget: &Budget) -> Option<Vec<Pose>> {
    let (attempts, winner) = (methods.len() << turn, AtomicUsize::new(usize::MAX));
    let boards = budget.alone_if(turn == 0).map_jobs(attempts, |attempt| {
        let has_lost = || winner.load(Relaxed) < attempt;
        let mut effort = Effort::new(budget, first_turn(task) << turn, &has_lost)?;
        let board =
            methods[attempt % methods.len()].attempt(task, (attempts + attempt) as u64, &mut effort)?;
        winner.fetch_min(attempt, Relaxed);
        Some(board)
    });
    boards.into_iter().flatten().next()
}

/// Some board, if one turns up within a few turns.
pub(super) fn soon(task: &Task<'_>, budget: &Budget) -> Option<Vec<Pose>> {
    if odds::log_boards(task) > SOME_BOARDS {
        return first(task, false, &for_a_turn(budget, 4 * first_turn(task))).solved();
    }
    let mut board = None;
    propagation::search(task, propagation::fair_effort(task), budget, &mut keep(&mut board));
    board
}

/// A sink that takes one board.
fn keep(board: &mut Option<Vec<Pose>>) -> impl FnMut(Found<'_>) -> ControlFlow<()> {
    |found| {
        *board = Some(found.poses.to_vec());
        ControlFlow::Break(())
    }
}

/// Whether the local searches soon find so many different boards. A count that may stop there need not begin.
pub(super) fn finds(task: &Task<'_>, boards: u64, budget: &Budget) -> bool {
    if boards > MOST_BOARDS || task.empty_cells <= SMALL_BOARD || !abounds(task) {
        return false;
    }
    let (methods, mut found) = (Method::suiting(task, odds::log_boards(task)), FxHashSet::default());
    for (attempt, method) in (0..).zip(methods.iter().cycle()) {
        let is_hopeful = attempt < 4 + 4 * found.len() as u64;
        let Some(mut effort) = Effort::new(budget, 2 * first_turn(task), &|| false).filter(|_| is_hopeful)
        else {
            break;
        };
        found.extend(method.attempt(task, attempt, &mut effort));
        if found.len() as u64 >= boards {
            return true;
        }
    }
    false
}

/// Whether the task should have far more boards than could be listed.
pub(super) fn abounds(task: &Task<'_>) -> bool {
    odds::log_boards(task) > 2.0 * SOME_BOARDS
}

fn first_turn(task: &Task<'_>) -> u64 {
    FIRST_TURN + task.empty_cells as u64 / TILES_PER_SLICE
}
