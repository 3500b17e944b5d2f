//! `ninefold solve` with `--show`, or with a picture for its output.

use ninefold::draw::Draw;
use ninefold::{Budget, Goal, Outcome, Stopped};

use super::Kind;
use super::job::Job;
use super::report::{Case, REMARKED_CASES, Report};
use super::solve;
use crate::exit::{Exit, Failure, say};
use crate::gallery::Gallery;
use crate::output::Output;
use crate::session::Session;

/// Runs the cases one by one. `draw` solves one, and puts what it finds in the gallery.
pub fn each_case<K: Kind>(
    job: &Job<K>,
    draw: impl Fn(&K::Puzzle, Case, &Session, &mut Gallery, &mut Report) -> Result<(), Failure>,
) -> Result<Exit, Failure> {
    // With the session first, Ctrl-C can't leave a draft behind.
    let session = Session::start(&job.shared);
    let mut gallery = Gallery::open(job.show, job.shared.output.as_deref(), job.input().as_slice())?;
    gallery.admit(&job.puzzles)?;
    let (mut report, cases) = (Report::default(), job.puzzles.len());
    for (index, puzzle) in job.puzzles.iter().enumerate() {
        let (case, noted) = (Case { index, of: cases }, report.notes.len());
        // Quick searches never look at the stop signal themselves.
        if index > 0 && session.budget.should_stop() {
            report.stop(case, "it was not run");
            report.is_cut_short = true;
        } else {
            draw(puzzle, case, &session, &mut gallery, &mut report).inspect_err(|_| session.meter.clear())?;
        }
        report.notes.iter().take(REMARKED_CASES).skip(noted).for_each(|note| say("note", note));
        if let Some(unproven) = &report.unproven {
            report.is_cut_short |= index + 1 < cases;
            let rest = if index + 1 < cases { "; later cases were not run" } else { "" };
            say("stopped", format!("{}: {unproven}{rest}", session.stop_cause()));
            break;
        }
    }
    session.finish();
    if report.is_cut_short {
        gallery.abandon()?;
    } else {
        gallery.fill()?.into_iter().try_for_each(Output::finish)?;
    }
    Ok(report.exit)
}

pub fn solve<K: Kind>(job: &Job<K>, goal: Goal) -> Result<Exit, Failure> {
    each_case(job, |puzzle, case, session, gallery, report| {
        let outcome = ninefold::Solvable::solve_with(puzzle, goal, &session.budget);
        session.meter.clear();
        add_outcome(puzzle, &outcome, case, &session.budget, gallery, report)
    })
}

pub fn add_outcome<P: Draw>(
    puzzle: &P,
    outcome: &Outcome<P::Answer>,
    case: Case,
    budget: &Budget,
    gallery: &mut Gallery,
    report: &mut Report,
) -> Result<(), Failure> {
    match outcome {
        Outcome::Solved(_) => {}
        Outcome::Stopped(stopped) => report.stop(case, solve::unproven(stopped)),
        _ => {
            report.raise(Exit::No);
            report.note(case, || {
                let why = puzzle.why_unsolvable_with(budget);
                Some(why.map_or("no solution".into(), |why| format!("no solution: {why}")))
            });
        }
    }
    if let Outcome::Stopped(Stopped { best: None, .. }) = outcome {
        report.is_cut_short = true;
        return Ok(());
    }
    gallery.add(case.labeled(puzzle.draw_outcome(outcome)?))
}
