//! The kernel in AVX2. One byte shuffle tests eight candidates against the tiles left, a second packs the
//! survivors, and a third routes a piece's colors into its child. A test compares it with the portable twin.
//!
//! It is `unsafe` for the intrinsics, and because bounds checks would be a third of its instructions.

use std::arch::x86_64::*;

use super::kernel::{Moves, Stage};
use super::pieces::Block;
use super::tables::LANES;

/// For each set of lanes, the shuffle that moves those 16-bit lanes to the front.
static PACK: [[u16; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut packed) = (0, 0);
        while lane < LANES as u16 {
            if set >> lane & 1 == 1 {
                table[set][packed] = 0x0100 + 0x0202 * lane;
                packed += 1;
            }
            lane += 1;
        }
        set += 1;
    }
    table
};

/// Proof that this processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1");
        has_all.then_some(Self(()))
    }

    pub(super) fn list(
        self,
        stage: Stage<'_>,
        states: &[Block],
        from: usize,
        enough: usize,
        moves: &mut Moves,
    ) -> usize {
        let list = match (stage.pieces.stock_bytes > 16, stage.step.table.chunks) {
            (false, 1) => list::<false, 1>,
            (false, 2) => list::<false, 2>,
            (false, _) => list::<false, 0>,
            (true, 1) => list::<true, 1>,
            (true, _) => list::<true, 0>,
        };
        // SAFETY: `self` proves the features, and `Stage::list` has made room in `moves`.
        unsafe { list(stage, states, from, enough, moves) }
    }

    pub(super) fn place(self, stage: Stage<'_>, states: &[Block], moves: &Moves, children: &mut [Block]) {
        let place = match stage.blocks {
            1 => place::<1>,
            2 => place::<2>,
            _ => place::<4>,
        };
        // SAFETY: `self` proves the features, and `list` made the moves from these states.
        unsafe { place(stage, states, moves, children) }
    }
}

/// `WIDE` if the tiles left take both halves of a block; `CHUNKS` is the table's, or 0 for any number.
///
/// # Safety
/// `moves` must have room for all that is listed, and for one more state's candidates.
#[target_feature(enable = "avx2,popcnt,bmi1")]
unsafe fn list<const WIDE: bool, const CHUNKS: usize>(
    Stage { step, blocks, .. }: Stage<'_>,
    states: &[Block],
    from: usize,
    enough: usize,
    moves: &mut Moves,
) -> usize {
    let (buckets, viable, hint_values) =
        (step.table.buckets.as_ptr(), step.viable.as_ptr(), step.hint_values);
    let (parents, pieces) = (moves.parents.as_mut_ptr(), moves.pieces.as_mut_ptr());
    let chunks = if CHUNKS == 0 { step.table.chunks } else { CHUNKS };
    let std::ops::Range { start, end } = states[from * blocks..].as_ptr_range();
    let (mut state, mut count, mut parent) = (start, 0, _mm_set1_epi16(from as i16));
    while state < end && count < enough {
        // SAFETY: `state` points at a whole state, which holds every slot. `Step` keeps the indices
        // within its tables, and the caller has made room for eight lanes past `count`.
        unsafe {
            let (first, hint) = step.bucket(|slot| *state.cast::<u8>().add(slot));
            for index in first..first + chunks {
                let bucket = &*buckets.add(index);
                let bytes = _mm_loadl_epi64(bucket.bytes.as_ptr().cast());
                let low = _mm_load_si128(state.cast());
                let fields = if WIDE {
                    // An index with its top bit set shuffles in a zero.
                    let high = _mm_load_si128(state.cast::<__m128i>().add(1));
                    let from_low = _mm_shuffle_epi8(low, _mm_add_epi8(bytes, _mm_set1_epi8(0x70)));
                    _mm_or_si128(from_low, _mm_shuffle_epi8(high, _mm_sub_epi8(bytes, _mm_set1_epi8(16))))
                } else {
                    _mm_shuffle_epi8(low, bytes)
                };
                let left = _mm_and_si128(fields, _mm_loadl_epi64(bucket.masks.as_ptr().cast()));
                let used_up = _mm_movemask_epi8(_mm_cmpeq_epi8(left, _mm_setzero_si128())) as usize;
                let lanes = !used_up & usize::from(*viable.add(index * hint_values + hint));
                let pack = _mm_loadu_si128(PACK[lanes].as_ptr().cast());
                let packed = _mm_shuffle_epi8(_mm_load_si128(bucket.pieces.as_ptr().cast()), pack);
                _mm_storeu_si128(pieces.add(count).cast(), packed);
                _mm_storeu_si128(parents.add(count).cast(), parent);
                count += lanes.count_ones() as usize;
            }
            state = state.add(blocks);
        }
        parent = _mm_add_epi16(parent, _mm_set1_epi16(1));
    }
    moves.count = count;
    from + (state.addr() - start.addr()) / size_of::<Block>() / blocks
}

/// # Safety
/// Each move must name one of `states` and one of the stage's pieces.
#[target_feature(enable = "avx2")]
unsafe fn place<const BLOCKS: usize>(
    stage: Stage<'_>,
    states: &[Block],
    moves: &Moves,
    children: &mut [Block],
) {
    // SAFETY: a block is 32 bytes, aligned to 32.
    let load = |block: &Block| unsafe { _mm256_load_si256(std::ptr::from_ref(block).cast()) };
    let keep: [__m256i; BLOCKS] = std::array::from_fn(|block| load(&stage.step.keep[block]));
    let routes: [__m256i; BLOCKS] = std::array::from_fn(|block| load(&stage.step.routes[block]));
    let (states, takes, shows) =
        (states.as_chunks::<BLOCKS>().0, &stage.pieces.takes[..], &stage.pieces.shows[..]);
    let listed = moves.parents[..moves.count].iter().zip(&moves.pieces[..moves.count]);
    for ((&parent, &piece), child) in listed.zip(children.as_chunks_mut::<BLOCKS>().0) {
        // SAFETY: the caller vouches for the indices, and a block is 32 bytes, aligned to 32.
        unsafe {
            let (parent, piece) = (states.get_unchecked(usize::from(parent)), usize::from(piece));
            let colors = _mm256_set1_epi32(i32::from_le_bytes(*shows.get_unchecked(piece)));
            for block in 0..BLOCKS {
                let mut bytes = _mm256_and_si256(load(&parent[block]), keep[block]);
                if block == 0 {
                    bytes = _mm256_sub_epi8(bytes, load(takes.get_unchecked(piece)));
                }
                bytes = _mm256_or_si256(bytes, _mm256_shuffle_epi8(colors, routes[block]));
                _mm256_store_si256(std::ptr::from_mut(&mut child[block]).cast(), bytes);
            }
        }
    }
}
