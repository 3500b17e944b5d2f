//! What a search may spend. It has no clock: a front end turns a time limit into a stop signal.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

pub(crate) const DEFAULT_MEMORY: usize = 2 << 30;

/// The threads, stop signal and progress callback of a search. The default is all cores and no limit.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(10);
/// let budget = ninefold::Budget::default().with_threads(1).with_stop(move || Instant::now() > deadline);
/// assert!(!budget.should_stop());
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    threads: Option<NonZeroUsize>,
    memory: Option<usize>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    steps: Arc<AtomicU64>,
    work: Option<Arc<WorkLimit>>,
}

/// Counted in slices: the fixed amounts of work after which a search of tiles looks up.
struct WorkLimit {
    most: u64,
    ended: AtomicU64,
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate of the share of the work that is done, from 0 to 1.
    pub done: f64,
    /// The length of the shortest answer so far, in a search for the shortest; or the most edges matched.
    pub best: Option<u64>,
    /// A length that no answer is shorter than, in a search for the shortest.
    pub lower_bound: Option<u64>,
    /// The edges that there are, in a search for the most matches. Such a search has no end in view.
    pub out_of: Option<u64>,
}

impl Budget {
    /// Uses at most this many threads; 0 means all cores.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Keeps the tables of a search of tiles within about this many bytes: in place of 2 GiB for a count, and of
    /// 480 MiB for the best board. Less takes longer.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    pub(crate) fn memory(&self) -> usize {
        self.memory_or(DEFAULT_MEMORY)
    }

    pub(crate) fn memory_or(&self, default: usize) -> usize {
        self.memory.unwrap_or(default)
    }

    /// Stops the search soon after `stop` returns true, which it must then go on doing.
    /// Searches ask it every few milliseconds, from any of their threads, and the caller's thread goes on asking
    /// while it waits for the others. If it or another callback panics, the search ends and the panic reaches its caller.
    #[must_use]
    pub fn with_stop(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// Tells `on_progress` how a long search is going, often and from any of its threads.
    #[must_use]
    pub fn with_progress(self, on_progress: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(on_progress)), ..self }
    }

    /// Stops a search of tiles once it has done more than so many slices of work. Unlike a limit on time, that
    /// comes at the same point on every run of one thread.
    pub(crate) fn with_work_limit(self, slices: u64) -> Self {
        Self { work: Some(Arc::new(WorkLimit { most: slices, ended: AtomicU64::new(0) })), ..self }
    }

    /// The number of threads that a search may use.
    pub fn threads(&self) -> usize {
        // Asking the system costs more than solving a small puzzle, so ask late and once.
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores = || *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from));
        self.threads.map_or_else(cores, usize::from)
    }

    /// Whether the stop signal has come.
    pub fn should_stop(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.ended.load(Ordering::Relaxed) > work.most)
            || self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// Counts a slice of work, and says whether to stop.
    pub(crate) fn should_stop_after_slice(&self) -> bool {
        if let Some(work) = &self.work {
            work.ended.fetch_add(1, Ordering::Relaxed);
        }
        self.should_stop()
    }

    /// The steps (tiles placed, solutions weighed) that searches took on this budget and its clones.
    pub fn steps(&self) -> u64 {
        self.steps.load(Ordering::Relaxed)
    }

    pub(crate) fn add_steps(&self, steps: u64) {
        self.steps.fetch_add(steps, Ordering::Relaxed);
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(on_progress) = &self.on_progress {
            on_progress(progress);
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("threads", &self.threads).finish_non_exhaustive()
    }
}
