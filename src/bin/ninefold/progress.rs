//! Shows how a long search is going: a bar on a terminal, and a warning anywhere if it will never end.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use ninefold::Progress;
use ninefold::api::rough_time;

use crate::exit::say;

/// Shorter searches show nothing.
const QUIET: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);
const CENTURY: f64 = 36_525.0 * 86_400.0;
const BAR_STEPS: u64 = 1000;

#[derive(Default)]
pub struct Meter(Mutex<State>);

#[derive(Default)]
struct State {
    started: Option<Instant>,
    drawn_at: Duration,
    bar: Option<ProgressBar>,
    warned: bool,
}

impl Meter {
    pub fn update(&self, progress: Progress) {
        let Ok(mut state) = self.0.try_lock() else { return };
        let elapsed = state.started.get_or_insert_with(Instant::now).elapsed();
        if elapsed < QUIET.max(state.drawn_at + REDRAW) {
            return;
        }
        state.drawn_at = elapsed;
        let left =
            (progress.done > 0.0).then(|| elapsed.as_secs_f64() * (1.0 - progress.done) / progress.done);
        if let Some(left) = left.filter(|&left| left > CENTURY && !state.warned) {
            state.warned = true;
            state.bar.take().inspect(ProgressBar::finish_and_clear);
            let advice = "Ctrl-C or --time-limit stops it";
            say(
                "note",
                format!("this search will not finish: it needs about {}. {advice}", rough_time(left)),
            );
        }
        if io::stderr().is_terminal() {
            let bar = state.bar.get_or_insert_with(|| new_bar(progress.out_of.is_none()));
            bar.set_message(describe(progress, left));
            bar.set_position((progress.done * BAR_STEPS as f64) as u64);
        }
    }

    /// Lifts the bar while `print` writes to what may be the same terminal.
    pub fn hidden<R>(&self, print: impl FnOnce() -> R) -> R {
        match self.0.lock().ok().and_then(|state| state.bar.clone()) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Takes the bar away, and starts timing anew for the next search.
    pub fn clear(&self) {
        if let Ok(mut state) = self.0.lock() {
            std::mem::take(&mut *state).bar.inspect(ProgressBar::finish_and_clear);
        }
    }
}

fn new_bar(has_end: bool) -> ProgressBar {
    let template = if has_end { "[{bar:20}] {percent}% {wide_msg}" } else { "[{elapsed}] {wide_msg}" };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(BAR_STEPS).with_style(style.progress_chars("=> "))
}

fn describe(progress: Progress, seconds_left: Option<f64>) -> String {
    let parts = [
        seconds_left.map(|left| format!("about {} left", rough_time(left))),
        progress.best.map(|best| match progress.out_of {
            Some(edges) => format!("best so far: {best} of {edges} edges match"),
            None => format!("best so far {best}"),
        }),
        progress.lower_bound.map(|bound| format!("at least {bound}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
