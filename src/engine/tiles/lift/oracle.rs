//! Asks the tile search which of the laid tiles can stay together, and remembers what its solutions show.

use super::super::obstacle::{Obstacle, clash};
use super::super::problem::{Clue, Problem};
use super::super::solve;
use super::Halted;
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome};

/// The work for a question that can go unanswered. Fewer tiles make a harder search, which may be out of reach.
const QUICK_SLICES: u64 = 50;

/// Tiles go by their places in `laid`, and lists of them rise.
pub(super) struct Oracle<'a> {
    problem: &'a Problem,
    laid: &'a [Clue],
    budget: &'a Budget,
    /// For each solution so far, whether it has each laid tile.
    solutions: Vec<Vec<bool>>,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(problem: &'a Problem, laid: &'a [Clue], budget: &'a Budget) -> Self {
        Self { problem, laid, budget, solutions: Vec::new() }
    }

    /// The tiles that are not in the nearest solution so far.
    pub(super) fn fewest_known(&self) -> Option<Vec<usize>> {
        let lifts = |has: &Vec<bool>| (0..has.len()).filter(|&tile| !has[tile]).collect::<Vec<_>>();
        self.solutions.iter().map(lifts).min_by_key(Vec::len)
    }

    pub(super) fn can_finish(&mut self, kept: &[usize]) -> Result<bool, Halted> {
        self.ask(kept, self.budget)?.ok_or(Halted)
    }

    /// Whether a quick search proves that no solution has these tiles.
    pub(super) fn is_plain_conflict(&mut self, kept: &[usize]) -> Result<bool, Halted> {
        let outer = self.budget.clone();
        let quick = self.budget.clone().with_threads(1).with_progress(|_| ()).with_work_limit(QUICK_SLICES);
        Ok(self.ask(kept, &quick.with_stop(move || outer.should_stop()))? == Some(false))
    }

    /// A small conflict within this one: a clash, which takes no search to find, or else the earliest that make one.
    pub(super) fn shrink(&mut self, conflict: &[usize]) -> Result<Vec<usize>, Halted> {
        let mut suspects = conflict.to_vec();
        if let Some(Obstacle::Clash { cell, side }) = clash(&self.pinned(conflict)) {
            let cells = [Some(cell), self.problem.size.neighbor(cell, side)];
            suspects.retain(|&tile| cells.contains(&Some(self.laid[tile].cell)));
        }
        self.quickxplain(&[], &suspects, true)
    }

    fn pinned(&self, kept: &[usize]) -> Problem {
        let mut pinned = self.problem.clone();
        pinned.clues.extend(kept.iter().map(|&tile| self.laid[tile]));
        pinned.clues.sort_unstable_by_key(|clue| clue.cell);
        pinned
    }

    /// Junker's QuickXplain: the `suspects` that are needed to make a conflict with `base`, given that all do.
    fn quickxplain(
        &mut self,
        base: &[usize],
        suspects: &[usize],
        is_new: bool,
    ) -> Result<Vec<usize>, Halted> {
        if suspects.is_empty() || (is_new && self.is_plain_conflict(base)?) {
            return Ok(Vec::new());
        }
        if suspects.len() == 1 {
            return Ok(suspects.to_vec());
        }
        let (early, late) = suspects.split_at(suspects.len() / 2);
        let late = self.quickxplain(&[base, early].concat(), late, true)?;
        let early = self.quickxplain(&[base, &late].concat(), early, !late.is_empty())?;
        Ok([early, late].concat())
    }

    /// Whether a solution has these tiles, if `budget` is enough to tell.
    fn ask(&mut self, kept: &[usize], budget: &Budget) -> Result<Option<bool>, Halted> {
        if self.solutions.iter().any(|has| kept.iter().all(|&tile| has[tile])) {
            return Ok(Some(true));
        }
        if self.budget.should_stop_after_slice() {
            return Err(Halted);
        }
        let pinned = self.pinned(kept);
        Ok(match solve(&pinned, Goal::Any, budget) {
            Outcome::Solved(board) => {
                // Tiles that look alike can change places, so colors are compared rather than tiles.
                let has = |clue: &Clue| pinned.edges(board[clue.cell]) == pinned.edges(clue.placed);
                self.solutions.push(self.laid.iter().map(has).collect());
                Some(true)
            }
            Outcome::NoSolution => Some(false),
            Outcome::Stopped(_) => None,
        })
    }
}
