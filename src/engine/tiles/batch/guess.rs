//! A strategy in two stages. A first guess is nearly free, and tells whether another method should be tried
//! before time goes into a better one.

use super::choose::{Strategy, anchored, anchors, growths};
use super::model::Model;
use super::order::{orders, usual};
use super::outline::Growth;
use super::plan::Planner;
use super::probe::Probe;
use super::tournament::{MIN_CROWD, round_cost, tournament};
use crate::budget::Budget;

/// A search this cheap is not worth a second thought.
const CHEAP: f64 = 3e5;
/// No better order makes up for a guess that is so many times slower than another method.
const BEATEN: f64 = 10.0;

pub(in super::super) struct Guess {
    pub(in super::super) best: Strategy,
    field: Vec<Strategy>,
    model: Model,
}

impl Guess {
    /// A way to find `wanted` boards.
    pub(in super::super) fn new(planner: &Planner<'_>, wanted: f64) -> Self {
        let (model, mut probe) = (Model::new(planner), Probe::new(planner));
        let solutions = model.solutions().min(1e300);
        let needed = (wanted * planner.task.symmetries().len() as f64 / solutions).clamp(1e-300, 1.0);
        let mut field = anchored(planner, Growth::SQUARE, &anchors(planner));
        let mut best = Strategy::from_corner(planner, &usual(planner.task)).swap_remove(0);
        best.probe(&mut probe, MIN_CROWD, 0);
        if let Some(likeliest) = field.first_mut() {
            likeliest.probe(&mut probe, MIN_CROWD, 0);
            if likeliest.estimate.cost < best.estimate.cost {
                std::mem::swap(likeliest, &mut best);
            }
        }
        Self { best: Strategy { needed, solutions, ..best }, field, model }
    }

    /// The best way, found in a small part of its time, or of the time of a `rival` method if that is less.
    pub(in super::super) fn refine(self, planner: &Planner<'_>, rival: f64, budget: &Budget) -> Strategy {
        let Self { mut best, mut field, model } = self;
        let Strategy { needed, solutions, .. } = best;
        if best.time() > CHEAP && best.time() <= BEATEN * rival {
            let needed = needed * if rival < best.time() { rival / best.time() } else { 1.0 };
            let round_cost = round_cost(best.estimate, needed);
            // Anchors come likeliest first, so a short round can do without the rest.
            field.truncate((round_cost / best.estimate.spent) as usize + 3);
            let orders = orders(planner, &model, round_cost, field.is_empty());
            field.extend(orders.iter().flat_map(|order| Strategy::from_corner(planner, order)));
            best = tournament(planner, best, field, needed, budget);
            let anchor = best
                .anchor
                .filter(|_| planner.task.stock.rim.is_none() && best.estimate.cost * needed > 30.0 * CHEAP);
            let regrown = growths(planner.task.stock.size)
                .flat_map(|growth| anchored(planner, growth, anchor.as_slice()));
            best = tournament(planner, best, regrown.collect(), needed, budget);
        }
        Strategy { needed, solutions, ..best }
    }
}
