//! Counts the solutions that keep a limit on uses. They are no coset, so elimination can't tell how many.
//!
//! Independent parts multiply. Each is counted by the [`frontier_dp`](super::frontier_dp), or by listing
//! what the limit allows on the pivots of its kernel, whichever is less work.

use num_bigint::BigUint;

use super::coset::{Coset, Generator};
use super::frontier_dp::FrontierDp;
use crate::budget::Budget;
use crate::engine::dials::System;
use crate::engine::dials::packing::{Packing, with_packing};
use crate::engine::dials::tariff::FORBIDDEN;
use crate::engine::dials::work_meter::{Halted, WorkMeter};

/// The allowed solutions of `system` in `coset`, whose generators are in echelon form.
/// Any number from `enough` up may stand for a greater one.
pub(in crate::engine::dials) fn count_allowed<P: Packing>(
    coset: &Coset<P>,
    system: &System,
    enough: u64,
    budget: &Budget,
) -> Result<BigUint, Halted> {
    let meter = &mut WorkMeter::new(budget);
    let groups = coset.independent_groups(meter)?;
    let mut is_fixed = vec![true; coset.packing.len()];
    groups.iter().flat_map(|group| &group.moves).for_each(|&at| is_fixed[at as usize] = false);
    let keeps_limit = (0..is_fixed.len()).all(|at| !is_fixed[at] || is_allowed(coset, &coset.base, at));
    let mut count = BigUint::from(keeps_limit);
    for group in groups {
        if count == BigUint::ZERO {
            break;
        }
        count *= with_packing!(group.moves.iter().map(|&at| coset.packing.modulus(at as usize)), Q => {
            let part = coset.restricted::<Q>(&group, meter)?;
            let listing = Listing::new(&part);
            match FrontierDp::plan(system, &group.moves, &part) {
                _ if part.tariff.most.is_none() => part.generators.iter().map(|each| each.radix).product(),
                Some(plan) if plan.work() < listing.work() => plan.count(meter)?,
                _ => listing.count(0, &part.base, enough, meter)?.into(),
            }
        });
    }
    Ok(count)
}

fn is_allowed<P: Packing>(coset: &Coset<P>, vector: &P::Vector, at: usize) -> bool {
    coset.tariff.price(P::get(vector, at), coset.packing.modulus(at)) < FORBIDDEN
}

struct Listing<'a, P: Packing> {
    coset: &'a Coset<P>,
    /// The first move that each generator changes, and then the number of moves.
    pivots: Vec<usize>,
}

impl<'a, P: Packing> Listing<'a, P> {
    fn new(coset: &'a Coset<P>) -> Self {
        let pivot = |generator: &Generator<_>| {
            coset.packing.unpack(&generator.vector).take_while(|&value| value == 0).count()
        };
        Self { coset, pivots: coset.generators.iter().map(pivot).chain([coset.packing.len()]).collect() }
    }

    fn work(&self) -> f64 {
        let Coset { packing, generators, tariff, .. } = self.coset;
        let branches = |(generator, &pivot): (&Generator<_>, _)| {
            f64::from(generator.radix.min(tariff.choices(packing.modulus(pivot))))
        };
        generators.iter().zip(&self.pivots).map(branches).product::<f64>() * 2.0 * packing.pass_cost()
    }

    /// Counts on from `vector`, which is settled and allowed up to the pivot of generator `next`.
    fn count(
        &self,
        next: usize,
        vector: &P::Vector,
        enough: u64,
        meter: &mut WorkMeter,
    ) -> Result<u64, Halted> {
        let Coset { packing, generators, tariff, .. } = self.coset;
        let Some(generator) = generators.get(next) else { return Ok(1) };
        let (pivot, mut branch, mut count) = (self.pivots[next], vector.clone(), 0);
        let (order, now) = (packing.modulus(pivot), P::get(vector, pivot));
        let step = order / generator.radix;
        for value in tariff.values(order).filter(|value| value % step == now % step) {
            meter.spend(2.0 * packing.pass_cost())?;
            branch.clone_from(vector);
            packing.add(&mut branch, &generator.vector, (value + order - now) % order / step, pivot);
            if (pivot + 1..self.pivots[next + 1]).all(|at| is_allowed(self.coset, &branch, at)) {
                count += self.count(next + 1, &branch, enough - count, meter)?;
            }
            if count >= enough {
                break;
            }
        }
        Ok(count)
    }
}
