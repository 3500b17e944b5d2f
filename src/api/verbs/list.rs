//! `solve` for tiles, which can list every solution.

use std::ops::ControlFlow;

use super::solve;
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Ending, OptionSpec, Request};
use crate::tiles::Tiling;
use crate::{CountStatus, Outcome};

const ALL: &[Setting<bool>] = &[switch("all", "Print every different solution, as it is found")
    .conflicts_with(&["any", "yes-no"])
    .sets(|all, value| value.store(all))];

pub(in crate::api) const fn action<P: TextKind + Tiling>() -> Action {
    Action { options: options::<P>, run: run::<P>, ..solve::action::<P>() }
}

pub(super) fn options<P: TextKind>() -> Vec<OptionSpec> {
    solve::options::<P>().into_iter().chain(specs(ALL)).collect()
}

pub(super) fn run<P: TextKind + Tiling>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    if !request.settings(ALL)? {
        return solve::run::<P>(request, run);
    }
    let (puzzles, cases) = start::<P>(request, run)?;
    for index in cases.clone() {
        list(&puzzles[index], Case { index, of: cases.len() }, index > cases.start, run)?;
        if run.summary.ending == Ending::Stopped {
            break;
        }
    }
    Ok(())
}

/// A blank line parts cases, and answers that have several lines themselves.
fn list<P: TextKind + Tiling>(
    puzzle: &P,
    case: Case,
    follows_case: bool,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let (budget, mut transcript) = (run.budget, Transcript::new(run.forms));
    let (mut gap, mut listed, mut sent) = (if follows_case { "\n" } else { "" }, 0_u64, Ok(()));
    let status = run.search(|run| {
        puzzle.for_each_solution(budget, |answer| {
            listed += 1;
            let next_gap = (listed == 1).then(|| if answer.to_string().contains('\n') { "\n" } else { "" });
            let added =
                solve::add_outcome(puzzle, Outcome::Solved(answer), case, gap, budget, &mut transcript);
            transcript.label(format_args!("solution {listed}"));
            gap = next_gap.unwrap_or(gap);
            sent = added.map_err(Halt::from).and_then(|()| run.publish(&mut transcript));
            if sent.is_err() || budget.should_stop() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    });
    let status = sent.and(status)?;
    if status == CountStatus::Exact {
        if listed == 0 {
            solve::add_outcome(puzzle, Outcome::NoSolution, case, gap, budget, &mut transcript)?;
        }
        return run.publish(&mut transcript);
    }
    transcript.report(case, "stopped", ()).is_cut_short = true;
    run.publish(&mut transcript)?;
    run.stop(format!("{}the list is unproven: there may be more than these {listed}", case.prefix()))
}
