//! Runs a verb on each case of a file, and prints the results in order.
//!
//! A few cases run one by one, each with all threads. Thousands run a block a thread.

use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use ninefold::Budget;

use super::report::{Case, REMARKED_CASES, Report};
use crate::exit::{Exit, Failure, say};
use crate::flags::SharedFlags;
use crate::output::Output;
use crate::session::Session;

/// Enough of the quickest cases to be worth a thread.
const BLOCK: usize = 4096;
/// How long a finished answer may wait in the buffer.
const FLUSH: Duration = Duration::from_millis(50);

/// What a verb does once the reader of its output has gone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unread {
    Stop,
    /// The exit code is a verdict on all the cases.
    GoOn,
}

pub fn each_case(
    flags: &SharedFlags,
    inputs: &[&Path],
    cases: usize,
    unread: Unread,
    verb: impl Fn(Case, &Budget, &mut Report) + Sync,
) -> Result<Exit, Failure> {
    let session = Session::start(flags);
    let mut output = Output::open_text(flags.output.as_deref(), inputs)?;
    let (mut next, mut notes, mut exit, mut flushed) = (0, 0, Exit::Done, Instant::now());
    let mut is_cut_short = false;
    while next < cases && exit != Exit::Stopped {
        let reports = match cases - next {
            ..BLOCK => vec![run_block(next..next + 1, cases, &session.budget, &verb)],
            _ => run_blocks(next, cases, &session.budget, &verb),
        };
        session.meter.clear();
        for (report, end) in reports {
            next = end;
            exit = exit.max(report.exit);
            is_cut_short |= report.is_cut_short;
            let remarks = &report.notes[..report.notes.len().min(REMARKED_CASES - notes)];
            let mut written = output.write(&report.text);
            if !remarks.is_empty() || report.unproven.is_some() || flushed.elapsed() > FLUSH {
                written = written.and_then(|()| output.show());
                flushed = Instant::now();
            }
            if let Err(failure) = written {
                failure.unless_closed_pipe()?;
                if unread == Unread::Stop {
                    return Ok(exit);
                }
            }
            remarks.iter().for_each(|note| say("note", note));
            notes += remarks.len();
            if let Some(unproven) = report.unproven {
                let rest = (next < cases).then(|| format!("; cases from {} on were not run", next + 1));
                say("stopped", format!("{}: {unproven}{}", session.stop_cause(), rest.unwrap_or_default()));
                break;
            }
        }
    }
    let finished = if flags.json {
        let mut skipped = Report::default();
        (next..cases).for_each(|index| skipped.json(Case { index, of: cases }, "stopped", ()));
        output.finish_with(skipped.text)
    } else if is_cut_short || next < cases {
        output.abandon()
    } else {
        output.finish()
    };
    finished.or_else(Failure::unless_closed_pipe)?;
    session.finish();
    Ok(exit)
}

/// Runs a block of cases on each thread, from case `first` on.
fn run_blocks(
    first: usize,
    cases: usize,
    budget: &Budget,
    verb: &(impl Fn(Case, &Budget, &mut Report) + Sync),
) -> Vec<(Report, usize)> {
    let starts = (first..cases).step_by(BLOCK).take(budget.threads());
    let budget = &budget.clone().with_threads(1).with_progress(|_| ());
    let mut blocks =
        starts.map(|start| move || run_block(start..cases.min(start + BLOCK), cases, budget, verb));
    let own = blocks.next();
    std::thread::scope(|scope| {
        let others: Vec<_> =
            blocks.map_while(|block| std::thread::Builder::new().spawn_scoped(scope, block).ok()).collect();
        let others = others.into_iter().map(|thread| thread.join().expect("a case panicked"));
        own.map(|block| block()).into_iter().chain(others).collect()
    })
}

/// Returns the report, and the first case that it doesn't cover.
fn run_block(
    block: Range<usize>,
    cases: usize,
    budget: &Budget,
    verb: &impl Fn(Case, &Budget, &mut Report),
) -> (Report, usize) {
    let mut report = Report::default();
    for index in block.clone() {
        // Quick searches never look at the stop signal themselves.
        if index > 0 && index.is_multiple_of(64) && budget.should_stop() {
            report.raise(Exit::Stopped);
            report.unproven = Some("the answers so far are proven".into());
            return (report, index);
        }
        verb(Case { index, of: cases }, budget, &mut report);
        if report.unproven.is_some() {
            return (report, index + 1);
        }
    }
    (report, block.end)
}
