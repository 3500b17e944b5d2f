//! The best answer to a puzzle that may end at any of several goals.

use super::work_meter::WorkMeter;
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome, Stopped};

/// Runs `solve` for each of `goals`, which takes at least `work`, and keeps the first of the shortest answers.
pub(super) fn best_of<G, A>(
    goals: impl Iterator<Item = G>,
    goal: Goal,
    work: f64,
    budget: &Budget,
    length: impl Fn(&A) -> u64,
    solve: impl Fn(G) -> Outcome<A>,
) -> Outcome<A> {
    let (mut goals, mut meter, mut best) = (goals.peekable(), WorkMeter::new(budget), None::<A>);
    let shorter = |best: Option<A>, other: Option<A>| match (best, other) {
        (Some(best), Some(other)) => Some(if length(&other) < length(&best) { other } else { best }),
        (best, other) => best.or(other),
    };
    while let Some(next) = goals.next() {
        let (found, bound) = match solve(next) {
            Outcome::Solved(answer) => (Some(answer), None),
            Outcome::NoSolution => (None, None),
            Outcome::Stopped(stopped) => (stopped.best, Some(stopped.lower_bound)),
        };
        best = shorter(best, found);
        if goal == Goal::Any && best.is_some() {
            break;
        }
        if goals.peek().is_some() && (bound.is_some() || meter.spend(work).is_err()) {
            return Outcome::Stopped(Stopped { best, lower_bound: Some(0) });
        }
        if let Some(lower_bound) = bound
            && best.as_ref().is_none_or(|best| lower_bound < Some(length(best)))
        {
            return Outcome::Stopped(Stopped { best, lower_bound });
        }
    }
    best.map_or(Outcome::NoSolution, Outcome::Solved)
}
