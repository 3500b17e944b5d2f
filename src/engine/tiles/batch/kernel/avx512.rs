//! Listing in AVX-512, four buckets at a time. One permutation finds the colors of several states, a second tests
//! 32 candidates against the tiles left, and a compression packs the survivors. Placing is left to `avx2`.
//!
//! It is `unsafe` for the intrinsics, and to leave out bounds checks. A test compares it with the portable twin.

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};

use super::super::pieces::{BLOCK, Block};
use super::avx2::Avx2;
use super::tables::{Bucket, LANES};
use super::{Moves, ROUND, Stage, Step};

/// The buckets that are tested at once.
const GROUP: usize = 4;

/// Proof that this processor has the instructions, and those of AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Avx512(pub(super) Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| has_all).map(Self)
    }

    /// # Safety
    /// As for [`Avx2::list`].
    pub(super) unsafe fn list(
        self,
        stage: Stage<'_>,
        states: &[Block],
        from: usize,
        enough: usize,
        moves: &mut Moves,
    ) -> usize {
        let has_light_weights = stage.step.lookup.weights.iter().all(|&weight| weight <= i16::MAX as usize);
        let list = match (stage.blocks, if has_light_weights { stage.step.fixed_chunks() } else { 0 }) {
            // SAFETY: the caller vouches for it.
            (4, _) | (_, 0) => return unsafe { self.0.list(stage, states, from, enough, moves) },
            (1, 1) => list::<1, 1>,
            (1, _) => list::<1, 2>,
            (_, 1) => list::<2, 1>,
            _ => list::<2, 2>,
        };
        // SAFETY: `self` proves the features, the arms chose the sizes, and the caller vouches for the rest.
        unsafe { list(stage.step, states, from, enough, moves) }
    }
}

const fn vector(words: [u16; 32]) -> __m512i {
    // SAFETY: any 64 bytes are a vector.
    unsafe { transmute(words) }
}

/// A vector of 16-bit lanes.
macro_rules! words {
    (|$lane:ident| $value:expr) => {
        const {
            let (mut words, mut $lane) = ([0u16; 32], 0);
            while $lane < 32 {
                words[$lane] = $value as u16;
                $lane += 1;
            }
            vector(words)
        }
    };
}

/// Three loops, for the reason that `avx2` has two.
///
/// # Safety
/// As for [`Avx2::list`], with states of `BLOCKS` blocks, a table of `CHUNKS` and weights that fit 15 bits.
#[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
unsafe fn list<const BLOCKS: usize, const CHUNKS: usize>(
    step: &Step,
    states: &[Block],
    from: usize,
    enough: usize,
    moves: &mut Moves,
) -> usize {
    let (parents, pieces, states) =
        (moves.parents.as_mut_ptr(), moves.pieces.as_mut_ptr(), states.as_chunks::<BLOCKS>().0);
    let mut indices = [MaybeUninit::<[u32; 2]>::uninit(); ROUND + GROUP];
    let mut tested = [MaybeUninit::<__m512i>::uninit(); ROUND / GROUP];
    let mut fitting = [MaybeUninit::<u32>::uninit(); ROUND / GROUP];
    let (mut next, mut count) = (from, 0);
    while next < states.len() && count < enough {
        let round = &states[next..states.len().min(next + ROUND / CHUNKS)];
        let (whole, rest) = (round.len() / (GROUP / CHUNKS), round.len() % (GROUP / CHUNKS));
        let groups = whole + usize::from(rest > 0);
        // SAFETY: the caller vouches for the states, which keeps their indices within the tables. There is an index
        // for each state of a group; the last state stands in for those past the end, and its extra lanes are
        // dropped. The caller has made room for a round's lanes, and for a group's more.
        unsafe {
            look_up(step, round, &mut indices);
            let mut test = |group: usize, state: &dyn Fn(usize) -> usize, wanted: u32| {
                let own = |bucket: usize| state(group * (GROUP / CHUNKS) + bucket / CHUNKS);
                let (pieces, lanes) = test::<CHUNKS>(
                    step,
                    |bucket| &round.get_unchecked(own(bucket))[0],
                    |bucket| indices.get_unchecked(own(bucket)).assume_init(),
                );
                tested.get_unchecked_mut(group).write(_mm512_maskz_compress_epi16(lanes & wanted, pieces));
                fitting.get_unchecked_mut(group).write(lanes & wanted);
            };
            for group in 0..whole {
                test(group, &|state| state, u32::MAX);
            }
            if rest > 0 {
                test(whole, &|state| state.min(round.len() - 1), (1 << (rest * CHUNKS * LANES)) - 1);
            }
            let mut own =
                _mm512_add_epi16(_mm512_set1_epi16(next as i16), words!(|lane| lane / (CHUNKS * LANES)));
            for (tested, lanes) in tested.iter().zip(&fitting).take(groups) {
                debug_assert!(count + GROUP * LANES <= moves.parents.len().min(moves.pieces.len()));
                _mm512_storeu_si512(pieces.add(count).cast(), tested.assume_init());
                _mm512_storeu_si512(
                    parents.add(count).cast(),
                    _mm512_maskz_compress_epi16(lanes.assume_init(), own),
                );
                count += lanes.assume_init().count_ones() as usize;
                own = _mm512_add_epi16(own, _mm512_set1_epi16((GROUP / CHUNKS) as i16));
            }
        }
        next += round.len();
    }
    moves.count = count;
    next
}

/// Writes for each state the offset of its first bucket in bytes, and the index of its first entry in `viable`.
///
/// # Safety
/// There must be at most a round of states, of one or two blocks.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
unsafe fn look_up<const BLOCKS: usize>(
    step: &Step,
    states: &[[Block; BLOCKS]],
    indices: &mut [MaybeUninit<[u32; 2]>; ROUND + GROUP],
) {
    let four = |numbers: [usize; 4]| {
        _mm512_set1_epi64(numbers.iter().rev().fold(0, |all, &number| all << 16 | number as i64))
    };
    let slots = _mm512_add_epi16(four(step.lookup.slots), words!(|lane| lane / 4 * BLOCKS * BLOCK));
    let (weights, shifts) =
        (four(step.lookup.weights), _mm512_set1_epi64(size_of::<Bucket>().ilog2().into()));
    let mut write = |first: usize, low: __m512i, high: __m512i| {
        let colors = _mm512_maskz_permutex2var_epi8(0x5555_5555_5555_5555, low, slots, high);
        let sums = _mm512_madd_epi16(colors, weights);
        let sums = _mm512_sllv_epi32(_mm512_add_epi32(sums, _mm512_slli_epi64::<32>(sums)), shifts);
        // SAFETY: `first` is within a round, and there is room for a group past that.
        unsafe { _mm256_storeu_si256(indices.as_mut_ptr().add(first).cast(), _mm512_castsi512_si256(sums)) };
    };
    let (fours, rest) = states.as_flattened().as_chunks::<4>();
    // SAFETY: four blocks are two vectors, and a masked load reads only the blocks that are there.
    unsafe {
        for (index, four) in fours.iter().enumerate() {
            write(
                index * 4 / BLOCKS,
                _mm512_loadu_si512(four.as_ptr().cast()),
                _mm512_loadu_si512(four.as_ptr().add(2).cast()),
            );
        }
        let (there, start) = ((1u16 << (4 * rest.len())) - 1, rest.as_ptr());
        let low = _mm512_maskz_loadu_epi64(there as u8, start.cast());
        write(
            fours.len() * 4 / BLOCKS,
            low,
            _mm512_maskz_loadu_epi64((there >> 8) as u8, start.wrapping_add(2).cast()),
        );
    }
}

/// The pieces of a group of buckets, and a bit for each that can be placed. Each bucket has a `stock`, and the
/// `indices` of its state.
///
/// # Safety
/// The indices must be within the step's tables, for `CHUNKS` buckets.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
unsafe fn test<'s, const CHUNKS: usize>(
    step: &Step,
    stock: impl Fn(usize) -> &'s Block,
    indices: impl Fn(usize) -> [u32; 2],
) -> (__m512i, u32) {
    // SAFETY: a block and a bucket are 32 bytes each, and the caller vouches for the indices.
    let (stocks, buckets, viable) = unsafe {
        let pair = |low: *const __m256i, high: *const __m256i| {
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(*low), *high)
        };
        let stock = |at: usize| std::ptr::from_ref(stock(at)).cast::<__m256i>();
        let bucket =
            |at: usize| step.table.buckets.as_ptr().byte_add(indices(at)[0] as usize).cast::<__m256i>();
        let viable = |at: usize| step.viable.as_ptr().add(indices(at)[1] as usize);
        if CHUNKS == 1 {
            let viable = u32::from_le_bytes([*viable(0), *viable(1), *viable(2), *viable(3)]);
            (
                [pair(stock(0), stock(1)), pair(stock(2), stock(3))],
                [pair(bucket(0), bucket(1)), pair(bucket(2), bucket(3))],
                viable,
            )
        } else {
            let viable = |at: usize| u32::from(viable(at).cast::<u16>().read_unaligned());
            let buckets = [_mm512_loadu_si512(bucket(0).cast()), _mm512_loadu_si512(bucket(2).cast())];
            ([pair(stock(0), stock(2)); 2], buckets, viable(0) | viable(2) << 16)
        }
    };
    // Each quarter of these is half of a bucket. A lane becomes a word.
    let heads = _mm512_shuffle_i64x2::<0b10_00_10_00>(buckets[0], buckets[1]);
    let pieces = _mm512_shuffle_i64x2::<0b11_01_11_01>(buckets[0], buckets[1]);
    let bytes = _mm512_or_si512(
        _mm512_unpacklo_epi8(heads, _mm512_setzero_si512()),
        words!(|lane| lane / (CHUNKS * LANES) * BLOCK),
    );
    let masks = _mm512_unpackhi_epi8(heads, _mm512_setzero_si512());
    (
        pieces,
        _mm512_mask_test_epi16_mask(viable, _mm512_permutex2var_epi8(stocks[0], bytes, stocks[1]), masks),
    )
}
