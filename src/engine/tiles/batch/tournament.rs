//! Picks the cheapest of many strategies by successive halving. Each round probes them with a larger crowd
//! and drops the worse part, and the whole takes a few percent of the time that the best one should need.

use super::choose::Strategy;
use super::plan::Planner;
use super::probe::{Estimate, MAX_CROWD, Probe};
use crate::budget::Budget;

/// The share of the search's expected time that a round of probes may take, and the most in any case.
const ROUND_SHARE: f64 = 0.01;
const MAX_ROUND_COST: f64 = 3e7;
const ROUND_WORTH_THREADS: f64 = 1e6;
/// A probe that costs more than this is worth asking first whether to stop.
const LONG_PROBE: f64 = 1e6;
/// A smaller crowd dies out too often to tell candidates apart.
pub(super) const MIN_CROWD: usize = 64;

/// What a round may cost, if the caller needs this share of the best strategy's search.
pub(super) fn round_cost(best: Estimate, needed: f64) -> f64 {
    (best.cost * needed * ROUND_SHARE).min(MAX_ROUND_COST)
}

/// The best of `first`, which has an estimate, and the `field`. It is the same for any number of threads.
pub(super) fn tournament(
    planner: &Planner<'_>,
    first: Strategy,
    mut field: Vec<Strategy>,
    needed: f64,
    budget: &Budget,
) -> Strategy {
    let mut leader = first.estimate;
    field.push(first);
    while field.len() > 1 && !budget.should_stop_after_slice() {
        let cost_each = leader.spent / leader.crowd as f64 * field.len() as f64;
        let crowd = ((round_cost(leader, needed) / cost_each) as usize).clamp(MIN_CROWD, MAX_CROWD);
        budget.alone_if(cost_each * crowd as f64 <= ROUND_WORTH_THREADS).map_each_with(
            field.iter_mut(),
            || Probe::new(planner),
            |probe, strategy| {
                if leader.spent / leader.crowd as f64 * (crowd as f64) < LONG_PROBE || !budget.should_stop() {
                    strategy.probe(probe, crowd, crowd as u64);
                }
            },
        );
        field.sort_by(|a, b| a.estimate.cost.total_cmp(&b.estimate.cost));
        leader = field[0].estimate;
        field.truncate(field.len().div_ceil(3));
    }
    field.swap_remove(0)
}
