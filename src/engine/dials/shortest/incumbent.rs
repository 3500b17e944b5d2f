//! The lightest solution so far and the proven bound, shared by the threads of a search.
//!
//! Ties go to the greater vector. A search offers the same candidates of the winning weight on any
//! number of threads, so the winner is the same too.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::part::Search;
use crate::budget::Progress;
use crate::engine::dials::tariff::FORBIDDEN;
use crate::engine::dials::work_meter::{Halted, WorkMeter};

pub(super) struct Incumbent<V> {
    weight: AtomicU64,
    vector: Mutex<V>,
    /// No solution is lighter than both this and the best.
    pub(super) bound: u64,
    pub(super) backdrop: Backdrop,
}

#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) best: u64,
    pub(super) bound: u64,
}

/// The rest of the puzzle, so that a part can report the progress of the whole.
#[derive(Clone, Copy, Default)]
pub(super) struct Backdrop {
    pub(super) best: u64,
    pub(super) bound: u64,
    pub(super) floor: u64,
    pub(super) done: f64,
    /// This part's share of the work.
    pub(super) share: f64,
}

impl<V: Clone + Ord> Incumbent<V> {
    pub(super) fn new(vector: V, weight: u64) -> Self {
        Self { weight: weight.into(), vector: Mutex::new(vector), bound: 0, backdrop: Backdrop::default() }
    }

    #[inline]
    pub(super) fn weight(&self) -> u64 {
        self.weight.load(Ordering::Relaxed)
    }

    pub(super) fn vector(&self) -> V {
        self.vector.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn standing(&self) -> Standing {
        Standing { best: self.weight(), bound: self.bound.min(self.weight()) }
    }

    pub(super) fn is_proven(&self) -> bool {
        self.bound >= self.weight()
    }

    /// `vector` is called only if the weight is good enough.
    #[inline]
    pub(super) fn offer(&self, weight: u64, vector: impl FnOnce() -> V) {
        if weight <= self.weight() {
            let vector = vector();
            let mut held = self.vector.lock().unwrap_or_else(PoisonError::into_inner);
            if weight < self.weight() || (weight == self.weight() && vector > *held) {
                *held = vector;
                self.weight.store(weight, Ordering::Relaxed);
            }
        }
    }

    /// Takes a solution that is known to be the lightest.
    pub(super) fn prove(&mut self, weight: u64, vector: V) {
        self.offer(weight, || vector);
        self.bound = weight;
    }

    /// Accounts for `work`, and now and then reports that this part is `done` so far.
    #[inline]
    pub(super) fn tick(&self, meter: &mut WorkMeter, work: f64, done: f64) -> Result<(), Halted> {
        meter.spend_then(work, |budget| {
            let (rest, own) = (self.backdrop, self.standing());
            budget.report(Progress {
                out_of: None,
                done: (rest.done + rest.share * done.min(1.0)).min(1.0),
                best: Some(rest.best + own.best).filter(|&best| best < FORBIDDEN),
                lower_bound: Some((rest.bound + own.bound).max(rest.floor))
                    .filter(|&bound| bound < FORBIDDEN),
            });
        })
    }
}

impl Backdrop {
    /// The whole of `parts`, and of moves that weigh `fixed` in every solution.
    pub(super) fn of(parts: &[Box<dyn Search + '_>], fixed: u64, floor: u64) -> Self {
        let sum = |field: fn(Standing) -> u64| parts.iter().map(|part| field(part.standing())).sum::<u64>();
        Self {
            best: fixed + sum(|own| own.best),
            bound: fixed + sum(|own| own.bound),
            floor,
            ..Self::default()
        }
    }

    /// Runs a search of one part of this whole, and takes in what it found.
    pub(super) fn around<S: Search + ?Sized, R>(
        &mut self,
        part: &mut S,
        search: impl FnOnce(&mut S, Self) -> R,
    ) -> R {
        let before = part.standing();
        let rest = Self { best: self.best - before.best, bound: self.bound - before.bound, ..*self };
        let result = search(part, rest);
        (self.best, self.bound) = (rest.best + part.standing().best, rest.bound + part.standing().bound);
        result
    }
}
