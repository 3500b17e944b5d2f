//! `count`.

use serde::Serialize;

use super::each_case::each_case;
use crate::api::option::number;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{PUZZLE_FILE, TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, OptionSpec, Product, Request, Verb};
use crate::{Budget, Count, CountStatus, Natural};

pub(super) const LIMIT: &[Setting<Option<u64>>] =
    &[number("limit", 1..=u64::MAX, "Count no further than N; 2 asks whether the solution is unique")
        .sets(|limit, value| value.store_some(limit))];

#[derive(Serialize)]
struct Counted<'a> {
    count: &'a Natural,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: &'a Option<Natural>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: &'a Option<Natural>,
}

pub(in crate::api) const fn action<P: TextKind>() -> Action {
    Action {
        verb: Verb::Count,
        operands: PUZZLE_FILE,
        product: Product::Lines,
        options: options::<P>,
        run: run::<P>,
    }
}

pub(super) fn options<P: TextKind>() -> Vec<OptionSpec> {
    specs(LIMIT).chain(P::reading_options()).collect()
}

pub(super) fn run<P: TextKind>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let limit = request.settings(LIMIT)?;
    let (puzzles, cases) = start::<P>(request, run)?;
    each_case(run, cases, &|case, budget, transcript| {
        let puzzle = &puzzles[case.index];
        add_count_of(puzzle, puzzle.count_with(limit, budget), case, budget, transcript);
        Ok(())
    })
}

/// Adds a count, and the reason if that is none.
pub(super) fn add_count_of(
    puzzle: &impl TextKind,
    count: Count,
    case: Case,
    budget: &Budget,
    transcript: &mut Transcript<'_>,
) {
    if count.status == CountStatus::Exact && count.solutions.to_u64() == Some(0) {
        transcript.note(case, || puzzle.why_unsolvable_with(budget));
    }
    add_count(count, case, transcript);
}

pub(super) fn add_count(count: Count, case: Case, transcript: &mut Transcript<'_>) {
    let Count { solutions, boards, placements, status } = &count;
    let word = match status {
        CountStatus::Exact => "counted",
        CountStatus::LimitReached => {
            transcript.note(case, || {
                Some(format!("the limit was reached: there are at least {solutions} solutions"))
            });
            "limit_reached"
        }
        CountStatus::Stopped => {
            transcript.stop(case, format!("the count is unproven: there are at least {solutions} solutions"));
            "stopped"
        }
    };
    let fields = Counted { count: solutions, exact: *status == CountStatus::Exact, boards, placements };
    transcript.report(case, word, fields).line(solutions).value(|| count);
}
