//! Finds the lightest of 2ᵏ solutions of a board modulo 2 in about the square root of that many steps.
//!
//! Sort the cells into four classes by the parity of their row and column. On a square board each class
//! turns out to depend on only about half of the kernel's bits, so its weight can be tabulated; and either
//! diagonal pair of classes fixes nearly the whole solution. The lightest solution is light on at least
//! one of the pairs. So go through the values of both pairs in rising weight, look up the other two
//! classes for each, and stop when the two weights reached add up to the best total.
//!
//! Nothing of this is assumed: the ranks are measured, and the work is estimated from them.
//! Each pair numbers the solutions in a basis of its own, so that table indices are runs of bits:
//!
//! ```text
//! high  [ neither class | second alone | shared | first alone ]  low
//!                                      └─── first's index ────┘
//!                       └─── second's index ────┘
//! ```

use super::class_table::{ClassTable, Ranking};
use super::coset::Coset;
use super::incumbent::Incumbent;
use super::span::{LinearMap, Span, intersection};
use super::walsh_hadamard::signatures;
use crate::budget::Budget;
use crate::engine::dials::packing::{Bits, Packing};
use crate::engine::dials::work_meter::{Halted, WorkMeter, threads_for};
use crate::threads::Jobs;

/// An entry takes 2 bytes, and at worst 6 with its rank: about 600 MB.
const MAX_ENTRIES: f64 = 101e6;
const MAX_SHARED_BITS: usize = 10;
const STEP_WORK: f64 = 5.0;
/// The entries of the first class that make a job.
const JOB: usize = 64;

pub(super) struct ParityClasses {
    pairs: [Pair; 2],
}

struct Pair {
    /// For each cell of the two classes, its signature and whether the coset's base presses it.
    cells: [Vec<(u64, u32)>; 2],
    /// Bit `i` of a solution's number in this pair is its parity with `basis[i]`.
    basis: Vec<u64>,
    first_alone: usize,
    shared: usize,
    second_alone: usize,
}

/// A pair with its tables, ready to be gone through.
struct Side {
    tables: [ClassTable; 2],
    rankings: [Ranking; 2],
    shared_from: usize,
    shared_bits: usize,
    free_from: usize,
    free_bits: usize,
    /// From a solution's number here to its number in the other pair, and to its generators.
    to_other: LinearMap,
    to_generators: LinearMap,
}

impl ParityClasses {
    /// `class_of` gives a cell's row parity times 2 plus its column parity.
    pub(super) fn detect(coset: &Coset<Bits>, class_of: impl Fn(usize) -> usize) -> Option<Self> {
        let bits = Some(coset.generators.len()).filter(|&bits| bits < 64)?;
        let mut classes: [Vec<_>; 4] = Default::default();
        for (at, signature) in signatures(coset.packing.len(), &coset.generators).enumerate() {
            let class = &mut classes[class_of(at)];
            class.push((signature, Bits::get(&coset.base, at)));
            if class.len() > ClassTable::MAX_CELLS {
                return None;
            }
        }
        let [even_even, even_odd, odd_even, odd_odd] = classes;
        let found =
            Self { pairs: [Pair::new([even_even, odd_odd], bits), Pair::new([even_odd, odd_even], bits)] };
        (found.entries() <= MAX_ENTRIES && found.pairs.iter().all(|pair| pair.shared <= MAX_SHARED_BITS))
            .then_some(found)
    }

    fn entries(&self) -> f64 {
        self.pairs.iter().flat_map(Pair::index_bits).map(|bits| (bits as f64).exp2()).sum()
    }

    pub(super) fn work(&self) -> f64 {
        let steps = |pair: &Pair| ((2 * pair.basis.len() - pair.fixed_bits()) as f64 / 2.0).exp2();
        4.0 * self.entries() + 8.0 * STEP_WORK * self.pairs.iter().map(steps).sum::<f64>()
    }

    /// `solution` makes the vector for a choice of generators, a bit each.
    pub(super) fn search<V: Clone + Ord + Send>(
        &self,
        solution: impl Fn(u64) -> V + Sync,
        incumbent: &mut Incumbent<V>,
        budget: &Budget,
    ) -> Result<(), Halted> {
        let [one, other] = &self.pairs;
        let mut sides = [one.tabulate(other, budget)?, other.tabulate(one, budget)?];
        let mut weights = [0, 1].map(|side| sides[side].rankings.iter().map(Ranking::least).sum::<usize>());
        let mut steps = [0, 1].map(|side| sides[side].prepare(weights[side]));
        let (mut meter, mut spent) = (WorkMeter::new(budget), 0.0);
        loop {
            incumbent.bound = incumbent.bound.max((weights[0] + weights[1]) as u64);
            if incumbent.is_proven() {
                return Ok(());
            }
            let side = usize::from(steps[1] < steps[0]);
            let done = (spent / self.work()).min(0.99);
            let (own, other, shared) = (&sides[side], &sides[1 - side], &*incumbent);
            let worker = |jobs: &Jobs, budget: &Budget| {
                let mut meter = WorkMeter::new(budget);
                let offer = |total, number| shared.offer(total, || solution(own.to_generators.apply(number)));
                own.try_all(weights[side], other, jobs, offer, |work| shared.tick(&mut meter, work, done))
            };
            let endings = threads_for(steps[side] * STEP_WORK, budget).on_threads(usize::MAX, worker);
            endings.into_iter().collect::<Result<(), _>>()?;
            budget.add_steps(steps[side] as u64);
            spent += steps[side] * STEP_WORK;
            incumbent.tick(&mut meter, steps[side] * STEP_WORK, done)?;
            weights[side] += 1;
            steps[side] = sides[side].prepare(weights[side]);
        }
    }
}

impl Pair {
    fn new(cells: [Vec<(u64, u32)>; 2], bits: usize) -> Self {
        let [first, second] =
            cells.each_ref().map(|cells| Span::default().extend(cells.iter().map(|cell| cell.0)));
        let mut span = Span::default();
        let shared = span.extend(intersection(&first, &second));
        let [first, second] = [first, second].map(|basis| span.extend(basis));
        let neither = span.extend((0..bits).map(|bit| 1 << bit));
        let (first_alone, second_alone) = (first.len(), second.len());
        Self {
            cells,
            first_alone,
            shared: shared.len(),
            second_alone,
            basis: [first, shared, second, neither].concat(),
        }
    }

    fn index_bits(&self) -> [usize; 2] {
        [self.first_alone + self.shared, self.shared + self.second_alone]
    }

    fn fixed_bits(&self) -> usize {
        self.first_alone + self.shared + self.second_alone
    }

    fn tabulate(&self, other: &Self, budget: &Budget) -> Result<Side, Halted> {
        let (span, bits) = (Span::of_basis(&self.basis), self.basis.len());
        let table = |class: usize, shift: usize| {
            let cells = self.cells[class]
                .iter()
                .map(|&(signature, base)| ((span.express(signature).1 >> shift) as u32, base));
            ClassTable::new(&cells.collect::<Vec<_>>(), self.index_bits()[class], budget)
        };
        let tables = [table(0, 0)?, table(1, self.first_alone)?];
        let rankings = [Ranking::new(&tables[0], 0, 0), Ranking::new(&tables[1], self.shared, 0)];
        let map_to = |basis: &mut dyn Iterator<Item = u64>| {
            let rows: Vec<u64> = basis.map(|vector| span.express(vector).1).collect();
            let image = |bit: usize| rows.iter().rev().fold(0, |image, row| image << 1 | row >> bit & 1);
            LinearMap::new(&(0..bits).map(image).collect::<Vec<_>>())
        };
        Ok(Side {
            tables,
            rankings,
            shared_from: self.first_alone,
            shared_bits: self.shared,
            free_from: self.fixed_bits(),
            free_bits: bits - self.fixed_bits(),
            to_other: map_to(&mut other.basis.iter().copied()),
            to_generators: map_to(&mut (0..bits).map(|bit| 1 << bit)),
        })
    }
}

impl Side {
    /// The entries of the first class that can be part of `weight`, in runs that leave the same rest.
    fn firsts(&self, weight: usize) -> impl Iterator<Item = (&[u32], usize)> {
        let [first, second] = &self.rankings;
        (first.least()..=weight - second.least()).map(move |own| (first.with(0, own), weight - own))
    }

    /// The entries of the second class that go with entry `first`, and weigh `rest`.
    #[inline]
    fn partners(&self, first: u32, rest: usize) -> &[u32] {
        self.rankings[1].with(first as usize >> self.shared_from, rest)
    }

    /// Gets ready for the solutions that have `weight` on this pair, and returns their number.
    fn prepare(&mut self, weight: usize) -> f64 {
        for (class, group_bits) in [0, self.shared_bits].into_iter().enumerate() {
            let needed = weight - self.rankings[1 - class].least();
            if !self.rankings[class].covers(needed) {
                self.rankings[class] = Ranking::new(&self.tables[class], group_bits, needed);
            }
        }
        let pairs = |(firsts, rest): (&[u32], _)| {
            firsts.iter().map(|&first| self.partners(first, rest).len() as u64).sum::<u64>()
        };
        self.firsts(weight).map(pairs).sum::<u64>() as f64 * (self.free_bits as f64).exp2()
    }

    /// Offers the total weight and the number of the solutions that have `weight` on this pair.
    fn try_all(
        &self,
        weight: usize,
        other: &Self,
        jobs: &Jobs,
        offer: impl Fn(u64, u64),
        mut tick: impl FnMut(f64) -> Result<(), Halted>,
    ) -> Result<(), Halted> {
        let runs =
            self.firsts(weight).flat_map(|(firsts, rest)| firsts.chunks(JOB).map(move |job| (job, rest)));
        let (mut drawn, mut numbers) = (jobs.take(), Vec::new());
        for (job, (firsts, rest)) in (0..).zip(runs) {
            if job != drawn {
                continue;
            }
            drawn = jobs.take();
            for free in 0..1 << self.free_bits {
                for &first in firsts {
                    let known = u64::from(first) | free << self.free_from;
                    let partners = self.partners(first, rest).iter();
                    numbers.extend(partners.map(|&second| known | u64::from(second) << self.shared_from));
                }
                tick((numbers.len() + firsts.len()) as f64 * STEP_WORK)?;
                for number in numbers.drain(..) {
                    let there = self.to_other.apply(number);
                    let weight_there =
                        other.tables[0].weight(there) + other.tables[1].weight(there >> other.shared_from);
                    offer((weight + weight_there) as u64, number);
                }
            }
        }
        Ok(())
    }
}
