//! The kernel in 128-bit vectors, for ARM, WebAssembly and x86-64 without AVX2: the shuffles and the two loops of
//! `avx2`, half a block at a time. A test compares it with the portable twin.
//!
//! It is `unsafe` to leave out bounds checks. The page is built for size, which unrolls no loop and inlines
//! few closures, so `unrolled!` does both.

use super::super::pieces::Block;
use super::pack::PACK;
use super::tables::{Bucket, LANES};
use super::vector::*;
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

/// Proof that this processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Simd128(());

impl Simd128 {
    pub(super) fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if !is_x86_feature_detected!("ssse3") || !is_x86_feature_detected!("popcnt") {
            return None;
        }
        Some(Self(()))
    }
}

/// # Safety
/// `states` must be whole states of 1, 2 or 4 blocks, with a color in each byte that the step reads. `moves` must
/// have room for `enough` moves and one more round, or else for all that there are, and then for the slack.
pub(super) unsafe fn list(
    _: Simd128,
    stage: Stage<'_>,
    states: &[Block],
    from: usize,
    enough: usize,
    moves: &mut Moves,
) -> usize {
    let run_round = match (stage.pieces.stock_bytes() > 16, stage.step.fixed_chunks()) {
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
        debug_assert!(
            moves.count + round.len() / stage.blocks * stage.step.chunks() * LANES <= moves.parents.len()
        );
        // SAFETY: the features are proven, and a round has at most `ROUND` buckets. The caller vouches for the rest.
        unsafe { run_round(stage, round, parent as u16, moves) };
        parent += round.len() / stage.blocks;
    }
    parent
}

/// Adds the moves of `states`, the first of which has the number `first_parent`. `WIDE` if the tiles left take
/// both halves of a block; `CHUNKS` is the step's fixed number, or 0.
///
/// # Safety
/// The states must be whole, have a color in each byte that the step reads, and have at most `ROUND` buckets.
/// `moves` must have room for all their lanes.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3,popcnt"))]
unsafe fn list_round<const WIDE: bool, const CHUNKS: usize>(
    Stage { step, blocks, .. }: Stage<'_>,
    states: &[Block],
    first_parent: u16,
    moves: &mut Moves,
) {
    let (buckets, viable, lookup) = (step.table.buckets.as_ptr(), step.viable.as_ptr(), step.lookup);
    let directory = if CHUNKS == 0 { step.table.directory.as_deref() } else { None };
    let chunks = if CHUNKS == 0 { step.table.chunks } else { CHUNKS };
    let mut tested = std::mem::MaybeUninit::<[*const Bucket; ROUND]>::uninit();
    let (tested, mut fitting, mut total) = (tested.as_mut_ptr().cast::<*const Bucket>(), [0u8; ROUND], 0);
    let std::ops::Range { start: mut state, end } = states.as_ptr_range();
    while state != end {
        // SAFETY: a state's colors keep its indices within the tables, and the caller vouches for those and for
        // the number of buckets.
        unsafe {
            let (first, outlook) = lookup.indices(
                directory,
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
    // SAFETY: this function has the features.
    let (mut parent, mut chunk, mut first) = (unsafe { splat_u16(first_parent) }, 0, 0);
    macro_rules! pack {
        ($at:expr, $lanes:expr) => {
            let lanes: u8 = $lanes;
            // SAFETY: the loop above wrote this bucket, and the caller has made room for its lanes.
            unsafe {
                let order = load(&PACK[usize::from(lanes)], 0);
                store(pieces.add(count), 0, shuffle(load(&(**tested.add($at)).pieces, 0), order));
                store(parents.add(count), 0, parent);
                (count, chunk) = (count + lanes.count_ones() as usize, chunk + 1);
                if CHUNKS == 1 || chunk == chunks {
                    (parent, chunk) = (add_u16(parent, splat_u16(1)), 0);
                }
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
///
/// # Safety
/// The processor must have the features.
#[inline(always)]
unsafe fn stocked<const WIDE: bool>(stock: &Block, bucket: &Bucket) -> u8 {
    // SAFETY: both are 32 bytes, and a bucket's masks start 8 bytes in. Only the first eight lanes count.
    unsafe {
        let (low, bytes, masks) =
            (load(stock, 0), load(bucket, 0), load(std::ptr::from_ref(bucket).byte_add(8), 0));
        overlaps(if WIDE { shuffle_two(low, load(stock, 1), bytes) } else { shuffle(low, bytes) }, masks)
    }
}

/// # Safety
/// A state must have 1, 2 or 4 blocks, and each move must name one of `states` and one of the pieces.
pub(super) unsafe fn place(
    _: Simd128,
    stage: Stage<'_>,
    states: &[Block],
    moves: &Moves,
    children: &mut [Block],
) {
    let place = match stage.blocks {
        1 => place_halves::<2>,
        2 => place_halves::<4>,
        _ => place_halves::<8>,
    };
    // SAFETY: the features are proven, the caller vouches for the moves, and the slice has room for each child.
    unsafe { place(stage, states, moves, &mut children[..moves.count * stage.blocks]) }
}

/// # Safety
/// A state must be `HALVES` vectors, and each child's move must name one of `states` and one of the pieces.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3,popcnt"))]
unsafe fn place_halves<const HALVES: usize>(
    stage: Stage<'_>,
    states: &[Block],
    moves: &Moves,
    children: &mut [Block],
) {
    let (takes, shows) = (stage.pieces.takes().as_ptr(), stage.pieces.shows().as_ptr());
    let (mut parent, mut piece) = (moves.parents.as_ptr(), moves.pieces.as_ptr());
    let std::ops::Range { start: mut child, end } = children.as_mut_ptr_range();
    // SAFETY: four blocks are eight vectors, and the caller vouches for the indices.
    unsafe {
        let [keep, routes]: [[Vector; 8]; 2] = std::mem::transmute([stage.step.keep, stage.step.routes]);
        while child != end {
            let (state, id) = (states.as_ptr().add(usize::from(*parent) * (HALVES / 2)), usize::from(*piece));
            let colors = splat_u32(u32::from_ne_bytes(*shows.add(id)));
            unrolled!(half in [0, 1, 2, 3, 4, 5, 6, 7] {
                if half < HALVES {
                    let mut bytes = and(load(state, half), keep[half]);
                    if half < 2 {
                        bytes = sub_u8(bytes, load(takes.add(id), half));
                    }
                    store(child, half, or(bytes, shuffle(colors, routes[half])));
                }
            });
            (parent, piece, child) = (parent.add(1), piece.add(1), child.add(HALVES / 2));
        }
    }
}
