//! The two searches that can end the work, and when each gets its turn.
//!
//! The exact search looks for a perfect board, and branch and bound for any that beats the record. Each has a
//! short try, and then waits until the beams have done a share of the work that it is estimated to need. So
//! neither takes much from a puzzle that is beyond it. Work is counted in a beam's states, never in time.

use super::super::batch::{Model, Planner};
use super::super::problem::Problem;
use super::super::stock::{Pose, Stock};
use super::super::task::Task;
use super::super::{estimate, solve};
use super::branch_and_bound::{Flaws, Tree, Unfinished};
use super::patch::Patch;
use super::record::Record;
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome};

/// The exact search places so many tiles while a beam makes a state.
const PLACEMENTS_A_STATE: f64 = 30.0;
/// The slices in the exact search's first try: about half a second.
const FIRST_SLICES: u64 = 2000;
/// The beams' work before a first try that is not expected to succeed.
const PATIENCE: f64 = 3e8;
/// The logarithm of a tree that no search will finish.
const HOPELESS: f64 = 60.0;
const FIRST_STEPS: f64 = 3e5;

/// The exact search.
pub(super) struct Perfect {
    /// The beams' work at which its turn comes.
    pub(super) due: f64,
    /// The placements that it is expected to need, once a first try has failed.
    cost: Option<f64>,
    tries: u32,
}

impl Perfect {
    pub(super) fn new(whole: Option<&Patch<'_>>) -> Self {
        // If colors fell at random, the logarithm of the tree for one solution would be about this.
        let hardness = whole.map_or(0.0, |patch| {
            let (cells, share) = (patch.cells.len() as f64, (patch.tail / patch.cells.len() as f64).min(1.0));
            cells * share.min(share - 1.0 - share.ln())
        });
        Self { due: if hardness > HOPELESS { PATIENCE } else { 0.0 }, cost: None, tries: 0 }
    }

    pub(super) fn take_turn(
        &mut self,
        problem: &Problem,
        stock: &Stock,
        record: &Record<'_>,
        work: f64,
        budget: &Budget,
    ) {
        if record.bound() > 0 {
            self.due = f64::INFINITY;
            return;
        }
        if self.tries == 1 && self.cost.is_none() {
            let cost =
                placements_for_one(problem, stock, budget).unwrap_or(0.0).max(work * PLACEMENTS_A_STATE);
            (self.cost, self.due) = (Some(cost), cost / PLACEMENTS_A_STATE / 20.0);
            return;
        }
        let (outer, steps_before) = (budget.clone(), budget.steps());
        let allowance = self.cost.map_or(f64::INFINITY, |cost| 4.0 * cost);
        let is_spent = move || outer.should_stop() || (outer.steps() - steps_before) as f64 > allowance;
        let limited = budget.clone().with_progress(|_| ()).with_stop(is_spent);
        let limited = if self.cost.is_none() { limited.with_work_limit(FIRST_SLICES) } else { limited };
        match solve(problem, Goal::Any, &limited) {
            Outcome::Solved(board) => {
                _ = record.offer(board.into_iter().map(|placed| stock.pose(placed)).collect(), budget)
            }
            Outcome::NoSolution => record.raise_bound(1),
            Outcome::Stopped(_) => {}
        }
        // An estimate that has failed is trusted less: the beams get as long as the next try will take.
        self.tries += 1;
        self.cost = self.cost.map(|cost| 4.0 * cost);
        self.due = work + self.cost.map_or(2e6, |cost| cost / PLACEMENTS_A_STATE);
    }
}

/// The exact search's tree, over the solutions that it is expected to hold.
fn placements_for_one(problem: &Problem, stock: &Stock, budget: &Budget) -> Option<f64> {
    let task = Task::new(stock, &problem.clues)?;
    let solutions = Model::new(&Planner::new(&task)?).solutions();
    Some(estimate(problem, budget)? / solutions.max(1.0))
}

/// Branch and bound, with ever more mismatches allowed. Its steps take about as long as a beam's states.
pub(super) struct Better<'s> {
    tree: Option<Tree<'s>>,
    due: f64,
    allowance: f64,
}

impl<'s> Better<'s> {
    pub(super) fn new(problem: &Problem, stock: &'s Stock) -> Self {
        Self { tree: Tree::new(stock, &problem.clues), due: 0.0, allowance: FIRST_STEPS }
    }

    pub(super) fn take_turn_if_due(&mut self, record: &Record<'_>, work: f64, budget: &Budget) {
        let Some(tree) = self.tree.as_ref().filter(|_| work >= self.due) else { return };
        while !record.is_proven() {
            // A perfect board alone is better left to the exact search.
            let mismatches = record.bound().max(1).min(record.mismatches().saturating_sub(1));
            let mut fewest = mismatches + 1;
            let mut visit = |board: &[Pose], mismatches: usize| {
                fewest = record.offer(board.to_vec(), budget);
                mismatches.checked_sub(1).filter(|_| !record.is_proven())
            };
            let flaws = Flaws { mismatches, is_rim_loose: false, has_hole: false };
            let Err(Unfinished(done)) = tree.search(flaws, self.allowance as u64, budget, &mut visit) else {
                record.raise_bound(fewest);
                continue;
            };
            // The estimate is rough, so a short try comes now and then whatever it says.
            let (cost, work) = ((self.allowance / done).max(2.0 * self.allowance), work.max(FIRST_STEPS));
            (self.due, self.allowance) =
                if cost < 30.0 * work { (work + cost, 3.0 * cost) } else { (4.0 * work, work / 8.0) };
            return;
        }
    }
}
