//! Where each long search of a count has come to, so that a later run can go on from there.
//!
//! A count is one search or a few. Each has a page, found by the fingerprint of its task. A search writes there
//! only what is wholly done, so the journal is true at any moment.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;

use super::checklist::Checklist;
use super::found::{Ending, Tallied};
use super::task::Task;

/// The work after which the listener hears of the places again, in about nanoseconds.
const TIME_BETWEEN_NOTICES: f64 = 2e7;

pub(crate) type Places = BTreeMap<u64, Place>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// The fingerprint of what gives `stage` its meaning; the split, once the search is finished.
    pub(crate) plan: u64,
    /// The boards of what is done.
    pub(crate) boards: BigUint,
    /// Whether the first shard does all of this search.
    pub(crate) is_unsplit: bool,
    pub(crate) stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// These jobs are done. The ranges rise, and don't touch.
    Jobs(Vec<Range<u64>>),
    /// At each depth, the pieces that were tried. All but the last are done.
    Path(Vec<Vec<u16>>),
    Finished,
}

/// Why shards will gain less than their number promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Futility {
    /// The count takes little longer than planning it, which every shard does.
    Short,
    /// The count is quick only by remembering states, so the first shard does it all.
    Memoized,
    /// Only the first few have work, since more would mostly build the same tables.
    Idle { busy: usize },
}

pub(crate) enum Notice<'a> {
    Advanced(&'a Places),
    Futile(Futility),
}

type Listener<'a> = &'a (dyn Fn(Notice<'_>) + Sync);

#[derive(Default)]
pub(crate) struct Journal<'a> {
    /// The places, and the time that the listener hasn't heard of.
    pages: Mutex<(Places, f64)>,
    listener: Option<Listener<'a>>,
    is_kept: bool,
    is_foreign: AtomicBool,
}

impl<'a> Journal<'a> {
    /// With `places` to go on from, even none, the listener hears how they advance.
    pub(crate) fn new(places: Option<Places>, listener: Listener<'a>) -> Self {
        let is_kept = places.is_some();
        Self {
            pages: Mutex::new((places.unwrap_or_default(), 0.0)),
            listener: Some(listener),
            is_kept,
            ..Self::default()
        }
    }

    pub(crate) fn places(&self) -> Places {
        self.lock().0.clone()
    }

    /// Whether a search stopped because its place is of another plan than the one that it made.
    pub(crate) fn is_foreign(&self) -> bool {
        self.is_foreign.load(Relaxed)
    }

    pub(super) fn page(&self, task: &Task<'_>) -> Page<'_> {
        Page { journal: self, key: if self.is_kept { task.fingerprint() } else { 0 }, is_unsplit: false }
    }

    fn lock(&self) -> MutexGuard<'_, (Places, f64)> {
        self.pages.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One search's part of a journal.
#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    journal: &'a Journal<'a>,
    key: u64,
    pub(super) is_unsplit: bool,
}

impl<'a> Page<'a> {
    pub(super) fn is_kept(self) -> bool {
        self.journal.is_kept
    }

    pub(super) fn place(self) -> Option<Place> {
        self.journal.lock().0.get(&self.key).cloned()
    }

    /// Notes a place that took so much `time` to reach from the last.
    pub(super) fn write(self, time: f64, place: impl FnOnce() -> (u64, BigUint, Stage)) {
        let Some(listener) = self.journal.listener.filter(|_| self.is_kept()) else { return };
        let ((plan, boards, stage), (places, untold)) = (place(), &mut *self.journal.lock());
        places.insert(self.key, Place { plan, boards, is_unsplit: self.is_unsplit, stage });
        *untold += time;
        if *untold >= TIME_BETWEEN_NOTICES {
            *untold = 0.0;
            listener(Notice::Advanced(places));
        }
    }

    /// The jobs of this plan that are done. Fails if those of another plan are.
    pub(super) fn checklist(self, plan: u64) -> Result<Checklist<'a>, Tallied> {
        match self.place() {
            Some(Place { plan: saved, .. }) if saved != plan => Err(self.refuse()),
            Some(Place { stage: Stage::Jobs(done), boards, .. }) => {
                Ok(Checklist::new(self, plan, done, boards))
            }
            _ => Ok(Checklist::new(self, plan, Vec::new(), BigUint::ZERO)),
        }
    }

    /// Forgets the place, when a search gives way to another.
    pub(super) fn erase(self) {
        self.journal.lock().0.remove(&self.key);
    }

    /// Marks the place as one that this run can't go on from.
    pub(super) fn refuse(self) -> Tallied {
        self.journal.is_foreign.store(true, Relaxed);
        Tallied::nothing(Ending::Stopped)
    }

    pub(super) fn warn(self, futility: Futility) {
        self.journal.listener.inspect(|listener| listener(Notice::Futile(futility)));
    }
}
