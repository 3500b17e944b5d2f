//! `ninefold solve` for tiles, which adds `--all`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use clap::{ArgMatches, Args, Command};
use ninefold::draw::Draw;
use ninefold::tiles::Tiling;
use ninefold::{CountStatus, Outcome};

use super::Kind;
use super::job::Job;
use super::report::{Case, Report};
use super::{drawn, solve};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure, say};
use crate::gallery::Gallery;
use crate::output::Output;
use crate::session::Session;

/// Solutions that come faster than this share a write. The first few never wait.
const FLUSH: Duration = Duration::from_millis(20);
const UNBUFFERED_SOLUTIONS: u64 = 1000;

#[derive(Args)]
struct AllFlag {
    /// Print every different solution, as it is found
    #[arg(long, conflicts_with = "any")]
    all: bool,
}

pub const fn action<K: Kind<Puzzle: Tiling>>() -> Action {
    Action { verb: Verb::Solve, define: define::<K>, run: run::<K> }
}

pub fn define<K: Kind>(command: Command) -> Command {
    add_flags::<AllFlag>(solve::define::<K>(command))
}

pub fn run<K: Kind<Puzzle: Tiling>>(matches: &ArgMatches) -> Result<Exit, Failure> {
    if !flags::<AllFlag>(matches).all {
        return solve::run::<K>(matches);
    }
    let job = Job::<K>::read(matches)?;
    if job.wants_drawings() {
        return drawn::each_case(&job, draw_all);
    }
    let session = Session::start(&job.shared);
    let mut output = Output::open_text(job.shared.output.as_deref(), job.input().as_slice())?;
    let mut exit = Exit::Done;
    for (index, puzzle) in job.puzzles.iter().enumerate() {
        if index > 0 && !job.shared.json {
            output.write(b"\n")?;
        }
        exit = exit.max(list(
            puzzle,
            Case { index, of: job.puzzles.len() },
            job.shared.json,
            &session,
            &mut output,
        )?);
        if exit == Exit::Stopped {
            break;
        }
    }
    if exit == Exit::Stopped { output.abandon() } else { output.finish() }?;
    session.finish();
    Ok(exit)
}

fn unproven(listed: u64) -> String {
    format!("the list is unproven: there may be more than these {listed}")
}

fn draw_all<P: Tiling + Draw>(
    puzzle: &P,
    case: Case,
    session: &Session,
    gallery: &mut Gallery,
    report: &mut Report,
) -> Result<(), Failure> {
    let (mut listed, mut added) = (0, Ok(()));
    let status = puzzle.for_each_solution(&session.budget, |answer| {
        listed += 1;
        added = puzzle.draw_answer(&answer).map_err(Failure::from).and_then(|drawing| {
            session
                .meter
                .hidden(|| gallery.add(case.labeled(drawing).with_label(&format!("solution {listed}"))))
        });
        if added.is_err() || session.budget.should_stop() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    session.meter.clear();
    added?;
    if status != CountStatus::Exact {
        report.stop(case, unproven(listed));
        report.is_cut_short = true;
    } else if listed == 0 {
        drawn::add_outcome(puzzle, &Outcome::NoSolution, case, &session.budget, gallery, report)?;
    }
    Ok(())
}

fn list(
    puzzle: &impl Tiling,
    case: Case,
    json: bool,
    session: &Session,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let (mut report, mut listed, mut flushed, mut failure) = (Report::default(), 0, Instant::now(), None);
    let status = puzzle.for_each_solution(&session.budget, |answer| {
        if json {
            report.json(case, "solved", answer);
        } else {
            // A blank line parts answers that have several lines themselves.
            let text = answer.to_string();
            report.line(format_args!("{}{text}", if listed > 0 && text.contains('\n') { "\n" } else { "" }));
        }
        listed += 1;
        let mut written = output.write(&report.text);
        report.text.clear();
        if listed <= UNBUFFERED_SOLUTIONS || flushed.elapsed() > FLUSH {
            written = written.and_then(|()| session.meter.hidden(|| output.show()));
            flushed = Instant::now();
        }
        failure = written.err();
        if failure.is_some() || session.budget.should_stop() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    session.meter.clear();
    failure.map_or(Ok(()), Err)?;
    if status != CountStatus::Exact {
        report.stop(case, unproven(listed));
        if json {
            report.json(case, "stopped", ());
        }
    } else if listed == 0 {
        solve::no_solution(puzzle, case, json, &session.budget, &mut report);
    }
    output.write(&report.text)?;
    output.show()?;
    report.notes.iter().for_each(|note| say("note", note));
    report.unproven.inspect(|unproven| say("stopped", format!("{}: {unproven}", session.stop_cause())));
    Ok(report.exit)
}
