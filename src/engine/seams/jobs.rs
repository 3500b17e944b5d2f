//! Shares jobs among threads so that the results don't depend on how many there are.

use std::sync::{Mutex, PoisonError};

use crate::budget::Budget;

/// Does `work` on each job, and gives the results in the order of the jobs.
pub(crate) fn share_out<J, R: Send>(
    budget: &Budget,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let budget = budget.clone().with_threads(budget.threads().min(jobs.len()).max(1));
    let queue = Mutex::new(jobs.enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(next).map(|(index, job)| (index, work(job))).collect::<Vec<_>>();
    let mut results: Vec<_> = budget.on_each_thread(drain).into_iter().flatten().collect();
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
