//! Runs a request against the clock: the time limit, Ctrl-C, progress, remarks and `--stats`.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use ninefold::Budget;
use ninefold::api::{Event, Level, Request, Summary};

use crate::checkpoint::Keeper;
use crate::exit::{Failure, say};
use crate::present::books::Books;
use crate::progress::Meter;
use crate::signals;

pub struct Session {
    pub budget: Budget,
    pub meter: Arc<Meter>,
    /// The clock starts once the input is read, and Ctrl-C till then ends a wait for input.
    started: Arc<OnceLock<Instant>>,
    books: Mutex<Books>,
}

impl Session {
    pub fn new(request: &Request<'_>) -> Self {
        let (started, meter, limit) =
            (Arc::<OnceLock<Instant>>::default(), Arc::<Meter>::default(), request.time_limit());
        let (clock, shown) = (Arc::clone(&started), Arc::clone(&meter));
        let is_late = move || limit.zip(clock.get()).is_some_and(|(limit, start)| start.elapsed() >= limit);
        let budget = Budget::default()
            .with_threads(request.threads().unwrap_or(0))
            .with_stop(move || signals::is_interrupted() || is_late())
            .with_progress(move |progress| shown.update(progress));
        Self { budget, meter, started, books: Mutex::default() }
    }

    /// Makes its request fill these too.
    pub fn with_books(self, books: Books) -> Self {
        Self { books: Mutex::new(books), ..self }
    }

    pub fn finish_books(self) -> Result<(), Failure> {
        self.books.into_inner().expect("no run has panicked").finish()
    }

    /// Runs the request until it ends or `present` fails. A closed pipe is no failure, but an early end.
    pub fn run(
        &self,
        request: &Request<'_>,
        present: &mut (dyn FnMut(Event<'_>) -> Result<(), Failure> + Send),
    ) -> Result<Summary, Failure> {
        let (mut presented, mut keeper) = (Ok(()), Keeper::default());
        let books = &mut *self.books.lock().expect("no run has panicked");
        let forms = [request.forms, books.forms()].concat();
        let mut request = request.clone();
        request.forms = &forms;
        let summary = request.run(&self.budget, &mut |mut event| {
            match &mut event {
                Event::Started(start) => {
                    self.started.get_or_init(Instant::now);
                    signals::stop_gently(start.can_stop);
                }
                Event::Searched => self.meter.clear(),
                Event::Remark(Level::Stopped, unproven) => {
                    *unproven = format!("{}: {unproven}", stop_cause())
                }
                _ => {}
            }
            presented = match event {
                Event::Checkpoint(checkpoint) => keeper.keep(&checkpoint),
                event => books.hear(&event).and_then(|()| present(event)),
            };
            if presented.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        self.meter.clear();
        presented.or_else(Failure::unless_closed_pipe)?;
        Ok(summary?)
    }

    pub fn say_stats(&self) {
        let seconds = self.started.get().map_or(0.0, |start| start.elapsed().as_secs_f64());
        say(
            "stats",
            format!("{seconds:.6} s, {} steps, threads: {}", self.budget.steps(), self.budget.threads()),
        );
    }
}

/// What stopped the search, as the start of a sentence.
pub fn stop_cause() -> &'static str {
    if signals::is_interrupted() { "interrupted" } else { "the time limit ran out" }
}
