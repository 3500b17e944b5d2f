//! Weighs thousands of solutions modulo 2 at once, by a Walsh-Hadamard transform.
//!
//! Give each move a signature: which of the block's generators change it. In solution `t` of the block,
//! the move is flipped if `signature & t` has odd parity. So put +1 for each unused move and −1 for each
//! used one at its signature, and the transform holds `unused − used` for every `t`. That takes a few
//! additions a solution, however many moves there are.
//!
//! ```text
//! signature:  [ row: up to 13 bits | lane: 4 bits ]
//! ```
//!
//! A move is added as the ready-made transform of its lane bits. The butterflies then only ever add whole
//! rows, with no shuffling inside a vector register, and the rows of a common board fit the first cache.

use multiversion::multiversion;
use num_traits::{PrimInt, Signed};

use super::coset::{Coset, Generator, combinations};
use super::sweep::{Block, Sweepable, Weigher};
use crate::engine::dials::packing::{Bits, Packing};
use crate::engine::dials::tariff::Tariff;

const LANE_BITS: usize = 4;
const LANES: usize = 1 << LANE_BITS;

/// A signed number wide enough for the number of moves.
pub(super) trait Lane: PrimInt + Signed + Into<i32> + Send + Sync + 'static {}
impl Lane for i16 {}
impl Lane for i32 {}

pub(super) struct Walsh<L> {
    /// For each move, its row times 32 plus its lane bits times 2: the lowest bit is left for its sign.
    slots: Vec<u32>,
    bits: usize,
    /// The transform of one move within its row, for each value of the lane bits and the sign.
    waves: [[L; LANES]; 2 * LANES],
}

/// The signature bits of a block. More rows pay off only once there are more moves to add to them.
pub(super) fn block_bits(moves: usize) -> usize {
    LANE_BITS + (moves.max(1).ilog2() as usize + 1).clamp(9, 13)
}

impl<L: Lane> Walsh<L> {
    /// Only the lowest `bits` of each signature count.
    pub(super) fn new(signatures: impl Iterator<Item = u32>, bits: usize) -> Self {
        let sign = |bits: usize| if bits.count_ones().is_multiple_of(2) { L::one() } else { -L::one() };
        let waves = std::array::from_fn(|slot| std::array::from_fn(|lane| sign(slot & (lane << 1 | 1))));
        Self { slots: signatures.map(|signature| (signature % (1 << bits)) << 1).collect(), bits, waves }
    }

    /// The transform of the block that starts at the solution `first`, and its greatest value.
    pub(super) fn transform<'a>(&self, first: &[u64], scratch: &'a mut Vec<L>) -> (&'a [L], L) {
        let length = LANES.max(1 << self.bits);
        scratch.resize(length + LANES, L::zero());
        // Rows that straddle cache lines are slow.
        let start = scratch.as_ptr().align_offset(32).min(LANES);
        let values = &mut scratch[start..start + length];
        let greatest = transform(&self.slots, &self.waves, first, values);
        (values, greatest)
    }

    pub(super) fn weight(&self, unused_less_used: L) -> u32 {
        (self.slots.len() as i32 - unused_less_used.into()) as u32 / 2
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn transform<L: Lane>(slots: &[u32], waves: &[[L; LANES]; 2 * LANES], first: &[u64], values: &mut [L]) -> L {
    values.fill(L::zero());
    let rows = values.as_chunks_mut::<LANES>().0;
    for (slots, &used) in slots.chunks(64).zip(first) {
        for (at, &slot) in slots.iter().enumerate() {
            let wave = &waves[(slot as usize | (used >> at & 1) as usize) % waves.len()];
            let row = &mut rows[slot as usize / waves.len()];
            for lane in 0..LANES {
                row[lane] = row[lane] + wave[lane];
            }
        }
    }
    pass::<L, LANES>(values);
    pass::<L, { LANES << 3 }>(values);
    pass::<L, { LANES << 6 }>(values);
    pass::<L, { LANES << 9 }>(values);
    pass::<L, { LANES << 12 }>(values);
    let mut greatest = L::min_value();
    for &value in &*values {
        greatest = greatest.max(value);
    }
    greatest
}

/// Does up to three stages of the transform: those for the bits from `STRIDE` up.
#[inline(always)]
fn pass<L: Lane, const STRIDE: usize>(values: &mut [L]) {
    let runs = values.as_chunks_mut::<STRIDE>().0;
    match runs.len() {
        8.. => butterflies::<L, STRIDE, 8>(runs),
        4 => butterflies::<L, STRIDE, 4>(runs),
        2 => butterflies::<L, STRIDE, 2>(runs),
        _ => {}
    }
}

/// Transforms every `N` values that are `STRIDE` apart, holding them in registers meanwhile.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "`at` runs along all `N` runs at once")]
fn butterflies<L: Lane, const STRIDE: usize, const N: usize>(runs: &mut [[L; STRIDE]]) {
    for group in runs.as_chunks_mut::<N>().0 {
        for at in 0..STRIDE {
            let mut held = [L::zero(); N];
            for index in 0..N {
                held[index] = group[index][at];
            }
            stage::<L, N, 1>(&mut held);
            stage::<L, N, 2>(&mut held);
            stage::<L, N, 4>(&mut held);
            for index in 0..N {
                group[index][at] = held[index];
            }
        }
    }
}

#[inline(always)]
fn stage<L: Lane, const N: usize, const GAP: usize>(held: &mut [L; N]) {
    for low in 0..N {
        if low & GAP == 0 && GAP < N {
            (held[low], held[low + GAP]) = (held[low] + held[low + GAP], held[low] - held[low + GAP]);
        }
    }
}

impl<L: Lane> Block<Vec<u64>> for Walsh<L> {
    fn generators(&self) -> usize {
        self.bits
    }

    fn work(&self) -> f64 {
        self.slots.len() as f64 + 0.1 * f64::from(1 << self.bits)
    }

    fn weigher(&self) -> Weigher<'_, Vec<u64>> {
        let mut scratch = Vec::new();
        Box::new(move |first, to_match| {
            let (values, greatest) = self.transform(first, &mut scratch);
            let weight = Some(self.weight(greatest).into()).filter(|&weight| weight <= to_match)?;
            let index = values.iter().position(|&value| value == greatest)?;
            Some((weight, index as u64))
        })
    }
}

/// For each move, which of up to 64 generators change it.
pub(super) fn signatures(moves: usize, generators: &[Generator<Vec<u64>>]) -> impl Iterator<Item = u64> {
    let bit = |generator: &Generator<_>, at| u64::from(Bits::get(&generator.vector, at));
    (0..moves).map(move |at| {
        generators.iter().rev().fold(0, |signature, generator| signature << 1 | bit(generator, at))
    })
}

impl Sweepable for Bits {
    fn sweep_work(coset: &Coset<Self>) -> f64 {
        let moves = coset.packing.len();
        let a_solution = 0.1 + moves as f64 / f64::from(1 << block_bits(moves));
        combinations(&coset.generators) * a_solution + 16.0 * moves as f64
    }

    /// Modulo 2 every tariff is plain.
    fn block(&self, generators: &[Generator<Vec<u64>>], _: Tariff) -> Option<Box<dyn Block<Vec<u64>>>> {
        let bits = block_bits(self.len()).min(generators.len());
        let signatures = signatures(self.len(), &generators[..bits]).map(|signature| signature as u32);
        match i16::try_from(self.len()) {
            _ if bits <= LANE_BITS => None,
            Ok(_) => Some(Box::new(Walsh::<i16>::new(signatures, bits))),
            Err(_) => Some(Box::new(Walsh::<i32>::new(signatures, bits))),
        }
    }
}
