//! Solves a board through the small system that chasing leaves: what the seeds do to the cells left over.
//!
//! What is to be solved is given as *offsets*: how far each cell is past its goal. A board with several
//! goals has several lists of them.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::elimination::Elimination;
use super::goals::best_of;
use super::howell_form::take_pivot;
use super::invariant::Invariant;
use super::packing::{Packing, sum_bytes};
use super::seed_effects::{Effects, side_by_side};
use super::shortest::{Coset, Generator, Hints, lightest, stopped, sweep_by};
use super::tariff::Tariff;
use super::work_meter::{Halted, WorkMeter};
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome};

/// The searches hold up to three copies of the kernel. A larger one is left as seeds.
pub(super) const MAX_KERNEL_BITS: u64 = 1 << 30;
/// The cells to chase in looking for a simpler invariant than the first.
const INVARIANT_CELLS: usize = 1 << 22;

/// A way to work out all the presses of a board from a few of them, the seeds.
pub(super) trait Chaser: Sync + Sized {
    fn states(&self) -> u8;
    fn presses(&self) -> usize;
    fn seeds(&self) -> usize;
    /// The number of cells that no press is left to fix.
    fn left_over(&self) -> usize;

    /// Chases a board that is `offsets` past its goal, or at its goal if there are none. Hands the presses
    /// to `on_row`, some at a time, and returns what the cells left over still need.
    /// A cell is `L` bytes, for many seedings side by side: a byte each, or modulo 2 a bit each.
    fn run<const L: usize>(
        &self,
        seeds: &[[u8; L]],
        offsets: Option<&[[u8; L]]>,
        on_row: impl FnMut(&[[u8; L]]) -> Result<(), Halted>,
    ) -> Result<Vec<[u8; L]>, Halted>;

    /// The effect of each seed in turn.
    fn seed_effects(&self, budget: &Budget) -> Result<Effects<'_>, Halted> {
        side_by_side(self, budget)
    }

    fn hints(&self, offsets: &[u8], tariff: Tariff) -> Hints<'_>;
}

/// Evaluates `$body` with `$chased` as the [`Chased`] of a chaser, or the halt, in the layout for its states.
macro_rules! with_chased {
    ($chaser:expr, $budget:expr, $chased:ident => $body:expr) => {{
        use $crate::engine::dials::chased::{Chased, Chaser};
        use $crate::engine::dials::packing::{Bits, Bytes};
        match $chaser.states() {
            2 => Chased::<_, Bits>::new($chaser, $budget).map(|$chased| $body),
            _ => Chased::<_, Bytes>::new($chaser, $budget).map(|$chased| $body),
        }
    }};
}
pub(super) use with_chased;

/// A chaser with its small system eliminated.
pub(super) struct Chased<'a, C, P: Packing> {
    chaser: &'a C,
    elimination: Elimination<P>,
}

impl<'a, C: Chaser, P: Packing> Chased<'a, C, P> {
    pub(super) fn new(chaser: &'a C, budget: &Budget) -> Result<Self, Halted> {
        let [positions, orders] =
            [chaser.left_over(), chaser.seeds()].map(|count| vec![chaser.states().into(); count]);
        let effects = chaser.seed_effects(budget)?.map(|effect| effect.into_iter().map(u32::from));
        Ok(Self { chaser, elimination: Elimination::new(&positions, &orders, effects, budget)? })
    }

    /// Chases one seeding, on the puzzle's board or on a blank one.
    fn follow(
        &self,
        seeds: impl Iterator<Item = u32>,
        offsets: Option<&[u8]>,
        mut on_row: impl FnMut(&[u8]),
    ) -> Vec<[u8; 1]> {
        let seeds: Vec<_> = seeds.map(|seed| [seed as u8]).collect();
        let on_row = |row: &[[u8; 1]]| {
            on_row(row.as_flattened());
            Ok(())
        };
        self.chaser
            .run(&seeds, offsets.map(|offsets| offsets.as_chunks().0), on_row)
            .expect("nothing halts this chase")
    }

    fn presses(&self, seeds: impl Iterator<Item = u32>, offsets: Option<&[u8]>) -> Vec<u8> {
        let mut presses = Vec::with_capacity(self.chaser.presses());
        self.follow(seeds, offsets, |row| presses.extend_from_slice(row));
        presses
    }

    pub(super) fn solving_seeds(&self, offsets: &[u8]) -> Option<Vec<u32>> {
        let left_over = self.follow(std::iter::repeat_n(0, self.chaser.seeds()), Some(offsets), |_| ());
        self.elimination.solve(left_over.into_iter().map(|[need]| need.into()))
    }

    pub(super) fn count<'o>(&self, goals: impl Iterator<Item = Cow<'o, [u8]>>) -> BigUint {
        self.elimination.kernel_size() * goals.filter(|offsets| self.solving_seeds(offsets).is_some()).count()
    }

    /// `tariff` has no limit on uses.
    pub(super) fn solve<'o>(
        &self,
        tariff: Tariff,
        goals: impl Iterator<Item = Cow<'o, [u8]>>,
        goal: Goal,
        kernel_bits: u64,
        budget: &Budget,
    ) -> Outcome<Vec<u8>> {
        let tariff = tariff.as_it_binds([self.chaser.states().into()].into_iter());
        let (work, length) = (self.chaser.presses() as f64, |presses: &Vec<u8>| self.price(presses, tariff));
        best_of(goals, goal, work, budget, length, |offsets| {
            let Some(seeds) = self.solving_seeds(&offsets) else { return Outcome::NoSolution };
            let mut presses = self.presses(seeds.iter().copied(), Some(&offsets));
            let generators = self.elimination.kernel().len();
            if goal == Goal::Any || generators == 0 {
                return Outcome::Solved(presses);
            }
            let hints = self.chaser.hints(&offsets, tariff);
            if generators as u64 * (presses.len() * P::BITS) as u64 > kernel_bits {
                return self.sweep_seeds(
                    &self.elimination.coset(&seeds, tariff),
                    &offsets,
                    hints.floor,
                    budget,
                );
            }
            let Ok(coset) = self.coset(&presses, tariff, budget) else {
                return stopped(presses, hints.floor);
            };
            lightest(coset, hints, budget, |at, value| presses[at] = value as u8).map(|()| presses)
        })
    }

    fn price(&self, presses: &[u8], tariff: Tariff) -> u64 {
        match tariff.is_plain() {
            true => sum_bytes(presses),
            false => {
                presses.iter().map(|&times| tariff.price(times.into(), self.chaser.states().into())).sum()
            }
        }
    }

    fn coset(&self, solution: &[u8], tariff: Tariff, budget: &Budget) -> Result<Coset<P>, Halted> {
        let packing = P::new(solution.iter().map(|_| self.chaser.states().into()));
        let pack = |presses: &[u8]| packing.pack(presses.iter().map(|&press| press.into()));
        let (mut meter, mut generators) = (WorkMeter::new(budget), Vec::new());
        for (seeds, radix) in self.elimination.kernel() {
            generators.push(Generator { vector: pack(&self.presses(seeds, None)), radix });
            meter.spend(solution.len() as f64)?;
        }
        Ok(Coset { base: pack(solution), packing, generators, tariff })
    }

    fn sweep_seeds(
        &self,
        seedings: &Coset<P>,
        offsets: &[u8],
        floor: u64,
        budget: &Budget,
    ) -> Outcome<Vec<u8>> {
        let weigh = |seeds: &P::Vector| {
            let mut weight = 0;
            self.follow(seedings.packing.unpack(seeds), Some(offsets), |row| {
                weight += self.price(row, seedings.tariff)
            });
            weight
        };
        let outcome = sweep_by(seedings, weigh, self.chaser.presses() as f64, floor, budget);
        outcome.map(|seeds| self.presses(seedings.packing.unpack(&seeds), Some(offsets)))
    }

    /// An invariant that rules out `offsets` on the *transposed* board, where cells and presses swap parts.
    /// Presses that change nothing here are weights whose sum no press changes there.
    ///
    /// With `is_any_state`, the weights add up to 0. Adding one number to all the offsets then leaves the
    /// sum as it is, so it rules out every board of equal cells.
    pub(super) fn invariant(
        &self,
        offsets: &[u8],
        is_any_state: bool,
        budget: &Budget,
    ) -> Option<Invariant<u8>> {
        let (modulus, mut meter) = (u32::from(self.chaser.states()), WorkMeter::new(budget));
        // A row is the sum of its weights, and then its seeds.
        let (packing, mut rows) = (P::new((0..=self.chaser.seeds()).map(|_| modulus)), Vec::new());
        for (seeds, _) in self.elimination.kernel() {
            let (seeds, mut sum): (Vec<_>, _) = (seeds.collect(), 0);
            if is_any_state {
                self.follow(seeds.iter().copied(), None, |row| sum += sum_bytes(row));
                meter.spend(offsets.len() as f64).ok()?;
            }
            rows.push(packing.pack([(sum % u64::from(modulus)) as u32].into_iter().chain(seeds)));
        }
        take_pivot(&packing, &mut rows, 0, 0);
        let refuting = rows.iter().filter_map(|row| {
            let quiet = Invariant { modulus, weights: self.presses(packing.unpack(row).skip(1), None) };
            quiet.refuting(offsets.iter().map(|&offset| offset.into()))
        });
        refuting.take(INVARIANT_CELLS.div_ceil(offsets.len().max(1))).min_by_key(Invariant::dials)
    }
}
