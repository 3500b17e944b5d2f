//! The weight of one class of cells for each value of the bits that it depends on, and those in order.

use std::sync::{Mutex, PoisonError};

use super::span::parity;
use super::walsh::{Walsh, block_bits};
use crate::budget::Budget;
use crate::engine::dials::packing::{Bits, Packing};
use crate::engine::dials::pulse::{Halted, Pulse, share_out};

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
        let blocks = Mutex::new((0..).zip(weights.chunks_mut(1 << inner)));
        let next_block = || blocks.lock().unwrap_or_else(PoisonError::into_inner).next();
        share_out(budget, f64::from(1 << bits), |_| {
            let (mut rows, mut pulse) = (walsh.scratch(), Pulse::new(budget));
            while let Some((block, weights)) = next_block() {
                let first = cells
                    .iter()
                    .map(|&(signature, base)| base ^ parity(u64::from(signature >> inner & block)));
                walsh.transform(&packing.pack(first), &mut rows);
                for (weights, row) in weights.chunks_mut(rows[0].0.len()).zip(&rows) {
                    weights
                        .iter_mut()
                        .zip(row.0)
                        .for_each(|(weight, value)| *weight = walsh.weight(value) as u16);
                }
                pulse.spend(weights.len() as f64)?;
            }
            Ok(())
        })?;
        Ok(Self { weights })
    }

    /// Higher bits of `index` are ignored.
    #[inline]
    pub(super) fn weight(&self, index: u64) -> usize {
        self.weights[index as usize & (self.weights.len() - 1)].into()
    }
}

/// A table's indices, sorted by their lowest bits (their group) and then by weight.
pub(super) struct Ranking {
    indices: Vec<u32>,
    /// Where each group's indices of each weight start.
    starts: Vec<u32>,
    least: usize,
    range: usize,
}

impl Ranking {
    pub(super) fn new(table: &ClassTable, group_bits: usize, budget: &Budget) -> Result<Self, Halted> {
        let weights = &table.weights;
        let least = usize::from(weights.iter().fold(u16::MAX, |least, &weight| least.min(weight)));
        let range = usize::from(weights.iter().fold(0, |most, &weight| weight.max(most))) - least + 1;
        let bucket =
            |index: usize, weight: u16| index % (1 << group_bits) * range + usize::from(weight) - least;

        // A counting sort, with the counts kept one place on so that they end up as the starts.
        let mut starts = vec![0; (range << group_bits) + 2];
        weights.iter().enumerate().for_each(|(index, &weight)| starts[bucket(index, weight) + 2] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        Pulse::new(budget).spend(weights.len() as f64)?;
        let mut indices = vec![0; weights.len()];
        for (index, &weight) in weights.iter().enumerate() {
            let next = &mut starts[bucket(index, weight) + 1];
            indices[*next as usize] = index as u32;
            *next += 1;
        }
        Ok(Self { indices, starts, least, range })
    }

    pub(super) fn least(&self) -> usize {
        self.least
    }

    /// The first group's indices of at most `weight`, which is not below the least.
    pub(super) fn up_to(&self, weight: usize) -> &[u32] {
        &self.indices[..self.starts[self.range.min(weight - self.least + 1)] as usize]
    }

    /// A group's indices of exactly `weight`, which is not below the least.
    #[inline]
    pub(super) fn with(&self, group: usize, weight: usize) -> &[u32] {
        if weight - self.least >= self.range {
            return &[];
        }
        let bucket = group * self.range + weight - self.least;
        &self.indices[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}
