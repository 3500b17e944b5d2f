//! The lexicographically smallest board, for tiles that don't turn.
//!
//! Filling row by row in tile order finds it first, but that order's tree can be hundreds of times the
//! best one's. So where solutions are few, the best order lists them all. Where they are many, the cells
//! are settled one by one: a smaller tile replaces that of the best board so far if some board has it there.

use std::ops::ControlFlow;

use super::found::{Ending, Found};
use super::problem::{Board, Problem, TileId};
use super::stock::{Pose, Stock};
use super::task::Task;
use super::{propagation, search, small};
use crate::budget::Budget;
use crate::grid::Side;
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
            let mut witness: Vec<Pose> = best.iter().map(|&placed| stock.pose(placed)).collect();
            let is_proven = settle(Prefix::new(problem, &task), &mut witness, budget);
            let board = stock.board(&witness, &problem.clues);
            if is_proven { Outcome::Solved(board) } else { Outcome::stopped(Some(board)) }
        }
        (_, best) => Outcome::stopped(best),
    }
}

/// Makes `witness`, a solution, the smallest. False if that was stopped.
fn settle(mut prefix: Prefix<'_>, witness: &mut [Pose], budget: &Budget) -> bool {
    let mut stride = 1;
    while let Some(cell) = prefix.next_cell() {
        if budget.should_stop() {
            return false;
        }
        let known = witness[cell];
        let mut adopt = |found: Found<'_>| {
            witness.copy_from_slice(found.poses);
            ControlFlow::Break(())
        };
        if stride > 1 {
            // While the smallest tile that fits keeps being right, try ever longer runs of them at once.
            let greedy = prefix.clone().extended_greedily(stride);
            let can_finish = |task: Task<'_>| {
                propagation::search(&task, propagation::fair_effort(&task), budget, &mut adopt)
                    == Ending::Satisfied
            };
            (prefix, stride) = if greedy.task().is_some_and(can_finish) {
                (greedy, stride * 2)
            } else {
                (prefix, stride / 2)
            };
            continue;
        }
        let candidates = prefix.candidates(cell);
        for &pose in candidates.iter().take_while(|&&pose| pose != known) {
            let Some(task) = prefix.clone().with(pose).task() else { continue };
            match search::visit(&task, 1, false, budget, &mut adopt) {
                Ending::Satisfied => break,
                Ending::Exhausted if !budget.should_stop() => {}
                _ => return false,
            }
        }
        stride = if candidates.len() > 1 && witness[cell] == candidates[0] { 2 } else { 1 };
        prefix = prefix.with(witness[cell]);
    }
    true
}

/// The clues, and the first cells of the board.
#[derive(Clone)]
struct Prefix<'a> {
    stock: &'a Stock,
    fixed: Vec<Pose>,
    /// No cell before this one is empty.
    next: usize,
    /// For each class, its tiles that are not on the board, in falling order.
    unused: Vec<Vec<TileId>>,
}

impl<'a> Prefix<'a> {
    fn new(problem: &Problem, task: &Task<'a>) -> Self {
        let stock = task.stock;
        let is_free = |tile: &TileId| problem.clues.iter().all(|clue| clue.placed.tile != *tile);
        let unused =
            stock.classes().map(|class| stock.members(class).iter().rev().copied().filter(is_free).collect());
        Self { stock, fixed: task.fixed.clone(), next: 0, unused: unused.collect() }
    }

    fn next_cell(&self) -> Option<usize> {
        (self.next..self.fixed.len()).find(|&cell| self.fixed[cell] == Pose::NONE)
    }

    /// Puts `pose` in the next cell.
    fn with(mut self, pose: Pose) -> Self {
        self.next = self.next_cell().expect("a cell is empty");
        self.fixed[self.next] = pose;
        self.unused[pose.class().index()].pop();
        self
    }

    /// The poses that fit the cell's left and upper neighbors, by the number of their next tile.
    fn candidates(&self, cell: usize) -> Vec<Pose> {
        let stock = self.stock;
        let need = |side: Side| {
            let neighbor = self.fixed[stock.size.neighbor(cell, side)?];
            Some((side, stock.edges(neighbor)[side.opposite() as usize].mate()))
        };
        let needs = [Side::Left, Side::Top].into_iter().filter_map(need);
        let mut poses: Vec<Pose> = match needs.clone().next() {
            Some((side, color)) => stock.showing(side, color).collect(),
            None => stock.poses().collect(),
        };
        let next_tile = |pose: &Pose| self.unused[pose.class().index()].last();
        poses.retain(|&pose| {
            next_tile(&pose).is_some()
                && needs.clone().all(|(side, color)| stock.edges(pose)[side as usize] == color)
        });
        poses.sort_unstable_by_key(next_tile);
        poses
    }

    fn extended_greedily(mut self, cells: usize) -> Self {
        for _ in 0..cells {
            let Some(pose) = self.next_cell().and_then(|cell| self.candidates(cell).first().copied()) else {
                break;
            };
            self = self.with(pose);
        }
        self
    }

    fn task(&self) -> Option<Task<'a>> {
        Task::around(self.stock, self.fixed.clone())
    }
}
