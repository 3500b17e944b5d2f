//! Weighs a block of solutions for any moduli, 128 side by side.
//!
//! A solution is the block's first plus an offset from a table. Its weight is the sum of their weights,
//! less a modulus for each counter that wraps around. So all that is left to do for a counter is one
//! comparison and one count, which a vector register does for 32 solutions at once.
//! Under a tariff that isn't plain, each counter is priced in full, from the same table.

use std::ops::Range;

use multiversion::multiversion;
use num_traits::{AsPrimitive, PrimInt};

use super::coset::{Coset, Generator, add_combination, combinations};
use super::sweep::{Block, Sweepable, Weigher};
use crate::engine::dials::packing::{Bytes, Packing, Words};
use crate::engine::dials::tariff::Tariff;

const LANES: usize = 128;
const MAX_BLOCK: f64 = 4096.0;
const MAX_TABLE_BYTES: f64 = 64e6;

/// A signed number that holds a counter.
trait Lane: PrimInt + Into<i32> + From<bool> + Send + Sync + 'static {}
impl Lane for i8 {}
impl Lane for i32 {}

struct Wraps<P: Packing, L> {
    generators: usize,
    tariff: Tariff,
    moduli: Vec<u32>,
    /// Counters that share a modulus, few enough for a lane to count.
    runs: Vec<Range<usize>>,
    /// For each 128 offsets, their values in each counter. The last are padded with the offset 0.
    offsets: Vec<[L; LANES]>,
    offset_weights: Vec<[i32; LANES]>,
    layout: std::marker::PhantomData<P>,
}

impl<P: Packing, L: Lane> Wraps<P, L>
where
    u32: AsPrimitive<L>,
{
    fn new(packing: &P, generators: &[Generator<P::Vector>], tariff: Tariff) -> Self {
        let (size, moduli) = (combinations(generators) as usize, packing.moduli().collect::<Vec<_>>());
        let mut offsets = vec![[L::zero(); LANES]; size.div_ceil(LANES) * moduli.len()];
        let mut offset_weights = vec![[0; LANES]; size.div_ceil(LANES)];
        for index in 0..size {
            let mut offset = packing.pack(std::iter::empty());
            add_combination(packing, &mut offset, generators, index as u64);
            offset_weights[index / LANES][index % LANES] = P::weight(&offset) as i32;
            let table = &mut offsets[index / LANES * moduli.len()..];
            table
                .iter_mut()
                .zip(packing.unpack(&offset))
                .for_each(|(row, value)| row[index % LANES] = value.as_());
        }
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (at, &modulus) in moduli.iter().enumerate() {
            match runs.last_mut() {
                Some(run) if moduli[run.start] == modulus && run.len() < i8::MAX as usize => run.end += 1,
                _ => runs.push(at..at + 1),
            }
        }
        Self {
            generators: generators.len(),
            tariff,
            moduli,
            runs,
            offsets,
            offset_weights,
            layout: std::marker::PhantomData,
        }
    }
}

impl<P: Packing, L: Lane> Block<P::Vector> for Wraps<P, L>
where
    u32: AsPrimitive<L>,
{
    fn generators(&self) -> usize {
        self.generators
    }

    fn work(&self) -> f64 {
        (self.offsets.len() * size_of::<L>() + 30 * self.runs.len() * self.offset_weights.len()) as f64
    }

    fn weigher(&self) -> Weigher<'_, P::Vector> {
        let mut room = vec![L::zero(); self.moduli.len()];
        Box::new(move |first, to_match| {
            for (at, (room, modulus)) in room.iter_mut().zip(&self.moduli).enumerate() {
                *room = (modulus - 1 - P::get(first, at)).as_();
            }
            if !self.tariff.is_plain() {
                let (weight, index) = cheapest(&self.offsets, &room, &self.moduli, self.tariff)?;
                return (weight <= to_match).then_some((weight, index as u64));
            }
            let (change, index) =
                lightest(&self.offsets, &self.offset_weights, &room, &self.runs, &self.moduli);
            let weight = P::weight(first).saturating_add_signed(change.into());
            (weight <= to_match).then_some((weight, index as u64))
        })
    }
}

/// The least change of weight that an offset makes, and the first offset that makes it.
/// A counter wraps around if the offset is more than its `room`.
#[multiversion(targets("x86_64+avx2"))]
fn lightest<L: Lane>(
    offsets: &[[L; LANES]],
    offset_weights: &[[i32; LANES]],
    room: &[L],
    runs: &[Range<usize>],
    moduli: &[u32],
) -> (i32, usize) {
    let mut lightest = (i32::MAX, 0);
    for (chunk, (offsets, &weights)) in offsets.chunks_exact(room.len()).zip(offset_weights).enumerate() {
        let mut changes = weights;
        for run in runs {
            let mut wraps = [L::zero(); LANES];
            for (values, &room) in offsets[run.clone()].iter().zip(&room[run.clone()]) {
                for lane in 0..LANES {
                    wraps[lane] = wraps[lane] + (values[lane] > room).into();
                }
            }
            let modulus = moduli[run.start] as i32;
            for lane in 0..LANES {
                changes[lane] -= modulus * wraps[lane].into();
            }
        }
        let least = changes.iter().fold(i32::MAX, |least, &change| least.min(change));
        if least < lightest.0 {
            lightest = (least, chunk * LANES + changes.iter().take_while(|&&change| change != least).count());
        }
    }
    lightest
}

/// The least price of a solution that keeps the limit, and the first offset that gives it.
#[multiversion(targets("x86_64+avx2"))]
fn cheapest<L: Lane>(
    offsets: &[[L; LANES]],
    room: &[L],
    moduli: &[u32],
    tariff: Tariff,
) -> Option<(u64, usize)> {
    let (most, mut cheapest) = (tariff.most.unwrap_or(u32::MAX), (u32::MAX, 0));
    for (chunk, offsets) in offsets.chunks_exact(room.len()).enumerate() {
        let (mut totals, mut dearest) = ([0_u32; LANES], [0_u32; LANES]);
        for ((values, &room), &modulus) in offsets.iter().zip(room).zip(moduli) {
            let first = modulus - 1 - room.into() as u32;
            let way_back = if tariff.backward { modulus } else { u32::MAX };
            for lane in 0..LANES {
                let sum = first + values[lane].into() as u32;
                let value = sum.min(sum.wrapping_sub(modulus));
                let price = value.min(way_back - value);
                totals[lane] += price;
                dearest[lane] = dearest[lane].max(price);
            }
        }
        for lane in 0..LANES {
            if totals[lane] < cheapest.0 && dearest[lane] <= most {
                cheapest = (totals[lane], chunk * LANES + lane);
            }
        }
    }
    (cheapest.0 < u32::MAX).then_some((cheapest.0.into(), cheapest.1))
}

/// The bytes of a lane, and how many generators make a block; none where a table doesn't pay or fit.
fn plan<P: Packing>(packing: &P, generators: &[Generator<P::Vector>]) -> Option<(usize, usize)> {
    let lane = if packing.moduli().all(|modulus| modulus <= 128) { 1 } else { 4 };
    let affordable = MAX_TABLE_BYTES / (lane * packing.len()) as f64;
    let weights_fit = packing.moduli().map(u64::from).sum::<u64>() <= i32::MAX as u64;
    let all = combinations(generators);
    // Building the table costs as much as some hundred blocks, so a small search gets a small one.
    let size = affordable.min(MAX_BLOCK).min(all.sqrt().max(LANES as f64));
    let count =
        (1..=generators.len()).take_while(|&count| combinations(&generators[..count]) <= size).count();
    (weights_fit && affordable >= LANES as f64 && all > LANES as f64).then_some((lane, count))
}

macro_rules! sweep_by_wraps {
    ($($packing:ty),*) => {$(
        impl Sweepable for $packing {
            fn sweep_work(coset: &Coset<Self>) -> f64 {
                let a_solution = match plan(&coset.packing, &coset.generators) {
                    Some(_) if !coset.tariff.is_plain() => 1.0 + coset.pricing_work() / 8.0,
                    Some((lane, _)) => 0.3 + (lane * coset.packing.len()) as f64 / LANES as f64,
                    None => 4.0 * coset.packing.pass_cost() + coset.pricing_work(),
                };
                combinations(&coset.generators) * a_solution
            }

            fn block(
                &self,
                generators: &[Generator<Self::Vector>],
                tariff: Tariff,
            ) -> Option<Box<dyn Block<Self::Vector>>> {
                Some(match plan(self, generators)? {
                    (1, count) => Box::new(Wraps::<Self, i8>::new(self, &generators[..count], tariff)),
                    (_, count) => Box::new(Wraps::<Self, i32>::new(self, &generators[..count], tariff)),
                })
            }
        }
    )*};
}
sweep_by_wraps!(Bytes, Words);
