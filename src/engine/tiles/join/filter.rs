//! A blocked Bloom filter: each hash has two bits in one word, so a look-up touches the cache once.
//!
//! The places of a batch are worked out first, by vectors. The loop that then reads the words is so short that
//! the processor waits for many at once.

use multiversion::multiversion;

use super::half_list::{HalfList, Halves};

const BATCH: usize = 256;

#[derive(Default)]
pub(super) struct Filter {
    /// A power of two of them.
    words: Vec<u32>,
    /// Filters of the same halves must be wrong about different ones.
    multiplier: u32,
}

impl Filter {
    /// Makes this a filter of `halves`, with at least so many bits for each.
    pub(super) fn fill(&mut self, halves: Halves<'_>, bits_each: usize) {
        self.words.clear();
        self.words.resize((halves.len() * bits_each / 32).next_power_of_two().max(2), 0);
        self.multiplier = (self.multiplier | 1).wrapping_mul(0x2C1B_3C6D);
        insert(&mut self.words, self.multiplier, halves.hashes);
    }

    /// Adds to `passed` those of `halves` whose hash may be in the filter.
    pub(super) fn sift(&self, halves: Halves<'_>, passed: &mut HalfList) {
        sift(&self.words, self.multiplier, halves, passed);
    }

    /// Sets `passed` to those of `halves` that may have the hash of one of the `few`.
    pub(super) fn keep_likely(&mut self, halves: Halves<'_>, few: Halves<'_>, passed: &mut HalfList) {
        passed.clear();
        self.fill(few, 32);
        self.sift(halves, passed);
    }
}

/// The word of each hash of a batch, and its bits there.
struct Places([u32; BATCH], [u32; BATCH]);

impl Places {
    #[inline(always)]
    fn of(&mut self, hashes: &[u32], words: usize, multiplier: u32) -> impl Iterator<Item = (usize, u32)> {
        let shift = u32::BITS - words.ilog2();
        for ((word, bits), hash) in self.0.iter_mut().zip(&mut self.1).zip(hashes) {
            *word = hash.wrapping_mul(multiplier) >> shift;
            *bits = 1 << (hash % 32) | 1 << (hash / 32 % 32);
        }
        self.0[..hashes.len()].iter().zip(&self.1).map(|(&word, &bits)| (word as usize, bits))
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn insert(words: &mut [u32], multiplier: u32, hashes: &[u32]) {
    let mut places = Places([0; BATCH], [0; BATCH]);
    for hashes in hashes.chunks(BATCH) {
        places.of(hashes, words.len(), multiplier).for_each(|(word, bits)| words[word] |= bits);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn sift(words: &[u32], multiplier: u32, halves: Halves<'_>, passed: &mut HalfList) {
    let (mut places, mut missing) = (Places([0; BATCH], [0; BATCH]), [0; BATCH]);
    let last = words.len() - 1;
    let words = &words[..=last];
    for (hashes, pairs) in halves.hashes.chunks(BATCH).zip(halves.pairs.chunks(BATCH)) {
        for ((word, bits), missing) in places.of(hashes, words.len(), multiplier).zip(&mut missing) {
            *missing = bits & !words[word & last];
        }
        missing[hashes.len()..].fill(1);
        for (missing, first) in missing.as_chunks::<64>().0.iter().zip((0..).step_by(64)) {
            let mut hits = (0..64).fold(0u64, |hits, at| hits | u64::from(missing[at] == 0) << at);
            while hits != 0 {
                let at = first + hits.trailing_zeros() as usize;
                passed.hashes.push(hashes[at]);
                passed.pairs.push(pairs[at]);
                hits &= hits - 1;
            }
        }
    }
}
