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
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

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
/// With fewer boards than this logarithm, the tree search has the better odds, and after so many turns
/// it goes on alone.
const FEW_BOARDS: f64 = 60.0;
const TURNS_FOR_FEW: u32 = 2;
/// With fewer than this, only forced tiles can give a board soon.
const SOME_BOARDS: f64 = 14.0;

#[derive(Clone, Copy)]
enum Method {
    Swaps,
    /// On a ground of this color.
    Islands(Color),
}

impl Method {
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
    race(task, ordered, budget, tree_search, |board| Some(Outcome::Solved(board)))
        .unwrap_or(Outcome::stopped(None))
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

/// Whether the task should have far more boards than could be listed.
pub(super) fn abounds(task: &Task<'_>) -> bool {
    odds::log_boards(task) > 2.0 * SOME_BOARDS
}

fn first_turn(task: &Task<'_>) -> u64 {
    FIRST_TURN + task.empty_cells as u64 / TILES_PER_SLICE
}

/// Runs `tree_search` afresh in each turn, and hands `on_board` what the local searches find, until either has a
/// result. `None` if stopped.
fn race<R>(
    task: &Task<'_>,
    ordered: bool,
    budget: &Budget,
    mut tree_search: impl FnMut(&Budget) -> Option<R>,
    mut on_board: impl FnMut(Vec<Pose>) -> Option<R>,
) -> Option<R> {
    let log_boards = odds::log_boards(task);
    let methods =
        [Islands::ground(task).map(Method::Islands), Swaps::suits(task, log_boards).then_some(Method::Swaps)];
    let methods: Vec<Method> = methods.into_iter().flatten().collect();
    let turns = match methods[..] {
        [] => 0,
        [Method::Swaps] if log_boards < FEW_BOARDS => TURNS_FOR_FEW,
        _ => u32::BITS / 2,
    };
    let first_turn = first_turn(task);
    for turn in 0..turns {
        // How far threads get in a turn differs from run to run.
        if let Some(result) = tree_search(&for_a_turn(&budget.alone_if(ordered), first_turn << (2 * turn))) {
            return Some(result);
        }
        // Attempts grow both in length and in number. Once one has a board, only earlier ones can still win.
        let (mut attempts, slices) =
            ((methods.len() as u64) << turn..(methods.len() as u64) << (turn + 1), first_turn << turn);
        while !attempts.is_empty() && !budget.should_stop() {
            let winner = AtomicU64::new(u64::MAX);
            let boards = budget.alone_if(turn == 0).map_jobs(attempts.clone().count(), |job| {
                let attempt = attempts.start + job as u64;
                let has_lost = || winner.load(Relaxed) < attempt;
                let mut effort = Effort::new(budget, slices, &has_lost)?;
                let board = methods[attempt as usize % methods.len()].attempt(task, attempt, &mut effort)?;
                winner.fetch_min(attempt, Relaxed);
                Some(board)
            });
            let Some(board) = boards.into_iter().flatten().next() else { break };
            if let Some(result) = on_board(board) {
                return Some(result);
            }
            attempts.start = winner.into_inner() + 1;
        }
        if budget.should_stop() {
            return None;
        }
    }
    tree_search(budget)
}
