//! Settles a close verdict by solving again under every other wear.
//!
//! A right board tends to come back however the seams are weighed, and a wrong one goes wrong in another way each
//! time. So the board that is surest and most agreed on is kept, and the agreement joins its verdict. The weights
//! were fitted as those of [`super::verdict`] were.

use std::ops::Range;

use super::board::{Board, Seam};
use super::grow::Guide;
use super::pins::Pin;
use super::pixels::Tiles;
use super::search::search;
use super::table::Table;
use super::verdict::Verdict;
use super::wear::wears;
use crate::budget::Budget;
use crate::grid::{Orientation, Size};

/// Outside these odds another solve seldom changes the board or the verdict.
const CLOSE: Range<f64> = -5.0..2.0;
/// More tiles would take too long, and show more signs as it is.
const MOST_TILES: usize = 200;
/// Boards that differ in more than this share of their seams are rivals, and those of two shapes differ in at least this.
const RIVAL: f64 = 0.05;
const OTHER_SHAPE: f64 = 0.3;

/// A board, and its verdict by the table that it was found with.
pub(crate) struct Opinion {
    pub(crate) board: Board,
    pub(crate) verdict: Verdict,
}

/// What to put in the place of `first`, for tiles that only touch. `None` if it stands, or the budget ran out.
pub(crate) fn reconsider(
    first: Opinion,
    tiles: &dyn Tiles,
    orientations: &[Orientation],
    pins: &[Pin],
    budget: &Budget,
) -> Option<Opinion> {
    let Verdict { log_odds, frame, wear, .. } = first.verdict;
    if !CLOSE.contains(&log_odds) || tiles.count() > MOST_TILES {
        return None;
    }
    let others: Vec<_> = wears(tiles.size()).iter().filter(|&&other| other != wear).collect();
    let quiet = budget.clone().with_threads(1).with_progress(|_| ());
    let solved = budget.map_each(others.into_iter(), |&wear| {
        let mut table = Table::new(tiles.count(), orientations)?;
        table.weigh_under(wear, tiles, 0, 0.0..1.0, &quiet)?;
        let board = search(&table, frame, pins, None, &quiet);
        Some((Opinion { verdict: Verdict::of(&board, &table, frame, pins, &quiet), board }, table))
    });
    let (others, tables): (Vec<_>, Vec<_>) = solved.into_iter().collect::<Option<_>>()?;
    // Boards of only blank tiles agree for want of anything to differ in.
    let table = tables.first().filter(|table| table.blanks.contains(&None) && !budget.should_stop())?;
    Some(consensus(std::iter::once(first).chain(others).collect(), table))
}

/// The best of two or more `opinions`, with odds that take in the others.
fn consensus(mut opinions: Vec<Opinion>, table: &Table) -> Opinion {
    let dissent = |own: usize| -> Vec<_> {
        let others = opinions.iter().enumerate().filter(|&(index, _)| index != own);
        others
            .map(|(_, other)| (distance(&opinions[own].board, &other.board, table), other.verdict.log_odds))
            .collect()
    };
    let dissents: Vec<_> = (0..opinions.len()).map(dissent).collect();
    let standing = |own: usize| {
        let apart = dissents[own].iter().map(|(distance, _)| distance.sqrt()).sum::<f64>();
        opinions[own].verdict.log_odds + 0.5 * f64::from(own == 0) - 4.0 * apart / dissents[own].len() as f64
    };
    let best =
        (1..opinions.len()).fold(0, |best, own| if standing(own) > standing(best) { own } else { best });
    let (mut chosen, dissent) = (opinions.swap_remove(best), &dissents[best]);
    let odds = chosen.verdict.log_odds;
    let nearest = dissent.iter().map(|(distance, _)| *distance).fold(1.0, f64::min);
    let rivals = dissent.iter().filter(|(distance, _)| *distance > RIVAL);
    let signs = [
        (0.7, odds.min(4.0)),
        (-3.2, nearest.sqrt()),
        (-1.0, rivals.map(|(_, theirs)| theirs - odds).fold(-2.0, f64::max)),
        (-0.8, f64::from(best != 0)),
        (-1.5, f64::from(shape(&chosen.board).0 == 1)),
    ];
    chosen.verdict.log_odds = signs.iter().map(|(weight, sign)| weight * sign).sum::<f64>() - 0.6;
    chosen
}

/// The shorter side and the longer, as a board may have come out turned.
fn shape(&Board { size: Size { width, height }, .. }: &Board) -> (usize, usize) {
    (width.min(height), width.max(height))
}

/// The share of the seams of `own` that `other` lacks, but for those of blank tiles.
fn distance(own: &Board, other: &Board, table: &Table) -> f64 {
    let shows =
        |seam: &Seam| [seam.host, seam.guest].iter().all(|at| table.blanks[at.tile.index()].is_none());
    let (seams, guide) = (own.seams().filter(shows).collect::<Vec<_>>(), Guide::new(other, table));
    let lacking = seams.iter().filter(|seam| guide.guest(seam.host, seam.side) != Some(seam.guest)).count();
    let share = lacking as f64 / seams.len().max(1) as f64;
    if shape(own) == shape(other) { share } else { share.max(OTHER_SHAPE) }
}
