//! Takes a batch of states through one step, in two passes with no branch that depends on the data:
//! `list` finds each state's candidates, and `place` makes a child of each. This is the portable twin.

use std::sync::Arc;

use super::ledger::Charge;
use super::pattern::Transition;
use super::pieces::{BLOCK, Block, PieceId, Pieces, byte, byte_mut};
use super::tables::{LANES, Table};

/// The most buckets that are tested before their moves are listed. One key has no more than this.
pub(super) const ROUND: usize = 256;
/// In a byte shuffle, the index that gives zero.
const NO_COLOR: u8 = 0x80;

/// One cell of a plan.
///
/// For any state that steps made, whose slots hold color codes, the indices that
/// [`Lookup::indices`] gives are within `table` and `viable`. The vector kernel relies on that.
pub(super) struct Step {
    pub(super) table: Arc<Table>,
    pub(super) viable: Arc<Vec<u8>>,
    pub(super) charges: Arc<Vec<Charge>>,
    pub(super) pattern: Option<Transition>,
    pub(super) lookup: Lookup,
    /// A child is `(parent & keep) - take | shuffle(colors, routes)`.
    pub(super) keep: [Block; 4],
    #[cfg_attr(
        not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128"))),
        expect(dead_code, reason = "only the vector kernels shuffle")
    )]
    pub(super) routes: [Block; 4],
    writes: Vec<(usize, usize)>,
}

/// The bytes of the two keys and the two hints, and the weight of each in an index: 0 if unused.
#[derive(Clone, Copy)]
pub(super) struct Lookup {
    slots: [usize; 4],
    weights: [usize; 4],
}

impl Lookup {
    /// The first of a state's buckets, and the first of its entries in `viable`.
    #[inline(always)]
    pub(super) fn indices(&self, byte: impl Fn(usize) -> u8) -> (usize, usize) {
        let Self { slots, weights } = self;
        let bucket = usize::from(byte(slots[0])) * weights[0] + usize::from(byte(slots[1])) * weights[1];
        (bucket, bucket + usize::from(byte(slots[2])) * weights[2] + usize::from(byte(slots[3])) * weights[3])
    }
}

impl Step {
    pub(super) fn new(
        pieces: &Pieces,
        table: Arc<Table>,
        viable: Arc<Vec<u8>>,
        charges: Arc<Vec<Charge>>,
        keys: &[usize],
        hints: &[usize],
        writes: [Option<usize>; 4],
    ) -> Self {
        let (mut slots, mut weights) = ([0; 4], [0; 4]);
        let hints = if pieces.colors() > 1 { hints } else { &[] };
        for (first, reads, unit) in [(0, keys, table.chunks), (2, hints, table.buckets.len())] {
            for (index, &slot) in reads.iter().enumerate() {
                slots[first + index] = slot;
                weights[first + index] = unit * pieces.colors().pow((reads.len() - 1 - index) as u32);
            }
        }
        assert!(table.chunks <= ROUND);
        let hint_values = pieces.colors().pow(hints.len() as u32);
        assert_eq!(table.buckets.len(), pieces.colors().pow(keys.len() as u32) * table.chunks);
        assert_eq!(viable.len(), table.buckets.len() * hint_values);

        let (mut keep, mut routes) = ([Block([u8::MAX; BLOCK]); 4], [Block([NO_COLOR; BLOCK]); 4]);
        let writes: Vec<_> = (0..4).filter_map(|side| Some((side, writes[side]?))).collect();
        // Bytes that are done with are cleared, so that equal states are equal byte for byte.
        keys.iter().for_each(|&slot| *byte_mut(&mut keep, slot) = 0);
        writes.iter().for_each(|&(side, slot)| *byte_mut(&mut routes, slot) = side as u8);
        Self {
            table,
            viable,
            charges,
            pattern: None,
            lookup: Lookup { slots, weights },
            keep,
            routes,
            writes,
        }
    }

    /// The room that one state's candidates can take.
    pub(super) fn max_candidates(&self) -> usize {
        self.table.chunks * LANES
    }
}

/// Candidates: each is a piece to place on a parent state.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    pub(super) parents: Vec<u16>,
    pub(super) pieces: Vec<PieceId>,
    /// The vectors are longer than this, because `list` writes before it knows whether to keep.
    pub(super) count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only a build without vectors uses it"))]
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    pub(super) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Self::Simd128;
        #[allow(unreachable_code, reason = "WebAssembly chooses when it is built")]
        Self::Portable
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
        let room =
            enough.saturating_add(ROUND * LANES).min(states.len() / self.blocks * self.step.max_candidates())
                + LANES;
        if moves.parents.len() < room {
            moves.parents.resize(room, 0);
            moves.pieces.resize(room, 0);
        }
        match self.kernel {
            Kernel::Portable => self.list_portably(states, from, enough, moves),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.list(self, states, from, enough, moves),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kernel::Simd128 => super::simd128::list(self, states, from, enough, moves),
        }
    }

    /// Makes the child of each move, and drops the moves that a ledger or the pattern rules out. Returns the children.
    pub(super) fn place<'c>(
        self,
        states: &[Block],
        moves: &mut Moves,
        children: &'c mut Vec<Block>,
    ) -> &'c [Block] {
        if children.len() < moves.count * self.blocks {
            children.resize(moves.count * self.blocks, Block::default());
        }
        match self.kernel {
            Kernel::Portable => self.place_portably(states, moves, children),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.place(self, states, moves, children),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kernel::Simd128 => super::simd128::place(self, states, moves, children),
        }
        for charge in self.step.charges.iter() {
            self.sift(moves, children, |child, piece| charge.apply(child, piece));
        }
        if let Some(transition) = &self.step.pattern {
            self.sift(moves, children, |child, piece| transition.apply(child, piece));
        }
        &children[..moves.count * self.blocks]
    }

    /// Updates each child, and keeps the moves for which `update` returns true.
    fn sift(self, moves: &mut Moves, children: &mut [Block], update: impl Fn(&mut [Block], PieceId) -> bool) {
        match self.blocks {
            1 => sift::<1>(moves, children, update),
            2 => sift::<2>(moves, children, update),
            _ => sift::<4>(moves, children, update),
        }
    }

    fn list_portably(self, states: &[Block], from: usize, enough: usize, moves: &mut Moves) -> usize {
        let (step, mut count, mut parent) = (self.step, 0, from);
        for state in states[from * self.blocks..].chunks_exact(self.blocks) {
            if count >= enough {
                break;
            }
            let (first, outlook) = step.lookup.indices(|slot| byte(state, slot));
            for (index, bucket) in (outlook..).zip(&step.table.buckets[first..][..step.table.chunks]) {
                let mut lanes = step.viable[index];
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    lanes &= lanes - 1;
                    (moves.parents[count], moves.pieces[count]) = (parent as u16, bucket.pieces[lane]);
                    count += usize::from(
                        state[0].0[usize::from(bucket.bytes[lane]) % BLOCK] & bucket.masks[lane] != 0,
                    );
                }
            }
            parent += 1;
        }
        moves.count = count;
        parent
    }

    fn place_portably(self, states: &[Block], moves: &Moves, children: &mut [Block]) {
        let listed = moves.parents.iter().zip(&moves.pieces).take(moves.count);
        for ((&parent, &piece), child) in listed.zip(children.chunks_exact_mut(self.blocks)) {
            let (parent, piece) = (&states[usize::from(parent) * self.blocks..], usize::from(piece));
            for ((child, parent), keep) in child.iter_mut().zip(parent).zip(&self.step.keep) {
                child.0 = std::array::from_fn(|at| parent.0[at] & keep.0[at]);
            }
            child[0].0 =
                std::array::from_fn(|at| child[0].0[at].wrapping_sub(self.pieces.takes[piece].0[at]));
            for &(side, slot) in &self.step.writes {
                *byte_mut(child, slot) = self.pieces.shows[piece][side];
            }
        }
    }
}

fn sift<const BLOCKS: usize>(
    moves: &mut Moves,
    children: &mut [Block],
    update: impl Fn(&mut [Block], PieceId) -> bool,
) {
    const GROUP: usize = 64;
    let (children, mut kept) = (&mut children.as_chunks_mut::<BLOCKS>().0[..moves.count], 0);
    for first in (0..children.len()).step_by(GROUP) {
        let group = children[first..].iter_mut().zip(&moves.pieces[first..]).take(GROUP).enumerate();
        let mut alive =
            group.fold(0u64, |alive, (at, (child, &piece))| alive | u64::from(update(child, piece)) << at);
        while alive != 0 {
            let index = first + alive.trailing_zeros() as usize;
            alive &= alive - 1;
            (children[kept], moves.parents[kept], moves.pieces[kept]) =
                (children[index], moves.parents[index], moves.pieces[index]);
            kept += 1;
        }
    }
    moves.count = kept;
}
