//! The first cells of a board, row by row, as `smallest` settles them.

use super::problem::{Problem, TileId};
use super::stock::{Pose, Stock};
use super::task::{Facing, Task};
use crate::budget::Budget;
use crate::grid::Side;

const STEPS_PER_CELL: usize = 64;

/// The clues, and the first cells of the board.
#[derive(Clone)]
pub(super) struct Prefix<'a> {
    stock: &'a Stock,
    start: &'a Task<'a>,
    pub(super) fixed: Vec<Pose>,
    /// No cell before this one is empty.
    next: usize,
    /// For each class, its tiles that are not on the board, in falling order.
    unused: Vec<Vec<TileId>>,
    laid: Vec<(usize, TileId)>,
}

impl<'a> Prefix<'a> {
    pub(super) fn new(problem: &Problem, task: &'a Task<'a>) -> Self {
        let stock = task.stock;
        let is_free = |tile: &TileId| problem.clues.iter().all(|clue| clue.placed.tile != *tile);
        let unused =
            stock.classes().map(|class| stock.members(class).iter().rev().copied().filter(is_free).collect());
        Self {
            stock,
            start: task,
            laid: Vec::new(),
            fixed: task.fixed.clone(),
            next: 0,
            unused: unused.collect(),
        }
    }

    pub(super) fn next_cell(&self) -> Option<usize> {
        (self.next..self.fixed.len()).find(|&cell| self.fixed[cell] == Pose::NONE)
    }

    /// Puts `pose` in the next cell.
    pub(super) fn push(&mut self, pose: Pose) {
        self.next = self.next_cell().expect("a cell is empty");
        self.fixed[self.next] = pose;
        self.laid.push((self.next, self.unused[pose.class().index()].pop().expect("a tile is left")));
    }

    pub(super) fn pop(&mut self) {
        let (cell, tile) = self.laid.pop().expect("a tile is laid");
        self.unused[std::mem::replace(&mut self.fixed[cell], Pose::NONE).class().index()].push(tile);
        self.next = cell;
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.start.empty_cells - self.laid.len()
    }

    /// The poses that fit the cell's left and upper neighbors, by the number of their next tile.
    pub(super) fn candidates(&self, cell: usize) -> Vec<Pose> {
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

    /// The smallest way to fill so many more cells that plain backtracking finds no fault with, even a row further
    /// on. If a board starts that way, the smallest does. `None` if there is none, or that takes too long.
    pub(super) fn extended(mut self, cells: usize, budget: &Budget) -> Option<Self> {
        let goal = (cells + self.stock.size.width).min(self.empty_cells());
        let mut untried = vec![self.candidates(self.next_cell()?).into_iter()];
        for step in 1..STEPS_PER_CELL * goal {
            let Some(pose) = untried.last_mut()?.next() else {
                untried.pop();
                untried.last().inspect(|_| self.pop());
                continue;
            };
            self.push(pose);
            // Only a tile beside the rim or a clue can spoil the task, which takes long to set up.
            let is_inside = Side::ALL.iter().all(|&side| self.start.facing(self.next, side) == Facing::Cell);
            if (!is_inside || step % 256 == 0) && budget.should_stop() {
                break;
            } else if !is_inside && self.task().is_none() {
                self.pop();
            } else if untried.len() == goal {
                (cells..goal).for_each(|_| self.pop());
                return Some(self);
            } else {
                untried.push(self.candidates(self.next_cell()?).into_iter());
            }
        }
        None
    }

    pub(super) fn task(&self) -> Option<Task<'a>> {
        Task::around(self.stock, self.fixed.clone())
    }
}
