//! Takes a batch of states through one cell, in three passes with hardly a branch that depends on the data:
//! `list` finds the moves, `weigh` drops those that fall short, and `place` makes a child of each.
//!
//! Indices are 8 and 16 bits into arrays of that many places, so the passes need few bounds checks.

use super::super::plan::{CHANGES, Pattern};
use super::super::row::{self, Change, Row, SPAN};
use super::super::worth::Worths;
use super::index::{AT_ONCE, FEW_CHANGES, Index};
use super::population::{Population, State};

/// The most parents in a batch. Their rows stay in the first cache through all passes.
pub(super) const BATCH: usize = 96;
/// Listing pauses after this many moves. A parent has fewer than half a span.
const ENOUGH_MOVES: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Parent {
    /// Where its row starts, from that of the batch's first.
    offset: u16,
    mismatches: u16,
    /// With the demands that the pattern leaves unmet taken off.
    worth: i32,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Move {
    entry: u16,
    parent: u16,
}

pub(super) struct Buffers {
    parents: [Parent; 256],
    moves: Box<[Move; SPAN]>,
    worths: Box<[i32; SPAN]>,
}

impl Buffers {
    pub(super) fn new() -> Self {
        Self { parents: [Parent::default(); 256], moves: row::span(), worths: row::span() }
    }
}

/// A batch of parents, and the pieces with one pattern of mismatches.
pub(super) struct Kernel<'a, const PATTERN: Pattern> {
    pub(super) index: &'a Index,
    pub(super) worths: &'a Worths,
    /// For each kind, what it does to the census that a demand for one goes unmet.
    pub(super) releases: &'a [[Change; 2]],
    pub(super) reads: [u16; 2],
    pub(super) writes: [u16; 2],
    pub(super) population: &'a Population,
    /// The batch's first state.
    pub(super) first: usize,
}

/// Where the children go.
pub(super) trait Nursery {
    /// The worth that a child needs.
    fn bar(&self) -> i32;
    /// Takes a child. If it is kept, this gives a copy of its parent's `row` to be changed.
    fn take(&mut self, child: State, row: &Row) -> Option<&mut Row>;
}

impl<const PATTERN: Pattern> Kernel<'_, PATTERN> {
    /// Expands the states at these places in the batch.
    pub(super) fn run(&self, mut chosen: &[u8], buffers: &mut Buffers, nursery: &mut impl Nursery) {
        let rows = self.population.rows_from(self.first);
        while !chosen.is_empty() {
            let count = self.list(rows, &mut chosen, buffers);
            if self.index.has_few_changes && !self.index.takes_spares {
                let count = self.weigh::<FEW_CHANGES>(rows, count, nursery.bar(), buffers);
                self.place::<FEW_CHANGES>(rows, count, buffers, nursery);
            } else {
                let count = self.weigh::<CHANGES>(rows, count, nursery.bar(), buffers);
                self.place::<CHANGES>(rows, count, buffers, nursery);
            }
        }
    }

    #[inline(always)]
    fn for_each_release(&self, needs: [u16; 2], mut visit: impl FnMut(Change)) {
        for side in (0..2).filter(|side| PATTERN >> side & 1 == 1) {
            self.releases[usize::from(needs[side])].into_iter().for_each(&mut visit);
        }
    }

    /// Lists the moves of parents from the front of `chosen`, and returns their number. An unmet demand is weighed
    /// here, apart from the piece's own changes, which is a little off where the two share a color.
    #[inline(never)]
    fn list(&self, rows: &Rows, chosen: &mut &[u8], buffers: &mut Buffers) -> usize {
        let (mut count, moves, entries, reads) =
            (0_u16, &mut *buffers.moves, &self.index.entries[..], self.reads);
        let (states, stride) = (&self.population.states[self.first..], self.population.stride());
        while let Some(&parent) = chosen.split_off_first() {
            let State { mut worth, mismatches, .. } = states[usize::from(parent)];
            let offset = (usize::from(parent) * stride) as u16;
            let row = row_at(rows, offset);
            let needs = reads.map(|word| row[usize::from(word)]);
            self.for_each_release(needs, |change| worth += self.worths.preview(change, row));
            buffers.parents[usize::from(parent)] = Parent { offset, mismatches, worth };
            let [mut next, end] = self.index.bucket(needs);
            loop {
                for (entry, place) in entries[next..next + AT_ONCE].iter().zip(next..) {
                    let is_left = row[usize::from(entry.copies.at)] & entry.copies.mask != 0;
                    let differs = [0, 1].map(|side| entry.shows[side] != needs[side]);
                    let has_pattern = match PATTERN {
                        0 => entry.shows == needs,
                        _ => (differs[0] == (PATTERN & 1 != 0)) & (differs[1] == (PATTERN & 2 != 0)),
                    };
                    moves[usize::from(count)] = Move { entry: place as u16, parent: parent.into() };
                    count += u16::from(is_left & has_pattern);
                }
                next += AT_ONCE;
                if next >= end {
                    break;
                }
            }
            if usize::from(count) >= ENOUGH_MOVES {
                break;
            }
        }
        count.into()
    }

    /// Keeps the moves whose children are worth `bar` or more, and returns their number.
    #[inline(never)]
    fn weigh<const N: usize>(&self, rows: &Rows, count: usize, bar: i32, buffers: &mut Buffers) -> usize {
        let (mut kept, effects, worths) = (0_u16, &self.index.effects[..], self.worths);
        let (parents, moves, results) = (&buffers.parents, &mut *buffers.moves, &mut *buffers.worths);
        for index in 0..count.min(SPAN) {
            let chosen = moves[index];
            let (parent, effect) =
                (parents[usize::from(chosen.parent as u8)], &effects[usize::from(chosen.entry)]);
            let row = row_at(rows, parent.offset);
            let gain: i32 = effect.changes[..N].iter().map(|&change| worths.preview(change, row)).sum();
            let worth = parent.worth + gain - effect.cost;
            let has_spare = |rank: usize| effect.spares_taken[rank] <= row[row::spares(rank + 1)];
            (moves[usize::from(kept)], results[usize::from(kept)]) = (chosen, worth);
            kept += u16::from((worth >= bar) & (N == FEW_CHANGES || has_spare(0) & has_spare(1)));
        }
        kept.into()
    }

    #[inline(never)]
    fn place<const N: usize>(
        &self,
        rows: &Rows,
        count: usize,
        buffers: &Buffers,
        nursery: &mut impl Nursery,
    ) {
        let (effects, reads, writes) = (&self.index.effects[..], self.reads, self.writes);
        for (chosen, &worth) in buffers.moves[..count].iter().zip(&buffers.worths[..]) {
            let (parent, effect) =
                (buffers.parents[usize::from(chosen.parent as u8)], &effects[usize::from(chosen.entry)]);
            let (old, mismatches) = (row_at(rows, parent.offset), parent.mismatches + effect.mismatches);
            let child = State {
                worth,
                parent: self.first as u32 + u32::from(chosen.parent),
                piece: effect.piece,
                mismatches,
            };
            let Some(row) = nursery.take(child, old) else { continue };
            // The old row is read where it can be, as the new one is still on its way to the cache.
            for change in effect.changes[..N].iter().chain([&effect.take]) {
                row[usize::from(change.at)] = change.preview(old)[1];
            }
            self.for_each_release(reads.map(|word| old[usize::from(word)]), |change| change.apply(row));
            // Words that are done with are cleared, so that equal states have equal rows.
            reads.into_iter().for_each(|word| row[usize::from(word)] = 0);
            (0..2).for_each(|side| row[usize::from(writes[side])] = effect.needs[side]);
            for rank in (0..2).filter(|_| N != FEW_CHANGES) {
                row[row::spares(rank + 1)] = old[row::spares(rank + 1)] - effect.spares_taken[rank];
            }
        }
    }
}

/// The rows of a batch, which all start within a span.
pub(super) type Rows = [u16; 2 * SPAN];

#[inline(always)]
fn row_at(rows: &Rows, offset: u16) -> &Row {
    rows[usize::from(offset)..].first_chunk().expect("a span is left")
}
