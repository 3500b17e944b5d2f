//! `solve`.

use serde::Serialize;

use super::each_case::each_case;
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, assign, specs};
use crate::api::text_kind::{PUZZLE_FILE, TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Ending, Error, Form, OptionSpec, Product, Request, Verb, as_flag, book, spell};
use crate::{Budget, Goal, Outcome, Stopped};

pub(super) const GOAL: &[Setting<Goal>] =
    &[switch("any", "Any valid answer will do, rather than the shortest or smallest")
        .sets(|goal, _| assign(goal, Goal::Any))];

#[derive(Serialize)]
struct Unsolvable<R> {
    reason: Option<String>,
    #[serde(flatten)]
    details: Option<R>,
}

#[derive(Serialize)]
struct Unfinished<'a, A> {
    #[serde(flatten)]
    best: &'a Option<A>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
}

pub(in crate::api) const fn action<P: TextKind>() -> Action {
    Action {
        verb: Verb::Solve,
        operands: PUZZLE_FILE,
        product: Product::Drawings,
        options: options::<P>,
        run: run::<P>,
    }
}

pub(super) fn options<P: TextKind>() -> Vec<OptionSpec> {
    book::with_options(Verb::Solve, P::PIECES, question_options::<P>())
}

/// Those that say what the answer is.
pub(super) fn question_options<P: TextKind>() -> Vec<OptionSpec> {
    specs(GOAL).chain(P::reading_options()).collect()
}

pub(super) fn run<P: TextKind>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let goal = request.settings(GOAL)?;
    let (puzzles, cases) = start::<P>(request, run)?;
    let first = cases.start;
    #[cfg(feature = "images")]
    let backdrop = run.backdrop.take().filter(|_| Transcript::new(run.forms).wants_drawings());
    each_case(run, cases, &|case, budget, transcript| {
        let puzzle = &puzzles[case.index];
        let gap = if P::PARTS_ANSWERS && case.index > first { "\n" } else { "" };
        let outcome = puzzle.solve_with(goal, budget);
        #[cfg(feature = "images")]
        let overlay = crate::api::screenshot::overlay::<P>(backdrop.as_deref(), &outcome);
        add_outcome(puzzle, outcome, case, gap, budget, transcript)?;
        #[cfg(feature = "images")]
        transcript.overlay(overlay);
        Ok(())
    })
}

/// Reports how a search ended. `gap` goes before its text.
pub(super) fn add_outcome<P: TextKind>(
    puzzle: &P,
    outcome: Outcome<P::Answer>,
    case: Case,
    gap: &str,
    budget: &Budget,
    transcript: &mut Transcript<'_>,
) -> Result<(), Error> {
    match &outcome {
        Outcome::Solved(answer) => {
            transcript.report(case, "solved", answer).gap(gap).line(answer);
        }
        Outcome::Stopped(stopped @ Stopped { best, lower_bound }) => {
            transcript.stop(case, unproven(stopped));
            let fields = Unfinished { best, lower_bound: *lower_bound };
            let Some(best) = best else {
                transcript.nothing(case, fields);
                return Ok(());
            };
            transcript.report(case, "stopped", fields).gap(gap).line(best);
        }
        Outcome::NoSolution => add_no_solution(puzzle, case, gap, budget, transcript),
    }
    puzzle.add_outcome(&outcome, transcript)?;
    if let Outcome::Solved(answer) | Outcome::Stopped(Stopped { best: Some(answer), .. }) = outcome {
        transcript.value(|| answer);
    }
    Ok(())
}

fn add_no_solution(
    puzzle: &impl TextKind,
    case: Case,
    gap: &str,
    budget: &Budget,
    transcript: &mut Transcript<'_>,
) {
    transcript.raise(Ending::No);
    let why = || puzzle.why_unsolvable_with(budget);
    let details = transcript.wants(Form::Json).then(why).flatten();
    let reason = details.as_ref().map(|details| spell(&details.to_string(), as_flag));
    transcript.report(case, "no_solution", Unsolvable { reason, details }).gap(gap).line("no solution");
    if transcript.wants_drawings() {
        transcript
            .note(case, || Some(why().map_or("no solution".into(), |why| format!("no solution: {why}"))));
    } else if !transcript.wants(Form::Json) {
        transcript.note(case, why);
    }
}

fn unproven<A>(stopped: &Stopped<A>) -> String {
    let state = match stopped.best {
        Some(_) => "the answer is valid, but unproven: a better one may exist",
        None => "no answer was found, and it is unproven whether one exists",
    };
    let bound = stopped.lower_bound.map(|bound| format!("; the lower bound is {bound} moves"));
    format!("{state}{}", bound.unwrap_or_default())
}
