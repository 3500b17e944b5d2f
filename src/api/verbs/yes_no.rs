//! `solve` and `check` for TetraVex, which can ask only whether a solution exists.

use super::claim::Claim;
use super::each_case::each_case;
use super::{best, check, score};
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::start;
use crate::api::transcript::Transcript;
use crate::api::{Action, Error, Request};
use crate::tetravex::Puzzle;
use crate::{Goal, Outcome, Solvable};

const YES_NO: &[Setting<bool>] =
    &[switch("yes-no", "Answers are `Case 1: YES` or `Case 1: NO`")
        .sets(|yes_no, value| value.store(yes_no))];

pub(in crate::api) const SOLVE: Action = Action {
    options: || best::options::<Puzzle>().into_iter().chain(specs(YES_NO)).collect(),
    run: |request, run| {
        if request.settings(YES_NO)? { answer(request, run) } else { best::run::<Puzzle>(request, run) }
    },
    ..best::action::<Puzzle>()
};

pub(in crate::api) const CHECK: Action = Action {
    options: || score::options::<Puzzle>().into_iter().chain(specs(YES_NO)).collect(),
    run: |request, run| match request.settings(YES_NO)? {
        true => check::run::<Puzzle, bool>(request, run),
        false => score::run::<Puzzle>(request, run),
    },
    ..check::action::<Puzzle>()
};

fn answer(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    if Transcript::new(run.forms).wants_drawings() {
        let remedy = "leave out ‹yes-no›, or ask for no drawing with ‹show› or ‹output›";
        return Err(Error::new("this writes text, with nothing to draw", remedy).into());
    }
    let (puzzles, cases) = start::<Puzzle>(request, run)?;
    each_case(run, cases, &|case, budget, transcript| {
        let (status, claim) = match puzzles[case.index].solve_with(Goal::Any, budget) {
            Outcome::Solved(_) => ("solved", true),
            Outcome::NoSolution => ("no_solution", false),
            Outcome::Stopped(_) => {
                transcript.stop(case, "it is unproven whether a solution exists");
                transcript.nothing(case, ());
                return Ok(());
            }
        };
        transcript.report(case, status, ()).line(claim.written(case.index));
        Ok(())
    })
}
