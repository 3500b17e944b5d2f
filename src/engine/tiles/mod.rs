//! Places tiles so that touching edges match. It knows one rule, that a color meets its mate.
//!
//! A [`Problem`] becomes a `stock` of classes and then a `task`, and `search` gives that to the cheapest
//! search that can finish it: `small` for judge-sized boards, `propagation` where most tiles are forced,
//! and `batch` for the hard ones. Where boards abound, `plenty` races those with local searches.
//! A `counter` may also `join` halves, and keeps its place in a `journal`.
//! The verbs on top are `smallest`, `count`, `all` and `lift`.
//! `best` is a search of its own, for boards that may have mismatches.

mod all;
mod batch;
mod best;
mod checklist;
mod count;
mod counter;
mod fingerprint;
mod formula;
mod found;
mod groups;
mod join;
mod journal;
mod lift;
mod looks;
mod obstacle;
mod plenty;
mod prefix;
mod problem;
mod propagation;
#[cfg(test)]
mod resuming;
#[cfg(test)]
mod samples;
mod search;
mod small;
mod smallest;
mod span;
mod stock;
mod surplus;
mod symmetric;
mod tally;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use all::for_each_board;
pub(crate) use batch::{Depths, depths};
pub(crate) use best::{Correction, Slip, best, can_be_finished, corrections};
#[cfg(test)]
use count::count;
pub(crate) use count::{Partial, count_shard, count_with_journal};
pub(crate) use counter::estimate;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use formula::Formula;
pub(crate) use journal::{Futility, Journal, Notice, Place, Places, Stage};
pub(crate) use lift::fewest_lifts;
pub(crate) use looks::Face;
pub(crate) use obstacle::{Obstacle, obstacle, unmatched_edges};
pub(crate) use problem::{Board, Clue, Color, Edges, Freedom, Placed, Problem, TileId};
pub(crate) use smallest::smallest;

use self::stock::Stock;
use self::task::Task;
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome};

/// Finds a board. For [`Goal::Best`] it is the same on every run.
pub(crate) fn solve(problem: &Problem, goal: Goal, budget: &Budget) -> Outcome<Board> {
    small::solve(problem, budget).unwrap_or_else(|| {
        let stock = Stock::new(problem);
        let Some(task) = Task::new(&stock, &problem.clues) else { return Outcome::NoSolution };
        plenty::first(&task, goal == Goal::Best, budget).map(|poses| stock.board(&poses, &problem.clues))
    })
}
