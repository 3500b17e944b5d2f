//! One step of a beam: the pieces that its states have left for the cell, and the kernel for each pattern.

use super::super::census::{Census, KindId};
use super::super::plan::{PATTERNS, Pattern, Piece, Step};
use super::super::row::{self, Change};
use super::super::worth::{NAT, Worths};
use super::index::{Index, Offer};
use super::kernel::{Buffers, Kernel, Nursery};
use super::population::Population;

/// A tile that none of so many states has left is taken to be gone from all.
const SURVEYED: usize = 2048;
/// The most by which chance favors a piece, so that searches differ.
const JITTER: f64 = 0.05 * NAT;

pub(super) struct Level<'a> {
    step: &'a Step,
    pub(super) worths: &'a Worths,
    pub(super) parents: &'a Population,
    pieces: &'a [Piece],
    offers: Vec<Offer>,
    /// Each is made when it is first needed.
    indices: [Option<Index>; PATTERNS],
    releases: Vec<[Change; 2]>,
}

impl<'a> Level<'a> {
    pub(super) fn new(
        census: &Census,
        step: &'a Step,
        pieces: &'a [Piece],
        parents: &'a Population,
        worths: &'a Worths,
        salt: u32,
    ) -> Self {
        let mut left = vec![0; census.words.start];
        for state in (0..parents.len()).step_by(parents.len() / SURVEYED + 1) {
            left.iter_mut().zip(parents.row(state)).for_each(|(any, word)| *any |= word);
        }
        let is_left =
            |(piece, _): &(&Piece, u16)| left[usize::from(piece.copies.at)] & piece.copies.mask != 0;
        let offer = |(piece, number): (&Piece, u16)| {
            let unmet =
                step.settled.iter().zip(piece.kinds).filter(|&(&needed, kind)| needed != 0 && needed != kind);
            let mismatches = unmet.count() as u16;
            let jitter = ((u32::from(number).wrapping_mul(salt) >> 16) * JITTER as u32) >> 16;
            Offer { piece: number, mismatches, cost: i32::from(mismatches) * worths.price + jitter as i32 }
        };
        let offers = pieces.iter().zip(0..).filter(is_left).map(offer).collect();
        let releases = (0..census.kinds.len()).map(|kind| census.add(kind as KindId, 0, -1)).collect();
        Self { step, worths, parents, pieces, offers, indices: Default::default(), releases }
    }

    /// Makes the children with one pattern of the parents at these places from `first` on.
    pub(super) fn expand(
        &mut self,
        first: usize,
        chosen: &[u8],
        pattern: Pattern,
        buffers: &mut Buffers,
        nursery: &mut impl Nursery,
    ) {
        let lacks_neighbor =
            (0..2).any(|side| pattern >> side & 1 == 1 && self.step.reads[side] == row::ZERO);
        if chosen.is_empty() || lacks_neighbor {
            return;
        }
        match pattern {
            0 => self.kernel::<0>(first).run(chosen, buffers, nursery),
            1 => self.kernel::<1>(first).run(chosen, buffers, nursery),
            2 => self.kernel::<2>(first).run(chosen, buffers, nursery),
            _ => self.kernel::<3>(first).run(chosen, buffers, nursery),
        }
    }

    fn kernel<const PATTERN: Pattern>(&mut self, first: usize) -> Kernel<'_, PATTERN> {
        let Self { step, worths, parents, pieces, offers, indices, releases } = self;
        let index = indices[PATTERN]
            .get_or_insert_with(|| Index::new(pieces, offers, PATTERN, releases.len(), worths.price));
        Kernel { index, worths, releases, reads: step.reads, writes: step.writes, population: parents, first }
    }
}
