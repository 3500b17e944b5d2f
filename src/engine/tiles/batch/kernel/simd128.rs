//! The kernel in WebAssembly's 128-bit vectors: the shuffles and the two loops of `avx2`, half a block at a
//! time. The browser page's tests compare its counts and answers with a native build's.
//!
//! It is `unsafe` to leave out bounds checks. The page is built for size, which unrolls no loop and inlines
//! few closures, so `unrolled!` does both.

use std::arch::wasm32::*;

use super::super::pieces::Block;
use super::pack::PACK;
use super::tables::{Bucket, LANES};
use super::{Moves, ROUND, Stage};

/// The body once for each value.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({
            let $name: usize = $value;
            $body
        })+
    };
}

/// The 16 bytes that are so many vectors past `start`.
///
/// # Safety
/// They must be readable.
#[inline(always)]
unsafe fn load<T>(start: *const T, vectors: usize) -> v128 {
    // SAFETY: the caller vouches for the bytes, and the load needs no alignment.
    unsafe { v128_load(start.cast::<v128>().add(vectors)) }
}

/// # Safety
/// `states` must be whole states of 1, 2 or 4 blocks, and of no fewer than the step reads. `moves` must have
/// room for `enough` moves and one more round, or else for all that there are, and then for a bucket.
pub(super) unsafe fn list(
    stage: Stage<'_>,
    states: &[Block],
    from: usize,
    enough: usize,
    moves: &mut Moves,
) -> usize {
    let run_round = match (stage.pieces.stock_bytes > 16, stage.step.table.chunks) {
        (false, 1) => list_round::<false, 1>,
        (false, 2) => list_round::<false, 2>,
        (false, _) => list_round::<false, 0>,
        (true, _) => list_round::<true, 0>,
    };
    let mut parent = from;
    for round in states[from * stage.blocks..].chunks(ROUND / stage.step.table.chunks * stage.blocks) {
        if moves.count >= enough {
            break;
        }
        assert!(is_within(round, &stage.step.ceiling[..stage.blocks]));
        debug_assert!(
            moves.count + round.len() / stage.blocks * stage.step.chunks() * LANES <= moves.parents.len()
        );
        // SAFETY: a round is within the ceiling and has at most `ROUND` buckets. The caller vouches for the rest.
        unsafe { run_round(stage, round, parent as u16, moves) };
        parent += round.len() / stage.blocks;
    }
    parent
}

/// Whether no byte of any state is above the ceiling, which is as long as a state.
fn is_within(states: &[Block], ceiling: &[Block]) -> bool {
    // SAFETY: a block is two vectors.
    let halves = |block: &Block| unsafe { (load(block, 0), load(block, 1)) };
    let mut excess = u8x16_splat(0);
    for (first, most) in ceiling.iter().enumerate() {
        let (mut low, mut high, mut at) = (u8x16_splat(0), u8x16_splat(0), first);
        while let Some(block) = states.get(at) {
            let block = halves(block);
            (low, high, at) = (u8x16_max(low, block.0), u8x16_max(high, block.1), at + ceiling.len());
        }
        let most = halves(most);
        excess = v128_or(excess, v128_or(u8x16_sub_sat(low, most.0), u8x16_sub_sat(high, most.1)));
    }
    !v128_any_true(excess)
}

/// Adds the moves of `states`, the first of which has the number `first_parent`. `WIDE` if the tiles left take
/// both halves of a block; `CHUNKS` is the table's, or 0 for any number.
///
/// # Safety
/// The states must be whole, hold every slot, be within the step's ceiling and have at most `ROUND` buckets.
/// `moves` must have room for all their lanes.
unsafe fn list_round<const WIDE: bool, const CHUNKS: usize>(
    Stage { step, blocks, .. }: Stage<'_>,
    states: &[Block],
    first_parent: u16,
    moves: &mut Moves,
) {
    let (buckets, viable, lookup) = (step.table.buckets.as_ptr(), step.viable.as_ptr(), step.lookup);
    let chunks = if CHUNKS == 0 { step.table.chunks } else { CHUNKS };
    let mut tested = std::mem::MaybeUninit::<[*const Bucket; ROUND]>::uninit();
    let (tested, mut fitting, mut total) = (tested.as_mut_ptr().cast::<*const Bucket>(), [0u8; ROUND], 0);
    let std::ops::Range { start: mut state, end } = states.as_ptr_range();
    while state != end {
        // SAFETY: the ceiling keeps a state's indices within the tables, and the caller vouches for that, for
        // the slots and for the number of buckets.
        unsafe {
            let (first, outlook) = lookup.indices(
                #[inline(always)]
                |slot| *state.cast::<u8>().add(slot),
            );
            macro_rules! test {
                ($chunk:expr) => {
                    let bucket = buckets.add(first + $chunk);
                    tested.add(total + $chunk).write(bucket);
                    *fitting.as_mut_ptr().add(total + $chunk) =
                        stocked::<WIDE>(&*state, &*bucket) & *viable.add(outlook + $chunk);
                };
            }
            test!(0);
            if CHUNKS == 2 {
                test!(1);
            } else {
                for chunk in 1..chunks {
                    test!(chunk);
                }
            }
            (state, total) = (state.add(blocks), total + chunks);
        }
    }

    let (parents, pieces, mut count) = (moves.parents.as_mut_ptr(), moves.pieces.as_mut_ptr(), moves.count);
    let (mut parent, mut chunk, mut first) = (u16x8_splat(first_parent), 0, 0);
    macro_rules! pack {
        ($at:expr, $lanes:expr) => {
            let lanes: u8 = $lanes;
            // SAFETY: the loop above wrote this bucket, and the caller has made room for its lanes.
            unsafe {
                let order = load(&PACK[usize::from(lanes)], 0);
                v128_store(
                    pieces.add(count).cast(),
                    u8x16_swizzle(load(&(**tested.add($at)).pieces, 0), order),
                );
                v128_store(parents.add(count).cast(), parent);
            }
            (count, chunk) = (count + lanes.count_ones() as usize, chunk + 1);
            if CHUNKS == 1 || chunk == chunks {
                (parent, chunk) = (u16x8_add(parent, u16x8_splat(1)), 0);
            }
        };
    }
    for &eight in &fitting.as_chunks::<8>().0[..total / 8] {
        let eight = u64::from_le_bytes(eight);
        unrolled!(at in [0, 1, 2, 3, 4, 5, 6, 7] {
            pack!(first + at, (eight >> (8 * at)) as u8);
        });
        (first, chunk) = (first + 8, if CHUNKS == 0 { chunk } else { 0 });
    }
    for (at, &lanes) in fitting[first..total].iter().enumerate() {
        pack!(first + at, lanes);
    }
    moves.count = count;
}

/// A bit for each lane whose class has a tile left.
#[inline(always)]
fn stocked<const WIDE: bool>(stock: &Block, bucket: &Bucket) -> u8 {
    // SAFETY: both are 32 bytes, and a bucket's masks start 8 bytes in. The upper lanes are cut off below.
    let (low, high, bytes, masks) = unsafe {
        (load(stock, 0), load(stock, 1), load(bucket, 0), load(std::ptr::from_ref(bucket).byte_add(8), 0))
    };
    // An index past a half shuffles in a zero.
    let mut fields = u8x16_swizzle(low, bytes);
    if WIDE {
        fields = v128_or(fields, u8x16_swizzle(high, u8x16_sub(bytes, u8x16_splat(16))));
    }
    !u8x16_bitmask(u8x16_eq(v128_and(fields, masks), u8x16_splat(0))) as u8
}

/// # Safety
/// A state must have 1, 2 or 4 blocks, and each move must name one of `states` and one of the pieces.
pub(super) unsafe fn place(stage: Stage<'_>, states: &[Block], moves: &Moves, children: &mut [Block]) {
    let place = match stage.blocks {
        1 => place_halves::<2>,
        2 => place_halves::<4>,
        _ => place_halves::<8>,
    };
    // SAFETY: the caller vouches for the moves, and the slice has room for each child.
    unsafe { place(stage, states, moves, &mut children[..moves.count * stage.blocks]) }
}

/// # Safety
/// A state must be `HALVES` vectors, and each child's move must name one of `states` and one of the pieces.
unsafe fn place_halves<const HALVES: usize>(
    stage: Stage<'_>,
    states: &[Block],
    moves: &Moves,
    children: &mut [Block],
) {
    let (takes, shows) = (stage.pieces.takes.as_ptr(), stage.pieces.shows.as_ptr());
    let (mut parent, mut piece) = (moves.parents.as_ptr(), moves.pieces.as_ptr());
    let std::ops::Range { start: mut child, end } = children.as_mut_ptr_range();
    // SAFETY: four blocks are eight vectors, and the caller vouches for the indices.
    unsafe {
        let [keep, routes]: [[v128; 8]; 2] = std::mem::transmute([stage.step.keep, stage.step.routes]);
        while child != end {
            let (state, id) = (states.as_ptr().add(usize::from(*parent) * (HALVES / 2)), usize::from(*piece));
            let colors = v128_load32_splat(shows.add(id).cast());
            unrolled!(half in [0, 1, 2, 3, 4, 5, 6, 7] {
                if half < HALVES {
                    let mut bytes = v128_and(load(state, half), keep[half]);
                    if half < 2 {
                        bytes = u8x16_sub(bytes, load(takes.add(id), half));
                    }
                    v128_store(child.cast::<v128>().add(half), v128_or(bytes, u8x16_swizzle(colors, routes[half])));
                }
            });
            (parent, piece, child) = (parent.add(1), piece.add(1), child.add(HALVES / 2));
        }
    }
}
