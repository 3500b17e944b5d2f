//! The candidates of a batch. Outside the kernels they can only be read, dropped and put in another order.

use super::super::pieces::{Block, PieceId};

/// Each move is a piece to place on a parent state.
///
/// The two vectors have one length. Their first `count` parents are below `states`, and as many pieces are
/// below `piece_bound`.
#[derive(Clone, Debug, Default)]
pub(in super::super) struct Moves {
    pub(super) parents: Vec<u16>,
    pub(super) pieces: Vec<PieceId>,
    /// The vectors are longer than this, because `list` writes before it knows whether to keep.
    pub(super) count: usize,
    pub(super) states: usize,
    pub(super) piece_bound: usize,
}

impl Moves {
    pub(in super::super) fn len(&self) -> usize {
        self.count
    }

    pub(in super::super) fn parents(&self) -> &[u16] {
        &self.parents[..self.count]
    }

    pub(in super::super) fn pieces(&self) -> &[PieceId] {
        &self.pieces[..self.count]
    }

    /// Puts the pieces of a single parent in order.
    pub(in super::super) fn sort_pieces_by_key<K: Ord>(&mut self, key: impl Fn(PieceId) -> K) {
        self.pieces[..self.count].sort_by_key(|&piece| key(piece));
    }

    /// Keeps `count` moves. For each in turn, `pick` says which move takes its place.
    pub(in super::super) fn thin(&mut self, count: usize, mut pick: impl FnMut(usize) -> usize) {
        let (parents, pieces) = (&mut self.parents[..self.count], &mut self.pieces[..self.count]);
        for kept in 0..count {
            let index = pick(kept);
            (parents[kept], pieces[kept]) = (parents[index], pieces[index]);
        }
        self.count = count;
    }

    /// Updates each child, and keeps the moves for which `update` returns true.
    pub(super) fn sift<const BLOCKS: usize>(
        &mut self,
        children: &mut [Block],
        update: impl Fn(&mut [Block], PieceId) -> bool,
    ) {
        const GROUP: usize = 64;
        let (children, mut kept) = (&mut children.as_chunks_mut::<BLOCKS>().0[..self.count], 0);
        for first in (0..children.len()).step_by(GROUP) {
            let group = children[first..].iter_mut().zip(&self.pieces[first..]).take(GROUP).enumerate();
            let mut alive = group
                .fold(0u64, |alive, (at, (child, &piece))| alive | u64::from(update(child, piece)) << at);
            while alive != 0 {
                let index = first + alive.trailing_zeros() as usize;
                alive &= alive - 1;
                (children[kept], self.parents[kept], self.pieces[kept]) =
                    (children[index], self.parents[index], self.pieces[index]);
                kept += 1;
            }
        }
        self.count = kept;
    }
}

impl FromIterator<(u16, PieceId)> for Moves {
    fn from_iter<I: IntoIterator<Item = (u16, PieceId)>>(moves: I) -> Self {
        let (parents, pieces): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
        let bound = |numbers: &[u16]| numbers.iter().copied().max().map_or(0, |last| usize::from(last) + 1);
        Self { count: parents.len(), states: bound(&parents), piece_bound: bound(&pieces), parents, pieces }
    }
}
