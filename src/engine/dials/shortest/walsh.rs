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

use std::marker::PhantomData;

use multiversion::multiversion;
use num_traits::{PrimInt, Signed};

use super::coset::{Coset, Generator, combinations};
use super::sweep::{Block, Sweepable, Weigher};
use crate::engine::dials::packing::{Bits, Packing};

const LANE_BITS: usize = 4;
const LANES: usize = 1 << LANE_BITS;

/// A signed number wide enough for the number of moves.
pub(super) trait Lane: PrimInt + Signed + Into<i32> + Send + Sync + 'static {}
impl Lane for i16 {}
impl Lane for i32 {}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row<L>(pub(super) [L; LANES]);

pub(super) struct Walsh<L> {
    /// For each move, its row times 32 plus its lane bits times 2: the lowest bit is left for its sign.
    slots: Vec<u32>,
    bits: usize,
    lane: PhantomData<L>,
}

/// The signature bits of a block. More rows pay off only once there are more moves to add to them.
pub(super) fn block_bits(moves: usize) -> usize {
    LANE_BITS + (moves.max(1).ilog2() as usize + 1).clamp(9, 13)
}

impl<L: Lane> Walsh<L> {
    /// Only the lowest `bits` of each signature count.
    pub(super) fn new(signatures: impl Iterator<Item = u32>, bits: usize) -> Self {
        Self {
            slots: signatures.map(|signature| (signature % (1 << bits)) << 1).collect(),
            bits,
            lane: PhantomData,
        }
    }

    pub(super) fn scratch(&self) -> Vec<Row<L>> {
        vec![Row([L::zero(); LANES]); 1 << self.bits.saturating_sub(LANE_BITS)]
    }

    /// Fills `rows` for the block that starts at the solution `first`, and returns the greatest value.
    pub(super) fn transform(&self, first: &[u64], rows: &mut [Row<L>]) -> L {
        transform(&self.slots, first, rows)
    }

    pub(super) fn weight(&self, unused_less_used: L) -> u32 {
        (self.slots.len() as i32 - unused_less_used.into()) as u32 / 2
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn transform<L: Lane>(slots: &[u32], first: &[u64], rows: &mut [Row<L>]) -> L {
    let sign = |bits: usize| if bits.count_ones().is_multiple_of(2) { L::one() } else { -L::one() };
    let waves: [Row<L>; 2 * LANES] =
        std::array::from_fn(|slot| Row(std::array::from_fn(|lane| sign(slot & (lane << 1 | 1)))));
    rows.fill(Row([L::zero(); LANES]));
    for (slots, mut used) in slots.chunks(64).zip(first.iter().copied()) {
        for &slot in slots {
            let row = &mut rows[slot as usize / waves.len()];
            *row = row.combine(waves[slot as usize % waves.len() + (used & 1) as usize], L::add);
            used >>= 1;
        }
    }
    let mut stride = 1;
    while 8 * stride <= rows.len() {
        butterflies::<L, 8>(rows, stride);
        stride *= 8;
    }
    match rows.len() / stride {
        4 => butterflies::<L, 4>(rows, stride),
        2 => butterflies::<L, 2>(rows, stride),
        _ => {}
    }
    let greatest = rows.iter().fold(rows[0], |greatest, &row| greatest.combine(row, L::max));
    greatest.0.into_iter().fold(L::min_value(), L::max)
}

/// Transforms every `N` rows that are `stride` apart, holding them in registers meanwhile.
#[inline(always)]
fn butterflies<L: Lane, const N: usize>(rows: &mut [Row<L>], stride: usize) {
    for group in rows.chunks_exact_mut(N * stride) {
        for offset in 0..stride {
            let mut held = [group[offset]; N];
            for (index, row) in held.iter_mut().enumerate() {
                *row = group[offset + index * stride];
            }
            for gap in [1, 2, 4] {
                for low in 0..N {
                    if low & gap == 0 && gap < N {
                        let (a, b) = (held[low], held[low + gap]);
                        (held[low], held[low + gap]) = (a.combine(b, L::add), a.combine(b, L::sub));
                    }
                }
            }
            for (index, row) in held.into_iter().enumerate() {
                group[offset + index * stride] = row;
            }
        }
    }
}

impl<L: Lane> Row<L> {
    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(L, L) -> L) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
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
        let mut rows = self.scratch();
        Box::new(move |first, to_match| {
            let greatest = self.transform(first, &mut rows);
            let weight = Some(self.weight(greatest).into()).filter(|&weight| weight <= to_match)?;
            let index = rows.iter().flat_map(|row| row.0).position(|value| value == greatest)?;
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

    fn block(&self, generators: &[Generator<Vec<u64>>]) -> Option<Box<dyn Block<Vec<u64>>>> {
        let bits = block_bits(self.len()).min(generators.len());
        let signatures = signatures(self.len(), &generators[..bits]).map(|signature| signature as u32);
        match i16::try_from(self.len()) {
            _ if bits <= LANE_BITS => None,
            Ok(_) => Some(Box::new(Walsh::<i16>::new(signatures, bits))),
            Err(_) => Some(Box::new(Walsh::<i32>::new(signatures, bits))),
        }
    }
}
