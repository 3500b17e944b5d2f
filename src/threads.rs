//! The one way in which work is shared among threads: each draws the next job when it is free.
//!
//! Threads are scoped, and the caller's is one of them. A pool such as rayon's would fix their number for
//! the process, where each budget has its own, and would be dead weight in WebAssembly.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::budget::Budget;

/// How often a thread that waits for another asks the stop signal.
const GLANCE: Duration = Duration::from_millis(20);

/// Hands out the numbers 0, 1, 2, … to threads, or one beyond any job once a thread has panicked.
#[derive(Default)]
pub(crate) struct Jobs {
    next: AtomicU64,
}

impl Jobs {
    const ABANDONED: u64 = 1 << 63;

    pub(crate) fn take(&self) -> u64 {
        self.next.fetch_add(1, Relaxed)
    }

    /// The jobs that this thread draws, of `count` in all.
    pub(crate) fn of(&self, count: usize) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || usize::try_from(self.take()).ok().filter(|&job| job < count))
    }
}

impl Budget {
    /// This budget, but with one thread if the work `is_little`: less than starting another takes.
    pub(crate) fn alone_if(&self, is_little: bool) -> Cow<'_, Self> {
        if is_little { Cow::Owned(self.clone().with_threads(1)) } else { Cow::Borrowed(self) }
    }

    /// Waits for `changed`, or for a moment. It asks the stop signal meanwhile, which may be heard on this thread alone.
    pub(crate) fn wait<'a, T>(&self, changed: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
        let (guard, waited) = changed.wait_timeout(guard, GLANCE).unwrap_or_else(PoisonError::into_inner);
        if waited.timed_out() {
            self.should_stop();
        }
        guard
    }

    /// Runs `worker` once on each thread, and on `most` at most.
    ///
    /// If one panics, the jobs run out and the budget that the others were given tells them to stop. The
    /// panic goes on to the caller when they have.
    pub(crate) fn on_threads<R: Send>(
        &self,
        most: usize,
        worker: impl Fn(&Jobs, &Budget) -> R + Sync,
    ) -> Vec<R> {
        if most <= 1 || self.threads() == 1 {
            return vec![worker(&Jobs::default(), self)];
        }
        let jobs = Arc::new(Jobs::default());
        let (watched, outer) = (Arc::clone(&jobs), self.clone());
        let stop = move || watched.next.load(Relaxed) >= Jobs::ABANDONED || outer.should_stop();
        let budget = self.clone().with_stop(stop);
        let guarded = |work: &dyn Fn() -> R| {
            catch_unwind(AssertUnwindSafe(work)).inspect_err(|_| jobs.next.store(Jobs::ABANDONED, Relaxed))
        };
        let (ended, changed) = (Mutex::new(0), Condvar::new());
        let lock = || ended.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || {
            let result = guarded(&|| worker(&jobs, &budget));
            *lock() += 1;
            changed.notify_one();
            result
        };
        let results: Result<_, _> = std::thread::scope(|scope| {
            // Where the system refuses a thread, the others do its share.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.threads().min(most)).map_while(spawn).collect();
            let own = guarded(&|| {
                let (result, mut ended) = (worker(&jobs, &budget), lock());
                while *ended < others.len() {
                    ended = budget.wait(&changed, ended);
                }
                result
            });
            std::iter::once(own).chain(others.into_iter().map(|other| other.join()?)).collect()
        });
        results.unwrap_or_else(|panic| resume_unwind(panic))
    }

    /// Does `work` on the jobs from 0 up to `jobs`, and gives the results in that order.
    pub(crate) fn map_jobs<R: Send>(&self, jobs: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
        self.map_each(0..jobs, work)
    }

    /// Does `work` on each item, and gives the results in the order of the items.
    pub(crate) fn map_each<T, R: Send>(
        &self,
        items: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        self.map_each_with(items, || (), |(), item| work(item))
    }

    /// The same, where each thread keeps some `scratch` from one item to the next.
    pub(crate) fn map_each_with<T, S, R: Send>(
        &self,
        items: impl ExactSizeIterator<Item = T> + Send,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, T) -> R + Sync,
    ) -> Vec<R> {
        let (count, items) = (items.len(), Mutex::new(items.enumerate()));
        let by_thread = self.on_threads(count, |jobs, _| {
            let (mut scratch, next) =
                (scratch(), |_| items.lock().unwrap_or_else(PoisonError::into_inner).next());
            jobs.of(count)
                .map_while(next)
                .map(|(index, item)| (index, work(&mut scratch, item)))
                .collect::<Vec<_>>()
        });
        let mut results: Vec<_> = std::iter::repeat_with(|| None).take(count).collect();
        by_thread.into_iter().flatten().for_each(|(index, result)| results[index] = Some(result));
        results.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Barrier;
    use std::thread;
    use std::time::{Duration, Instant};

    use super::*;

    #[test]
    fn results_come_in_the_order_of_the_jobs() {
        for (threads, jobs) in [(1, 0), (4, 0), (4, 1), (1, 100), (3, 100)] {
            let squares = Budget::default().with_threads(threads).map_jobs(jobs, |job| job * job);
            assert_eq!(squares, (0..jobs).map(|job| job * job).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_caller_takes_part_and_threads_are_no_more_than_jobs() {
        for (threads, most, expected) in [(3, 8, 3), (8, 2, 2), (8, 1, 1)] {
            let ids = Budget::default().with_threads(threads).on_threads(most, |_, _| thread::current().id());
            assert!(ids.contains(&thread::current().id()));
            assert_eq!(ids.iter().collect::<HashSet<_>>().len(), expected);
        }
    }

    #[test]
    fn the_caller_asks_the_stop_signal_while_it_waits_for_the_others() {
        let (caller, start, asked) = (thread::current().id(), Instant::now(), AtomicU64::new(0));
        let budget = Budget::default()
            .with_threads(2)
            .with_stop(move || asked.fetch_add(u64::from(thread::current().id() == caller), Relaxed) > 0);
        let stopped = budget.on_threads(2, |_, budget| {
            let is_other = thread::current().id() != caller;
            while is_other && !budget.should_stop() && start.elapsed() < Duration::from_secs(20) {
                thread::yield_now();
            }
            is_other && budget.should_stop()
        });
        assert_eq!(stopped, [false, true]);
    }

    #[test]
    fn a_panic_on_any_thread_stops_the_others_and_reaches_the_caller() {
        for is_own in [true, false] {
            let (caller, start, all_there) = (thread::current().id(), Instant::now(), Barrier::new(2));
            let stopped = AtomicU64::new(0);
            let worker = |jobs: &Jobs, budget: &Budget| {
                all_there.wait();
                if (thread::current().id() == caller) == is_own {
                    resume_unwind(Box::new(7));
                }
                while !budget.should_stop() && start.elapsed() < Duration::from_secs(20) {
                    thread::yield_now();
                }
                stopped.fetch_add(u64::from(budget.should_stop() && jobs.of(9).next().is_none()), Relaxed);
            };
            let panic =
                catch_unwind(AssertUnwindSafe(|| Budget::default().with_threads(2).on_threads(2, worker)));
            assert_eq!(panic.unwrap_err().downcast_ref(), Some(&7));
            assert_eq!(stopped.into_inner(), 1);
        }
    }
}
