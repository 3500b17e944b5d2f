//! The weight of one class of cells for each value of the bits that it depends on, and those in order.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::span::parity;
use super::walsh_hadamard::{Walsh, block_bits};
use crate::budget::Budget;
use crate::engine::dials::packing::{Bits, Packing};
use crate::engine::dials::work_meter::{Halted, WorkMeter, threads_for};

const CHUNK: usize = 1024;

pub(super) struct ClassTable {
    weights: Vec<u16>,
}

impl ClassTable {
    pub(super) const MAX_CELLS: usize = i16::MAX as usize;

    /// `cells` holds each cell's signature of `bits` bits, and its value at index 0.
    pub(super) fn new(cells: &[(u32, u32)], bits: usize, budget: &Budget) -> Result<Self, Halted> {
        let inner = block_bits(cells.len()).min(bits);
        let walsh = Walsh::<i16>::new(cells.iter().map(|&(signature, _)| signature), inner);
        let packing = Bits::new(cells.iter().map(|_| 2));
        let mut weights = vec![0; 1 << bits];
        let (blocks, is_halted) = (weights.chunks_mut(1 << inner).enumerate(), AtomicBool::new(false));
        let scratch = || (Vec::new(), WorkMeter::new(budget));
        threads_for(f64::from(1 << bits), budget).map_each_with(
            blocks,
            scratch,
            |(scratch, meter), (block, weights)| {
                if is_halted.load(Relaxed) {
                    return;
                }
                let first = cells
                    .iter()
                    .map(|&(signature, base)| base ^ parity(u64::from(signature >> inner) & block as u64));
                let (values, _) = walsh.transform(&packing.pack(first), scratch);
                weights
                    .iter_mut()
                    .zip(values)
                    .for_each(|(weight, &value)| *weight = walsh.weight(value) as u16);
                if meter.spend(weights.len() as f64).is_err() {
                    is_halted.store(true, Relaxed);
                }
            },
        );
        if is_halted.into_inner() { Err(Halted) } else { Ok(Self { weights }) }
    }

    /// Higher bits of `index` are ignored.
    #[inline]
    pub(super) fn weight(&self, index: u64) -> usize {
        self.weights[index as usize & (self.weights.len() - 1)].into()
    }
}

/// A table's lighter indices, sorted by their lowest bits (their group) and then by weight.
pub(super) struct Ranking {
    indices: Vec<u32>,
    /// Where each group's indices of each weight start.
    starts: Vec<u32>,
    least: usize,
    /// The heaviest weight that is ranked.
    ceiling: usize,
    is_whole: bool,
}

impl Ranking {
    /// Ranks at least the weights up to `needed`. Searches seldom get past the lightest few, and
    /// sorting all would take most of their time.
    pub(super) fn new(table: &ClassTable, group_bits: usize, needed: usize) -> Self {
        let weights = &table.weights;
        let (least, most) = weights
            .iter()
            .fold((u16::MAX, 0), |(least, most), &weight| (least.min(weight), weight.max(most)));
        let mut sample: Vec<_> = weights.iter().copied().step_by(weights.len() >> 10 | 1).collect();
        sample.sort_unstable();
        let quantiles = [16, 4].map(|share| sample[sample.len() / share]);
        let ceiling = quantiles.into_iter().find(|&weight| usize::from(weight) >= needed).unwrap_or(most);

        let mut light = Vec::new();
        for (start, chunk) in (0..).step_by(CHUNK).zip(weights.chunks(CHUNK)) {
            // Writing every index and keeping some has no branch to mispredict.
            let (mut found, mut count) = ([0; CHUNK], 0);
            for (index, &weight) in (start..).zip(chunk) {
                found[count % CHUNK] = index;
                count += usize::from(weight <= ceiling);
            }
            light.extend_from_slice(&found[..count]);
        }

        // A counting sort, with the counts kept one place on so that they end up as the starts.
        let range = usize::from(ceiling - least) + 1;
        let bucket = |index: u32| {
            index as usize % (1 << group_bits) * range + usize::from(weights[index as usize] - least)
        };
        let mut starts = vec![0; (range << group_bits) + 2];
        light.iter().for_each(|&index| starts[bucket(index) + 2] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut indices = vec![0; light.len()];
        for index in light {
            let next = &mut starts[bucket(index) + 1];
            indices[*next as usize] = index;
            *next += 1;
        }
        Self { indices, starts, least: least.into(), ceiling: ceiling.into(), is_whole: ceiling == most }
    }

    pub(super) fn least(&self) -> usize {
        self.least
    }

    pub(super) fn covers(&self, weight: usize) -> bool {
        self.is_whole || weight <= self.ceiling
    }

    /// A group's indices of a `weight` that is covered, and not below the least.
    #[inline]
    pub(super) fn with(&self, group: usize, weight: usize) -> &[u32] {
        if weight > self.ceiling {
            return &[];
        }
        let bucket = group * (self.ceiling - self.least + 1) + weight - self.least;
        &self.indices[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}
