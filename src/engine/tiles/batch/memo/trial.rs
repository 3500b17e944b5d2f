//! Whether remembering states pays. No formula tells, so the search runs on trial: it tracks the size of the
//! tree that it has covered, and gives up unless that keeps far enough ahead of the steps that it took.

use super::super::choose::Strategy;

/// The time of one step, in the units of an estimate's cost.
pub(super) const STEP_COST: f64 = 80.0;
/// The first trial, and the least that a batched search must cost to be worth one.
pub(super) const FIRST_TRIAL: u64 = 1 << 13;
const WORTH_A_TRIAL: f64 = 30.0 * STEP_COST * FIRST_TRIAL as f64;
/// The tree covered for each step that the trials demand. Each trial is four times as long as the last,
/// and the gain grows as the table fills.
const GAINS: [f64; 7] = [1.2, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0];
/// A search that is planned at length.
const LONG: f64 = 1e10;
const SUMMARY_STEPS: u64 = 1 << 18;

pub(in super::super::super) struct Trial {
    pub(super) steps: u64,
    pub(super) covered: f64,
    rival_cost: f64,
    passed: usize,
    /// The steps within which it must be as good as won.
    deadline: u64,
}

impl Trial {
    /// `None` if the rival needs no trial to win.
    pub(in super::super::super) fn against(rival: &Strategy) -> Option<Self> {
        // Where states come back, each solution has many others that differ from it in a few tiles.
        let is_worth_it = rival.estimate.cost >= WORTH_A_TRIAL && rival.solutions >= 1.0;
        is_worth_it.then_some(Self {
            steps: 0,
            covered: 0.0,
            rival_cost: rival.estimate.cost,
            passed: 0,
            deadline: u64::MAX,
        })
    }

    /// A trial against a mere guess, where a better rival would take longer to find than a clear win here.
    pub(in super::super::super) fn summary(guess: &Strategy) -> Option<Self> {
        Some(Self {
            deadline: SUMMARY_STEPS,
            ..Self::against(guess).filter(|trial| trial.rival_cost > LONG)?
        })
    }

    /// For a search that an earlier run found to pay.
    pub(in super::super::super) fn won() -> Self {
        Self { steps: 0, covered: 0.0, rival_cost: f64::INFINITY, passed: GAINS.len(), deadline: 0 }
    }

    /// Holds the next trial if it is due.
    pub(super) fn is_lost(&mut self) -> bool {
        let due = GAINS.get(self.passed).filter(|_| self.steps >= FIRST_TRIAL << (2 * self.passed));
        self.passed += usize::from(due.is_some());
        due.is_some_and(|&demanded| self.gain() < demanded || self.time() > self.rival_cost)
            || (self.steps == self.deadline && !self.is_as_good_as_won())
    }

    /// Whether the gain is already what the last trial demands.
    pub(super) fn is_as_good_as_won(&self) -> bool {
        self.passed == GAINS.len() || (self.passed > 0 && self.gain() >= GAINS[GAINS.len() - 1])
    }

    /// Whether so many shards, by all sitting through the trials, have added half of the rival's time.
    pub(super) fn is_too_long_for(&self, shards: usize) -> bool {
        (shards - 1) as f64 * self.time() > self.rival_cost / 2.0
    }

    pub(super) fn is_telling(&self) -> bool {
        self.passed > GAINS.len() / 2
    }

    fn gain(&self) -> f64 {
        self.covered / self.steps as f64
    }

    fn time(&self) -> f64 {
        self.steps as f64 * STEP_COST
    }
}
