//! The search for hard boards: a fixed order of cells, and a thousand partial boards at a time.
//!
//! A depth-first search spends its time on mispredicted branches. This one expands the same tree a batch
//! at a time, with no branch that depends on the data. The files, in the order that work flows:
//!
//! - `order` and `model` propose orders of cells, and `choose` picks the smallest tree, by a `guess` and
//!   then a `tournament` of `probe`'s estimates;
//! - `plan` turns an order into steps over packed states, with `pieces` and `outline`;
//! - `ledger` and `pattern` drop states that the rim rules out;
//! - `kernel` takes a batch through one step, and `descend` takes it down the tree;
//! - `jobs` and `run` share the tree among threads and machines;
//! - `dive` is a short try where solutions are plentiful;
//! - `memo` is the other way down, for trees in which the same state keeps coming back;
//! - `census` counts the nodes of a plain tree, depth by depth.

mod census;
mod choose;
mod descend;
mod dive;
mod guess;
mod jobs;
mod kernel;
mod ledger;
mod memo;
mod model;
mod order;
mod outline;
mod pattern;
mod pieces;
mod plan;
mod probe;
mod random;
mod run;
#[cfg(test)]
pub(super) mod testing;
mod tournament;

pub(crate) use census::{Depths, depths};
pub(super) use choose::Strategy;
pub(super) use dive::dive;
pub(super) use guess::Guess;
pub(super) use memo::{Memo, Trial};
pub(super) use model::Model;
pub(super) use plan::Planner;
pub(super) use random::Random;
pub(super) use run::Run;
