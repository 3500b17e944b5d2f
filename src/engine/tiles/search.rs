//! Gives a task to each search in turn, from the quickest to set up to the quickest to run.
//!
//! Efforts are counted in steps, never in time, so the same search answers on every run.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::batch::{Memo, Model, Planner, Run, Strategy, dive};
use super::found::{Ending, Found, Sink};
use super::problem::Problem;
use super::propagation;
use super::stock::Stock;
use super::task::Task;
use crate::budget::Budget;
use crate::shard::Shard;

/// The boards that a search counted.
pub(super) struct Tallied {
    pub(super) boards: BigUint,
    pub(super) ending: Ending,
    /// How the tree was split among shards; 0 if the first shard has it all.
    pub(super) split: u64,
}

/// The effort after which propagation leaves the task to a planned search, if there can be one.
fn propagation_effort(task: &Task<'_>, planner: Option<&Planner<'_>>) -> u64 {
    planner.map_or(u64::MAX, |_| propagation::fair_effort(task))
}

/// Counts boards that differ in their borders, until there are `enough`.
pub(super) fn tally(task: &Task<'_>, enough: Option<BigUint>, shard: Shard, budget: &Budget) -> Tallied {
    let unsplit = |boards, ending| Tallied {
        boards: if shard.part() == 1 { boards } else { BigUint::ZERO },
        ending,
        split: 0,
    };
    let planner = Planner::new(task);
    let limit = enough.as_ref().and_then(BigUint::to_u64).unwrap_or(u64::MAX);
    let mut boards = 0;
    let ending =
        propagation::search(task, propagation_effort(task, planner.as_ref()), budget, &mut |found| {
            boards += found.weight;
            if boards < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    let Some(planner) = planner.filter(|_| ending == Ending::GaveUp) else {
        return unsplit(boards.into(), ending);
    };

    let wanted = enough.as_ref().and_then(BigUint::to_f64).unwrap_or(f64::INFINITY);
    let strategy = Strategy::choose(&planner, wanted, budget);
    match Memo::search(&planner, &strategy, enough, None, budget) {
        (_, Ending::GaveUp) => {
            let run = Run::new(&planner, &strategy, shard, budget);
            let (boards, ending) = run.count(limit);
            Tallied { boards: boards.into(), ending, split: run.fingerprint() }
        }
        (boards, ending) => unsplit(boards, ending),
    }
}

/// Sends solutions to a sink that takes `wanted` at most; if `ordered`, in the same order on every run.
pub(super) fn visit(
    task: &Task<'_>,
    wanted: usize,
    ordered: bool,
    budget: &Budget,
    sink: &mut Sink<'_>,
) -> Ending {
    let Some(planner) = Planner::new(task) else { return propagation::search(task, u64::MAX, budget, sink) };
    if let Some(ending) =
        attempt(wanted, sink, |sink| propagation::search(task, propagation::fair_effort(task), budget, sink))
    {
        return ending;
    }
    let strategy =
        Strategy::choose(&planner, if wanted == usize::MAX { f64::INFINITY } else { wanted as f64 }, budget);
    if strategy.expects_plenty()
        && let Some(ending) = attempt(wanted, sink, |sink| dive(&planner, &strategy, budget, sink))
    {
        return ending;
    }
    match Memo::search(&planner, &strategy, None, Some(sink), budget).1 {
        Ending::GaveUp => Run::new(&planner, &strategy, Shard::WHOLE, budget).visit(ordered, sink),
        ending => ending,
    }
}

/// Runs a search that may give up. Its solutions are held back until it doesn't, or the next search would
/// repeat them.
fn attempt(
    wanted: usize,
    sink: &mut Sink<'_>,
    search: impl FnOnce(&mut Sink<'_>) -> Ending,
) -> Option<Ending> {
    let mut held = Vec::new();
    let ending = search(&mut |found| {
        held.push((found.poses.to_vec(), found.anchor, found.weight));
        if held.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (ending != Ending::GaveUp).then(|| {
        let sent =
            held.iter().try_for_each(|&(ref poses, anchor, weight)| sink(Found { poses, anchor, weight }));
        if sent.is_break() { Ending::Satisfied } else { ending }
    })
}

/// Whether the task would have thousands of solutions if its colors fell at random.
pub(super) fn expects_thousands(task: &Task<'_>) -> bool {
    Planner::new(task).is_some_and(|planner| Model::new(&planner).solutions() > 1e3)
}

/// The tiles that a full search would place. `None` if stopped, or for a board that is too large to probe
/// and too hard for propagation.
pub(crate) fn estimate(problem: &Problem, budget: &Budget) -> Option<f64> {
    let stock = Stock::new(problem);
    let Some(task) = Task::new(&stock, &problem.clues) else { return Some(0.0) };
    let planner = Planner::new(&task);
    let effort = propagation_effort(&task, planner.as_ref()).min((1 << 24) + 64 * task.empty_cells as u64);
    let steps_before = budget.steps();
    match propagation::search(&task, effort, budget, &mut |_| ControlFlow::Continue(())) {
        Ending::Exhausted => Some((budget.steps() - steps_before) as f64),
        Ending::Stopped => None,
        _ => planner.map(|planner| Strategy::choose(&planner, f64::INFINITY, budget).measure(&planner)),
    }
    .filter(|steps| steps.is_finite())
}
