//! What a search and the thread that called for it share: the clock, the stop signal, progress and the log.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the calling thread takes the GIL
//! for a glance now and then, and a search that is over before the first glance never does.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use ninefold::api::Summary;
use ninefold::{Budget, Progress};
use pyo3::prelude::*;

pub const GLANCE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Watch {
    /// Counts the steps of the budgets that are cloned from it.
    pub budget: Budget,
    pub is_cancelled: AtomicBool,
    /// For tests: the search panics when it next asks whether to stop.
    pub is_sabotaged: AtomicBool,
    /// When the input was read.
    pub started: OnceLock<Instant>,
    pub progress: Mutex<Progress>,
    pub log: Mutex<Log>,
    glanced: Mutex<Option<Instant>>,
}

/// All that a run has said besides its reports.
#[derive(Default)]
pub struct Log {
    pub cases: usize,
    /// Each with its level.
    pub remarks: Vec<(&'static str, String)>,
    /// The solution of each generated case.
    pub answers: Vec<String>,
    pub summary: Option<Summary>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watch {
    pub fn elapsed(&self) -> Duration {
        self.started.get().map_or(Duration::ZERO, Instant::elapsed)
    }

    pub fn should_stop(&self, limit: Option<Duration>) -> bool {
        assert!(!self.is_sabotaged.load(Relaxed), "a test asked for this panic");
        self.is_cancelled.load(Relaxed) || limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    /// If it is time, runs Python's signal handlers and the callback. An exception from either cancels the search.
    pub fn glance(&self, callback: Option<&Py<PyAny>>) -> PyResult<()> {
        if lock(&self.glanced).get_or_insert_with(Instant::now).elapsed() < GLANCE {
            return Ok(());
        }
        let Progress { done, best, lower_bound, out_of, .. } = *lock(&self.progress);
        let progress = (self.elapsed().as_secs_f64(), self.budget.steps(), done, best, lower_bound, out_of);
        let glanced = Python::attach(|py| {
            py.check_signals()?;
            callback.map_or(Ok(()), |callback| callback.call1(py, progress).map(drop))
        });
        *lock(&self.glanced) = Some(Instant::now());
        glanced.inspect_err(|_| self.is_cancelled.store(true, Relaxed))
    }
}
