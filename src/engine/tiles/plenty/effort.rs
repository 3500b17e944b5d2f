//! Bounds on a turn of the race. They count work, never time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::budget::Budget;

/// The tiles that a local search looks at in about the time of a tree search's slice.
pub(super) const SLICE: usize = 1 << 18;

/// A budget that also stops once it has been asked so many times. A turn's progress says nothing about the race.
pub(super) fn for_a_turn(budget: &Budget, slices: u64) -> Budget {
    let (outer, asked) = (budget.clone(), AtomicU64::new(0));
    budget
        .clone()
        .with_progress(|_| ())
        .with_stop(move || asked.fetch_add(1, Relaxed) >= slices || outer.should_stop())
}

/// What is left of one attempt of a local search.
pub(super) struct Effort<'a> {
    budget: &'a Budget,
    has_lost: &'a dyn Fn() -> bool,
    slices: u64,
    spent: usize,
    steps: u64,
}

impl<'a> Effort<'a> {
    /// `None` if it is too late to begin.
    pub(super) fn new(budget: &'a Budget, slices: u64, has_lost: &'a dyn Fn() -> bool) -> Option<Self> {
        (!has_lost() && !budget.should_stop()).then(|| Self { budget, has_lost, slices, spent: 0, steps: 0 })
    }

    /// Counts a step that looked at so many tiles. `None` if the attempt must end.
    pub(super) fn spend(&mut self, tiles: usize) -> Option<()> {
        (self.spent, self.steps) = (self.spent + tiles, self.steps + 1);
        while self.spent >= SLICE {
            self.spent -= SLICE;
            self.slices = self.slices.checked_sub(1)?;
            if (self.has_lost)() || self.budget.should_stop_after_slice() {
                return None;
            }
        }
        Some(())
    }
}

impl Drop for Effort<'_> {
    fn drop(&mut self) {
        self.budget.add_steps(self.steps);
    }
}
