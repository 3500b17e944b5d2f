//! Vectors of counters that wrap around, in three layouts, so that each algorithm is written once.
//!
//! Nearly all the time of elimination goes into "add a multiple of one vector to another". That takes
//! one instruction for 256 counters in [`Bits`], a few for 16 in [`Bytes`], and a division for each
//! in [`Words`], the only layout in which counters may have different moduli.

use multiversion::multiversion;

/// The layout of vectors of one length: a product of cyclic groups.
pub(crate) trait Packing: Send + Sync + Sized + 'static {
    type Vector: Clone + Ord + Send + Sync;
    /// The bits that a counter takes.
    const BITS: usize;
    /// About the nanoseconds that adding takes, a counter.
    const COST: f64;

    /// The moduli must suit the layout.
    fn new(moduli: impl Iterator<Item = u32>) -> Self;
    fn len(&self) -> usize;
    fn modulus(&self, at: usize) -> u32;
    /// A vector of up to `len` values, and of zeros where those run out.
    fn pack(&self, values: impl Iterator<Item = u32>) -> Self::Vector;
    fn get(vector: &Self::Vector, at: usize) -> u32;
    fn set_one(vector: &mut Self::Vector, at: usize);
    /// Adds `factor` times `other`, which is zero before counter `from`.
    fn add(&self, vector: &mut Self::Vector, other: &Self::Vector, factor: u32, from: usize);
    /// The sum of the counters.
    fn weight(vector: &Self::Vector) -> u64;

    fn times(&self, vector: &Self::Vector, factor: u32) -> Self::Vector {
        let mut product = self.pack(std::iter::empty());
        self.add(&mut product, vector, factor, 0);
        product
    }

    fn unpack(&self, vector: &Self::Vector) -> impl Iterator<Item = u32> {
        (0..self.len()).map(|at| Self::get(vector, at))
    }

    fn moduli(&self) -> impl Iterator<Item = u32> {
        (0..self.len()).map(|at| self.modulus(at))
    }

    /// About the nanoseconds that one pass over a vector takes.
    fn pass_cost(&self) -> f64 {
        5.0 + self.len() as f64 * Self::COST
    }
}

/// Evaluates `$body` with `$P` as the tightest layout that suits `$moduli`.
macro_rules! with_packing {
    ($moduli:expr, $P:ident => $body:expr) => {{
        use $crate::engine::dials::packing::{Bits, Bytes, Words, common_modulus};
        match common_modulus($moduli) {
            Some(2) => {
                type $P = Bits;
                $body
            }
            Some(..=Bytes::MAX_MODULUS) => {
                type $P = Bytes;
                $body
            }
            _ => {
                type $P = Words;
                $body
            }
        }
    }};
}
pub(super) use with_packing;

pub(super) fn common_modulus(mut moduli: impl Iterator<Item = u32>) -> Option<u32> {
    moduli.next().filter(|&first| moduli.all(|modulus| modulus == first))
}

/// Counters modulo 2.
pub(super) struct Bits(usize);

impl Packing for Bits {
    type Vector = Vec<u64>;
    const BITS: usize = 1;
    const COST: f64 = 0.002;

    fn new(moduli: impl Iterator<Item = u32>) -> Self {
        Self(moduli.count())
    }

    fn len(&self) -> usize {
        self.0
    }

    fn modulus(&self, _: usize) -> u32 {
        2
    }

    fn pack(&self, mut values: impl Iterator<Item = u32>) -> Vec<u64> {
        let word = |_| (0..64).zip(values.by_ref()).fold(0, |word, (at, bit)| word | u64::from(bit) << at);
        (0..self.0.div_ceil(64)).map(word).collect()
    }

    fn set_one(vector: &mut Vec<u64>, at: usize) {
        vector[at / 64] |= 1 << (at % 64);
    }

    #[inline]
    fn get(vector: &Vec<u64>, at: usize) -> u32 {
        (vector[at / 64] >> (at % 64)) as u32 & 1
    }

    #[inline]
    fn add(&self, vector: &mut Vec<u64>, other: &Vec<u64>, factor: u32, from: usize) {
        if factor % 2 == 1 {
            // Whole vector registers leave no ragged end.
            let start = vector.len().saturating_sub((vector.len() - from / 64).next_multiple_of(4));
            xor(&mut vector[start..], &other[start..]);
        }
    }

    fn weight(vector: &Vec<u64>) -> u64 {
        count_ones(vector)
    }
}

// Loops in these kernels, not adapters: what is not inlined loses the target's instructions.
#[multiversion(targets("x86_64+avx2"))]
fn xor(words: &mut [u64], other: &[u64]) {
    for (word, other) in words.iter_mut().zip(other) {
        *word ^= other;
    }
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn count_ones(words: &[u64]) -> u64 {
    let mut ones = 0;
    for word in words {
        ones += u64::from(word.count_ones());
    }
    ones
}

/// Counters that share one modulus, of up to [`Bytes::MAX_MODULUS`].
pub(super) struct Bytes {
    len: usize,
    modulus: u32,
}

impl Bytes {
    pub(super) const MAX_MODULUS: u32 = 256;
}

impl Packing for Bytes {
    type Vector = Vec<u8>;
    const BITS: usize = 8;
    const COST: f64 = 0.06;

    fn new(moduli: impl Iterator<Item = u32>) -> Self {
        let mut moduli = moduli.peekable();
        Self { modulus: moduli.peek().copied().unwrap_or(2), len: moduli.count() }
    }

    fn len(&self) -> usize {
        self.len
    }

    fn modulus(&self, _: usize) -> u32 {
        self.modulus
    }

    fn pack(&self, values: impl Iterator<Item = u32>) -> Vec<u8> {
        let mut bytes = vec![0; self.len];
        bytes.iter_mut().zip(values).for_each(|(byte, value)| *byte = value as u8);
        bytes
    }

    fn set_one(vector: &mut Vec<u8>, at: usize) {
        vector[at] = 1;
    }

    #[inline]
    fn get(vector: &Vec<u8>, at: usize) -> u32 {
        vector[at].into()
    }

    fn add(&self, vector: &mut Vec<u8>, other: &Vec<u8>, factor: u32, from: usize) {
        let factor = factor % self.modulus;
        if factor != 0 {
            add_bytes(&mut vector[from..], &other[from..], factor as u16, self.modulus as u16);
        }
    }

    fn weight(vector: &Vec<u8>) -> u64 {
        sum_bytes(vector)
    }
}

/// Barrett's reduction: the quotient is a multiplication, and is at most one too small.
#[multiversion(targets("x86_64+avx2"))]
fn add_bytes(bytes: &mut [u8], other: &[u8], factor: u16, modulus: u16) {
    if modulus <= 128 && (factor == 1 || factor == modulus - 1) {
        // Adding or subtracting once stays within a byte, so twice as many fit a register.
        let (modulus, flip, lift) = (modulus as u8, if factor == 1 { 0 } else { u8::MAX }, modulus as u8 + 1);
        for (byte, &other) in bytes.iter_mut().zip(other) {
            let sum = *byte + (other ^ flip).wrapping_add(lift & flip);
            *byte = sum.min(sum.wrapping_sub(modulus));
        }
        return;
    }
    let reciprocal = ((1 << 16) / u32::from(modulus)) as u16;
    for (byte, &other) in bytes.iter_mut().zip(other) {
        let sum = u16::from(*byte) + factor * u16::from(other);
        let rest = sum - ((u32::from(sum) * u32::from(reciprocal)) >> 16) as u16 * modulus;
        *byte = rest.min(rest.wrapping_sub(modulus)) as u8;
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub(super) fn sum_bytes(bytes: &[u8]) -> u64 {
    let mut sum = 0;
    for chunk in bytes.chunks(256) {
        let mut part = 0;
        for &byte in chunk {
            part += u16::from(byte);
        }
        sum += u64::from(part);
    }
    sum
}

/// Counters with a modulus each.
pub(super) struct Words(Vec<u32>);

impl Packing for Words {
    type Vector = Vec<u32>;
    const BITS: usize = 32;
    const COST: f64 = 2.0;

    fn new(moduli: impl Iterator<Item = u32>) -> Self {
        Self(moduli.collect())
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn modulus(&self, at: usize) -> u32 {
        self.0[at]
    }

    fn pack(&self, values: impl Iterator<Item = u32>) -> Vec<u32> {
        values.chain(std::iter::repeat(0)).take(self.0.len()).collect()
    }

    fn set_one(vector: &mut Vec<u32>, at: usize) {
        vector[at] = 1;
    }

    #[inline]
    fn get(vector: &Vec<u32>, at: usize) -> u32 {
        vector[at]
    }

    fn add(&self, vector: &mut Vec<u32>, other: &Vec<u32>, factor: u32, from: usize) {
        for ((value, &other), &modulus) in vector.iter_mut().zip(other).zip(&self.0).skip(from) {
            if other != 0 {
                *value =
                    ((u64::from(*value) + u64::from(factor) * u64::from(other)) % u64::from(modulus)) as u32;
            }
        }
    }

    fn weight(vector: &Vec<u32>) -> u64 {
        vector.iter().map(|&value| u64::from(value)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_reduce_as_division_does_for_every_modulus() {
        for modulus in 2..=Bytes::MAX_MODULUS {
            let packing = Bytes::new((0..modulus).map(|_| modulus));
            let values = packing.pack(0..modulus);
            for factor in 0..modulus {
                let mut sum = packing.pack(std::iter::repeat(modulus - 1));
                packing.add(&mut sum, &values, factor, 0);
                let expected = (0..modulus).map(|value| (modulus - 1 + factor * value) % modulus);
                assert!(packing.unpack(&sum).eq(expected), "{factor} times, modulo {modulus}");
            }
        }
    }
}
