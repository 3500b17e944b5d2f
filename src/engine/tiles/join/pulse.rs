//! One thread's steps, which it adds to the budget now and then, when it also looks at the stop signal.

use std::cell::Cell;
use std::ops::ControlFlow;

use crate::budget::Budget;

/// A batch takes some microseconds, whatever it yields.
const BATCHES_BETWEEN_POLLS: u32 = 64;

pub(super) struct Pulse<'a> {
    budget: &'a Budget,
    steps: Cell<u64>,
    batches: Cell<u32>,
}

impl<'a> Pulse<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: Cell::new(0), batches: Cell::new(0) }
    }

    /// Counts a batch of this many steps. Breaks if stopped.
    pub(super) fn beat(&self, steps: usize) -> ControlFlow<()> {
        self.steps.set(self.steps.get() + steps as u64);
        self.batches.set((self.batches.get() + 1) % BATCHES_BETWEEN_POLLS);
        if self.batches.get() == 1 {
            self.budget.add_steps(self.steps.take());
            if self.budget.should_stop() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

impl Drop for Pulse<'_> {
    fn drop(&mut self) {
        self.budget.add_steps(self.steps.get());
    }
}
