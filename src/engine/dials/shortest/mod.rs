//! The lightest solution, where weight is the number of moves.
//!
//! That is NP-hard in general, so there are five exact searches, each quick on puzzles of one shape:
//!
//! | Search | Quick when |
//! |---|---|
//! | [`sweep`] weighs every solution, a block at a time | the kernel is small |
//! | [`brouwer_zimmermann`] tries what is light on a few moves that fix the rest | the answer is short |
//! | [`meet_in_the_middle`] joins two halves of an answer by the states of the dials | there are few dials |
//! | [`frontier_dp`] goes along the moves, and remembers only some dials | the puzzle is long and thin |
//! | [`parity_classes`] joins tables of a board's four quarters | each sees half the kernel |
//!
//! The puzzle is first cut into independent [`part`]s, and each picks by estimates of the work.
//! All weigh by the coset's [`Tariff`](super::Tariff). Under a limit on uses, [`allowed`] counts the solutions.

mod allowed;
mod brouwer_zimmermann;
mod class_table;
mod coset;
mod frontier_dp;
mod incumbent;
mod level;
mod meet_in_the_middle;
mod parity_classes;
mod part;
mod span;
mod sweep;
#[cfg(test)]
mod tests;
mod walsh_hadamard;
mod wraps;

pub(super) use allowed::count_allowed;
pub(super) use coset::{Coset, Generator};
pub(super) use meet_in_the_middle::{Dials, meet_at_once};
pub(super) use sweep::sweep_by;

use super::packing::{Packing, with_packing};
use super::tariff::FORBIDDEN;
use super::work_meter::{Halted, WorkMeter};
use crate::budget::Budget;
use crate::outcome::{Outcome, Stopped};
use incumbent::Backdrop;
use part::{Part, Search};

/// What is known of a puzzle beyond its solutions. A hint can make a search quicker, never wrong.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints<'a> {
    /// A weight that no solution is below.
    pub(super) floor: u64,
    /// The width of the board, where moves are its cells row by row.
    pub(super) width: Option<usize>,
    pub(super) dials: Option<Dials<'a>>,
}

/// Finds the lightest allowed vector of `coset`. `write` is told its counters wherever they may differ from the base.
pub(super) fn lightest<P: Packing>(
    coset: Coset<P>,
    hints: Hints,
    budget: &Budget,
    mut write: impl FnMut(usize, u32),
) -> Outcome<()> {
    let weight = coset.weight(&coset.base);
    if weight <= hints.floor {
        return Outcome::Solved(());
    }
    let Ok(mut parts) = split(coset, hints, budget) else {
        return stopped_at(weight, hints.floor);
    };
    let fixed = weight - parts.iter().map(|part| part.standing().best).sum::<u64>();
    let ending = search_all(&mut parts, fixed, hints.floor, budget);
    parts.iter().for_each(|part| part.write_best(&mut write));
    let whole = Backdrop::of(&parts, fixed, hints.floor);
    let bound = whole.bound.max(hints.floor);
    match ending {
        _ if whole.bound >= FORBIDDEN => Outcome::NoSolution,
        Err(Halted) if whole.best > bound => stopped_at(whole.best, bound),
        _ => Outcome::Solved(()),
    }
}

fn stopped_at(weight: u64, lower_bound: u64) -> Outcome<()> {
    Outcome::Stopped(Stopped { best: (weight < FORBIDDEN).then_some(()), lower_bound: Some(lower_bound) })
}

pub(super) fn stopped<A>(best: A, lower_bound: u64) -> Outcome<A> {
    Outcome::Stopped(Stopped { best: Some(best), lower_bound: Some(lower_bound) })
}

fn split<'a, P: Packing>(
    coset: Coset<P>,
    hints: Hints<'a>,
    budget: &Budget,
) -> Result<Vec<Box<dyn Search + 'a>>, Halted> {
    let mut meter = WorkMeter::new(budget);
    let mut parts: Vec<Box<dyn Search>> = Vec::new();
    for group in coset.independent_groups(&mut meter)? {
        let moduli = group.moves.iter().map(|&at| coset.packing.modulus(at as usize));
        parts.push(with_packing!(moduli, Q => {
            Box::new(Part::new(coset.restricted::<Q>(&group, &mut meter)?, group.moves, hints))
        }));
    }
    Ok(parts)
}

/// Gives every part a quick try before any gets a long search, so that a stop finds them all improved.
fn search_all(
    parts: &mut [Box<dyn Search + '_>],
    fixed: u64,
    floor: u64,
    budget: &Budget,
) -> Result<(), Halted> {
    let mut whole = Backdrop::of(parts, fixed, floor);
    let mut meter = WorkMeter::new(budget);
    for part in parts.iter_mut() {
        meter.spend(part.work_left().min(1e6))?;
        whole.around(part.as_mut(), |part, backdrop| part.glance(backdrop, budget))?;
    }
    parts.sort_by(|one, other| one.work_left().total_cmp(&other.work_left()));
    let total: f64 = parts.iter().map(|part| part.work_left()).sum();
    for part in parts {
        if whole.best <= floor || whole.bound >= FORBIDDEN {
            break;
        }
        meter.spend(part.work_left())?;
        whole.share = part.work_left() / total.max(1.0);
        whole.around(part.as_mut(), |part, backdrop| part.finish(backdrop, budget))?;
        whole.done += whole.share;
    }
    Ok(())
}
