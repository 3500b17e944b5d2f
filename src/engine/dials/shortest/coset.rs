//! The set of all solutions, and its split into groups of moves that have no bearing on each other.

use crate::engine::dials::packing::{Bits, Packing};
use crate::engine::dials::tariff::Tariff;
use crate::engine::dials::work_meter::{Halted, WorkMeter};

/// Every `base + t₁·generator₁ + t₂·generator₂ + …` with `0 ≤ tᵢ < radixᵢ`.
pub(crate) struct Coset<P: Packing> {
    pub(crate) packing: P,
    pub(crate) base: P::Vector,
    pub(crate) generators: Vec<Generator<P::Vector>>,
    pub(crate) tariff: Tariff,
}

#[derive(Clone)]
pub(crate) struct Generator<V> {
    pub(crate) vector: V,
    pub(crate) radix: u32,
}

/// Some generators, and the moves that they, and no others, change.
pub(super) struct Group {
    generators: Vec<usize>,
    pub(super) moves: Vec<u32>,
}

/// The number of sums of `generators`, or a number too large to search.
pub(super) fn combinations<V>(generators: &[Generator<V>]) -> f64 {
    generators.iter().fold(1.0, |size, generator| (size * f64::from(generator.radix)).min(1e200))
}

/// Adds the sum of `generators` whose factors are the digits of `index`.
pub(super) fn add_combination<P: Packing>(
    packing: &P,
    vector: &mut P::Vector,
    generators: &[Generator<P::Vector>],
    mut index: u64,
) {
    for Generator { vector: generator, radix } in generators {
        if index == 0 {
            break;
        }
        packing.add(vector, generator, (index % u64::from(*radix)) as u32, 0);
        index /= u64::from(*radix);
    }
}

impl<P: Packing> Coset<P> {
    #[inline]
    pub(super) fn weight(&self, vector: &P::Vector) -> u64 {
        self.tariff.weight(&self.packing, vector)
    }

    /// About the nanoseconds that weighing takes beyond a plain sum.
    pub(super) fn pricing_work(&self) -> f64 {
        if self.tariff.is_plain() { 0.0 } else { self.packing.len() as f64 }
    }

    /// The solution whose factors are the digits of `index`.
    pub(super) fn solution(&self, index: u64) -> P::Vector {
        let mut vector = self.base.clone();
        add_combination(&self.packing, &mut vector, &self.generators, index);
        vector
    }

    /// The finest split, if the generators are in reduced echelon form.
    pub(super) fn independent_groups(&self, meter: &mut WorkMeter) -> Result<Vec<Group>, Halted> {
        let sets = Bits::new(self.packing.moduli());
        let mut groups: Vec<(Vec<usize>, Vec<u64>)> = Vec::new();
        for (index, generator) in self.generators.iter().enumerate() {
            let mut changed = sets.pack(self.packing.unpack(&generator.vector).map(|value| value.min(1)));
            let mut members = vec![index];
            groups.retain_mut(|(others, theirs)| {
                let is_apart = changed.iter().zip(&*theirs).all(|(ours, theirs)| ours & theirs == 0);
                if !is_apart {
                    members.append(others);
                    changed.iter_mut().zip(&*theirs).for_each(|(ours, theirs)| *ours |= theirs);
                }
                is_apart
            });
            groups.push((members, changed));
            meter.spend(sets.len() as f64 + groups.len() as f64 * sets.pass_cost())?;
        }
        let group = |(mut generators, changed): (Vec<usize>, Vec<u64>)| {
            generators.sort_unstable();
            let moves = (0..sets.len() as u32).filter(|&at| Bits::get(&changed, at as usize) == 1).collect();
            Group { generators, moves }
        };
        Ok(groups.into_iter().map(group).collect())
    }

    pub(super) fn restricted<Q: Packing>(
        &self,
        group: &Group,
        meter: &mut WorkMeter,
    ) -> Result<Coset<Q>, Halted> {
        let moves = || group.moves.iter().map(|&at| at as usize);
        let packing = Q::new(moves().map(|at| self.packing.modulus(at)));
        let restrict = |vector| packing.pack(moves().map(|at| P::get(vector, at)));
        let mut generators = Vec::new();
        for &index in &group.generators {
            let Generator { vector, radix } = &self.generators[index];
            generators.push(Generator { vector: restrict(vector), radix: *radix });
            meter.spend(packing.len() as f64)?;
        }
        let base = restrict(&self.base);
        Ok(Coset { tariff: self.tariff.as_it_binds(packing.moduli()), packing, base, generators })
    }
}
