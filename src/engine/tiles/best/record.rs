//! The best board so far, which all threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::super::stock::{Pose, Stock};
use crate::budget::{Budget, Progress};
use crate::grid::Side;

/// The inner edges that don't match, each as a cell and its right side or its bottom.
pub(super) fn mismatches<'a>(stock: &'a Stock, board: &'a [Pose]) -> impl Iterator<Item = (usize, Side)> {
    let shows = |cell: usize, side: Side| stock.edges(board[cell])[side as usize];
    let wrong = stock
        .size
        .seams()
        .filter(move |&(cell, side, other)| shows(cell, side).mate() != shows(other, side.opposite()));
    wrong.map(|(cell, side, _)| (cell, side))
}

struct Standing<'a> {
    board: Vec<Pose>,
    mismatches: usize,
    /// No board has fewer.
    bound: usize,
    on_better: &'a mut (dyn FnMut(&[Pose]) + Send),
}

pub(super) struct Record<'a> {
    stock: &'a Stock,
    standing: Mutex<Standing<'a>>,
}

impl<'a> Record<'a> {
    pub(super) fn new(
        stock: &'a Stock,
        board: Vec<Pose>,
        bound: usize,
        on_better: &'a mut (dyn FnMut(&[Pose]) + Send),
    ) -> Self {
        on_better(&board);
        let mismatches = mismatches(stock, &board).count();
        Self { stock, standing: Mutex::new(Standing { board, mismatches, bound, on_better }) }
    }

    fn standing(&self) -> MutexGuard<'_, Standing<'a>> {
        self.standing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn board(&self) -> Vec<Pose> {
        self.standing().board.clone()
    }

    pub(super) fn mismatches(&self) -> usize {
        self.standing().mismatches
    }

    pub(super) fn bound(&self) -> usize {
        self.standing().bound
    }

    pub(super) fn is_proven(&self) -> bool {
        let standing = self.standing();
        standing.mismatches <= standing.bound
    }

    pub(super) fn raise_bound(&self, bound: usize) {
        let mut standing = self.standing();
        standing.bound = standing.bound.max(bound);
    }

    /// Keeps a board unless it is worse, so that repairs move on from an equal one. Returns its mismatches.
    pub(super) fn offer(&self, board: Vec<Pose>, budget: &Budget) -> usize {
        let mismatches = mismatches(self.stock, &board).count();
        let mut standing = self.standing();
        if mismatches < standing.mismatches {
            (standing.on_better)(&board);
        }
        if mismatches <= standing.mismatches {
            (standing.board, standing.mismatches) = (board, mismatches);
        }
        let edges = self.stock.size.inner_edges() as u64;
        budget.report(Progress {
            best: Some(edges - standing.mismatches as u64),
            out_of: Some(edges),
            ..Progress::default()
        });
        mismatches
    }
}
