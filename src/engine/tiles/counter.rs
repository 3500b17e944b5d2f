//! Gives a count to the method that should finish it soonest: propagation, the memoized search, the batched
//! search or a join. The choice depends on no clock and no machine, so all shards and all runs make the same.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::batch::{Guess, Memo, Planner, Run, Strategy, Trial};
use super::found::{Ending, Tallied};
use super::join::Join;
use super::journal::{Futility, Journal, Page, Place, Stage};
use super::problem::Problem;
use super::propagation;
use super::stock::Stock;
use super::task::Task;
use crate::budget::Budget;
use crate::shard::Shard;

/// Times, in about nanoseconds: of a search that is over before a join is planned; and of what each shard
/// spends on plans, as a share of the whole, and at the most.
const WORTH_A_JOIN: f64 = 2e7;
const PLANNING_SHARE: f64 = 0.04;
const PLANNING: std::ops::RangeInclusive<f64> = 2e6..=1.5e8;

/// The best batched search, and the join if that is quicker still.
struct Methods<'a> {
    strategy: Strategy,
    join: Option<Join<'a>>,
}

impl<'a> Methods<'a> {
    fn choose(task: &Task<'a>, planner: &Planner<'_>, guess: Guess, budget: &Budget) -> Self {
        let Guess { best, .. } = &guess;
        // A page in a browser has no memory to spare for tables.
        let is_worth_it = best.time() > WORTH_A_JOIN && !cfg!(target_family = "wasm");
        let join = is_worth_it
            .then(|| Join::plan(task, best.solutions, best.time() / best.needed, budget))
            .flatten();
        let rival = join.as_ref().map_or(f64::INFINITY, |join| join.time_for(best.needed));
        let strategy = guess.refine(planner, rival, budget);
        Self { join: join.filter(|_| rival < strategy.time()), strategy }
    }

    fn is_too_short_for(&self, shards: usize) -> bool {
        let time = self.join.as_ref().map_or(self.strategy.time(), |join| join.time_for(1.0));
        let planning = (PLANNING_SHARE * time).clamp(*PLANNING.start(), *PLANNING.end());
        (shards - 1) as f64 * planning > time / 2.0
    }
}

/// The effort after which propagation leaves the task to a planned search, if there can be one.
fn propagation_effort(task: &Task<'_>, planner: Option<&Planner<'_>>) -> u64 {
    planner.map_or(u64::MAX, |_| propagation::fair_effort(task))
}

/// Counts boards that differ in their borders, until there are `enough`.
pub(super) fn tally(
    task: &Task<'_>,
    enough: Option<BigUint>,
    shard: Shard,
    journal: &Journal<'_>,
    budget: &Budget,
) -> Tallied {
    let (planner, page) = (Planner::new(task), journal.page(task));
    let limit = enough.as_ref().and_then(BigUint::to_u64).unwrap_or(u64::MAX);
    let mut boards = 0;
    let ending =
        propagation::search(task, propagation_effort(task, planner.as_ref()), budget, &mut |found| {
            boards += found.weight;
            if boards < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    let Some(planner) = planner.filter(|_| ending == Ending::GaveUp) else {
        if shard.parts() > 1 && ending == Ending::Exhausted {
            page.warn(Futility::Short);
        }
        return Tallied::unsplit(boards.into(), ending, shard);
    };
    let tallied = tally_by_plan(task, &planner, enough.as_ref(), shard, page, budget);
    if tallied.ending == Ending::Exhausted {
        page.write(0.0, || (tallied.split, tallied.boards.clone(), Stage::Finished));
    }
    tallied
}

fn tally_by_plan(
    task: &Task<'_>,
    planner: &Planner<'_>,
    enough: Option<&BigUint>,
    shard: Shard,
    mut page: Page<'_>,
    budget: &Budget,
) -> Tallied {
    let place = page.place();
    page.is_unsplit = place.as_ref().is_some_and(|place| place.is_unsplit);
    match &place {
        Some(Place { stage: Stage::Finished, boards, plan, .. }) => {
            return Tallied { boards: boards.clone(), ending: Ending::Exhausted, split: *plan };
        }
        Some(Place { stage: Stage::Path(_), .. }) => {
            return Memo::count(planner, Some(Trial::won()), enough, shard, &mut page, budget);
        }
        _ => {}
    }
    let wanted = enough.and_then(BigUint::to_f64).unwrap_or(f64::INFINITY);
    let guess = Guess::new(planner, wanted);
    let mut memoized = |trial: Option<Trial>| {
        let tallied =
            Memo::count(planner, trial.filter(|_| place.is_none()), enough, shard, &mut page, budget);
        (tallied.ending != Ending::GaveUp).then_some(tallied)
    };
    if let Some(tallied) = memoized(Trial::summary(&guess.best)) {
        return tallied;
    }
    let methods = Methods::choose(task, planner, guess, budget);
    // A plan that was cut short is not the one that other runs make.
    if budget.should_stop() {
        return Tallied {
            boards: place.map(|place| place.boards).unwrap_or_default(),
            ..Tallied::nothing(Ending::Stopped)
        };
    }
    if let Some(tallied) = memoized(Trial::against(&methods.strategy)) {
        return tallied;
    }
    let shard = if page.is_unsplit { Shard::WHOLE } else { shard };
    if methods.is_too_short_for(shard.parts()) {
        page.warn(Futility::Short);
    }
    let limit = enough.and_then(BigUint::to_u64).unwrap_or(u64::MAX);
    let tallied = match &methods.join {
        Some(join) => join.count(shard, limit, page, budget),
        None => Run::new(planner, &methods.strategy, shard, budget).count(limit, page),
    };
    Tallied { split: if page.is_unsplit { 0 } else { tallied.split }, ..tallied }
}

/// The steps that a full count would take: tiles placed, and halves joined. `None` if stopped, or for a board that
/// is too large to probe and too hard for propagation.
pub(crate) fn estimate(problem: &Problem, budget: &Budget) -> Option<f64> {
    let stock = Stock::new(problem);
    let Some(task) = Task::new(&stock, &problem.clues) else { return Some(0.0) };
    let planner = Planner::new(&task);
    let effort = propagation_effort(&task, planner.as_ref()).min((1 << 24) + 64 * task.empty_cells as u64);
    let steps_before = budget.steps();
    match propagation::search(&task, effort, budget, &mut |_| ControlFlow::Continue(())) {
        Ending::Exhausted => Some((budget.steps() - steps_before) as f64),
        Ending::Stopped => None,
        _ => planner.map(|planner| {
            match Methods::choose(&task, &planner, Guess::new(&planner, f64::INFINITY), budget) {
                Methods { join: Some(join), .. } => join.measure(),
                Methods { strategy, .. } => strategy.measure(&planner),
            }
        }),
    }
    .filter(|steps| steps.is_finite())
}
