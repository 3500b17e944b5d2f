//! Exact counts, by Burnside's lemma. A search counts boards by their borders; this turns that into the three
//! numbers that people want.
//!
//! The number of different boards is the mean, over the board's symmetries, of the
//! boards that each leaves unchanged. Clues spoil the symmetry, so the lemma is applied to the boards that
//! meet the clues in some orientation, and inclusion and exclusion counts those.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::counter::tally;
use super::found::Ending;
use super::journal::Journal;
use super::looks::{Face, Look, arrangements, looks, product};
use super::plenty::finds;
use super::problem::Problem;
use super::stock::{Pose, Stock};
use super::symmetric::unchanged_by;
use super::task::Task;
use crate::budget::Budget;
use crate::grid::Orientation;
use crate::natural::Natural;
use crate::outcome::{Count, CountStatus};
use crate::shard::Shard;

/// A multiple of every order that a group of the board's symmetries, or a set of its turns, can have.
const DIVISOR: u32 = 24;

/// One shard's part of a count. The parts of all shards add up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Partial {
    pub(crate) boards: BigUint,
    pub(crate) placements: BigUint,
    /// The different boards, in 24ths. One shard's may be negative.
    pub(crate) share: BigInt,
    /// The same for all shards of one split.
    pub(crate) split: u64,
    pub(crate) is_finished: bool,
}

impl Partial {
    /// The count, given the sum of all parts; `None` if that is no whole number of boards.
    pub(crate) fn total(self) -> Option<Count> {
        let (solutions, rest) = self.share.to_biguint()?.div_rem(&DIVISOR.into());
        (rest == BigUint::ZERO).then(|| Count {
            boards: Some(Natural(self.boards)),
            placements: Some(Natural(self.placements)),
            ..Count::new(CountStatus::Exact, Natural(solutions))
        })
    }
}

#[cfg(test)]
pub(super) fn count(problem: &Problem, face: Face<'_>, limit: Option<u64>, budget: &Budget) -> Count {
    count_with_journal(problem, face, limit, &Journal::default(), budget)
}

pub(crate) fn count_with_journal(
    problem: &Problem,
    face: Face<'_>,
    limit: Option<u64>,
    journal: &Journal<'_>,
    budget: &Budget,
) -> Count {
    let (partial, at_least) = count_part(problem, face, limit, Shard::WHOLE, journal, budget);
    let count = match partial.is_finished {
        true => partial.total().expect("orbits are whole"),
        false => Count::new(CountStatus::Stopped, Natural(at_least)),
    };
    count.limited_to(limit)
}

pub(crate) fn count_shard(
    problem: &Problem,
    face: Face<'_>,
    shard: Shard,
    journal: &Journal<'_>,
    budget: &Budget,
) -> Partial {
    count_part(problem, face, None, shard, journal, budget).0
}

/// Also returns the number of different boards that those found prove.
fn count_part(
    problem: &Problem,
    face: Face<'_>,
    limit: Option<u64>,
    shard: Shard,
    journal: &Journal<'_>,
    budget: &Budget,
) -> (Partial, BigUint) {
    let stock = Stock::new(problem);
    let Some(task) = Task::new(&stock, &problem.clues) else {
        return (Partial { is_finished: true, ..Partial::default() }, BigUint::ZERO);
    };
    let looks = looks(&stock, face);
    let placements_each = product(stock.classes().flat_map(|class| {
        arrangements(task.copies[class.index()] as usize, stock.ways / stock.poses_of(class).count())
    }));
    let boards_each = match face {
        Some(_) => &placements_each / product(looks.iter().flatten().flat_map(Look::redundancy)),
        None => BigUint::from(1u8),
    };
    let overlaps = overlaps(&task);
    // At most this many boards that meet the clues are turns of one another.
    let fold = if task.has_clues() {
        1 + overlaps.iter().filter(|(ways, _)| *ways == 2).count()
    } else {
        task.symmetries().len()
    };
    if let Some(limit) = limit.filter(|limit| finds(&task, limit.saturating_mul(fold as u64), budget)) {
        return (Partial::default(), limit.into());
    }

    let enough =
        limit.map(|limit| (BigUint::from(limit.saturating_sub(1)) * fold + 1u8).div_ceil(&boards_each));
    let tallied = tally(&task, enough, shard, journal, budget);
    let boards = &tallied.boards * boards_each;
    let at_least = boards.div_ceil(&fold.into());
    let corrections = match tallied.ending {
        Ending::Exhausted if shard.part() > 1 || (shard.parts() == 1 && boards == BigUint::ZERO) => {
            Some(BigInt::ZERO)
        }
        Ending::Exhausted => corrections(&task, &overlaps, &looks, journal, budget),
        _ => None,
    };
    let partial = Partial {
        is_finished: corrections.is_some(),
        share: BigInt::from(&boards * DIVISOR / task.symmetries().len()) + corrections.unwrap_or_default(),
        placements: tallied.boards * placements_each,
        split: tallied.split,
        boards,
    };
    (partial, at_least)
}

/// For each set of turns of the board that holds upright and at least one more: its size, and the task
/// of meeting the clues as turned in all of those ways. Sets whose clues clash are left out.
fn overlaps<'a>(task: &Task<'a>) -> Vec<(u32, Task<'a>)> {
    let stock = task.stock;
    let turns = if task.has_clues() { stock.board_symmetries().split_off(1) } else { Vec::new() };
    debug_assert!(turns.len() < 4, "tiles that flip have no clues");
    let overlap = |set: u32| {
        let mut fixed = task.fixed.clone();
        for (_, &turn) in turns.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1) {
            for cell in (0..fixed.len()).filter(|&cell| !task.is_empty(cell)) {
                let (there, pose) =
                    (&mut fixed[turn.move_cell(stock.size, cell)], stock.turn(task.fixed[cell], turn));
                *there = [Pose::NONE, pose].contains(there).then_some(pose)?;
            }
        }
        Some((1 + set.count_ones(), Task::around(stock, fixed)?))
    };
    (1..1 << turns.len()).filter_map(overlap).collect()
}

/// Every term of the sum but the plain count, in 24ths; `None` if stopped.
fn corrections(
    task: &Task<'_>,
    overlaps: &[(u32, Task<'_>)],
    looks: &[Vec<Look>],
    journal: &Journal<'_>,
    budget: &Budget,
) -> Option<BigInt> {
    let symmetric = |task: &Task<'_>| -> Option<BigUint> {
        let symmetries = task.stock.board_symmetries().into_iter().filter(|&way| way != Orientation::UPRIGHT);
        symmetries.map(|way| unchanged_by(way, task, looks, budget)).sum()
    };
    let mut sum = BigInt::from(symmetric(task)? * DIVISOR / task.symmetries().len());
    for (ways, overlap) in overlaps {
        let plain = Some(tally(overlap, None, Shard::WHOLE, journal, budget))
            .filter(|tallied| tallied.ending == Ending::Exhausted)?;
        let term = BigInt::from((plain.boards + symmetric(overlap)?) * (DIVISOR / ways));
        sum += if ways % 2 == 0 { -term } else { term };
    }
    Some(sum)
}
