//! The kernel in AVX2. One byte shuffle tests eight candidates against the tiles left, a second packs the
//! survivors, and a third routes a piece's colors into its child. A test compares it with the portable twin.
//!
//! It is `unsafe` for the intrinsics, and because bounds checks would be a third of its instructions.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::super::pieces::Block;
use super::pack::PACK;
use super::tables::{Bucket, LANES};
use super::{Moves, ROUND, Stage, Step};

/// Proof that this processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1");
        has_all.then_some(Self(()))
    }

    /// # Safety
    /// `states` must be whole states of 1, 2 or 4 blocks, with a color in each byte that the step reads. `moves` must
    /// have room for `enough` moves and one more round, or else for all that there are, and then for the slack.
    pub(super) unsafe fn list(
        self,
        stage: Stage<'_>,
        states: &[Block],
        from: usize,
        enough: usize,
        moves: &mut Moves,
    ) -> usize {
        let list = match (stage.pieces.stock_bytes() > 16, stage.step.fixed_chunks()) {
            (false, 1) => list::<false, 1>,
            (false, 2) => list::<false, 2>,
            (false, _) => list::<false, 0>,
            (true, 1) => list::<true, 1>,
            (true, _) => list::<true, 0>,
        };
        // SAFETY: `self` proves the features, and the caller vouches for the rest.
        unsafe { list(stage, states, from, enough, moves) }
    }

    /// # Safety
    /// A state must have 1, 2 or 4 blocks, and each move must name one of `states` and one of the pieces.
    pub(super) unsafe fn place(
        self,
        stage: Stage<'_>,
        states: &[Block],
        moves: &Moves,
        children: &mut [Block],
    ) {
        let place = match stage.blocks {
            1 => place::<1>,
            2 => place::<2>,
            _ => place::<4>,
        };
        // SAFETY: `self` proves the features, and the caller vouches for the rest.
        unsafe { place(stage, states, moves, children) }
    }
}

/// `WIDE` if the tiles left take both halves of a block; `CHUNKS` is the step's fixed number, or 0.
///
/// Testing and packing are separate loops. Where a processor won't let a load pass a store whose address
/// is unknown, as in many virtual machines, one loop would run at the latency of its whole body.
///
/// # Safety
/// As for [`Avx2::list`]. `CHUNKS` must be as said.
#[target_feature(enable = "avx2,popcnt,bmi1")]
unsafe fn list<const WIDE: bool, const CHUNKS: usize>(
    Stage { step, blocks, .. }: Stage<'_>,
    states: &[Block],
    from: usize,
    enough: usize,
    moves: &mut Moves,
) -> usize {
    let (parents, pieces) = (moves.parents.as_mut_ptr(), moves.pieces.as_mut_ptr());
    let chunks = if CHUNKS == 0 { step.table.chunks } else { CHUNKS };
    let (mut tested, mut fitting) = ([MaybeUninit::<*const Bucket>::uninit(); ROUND], [0u8; ROUND]);
    let (mut next, total, mut count) = (from, states.len() >> blocks.trailing_zeros(), 0);
    while next < total && count < enough {
        let round = (total - next).min(ROUND / chunks);
        let batch = &states[next * blocks..(next + round) * blocks];
        debug_assert!(count + round * chunks * LANES <= moves.parents.len().min(moves.pieces.len()));
        // SAFETY: each state has its colors. A round has at most `ROUND` buckets,
        // which `test` writes, and the caller has made room for their lanes.
        unsafe {
            test::<WIDE, CHUNKS>(step, batch, blocks, &mut tested, &mut fitting);
            let (mut parent, mut chunk) = (_mm_set1_epi16(next as i16), 0);
            let mut pack = |at: usize, lanes: u8| {
                let bucket = &*tested.get_unchecked(at).assume_init();
                let order = _mm_loadu_si128(PACK[usize::from(lanes)].as_ptr().cast());
                _mm_storeu_si128(
                    pieces.add(count).cast(),
                    _mm_shuffle_epi8(_mm_load_si128(bucket.pieces.as_ptr().cast()), order),
                );
                _mm_storeu_si128(parents.add(count).cast(), parent);
                count += lanes.count_ones() as usize;
                chunk += 1;
                if CHUNKS == 1 || chunk == chunks {
                    (parent, chunk) = (_mm_add_epi16(parent, _mm_set1_epi16(1)), 0);
                }
            };
            // Eight sets of lanes are loaded at once, so that the stores' addresses wait on no load.
            let (eights, rest) = fitting[..round * chunks].as_chunks::<8>();
            for (eight, first) in eights.iter().zip((0..).step_by(8)) {
                let eight = u64::from_le_bytes(*eight);
                for at in 0..8 {
                    pack(first + at, (eight >> (8 * at)) as u8);
                }
            }
            rest.iter().zip(8 * eights.len()..).for_each(|(&lanes, at)| pack(at, lanes));
        }
        next += round;
    }
    moves.count = count;
    next
}

/// Writes the buckets of each state in turn to `tested`, and the lanes of each that can be placed to `fitting`.
/// Inlined, it would run out of registers.
///
/// # Safety
/// The states must be whole, have a color in each byte that the step reads, and have at most `ROUND` buckets.
#[inline(never)]
#[target_feature(enable = "avx2")]
unsafe fn test<const WIDE: bool, const CHUNKS: usize>(
    step: &Step,
    states: &[Block],
    blocks: usize,
    tested: &mut [MaybeUninit<*const Bucket>; ROUND],
    fitting: &mut [u8; ROUND],
) {
    let (buckets, viable, lookup) = (step.table.buckets.as_ptr(), step.viable.as_ptr(), step.lookup);
    let directory = if CHUNKS == 0 { step.table.directory.as_deref() } else { None };
    let chunks = if CHUNKS == 0 { step.table.chunks } else { CHUNKS };
    let (std::ops::Range { start: mut state, end }, mut at) = (states.as_ptr_range(), 0);
    while state != end {
        // SAFETY: a state's colors keep its indices within the tables, and the caller vouches for those and for
        // the number of buckets.
        unsafe {
            let (first, outlook) = lookup.indices(directory, |slot| *state.cast::<u8>().add(slot));
            debug_assert!(
                first + chunks <= step.table.buckets.len() && outlook + chunks <= step.viable.len()
            );
            for chunk in 0..chunks {
                let bucket = buckets.add(first + chunk);
                tested.get_unchecked_mut(at + chunk).write(bucket);
                *fitting.get_unchecked_mut(at + chunk) =
                    in_stock::<WIDE>(&*state, &*bucket) & *viable.add(outlook + chunk);
            }
            (state, at) = (state.add(blocks), at + chunks);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(block: &Block) -> __m256i {
    // SAFETY: a block is 32 bytes, aligned to 32.
    unsafe { _mm256_load_si256(std::ptr::from_ref(block).cast()) }
}

/// A bit for each lane whose class has a tile left.
#[inline]
#[target_feature(enable = "avx2")]
fn in_stock<const WIDE: bool>(stock: &Block, bucket: &Bucket) -> u8 {
    // SAFETY: a block is 32 bytes, aligned to 32, and the other two loads take the 8 bytes of their arrays.
    let (low, high, bytes, masks) = unsafe {
        let halves = std::ptr::from_ref(stock).cast::<__m128i>();
        let lanes = |lanes: &[u8; LANES]| _mm_loadl_epi64(lanes.as_ptr().cast());
        (_mm_load_si128(halves), _mm_load_si128(halves.add(1)), lanes(&bucket.bytes), lanes(&bucket.masks))
    };
    let fields = if WIDE {
        // An index with its top bit set shuffles in a zero.
        let from_low = _mm_shuffle_epi8(low, _mm_add_epi8(bytes, _mm_set1_epi8(0x70)));
        _mm_or_si128(from_low, _mm_shuffle_epi8(high, _mm_sub_epi8(bytes, _mm_set1_epi8(16))))
    } else {
        _mm_shuffle_epi8(low, bytes)
    };
    !_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(fields, masks), _mm_setzero_si128())) as u8
}

/// # Safety
/// As for [`Avx2::place`], with states of `BLOCKS` blocks.
#[target_feature(enable = "avx2")]
unsafe fn place<const BLOCKS: usize>(
    stage: Stage<'_>,
    states: &[Block],
    moves: &Moves,
    children: &mut [Block],
) {
    let keep: [__m256i; BLOCKS] = std::array::from_fn(|block| load(&stage.step.keep[block]));
    let routes: [__m256i; BLOCKS] = std::array::from_fn(|block| load(&stage.step.routes[block]));
    let (states, takes, shows) = (states.as_chunks::<BLOCKS>().0, stage.pieces.takes(), stage.pieces.shows());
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
