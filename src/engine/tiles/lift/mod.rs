//! The fewest tiles to take off a board so that it can be finished, by implicit hitting sets.
//!
//! A conflict is some of the laid tiles that no solution has together, so one of each must go. The smallest
//! `hitting_set` of the conflicts that are known is thus a lower bound. If the other tiles can stay, it is the
//! answer; if not, the `oracle` finds a new conflict among them. Each solution on the way is an upper bound.

mod hitting_set;
mod oracle;

use self::oracle::Oracle;
use super::problem::{Clue, Problem};
use crate::budget::Budget;
use crate::outcome::Outcome;

/// The search got the stop signal.
struct Halted;

/// The places in `laid` of the fewest tiles to lift, in rising order; of equal choices it favors later tiles.
/// The problem's clues stay, and `laid` shares no cell or tile with them.
///
/// A stopped search may have tiles whose lifting is known to be enough.
pub(crate) fn fewest_lifts(problem: &Problem, laid: &[Clue], budget: &Budget) -> Outcome<Vec<usize>> {
    let mut oracle = Oracle::new(problem, laid, budget);
    match close_bounds(&mut oracle, laid.len(), budget) {
        Ok(()) => oracle.fewest_known().map_or(Outcome::NoSolution, Outcome::Solved),
        Err(Halted) => Outcome::stopped(oracle.fewest_known()),
    }
}

/// Ends when the oracle has seen a solution that is nearest to the laid tiles, or there is proven to be none.
fn close_bounds(oracle: &mut Oracle<'_>, tiles: usize, budget: &Budget) -> Result<(), Halted> {
    let (mut conflicts, mut lower) = (Vec::new(), 0);
    while oracle.fewest_known().map_or(tiles + 1, |lifts| lifts.len()) > lower {
        let Some(lifts) = hitting_set::of_size(&conflicts, tiles, lower, budget)? else {
            lower += 1;
            continue;
        };
        let mut kept: Vec<usize> = (0..tiles).filter(|tile| !lifts.contains(tile)).collect();
        let mut is_conflict = !oracle.can_finish(&kept)?;
        // Lifting greedily from here finds conflicts that share no tile, and in the end a solution.
        while is_conflict {
            let conflict = oracle.shrink(&kept)?;
            let Some(&latest) = conflict.last() else { return Ok(()) };
            conflicts.push(conflict);
            kept.retain(|&tile| tile != latest);
            is_conflict = oracle.is_plain_conflict(&kept)?;
        }
    }
    Ok(())
}
