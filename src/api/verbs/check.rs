//! `check`.

use serde::Serialize;

use super::claim::Claim;
use super::each_case::each_case;
use super::{judge, solve};
use crate::Verdict;
use crate::api::run::{Halt, Run};
use crate::api::text_kind::{TextKind, read_puzzles};
use crate::api::{Action, Ending, Operand, Product, Request, Verb, as_flag, spell};

const OPERANDS: &[Operand] =
    &[Operand::text("PUZZLE", "The puzzle"), Operand::text("ANSWER", "The answer to check")];

#[derive(Serialize)]
pub(super) struct Fault<'a> {
    pub(super) reason: &'a str,
}

pub(in crate::api) const fn action<P: TextKind>() -> Action {
    Action {
        verb: Verb::Check,
        operands: OPERANDS,
        product: Product::Lines,
        options: solve::question_options::<P>,
        run: run::<P, Option<P::Answer>>,
    }
}

/// Checks claims of any form.
pub(super) fn run<P: TextKind, C: Claim<P>>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let goal = request.settings(solve::GOAL)?;
    let puzzles = read_puzzles::<P>(request, run)?;
    if let Some(jury) = &request.jury {
        return judge::run::<P, C>(&puzzles, jury, goal, request, run);
    }
    let (claims, titles) = request.inputs[1].parse(|text| C::read_and_doubt(&puzzles, text))?;
    titles.iter().try_for_each(|note| run.note(format!("in the answer, {note}")))?;
    run.start(puzzles.len(), &request.inputs)?;
    each_case(run, 0..puzzles.len(), &|case, budget, transcript| {
        match claims[case.index].verdict(&puzzles[case.index], goal, budget) {
            Verdict::Right => {
                transcript.report(case, "right", ()).line(format_args!("{}right", case.prefix()))
            }
            Verdict::Wrong(reason) => {
                let reason = &spell(&reason, as_flag);
                transcript.raise(Ending::No);
                transcript
                    .report(case, "wrong", Fault { reason })
                    .line(format_args!("{}wrong: {reason}", case.prefix()))
            }
            Verdict::Unproven => {
                transcript
                    .stop(case, "the answer breaks no rule, but it is unproven: a search must confirm it");
                transcript.report(case, "stopped", ()).line(format_args!("{}unproven", case.prefix()))
            }
        };
        Ok(())
    })
}
