//! `check` for the kinds whose boards have a score.

use super::check::{self, Fault};
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{TextKind, read_puzzles};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Ending, Error, OptionSpec, Request};
use crate::puzzle::tiles::scored::Scored;

const BEST: &[Setting<bool>] = &[switch(
    "best",
    "Count the edges that match, on a board that may have mismatches and - for an empty cell",
)
.conflicts_with(&["yes-no"])
.sets(|is_best, value| value.store(is_best))];

pub(in crate::api) const fn action<P: TextKind + Scored>() -> Action {
    Action { options: options::<P>, run: run::<P>, ..check::action::<P>() }
}

pub(super) fn options<P: TextKind>() -> Vec<OptionSpec> {
    check::action::<P>().options().into_iter().chain(specs(BEST)).collect()
}

pub(super) fn run<P: TextKind + Scored>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    if !request.settings(BEST)? {
        return check::run::<P, Option<P::Answer>>(request, run);
    }
    if request.jury.is_some() {
        return Err(Error::new("a judge gives a verdict, and ‹best› a score", "leave one of them out").into());
    }
    let puzzles = read_puzzles::<P>(request, run)?;
    let boards = request.inputs[1].parse(|text| P::read_boards(&puzzles, text))?;
    run.start(puzzles.len(), &request.inputs)?;
    let mut transcript = Transcript::new(run.forms);
    for (index, board) in boards.iter().enumerate() {
        let case = Case { index, of: boards.len() };
        match board {
            Ok(laid) => {
                let score = laid.score();
                transcript.report(case, "right", &score).line(format_args!("{}{score}", case.prefix()))
            }
            Err(reason) => {
                transcript.raise(Ending::No);
                transcript
                    .report(case, "wrong", Fault { reason })
                    .line(format_args!("{}wrong: {reason}", case.prefix()))
            }
        };
    }
    run.publish(&mut transcript)
}
