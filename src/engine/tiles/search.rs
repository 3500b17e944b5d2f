//! Gives a task to each search in turn, from the quickest to set up to the quickest to run.
//!
//! Efforts are counted in steps, never in time, so the same search answers on every run.

use std::ops::ControlFlow;

use super::batch::{Memo, Model, Planner, Run, Strategy, dive};
use super::found::{Ending, Found, Sink};
use super::propagation;
use super::task::Task;
use crate::budget::Budget;
use crate::shard::Shard;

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
    match Memo::visit(&planner, &strategy, sink, budget) {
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
