//! Takes a batch of states through one step, in two passes with no branch that depends on the data:
//! `list` finds each state's candidates, and `place` makes a child of each.
//!
//! The vector kernels check no bounds. What they rely on is checked by [`Stage`] or kept by [`Step`], [`Table`],
//! [`Batch`] and [`Moves`], which no code outside this folder can break.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(avx512_kernel)]
#[clippy::msrv = "1.89"]
mod avx512;
mod batch;
mod moves;
#[cfg(simd128_kernel)]
mod pack;
mod portable;
#[cfg(simd128_kernel)]
mod simd128;
mod step;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(simd128_kernel)]
mod vector;

pub(super) use batch::Batch;
pub(super) use moves::Moves;
pub(super) use step::Step;
pub(super) use tables::{Link, Surroundings, Table, affordable_links, lookahead};

use self::batch::Bytes;
use self::tables::LANES;
use super::pieces::{BLOCK, Block, PieceId, Pieces};

/// The most buckets that are tested before their moves are listed. One key has no more than this.
const ROUND: usize = 256;
/// A vector kernel writes this many moves before it knows how many to keep.
const SLACK: usize = 4 * LANES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Portable,
    #[cfg(simd128_kernel)]
    Simd128(simd128::Simd128),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(avx512_kernel)]
    Avx512(avx512::Avx512),
}

impl Kernel {
    /// The kernels that this processor can run, with the quickest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(simd128_kernel)]
            simd128::Simd128::detect().map(Self::Simd128),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(avx512_kernel)]
            avx512::Avx512::detect().map(Self::Avx512),
        ];
        kernels.into_iter().flatten()
    }

    pub(super) fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }
}

/// A step, with all that it takes to run it.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub(super) kernel: Kernel,
    pub(super) pieces: &'a Pieces,
    pub(super) step: &'a Step,
    /// The number of blocks in a state.
    pub(super) blocks: usize,
}

impl Stage<'_> {
    /// Lists the moves of the states from number `from` on, until there are `enough`. Returns the number
    /// of the first state not listed. There may be at most 65,536 states.
    pub(super) fn list(self, states: &[Block], from: usize, enough: usize, moves: &mut Moves) -> usize {
        self.list_batch(Batch::new(states), from, enough, moves)
    }

    /// The same, for states that may need no check.
    pub(super) fn list_batch(self, batch: Batch<'_>, from: usize, enough: usize, moves: &mut Moves) -> usize {
        let count = self.count(batch.states);
        assert!(count <= 1 << 16);
        let states = batch.checked_for(self).states;
        let room = enough.saturating_add(ROUND * LANES).min(count * self.step.max_candidates()) + SLACK;
        if moves.parents.len() < room {
            moves.parents.resize(room, 0);
            moves.pieces.resize(room, 0);
        }
        (moves.count, moves.states, moves.piece_bound) = (0, count, self.step.table.piece_bound);
        match self.kernel {
            Kernel::Portable => portable::list(self, states, from, enough, moves),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the states are checked above, and room is made.
            Kernel::Avx2(avx2) => unsafe { avx2.list(self, states, from, enough, moves) },
            #[cfg(simd128_kernel)]
            // SAFETY: the states are checked above, and room is made.
            Kernel::Simd128(proof) => unsafe { simd128::list(proof, self, states, from, enough, moves) },
            #[cfg(avx512_kernel)]
            // SAFETY: the states are checked above, and room is made.
            Kernel::Avx512(avx512) => unsafe { avx512.list(self, states, from, enough, moves) },
        }
    }

    /// Makes the child of each move, and drops the moves that a ledger or the pattern rules out. Returns the
    /// children.
    pub(super) fn place<'c>(
        self,
        states: &[Block],
        moves: &mut Moves,
        children: &'c mut Vec<Block>,
    ) -> &'c [Block] {
        assert!(moves.states <= self.count(states));
        assert!(moves.piece_bound <= self.pieces.takes().len());
        debug_assert!(moves.parents().iter().all(|&parent| usize::from(parent) < moves.states));
        debug_assert!(moves.pieces().iter().all(|&piece| usize::from(piece) < moves.piece_bound));
        if children.len() < moves.count * self.blocks {
            children.resize(moves.count * self.blocks, Block::default());
        }
        match self.kernel {
            Kernel::Portable => portable::place(self, states, moves, children),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the states, and the bounds of the moves, are checked above.
            Kernel::Avx2(avx2) => unsafe { avx2.place(self, states, moves, children) },
            #[cfg(simd128_kernel)]
            // SAFETY: the states, and the bounds of the moves, are checked above.
            Kernel::Simd128(proof) => unsafe { simd128::place(proof, self, states, moves, children) },
            #[cfg(avx512_kernel)]
            // SAFETY: the states, and the bounds of the moves, are checked above.
            Kernel::Avx512(avx512) => unsafe { avx512.0.place(self, states, moves, children) },
        }
        for charge in self.step.charges.iter() {
            self.sift(moves, children, |child, piece| charge.apply(child, piece));
        }
        if let Some(transition) = &self.step.pattern {
            self.sift(moves, children, |child, piece| transition.apply(child, piece));
        }
        &children[..moves.count * self.blocks]
    }

    /// The same, and the children keep what is known of their parents.
    pub(super) fn place_batch<'c>(
        self,
        parents: Batch<'_>,
        moves: &mut Moves,
        children: &'c mut Vec<Block>,
    ) -> Batch<'c> {
        let states = self.place(parents.states, moves, children);
        // A ledger or a pattern might write anywhere.
        let is_plain = self.step.charges.is_empty() && self.step.pattern.is_none();
        if !is_plain || (parents.blocks, parents.colors) != (self.blocks, self.pieces.colors()) {
            return Batch::new(states);
        }
        let whole = Bytes::MAX >> (Bytes::BITS as usize - self.blocks * BLOCK);
        let in_range =
            (parents.in_range | self.step.renews) & whole & Bytes::MAX << self.pieces.stock_bytes();
        Batch { states, in_range, ..parents }
    }

    /// The number of states. Panics unless they are whole, and of a size that the kernels know.
    fn count(self, states: &[Block]) -> usize {
        assert!(matches!(self.blocks, 1 | 2 | 4) && states.len() & (self.blocks - 1) == 0);
        states.len() >> self.blocks.trailing_zeros()
    }

    fn sift(self, moves: &mut Moves, children: &mut [Block], update: impl Fn(&mut [Block], PieceId) -> bool) {
        match self.blocks {
            1 => moves.sift::<1>(children, update),
            2 => moves.sift::<2>(children, update),
            _ => moves.sift::<4>(children, update),
        }
    }
}
