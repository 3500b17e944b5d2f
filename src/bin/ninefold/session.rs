//! Turns the shared flags into a search budget: threads, the time limit, Ctrl-C and progress.

use std::sync::Arc;

use std::time::Instant;

use ninefold::Budget;

use crate::exit::say;
use crate::flags::SharedFlags;
use crate::progress::Meter;
use crate::signals;

pub struct Session {
    pub budget: Budget,
    pub meter: Arc<Meter>,

    started: Instant,
    stats: bool,
}

impl Session {
    /// Starts the clock. Call it once the input is read, so that Ctrl-C still ends a wait for input.
    pub fn start(flags: &SharedFlags) -> Self {
        let started = Instant::now();
        let deadline = flags.time_limit.and_then(|limit| started.checked_add(limit));
        signals::stop_gently();
        let meter = Arc::new(Meter::default());
        let shown = Arc::clone(&meter);
        let budget = Budget::default()
            .with_threads(flags.threads.map_or(0, usize::from))
            .with_stop(move || signals::is_interrupted() || deadline.is_some_and(|end| Instant::now() >= end))
            .with_progress(move |progress| shown.update(progress));
        Self { budget, meter, started, stats: flags.stats }
    }

    /// What stopped the search, as the start of a sentence.
    pub fn stop_cause(&self) -> &'static str {
        if signals::is_interrupted() { "interrupted" } else { "the time limit ran out" }
    }

    /// Takes the progress bar away and prints the `--stats` line.
    pub fn finish(&self) {
        self.meter.clear();
        if self.stats {
            let (seconds, steps) = (self.started.elapsed().as_secs_f64(), self.budget.steps());
            say("stats", format!("{seconds:.6} s, {steps} steps, threads: {}", self.budget.threads()));
        }
    }
}
