//! Looks at the stop signal once in a while, by the work done, as engines have no clock.
//!
//! Work is in rough nanoseconds. The same figures choose between searches, so the choice, and with it
//! the answer, depends on the puzzle alone.

use crate::budget::{Budget, Progress};

/// The work between two looks. Puzzles that take less are solved whatever the signal says.
const INTERVAL: f64 = 1e6;

/// The stop signal came.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halted;

pub(super) struct Pulse<'a> {
    budget: &'a Budget,
    since_look: f64,
}

impl<'a> Pulse<'a> {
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
