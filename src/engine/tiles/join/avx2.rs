//! The join of quadrants with AVX2. Left to itself, the compiler keeps rows in scalar registers, and can't pack
//! or prefetch. `Portable` is the twin that a test compares this with.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::ControlFlow;

use super::codes::TileSet;
use super::halves::{HalfSink, Vectors, join_with};
use super::lanes::{Lanes, Row, WORDS};
use super::queries::Queries;

/// For each set of words that are full, the permutation of 32-bit parts that brings the others to the front.
static PACKINGS: [Row; 1 << WORDS] = {
    let (mut packings, mut full) = ([Row([0; WORDS]); 1 << WORDS], 0);
    while full < packings.len() {
        let (mut word, mut count) = (0, 0);
        while word < WORDS as u64 {
            packings[full].0[count] = (2 * word + 1) << 32 | (2 * word);
            count += !full >> word & 1;
            word += 1;
        }
        full += 1;
    }
    packings
};

/// Proof that the processor has the features.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt");
        (has_bits && is_x86_feature_detected!("avx2")).then_some(Self(()))
    }

    pub(super) fn join<S: TileSet>(
        self,
        queries: &Queries<S>,
        lanes: &Lanes,
        sink: &mut HalfSink<'_>,
    ) -> ControlFlow<()> {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn join<S: TileSet>(
            avx2: Avx2,
            queries: &Queries<S>,
            lanes: &Lanes,
            sink: &mut HalfSink<'_>,
        ) -> ControlFlow<()> {
            join_with(avx2, queries, lanes, sink)
        }
        // SAFETY: `self` proves the features.
        unsafe { join(self, queries, lanes, sink) }
    }
}

impl Vectors for Avx2 {
    type Row = __m256i;

    #[inline(always)]
    fn load(self, row: &Row) -> __m256i {
        // SAFETY: both are 256 bits that may have any value.
        unsafe { transmute::<Row, __m256i>(*row) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the features.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn pack(self, clashes: __m256i, first: u64, fits: &mut [u64; WORDS], pairs: &mut [u64; WORDS]) -> usize {
        // SAFETY: `self` proves the features, and each store is of the 256 bits of its array.
        unsafe {
            let ones = _mm256_set1_epi64x(-1);
            let full = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(clashes, ones))) as usize;
            let packing = self.load(&PACKINGS[full % PACKINGS.len()]);
            let firsts =
                _mm256_add_epi64(_mm256_set1_epi64x(first as i64), _mm256_setr_epi64x(0, 64, 128, 192));
            let free = _mm256_xor_si256(clashes, ones);
            _mm256_storeu_si256(fits.as_mut_ptr().cast(), _mm256_permutevar8x32_epi32(free, packing));
            _mm256_storeu_si256(pairs.as_mut_ptr().cast(), _mm256_permutevar8x32_epi32(firsts, packing));
            WORDS - full.count_ones() as usize
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, address: *const T) {
        // SAFETY: a prefetch reads nothing, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_NTA>(address.cast()) }
    }
}
