//! The Brouwer–Zimmermann algorithm, which proves a short answer among very many solutions.
//!
//! The uses of a few moves, one for each generator, fix a whole solution: they are an *information set*.
//! Cut the moves into many such sets. Once every solution of weight 0, 1, … `level − 1` on a set has been
//! tried, any other weighs at least `level` there, and so at least the sum of the sets' levels in all. Each
//! step raises the level that is cheapest to raise, until that sum reaches the best weight.
//!
//! The last sets may have too few moves left. They borrow some, and try all values of those.
//! Under a limit on uses a set runs out of levels, and then every allowed solution has been tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::level::{Estimate, Level};
use crate::budget::Budget;
use crate::engine::dials::howell_form::{Pivot, reduce, take_pivot};
use crate::engine::dials::packing::Packing;
use crate::engine::dials::tariff::Tariff;
use crate::engine::dials::work_meter::{Halted, WorkMeter};

const MAX_SETS: usize = 1 << 14;
/// An estimate gives up after this many steps.
const MAX_FORECAST: u64 = 1 << 18;

pub(super) struct BrouwerZimmermann {
    sets: Vec<Set>,
    /// The moves that belong to a set.
    taken: Vec<bool>,
    /// The sum of the levels.
    bound: u64,
    tariff: Tariff,
    /// Whether no move is used twice.
    is_binary: bool,
    /// The work of bringing the generators into echelon form, and of trying one solution.
    setup_work: f64,
    try_work: f64,
}

#[derive(Clone)]
struct Set {
    /// Its own moves and then the borrowed ones; empty until the set is first needed.
    columns: Vec<usize>,
    own: usize,
    /// The number of values of the borrowed moves.
    borrowed_values: f64,
    level: u32,
}

impl BrouwerZimmermann {
    pub(super) fn new<P: Packing>(coset: &Coset<P>) -> Self {
        let (moves, own, pass) = (coset.packing.len(), coset.generators.len(), coset.packing.pass_cost());
        let unchosen = Set { columns: Vec::new(), own, borrowed_values: 1.0, level: 0 };
        Self {
            sets: vec![unchosen; moves.div_ceil(own).min(MAX_SETS)],
            taken: vec![false; moves],
            bound: 0,
            tariff: coset.tariff,
            is_binary: coset.tariff.most == Some(1) || coset.packing.moduli().all(|modulus| modulus == 2),
            setup_work: (own * (own + 4)) as f64 * pass + moves as f64,
            try_work: 15.0 + 3.0 * pass + coset.pricing_work(),
        }
    }

    /// Raises levels until the answer is proven, or the next step would take the work past `most`.
    pub(super) fn search<P: Packing>(
        &mut self,
        coset: &Coset<P>,
        incumbent: &mut Incumbent<P::Vector>,
        most: f64,
        budget: &Budget,
    ) -> Result<(), Halted> {
        let (mut meter, mut queue, mut spent) = (WorkMeter::new(budget), self.queue(), 0.0);
        let mut forecast = (u64::MAX, f64::INFINITY);
        while let Some(Reverse((work, index))) = queue.pop() {
            let work = f64::from_bits(work);
            if incumbent.is_proven() || spent + work > most {
                break;
            }
            if most.is_infinite() && forecast.0 != incumbent.weight() {
                forecast = (incumbent.weight(), spent + work + self.work_to_prove(incumbent, f64::INFINITY));
            }
            let pivots = self.pivots(index, coset, &mut meter)?;
            // A set that turns out to need borrowed moves waits for its turn anew.
            if self.step_work(index, self.sets[index].level) <= work {
                let Set { own, level, .. } = self.sets[index];
                let estimate = Estimate { work, try_work: self.try_work, before: spent, total: forecast.1 };
                Level { coset, pivots: &pivots, own, weight: level, incumbent, estimate }.try_all(budget)?;
                self.sets[index].level += 1;
                self.bound += 1;
                let is_all = self.is_past_last(index, level + 1);
                incumbent.bound = incumbent.bound.max(if is_all { incumbent.weight() } else { self.bound });
                spent += work;
            } else {
                spent += self.setup_work;
            }
            incumbent.tick(&mut meter, work, spent / forecast.1)?;
            if self.sets[index].own == 0 {
                queue.retain(|&Reverse((_, other))| other < index);
                self.sets.truncate(index);
            } else {
                queue.push(self.entry(index, self.sets[index].level));
            }
        }
        Ok(())
    }

    /// The work that proving the present best would take, or infinity if that is over `most`.
    pub(super) fn work_to_prove<V: Clone + Ord>(&self, incumbent: &Incumbent<V>, most: f64) -> f64 {
        let steps = incumbent.weight().saturating_sub(self.bound);
        let mut levels: Vec<_> = self.sets.iter().map(|set| set.level).collect();
        let (mut queue, mut total) = (self.queue(), 0.0);
        for step in 0..steps {
            let at_least = if self.tariff.most.is_some() { step } else { steps };
            let Some(Reverse((work, index))) =
                queue.pop().filter(|_| at_least < MAX_FORECAST && total <= most)
            else {
                return f64::INFINITY;
            };
            total += f64::from_bits(work);
            levels[index] += 1;
            if self.is_past_last(index, levels[index]) {
                break;
            }
            queue.push(self.entry(index, levels[index]));
        }
        total
    }

    fn is_past_last(&self, index: usize, level: u32) -> bool {
        self.tariff.most.is_some_and(|most| u64::from(level) > u64::from(most) * self.sets[index].own as u64)
    }

    fn queue(&self) -> BinaryHeap<Reverse<(u64, usize)>> {
        self.sets.iter().enumerate().map(|(index, set)| self.entry(index, set.level)).collect()
    }

    /// The bits of positive floats are in the order of their values.
    fn entry(&self, index: usize, level: u32) -> Reverse<(u64, usize)> {
        Reverse((self.step_work(index, level).to_bits(), index))
    }

    fn step_work(&self, index: usize, level: u32) -> f64 {
        let (set, level) = (&self.sets[index], level as usize);
        // The ways to spend up to `level` uses on the set's own moves, or a little more.
        let choose = |all: usize, some: usize| {
            (0..some.min(all - some)).fold(1.0, |ways, nth| ways * (all - nth) as f64 / (nth + 1) as f64)
        };
        let ways = match self.is_binary {
            true => choose(set.own + 1, level.min(set.own.div_ceil(2))),
            false => choose(set.own + level, level),
        };
        let directions = if self.tariff.backward { 2_f64.powi(level.min(set.own) as i32) } else { 1.0 };
        let allowed = self.tariff.most.map(|_| f64::from(self.tariff.choices(u32::MAX)).powi(set.own as i32));
        let ways = (ways * directions).min(allowed.unwrap_or(f64::INFINITY));
        self.setup_work + (ways * set.borrowed_values).min(1e200) * self.try_work
    }

    /// Brings the generators into echelon form on a set, and chooses its moves if it has none yet.
    fn pivots<P: Packing>(
        &mut self,
        index: usize,
        coset: &Coset<P>,
        meter: &mut WorkMeter,
    ) -> Result<Vec<Pivot<P::Vector>>, Halted> {
        let (set, packing, taken) = (&mut self.sets[index], &coset.packing, &self.taken);
        let is_new = set.columns.is_empty();
        let moves = |is_taken| (0..taken.len()).filter(move |&at| is_new && taken[at] == is_taken);
        let mut rows: Vec<_> = coset.generators.iter().map(|generator| generator.vector.clone()).collect();
        let mut pivots = Vec::new();
        for column in set.columns.iter().copied().chain(moves(false)).chain(moves(true)) {
            let pivot = take_pivot(packing, &mut rows, column, 0);
            meter.spend(rows.len() as f64 * pivot.as_ref().map_or(1.0, |_| packing.pass_cost()))?;
            if let Some(pivot) = pivot {
                pivots.push(pivot);
                if rows.iter().all(|row| P::weight(row) == 0) {
                    break;
                }
            }
        }
        reduce(packing, &mut pivots, meter)?;
        if is_new {
            set.columns = pivots.iter().map(|pivot| pivot.column).collect();
            set.own = set.columns.iter().take_while(|&&column| !taken[column]).count();
            set.borrowed_values = pivots[set.own..].iter().map(|pivot| f64::from(pivot.radix)).product();
            set.columns.iter().for_each(|&column| self.taken[column] = true);
        }
        Ok(pivots)
    }
}
