//! Takes a batch of states through one step, in two passes with no branch that depends on the data:
//! `list` finds each state's candidates, and `place` makes a child of each.
//!
//! The vector kernels check bounds once for many states, not once an access. What they rely on is checked
//! by [`Stage`] or kept by [`Step`], [`Table`] and [`Moves`], which no code outside this folder can break.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod moves;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod pack;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod step;
mod tables;
#[cfg(test)]
mod tests;

pub(super) use moves::Moves;
pub(super) use step::Step;
pub(super) use tables::{Link, Surroundings, Table, affordable_links, lookahead};

use self::tables::LANES;
use super::pieces::{Block, PieceId, Pieces};

/// The most buckets that are tested before their moves are listed. One key has no more than this.
const ROUND: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    /// The kernels that this processor can run, with the quickest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::Simd128),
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
        let count = self.count(states);
        assert!(count <= 1 << 16 && self.step.blocks_read <= self.blocks);
        let room = enough.saturating_add(ROUND * LANES).min(count * self.step.max_candidates()) + LANES;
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
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            // SAFETY: the states are checked above, and room is made.
            Kernel::Simd128 => unsafe { simd128::list(self, states, from, enough, moves) },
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
        assert!(moves.piece_bound <= self.pieces.takes.len().min(self.pieces.shows.len()));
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
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            // SAFETY: the states, and the bounds of the moves, are checked above.
            Kernel::Simd128 => unsafe { simd128::place(self, states, moves, children) },
        }
        for charge in self.step.charges.iter() {
            self.sift(moves, children, |child, piece| charge.apply(child, piece));
        }
        if let Some(transition) = &self.step.pattern {
            self.sift(moves, children, |child, piece| transition.apply(child, piece));
        }
        &children[..moves.count * self.blocks]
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
