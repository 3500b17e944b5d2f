//! `validate`, for the kinds that are a contest's problem.

use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::TextKind;
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Ending, Error, Operand, Product, Request, Verb, spell};
use crate::contest::{Breach, Invalid, Problem};

const OPERANDS: &[Operand] = &[Operand::text("FILE", "The test's input")];

pub(in crate::api) trait ContestKind: TextKind {
    const PROBLEM: Problem;
    /// The options that choose another statement of it.
    const VARIANTS: &[Setting<Problem>] = &[];

    fn problem(request: &Request<'_>) -> Result<Problem, Error> {
        let mut problem = Self::PROBLEM;
        request.apply(Self::VARIANTS, &mut problem).map(|()| problem)
    }
}

pub(in crate::api) const fn action<P: ContestKind>() -> Action {
    Action {
        verb: Verb::Validate,
        operands: OPERANDS,
        product: Product::Lines,
        options: || specs(P::VARIANTS).collect(),
        run: |request, run| validate(P::problem(request)?, request, run),
    }
}

fn validate(problem: Problem, request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let bytes = request.inputs[0].load()?;
    run.start(1, &request.inputs)?;
    let mut transcript = Transcript::new(run.forms);
    match problem.validate(&bytes, run.budget) {
        Ok(()) => transcript.report(Case::ONLY, "valid", ()).line("valid"),
        Err(Invalid::Breach(mut breach)) => {
            transcript.raise(Ending::No);
            breach.rule = spell(&breach.rule, request.spelling);
            let Breach { line, column, reason, rule } = &breach;
            transcript
                .report(Case::ONLY, "invalid", &breach)
                .line(format_args!("invalid: line {line}, column {column}: {reason}\n  rule: {rule}"))
        }
        Err(Invalid::Unproven) => {
            run.stop("the form is right, but it is unproven whether a solution exists")?;
            transcript.report(Case::ONLY, "stopped", ()).line("unproven")
        }
    };
    run.publish(&mut transcript)
}
