//! Decides by the work, as engines have no clock, when to look at the stop signal and to use threads.
//!
//! Work is in rough nanoseconds. The same figures choose between searches, so the choice, and with it
//! the answer, depends on the puzzle alone.

use std::borrow::Cow;

use crate::budget::{Budget, Progress};

/// The work between two looks. Puzzles that take less are solved whatever the signal says.
const INTERVAL: f64 = 1e6;
/// Less work than this is not worth starting threads for.
const THREAD_WORTHY: f64 = 5e5;

/// The stop signal came.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halted;

pub(super) struct WorkMeter<'a> {
    budget: &'a Budget,
    since_look: f64,
}

impl<'a> WorkMeter<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, since_look: 0.0 }
    }

    #[inline]
    pub(super) fn spend(&mut self, work: f64) -> Result<(), Halted> {
        self.spend_then(work, |_| ())
    }

    /// Also reports the share that is `done` of a phase that has no answer yet.
    pub(super) fn advance(&mut self, work: f64, done: f64) -> Result<(), Halted> {
        self.spend_then(work, |budget| budget.report(Progress { done, ..Progress::default() }))
    }

    /// Also calls `report` whenever it looks.
    #[inline]
    pub(super) fn spend_then(&mut self, work: f64, report: impl FnOnce(&Budget)) -> Result<(), Halted> {
        self.since_look += work;
        if self.since_look < INTERVAL {
            return Ok(());
        }
        self.since_look = 0.0;
        report(self.budget);
        if self.budget.should_stop() { Err(Halted) } else { Ok(()) }
    }
}

/// The budget with as many threads as `work` is worth.
pub(super) fn threads_for(work: f64, budget: &Budget) -> Cow<'_, Budget> {
    budget.alone_if(work < THREAD_WORTHY)
}
