//! The lexicographically smallest board, for tiles that don't turn.
//!
//! Filling row by row in tile order finds it first, but that order's tree can be hundreds of times the
//! best one's. So where solutions are few, the best order lists them all. Where they are many, the cells
//! are settled one by one: a smaller tile replaces that of the best board so far if some board has it there.
//! Until few cells are left the smallest tile that fits is nearly always right, so one board can settle a long run.

use std::ops::ControlFlow;

use super::found::Ending;
use super::prefix::Prefix;
use super::problem::{Board, Problem};
use super::stock::{Pose, Stock};
use super::task::Task;
use super::{plenty, search, small};
use crate::budget::Budget;
use crate::outcome::Outcome;

/// Settling the first cell alone costs about as much as finding this many boards.
const FEW: usize = 48;

pub(crate) fn smallest(problem: &Problem, budget: &Budget) -> Outcome<Board> {
    debug_assert_eq!(problem.orientation_count(), 1);
    small::solve(problem, budget).unwrap_or_else(|| smallest_of_any_size(problem, FEW, budget))
}

pub(super) fn smallest_of_any_size(problem: &Problem, few: usize, budget: &Budget) -> Outcome<Board> {
    let stock = Stock::new(problem);
    let Some(task) = Task::new(&stock, &problem.clues) else { return Outcome::NoSolution };
    if plenty::abounds(&task) {
        return settle(problem, &task, None, task.empty_cells / 2, budget);
    }
    let few = if search::expects_thousands(&task) { 1 } else { few };
    let (mut best, mut seen): (Option<Board>, _) = (None, 0);
    let ending = search::visit(&task, few, false, budget, &mut |found| {
        best = best.take().into_iter().chain([stock.board(found.poses, &problem.clues)]).min();
        seen += 1;
        if seen < few { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match (ending, best) {
        (Ending::Exhausted, best) => best.map_or(Outcome::NoSolution, Outcome::Solved),
        (Ending::Satisfied, Some(best)) => {
            settle(problem, &task, Some(best.iter().map(|&placed| stock.pose(placed)).collect()), 1, budget)
        }
        (_, best) => Outcome::stopped(best),
    }
}

/// Finds the smallest board, given a `witness` if one is known. The first try is for `stride` cells at once.
fn settle(
    problem: &Problem,
    task: &Task<'_>,
    mut witness: Option<Vec<Pose>>,
    mut stride: usize,
    budget: &Budget,
) -> Outcome<Board> {
    let board = |poses: Vec<Pose>| task.stock.board(&poses, &problem.clues);
    let mut prefix = Prefix::new(problem, task);
    while let Some(cell) = prefix.next_cell() {
        if budget.should_stop() {
            return Outcome::stopped(witness.map(board));
        }
        stride = stride.min(prefix.empty_cells() / 2);
        if stride > 1 {
            match leap(&prefix, stride, witness.as_deref(), budget) {
                Some((longer, found)) => (prefix, witness, stride) = (longer, Some(found), 2 * stride),
                None => stride = 2 * stride / 3,
            }
            continue;
        }
        let Some(known) = &mut witness else {
            match plenty::first(task, false, budget) {
                Outcome::Solved(found) => witness = Some(found),
                failure => return failure.map(board),
            }
            continue;
        };
        let (candidates, to_beat) = (prefix.candidates(cell), known[cell]);
        for &pose in candidates.iter().take_while(|&&pose| pose != to_beat) {
            prefix.push(pose);
            let outcome =
                prefix.task().map_or(Outcome::NoSolution, |task| plenty::first(&task, false, budget));
            prefix.pop();
            match outcome {
                Outcome::Solved(found) => {
                    *known = found;
                    break;
                }
                Outcome::NoSolution if !budget.should_stop() => {}
                _ => return Outcome::stopped(witness.map(board)),
            }
        }
        stride = if candidates.len() > 1 && known[cell] == candidates[0] { 2 } else { 1 };
        prefix.push(known[cell]);
    }
    Outcome::Solved(board(prefix.fixed))
}

/// Tries to settle `stride` cells at once. Returns the longer prefix, and a board that starts with it.
fn leap<'a>(
    prefix: &Prefix<'a>,
    stride: usize,
    witness: Option<&[Pose]>,
    budget: &Budget,
) -> Option<(Prefix<'a>, Vec<Pose>)> {
    let longer = prefix.clone().extended(stride, budget)?;
    let agrees = |board: &&[Pose]| {
        longer.fixed.iter().zip(*board).all(|(own, other)| [Pose::NONE, *other].contains(own))
    };
    let board = match witness.filter(agrees) {
        Some(board) => board.to_vec(),
        None => plenty::soon(&longer.task()?, budget)?,
    };
    Some((longer, board))
}
