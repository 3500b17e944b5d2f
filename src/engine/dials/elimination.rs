//! Solves `A·x = b` for any `b`, and finds the kernel: the combinations of moves that change nothing.
//!
//! A row is a combination of moves, written `(what it does to the dials | how often it uses each move)`.
//! In echelon form, the rows with a pivot among the dials set one dial after another, and the rest
//! are the kernel.

use num_bigint::BigUint;

use super::howell_form::{Pivot, reduce, take_pivot};
use super::packing::Packing;
use super::shortest::{Coset, Generator};
use super::tariff::Tariff;
use super::work_meter::{Halted, WorkMeter};
use crate::budget::Budget;

pub(super) struct Elimination<P: Packing> {
    packing: P,
    dials: usize,
    image: Vec<Pivot<P::Vector>>,
    kernel: Vec<Pivot<P::Vector>>,
}

impl<P: Packing> Elimination<P> {
    /// `effects` gives, for each move in turn, what it does to every dial.
    pub(super) fn new<E: Iterator<Item = u32>>(
        positions: &[u32],
        orders: &[u32],
        effects: impl Iterator<Item = E>,
        budget: &Budget,
    ) -> Result<Self, Halted> {
        let packing = P::new(positions.iter().chain(orders).copied());
        let (mut meter, mut rows) = (WorkMeter::new(budget), Vec::new());
        for (index, effect) in effects.enumerate().filter(|&(index, _)| orders[index] > 1) {
            let mut row = packing.pack(effect);
            P::set_one(&mut row, positions.len() + index);
            rows.push(row);
            meter.spend(positions.len() as f64)?;
        }
        let mut image = Vec::new();
        for column in 0..packing.len() {
            image.extend(take_pivot(&packing, &mut rows, column, column));
            let left = rows.len() as f64 / orders.len().max(1) as f64;
            meter.advance(rows.len() as f64 * packing.pass_cost(), 1.0 - left * left)?;
        }
        let mut kernel = image.split_off(image.partition_point(|pivot| pivot.column < positions.len()));
        reduce(&packing, &mut kernel, &mut meter)?;
        Ok(Self { packing, dials: positions.len(), image, kernel })
    }

    /// How often to use each move to bring dials that show `offsets` to 0, if that can be done.
    pub(super) fn solve(&self, offsets: impl Iterator<Item = u32>) -> Option<Vec<u32>> {
        let mut row = self.packing.pack(offsets);
        for pivot in self.image.iter().chain(&self.kernel) {
            pivot.settle(&self.packing, &mut row, pivot.column);
        }
        (0..self.dials).all(|dial| P::get(&row, dial) == 0).then(|| self.uses(&row).collect())
    }

    /// The generators of the kernel, each with its radix.
    pub(super) fn kernel(&self) -> impl ExactSizeIterator<Item = (impl Iterator<Item = u32>, u32)> {
        self.kernel.iter().map(|pivot| (self.uses(&pivot.row), pivot.radix))
    }

    /// All the solutions, given one.
    pub(super) fn coset(&self, solution: &[u32], tariff: Tariff) -> Coset<P> {
        let packing = P::new(self.packing.moduli().skip(self.dials));
        let generators =
            self.kernel().map(|(uses, radix)| Generator { vector: packing.pack(uses), radix }).collect();
        Coset { base: packing.pack(solution.iter().copied()), packing, generators, tariff }
    }

    pub(super) fn solve_work(&self) -> f64 {
        self.packing.len() as f64 * self.packing.pass_cost()
    }

    /// The number of solutions of a puzzle that has any.
    pub(super) fn kernel_size(&self) -> BigUint {
        self.kernel.iter().map(|pivot| pivot.radix).product()
    }

    /// Dials that tell apart all the states that moves can reach.
    pub(super) fn telling_dials(&self) -> impl Iterator<Item = usize> {
        self.image.iter().map(|pivot| pivot.column)
    }

    fn uses(&self, row: &P::Vector) -> impl Iterator<Item = u32> {
        (self.dials..self.packing.len()).map(|at| P::get(row, at))
    }
}
