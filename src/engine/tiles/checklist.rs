//! The jobs of a search that are done, and their boards. Jobs are drawn in order, so they make few ranges.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::journal::{Page, Stage};

pub(super) struct Checklist<'a> {
    page: Page<'a>,
    plan: u64,
    done: Mutex<Done>,
}

struct Done {
    jobs: Vec<Range<u64>>,
    count: u64,
    boards: BigUint,
}

impl<'a> Checklist<'a> {
    pub(super) fn new(page: Page<'a>, plan: u64, jobs: Vec<Range<u64>>, boards: BigUint) -> Self {
        let count = jobs.iter().map(|range| range.end - range.start).sum();
        Self { page, plan, done: Mutex::new(Done { jobs, count, boards }) }
    }

    pub(super) fn is_done(&self, jobs: Range<u64>) -> bool {
        let done = &self.lock().jobs;
        done.get(done.partition_point(|range| range.end < jobs.end))
            .is_some_and(|range| range.start <= jobs.start)
    }

    pub(super) fn boards(&self) -> BigUint {
        self.lock().boards.clone()
    }

    /// Whether there are `enough` boards. No number is enough if that is the largest.
    pub(super) fn has(&self, enough: u64) -> bool {
        enough < u64::MAX && self.lock().boards.to_u64().is_none_or(|boards| boards >= enough)
    }

    /// Ticks off a job that took about so much `time`. Returns the number of jobs done.
    pub(super) fn tick(&self, job: u64, boards: u128, time: f64) -> u64 {
        let done = &mut *self.lock();
        let touching = done.jobs.partition_point(|range| range.end < job)
            ..done.jobs.partition_point(|range| range.start <= job + 1);
        let widen = |all: Range<u64>, range: &Range<u64>| all.start.min(range.start)..all.end.max(range.end);
        let joined = done.jobs[touching.clone()].iter().fold(job..job + 1, widen);
        done.jobs.splice(touching, [joined]);
        done.count += 1;
        done.boards += boards;
        self.page.write(time, || (self.plan, done.boards.clone(), Stage::Jobs(done.jobs.clone())));
        done.count
    }

    fn lock(&self) -> MutexGuard<'_, Done> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
