//! One step of [`super::brouwer_zimmermann`]: tries every solution of a given weight on one set.
//!
//! It goes through the pivots in order, and either leaves a move at its least value or uses it more.
//! All threads walk the top of that tree, and each branch below goes to the one that drew its number.

use std::sync::atomic::{AtomicU64, Ordering};

use super::coset::Coset;
use super::incumbent::Incumbent;
use crate::budget::Budget;
use crate::engine::dials::howell_form::Pivot;
use crate::engine::dials::packing::Packing;
use crate::engine::dials::work_meter::{Halted, WorkMeter, threads_for};
use crate::threads::Jobs;

/// The tries between two reports.
const BATCH: u64 = 16;

/// The work of this step, of one try, of the steps before, and of the whole search.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) work: f64,
    pub(super) try_work: f64,
    pub(super) before: f64,
    pub(super) total: f64,
}

pub(super) struct Level<'a, P: Packing> {
    pub(super) coset: &'a Coset<P>,
    /// In reduced echelon form.
    pub(super) pivots: &'a [Pivot<P::Vector>],
    /// The number of pivots whose values count towards `weight`. The others take all values.
    pub(super) own: usize,
    pub(super) weight: u32,
    pub(super) incumbent: &'a Incumbent<P::Vector>,
    pub(super) estimate: Estimate,
}

struct Walk<'a, P: Packing> {
    level: &'a Level<'a, P>,
    /// From this pivot on, each can make its move 0 and is undisturbed by the others.
    plain_from: usize,
    /// The depth at which branches are shared out, how many have gone by, and the next that is ours.
    split_depth: usize,
    branches: u64,
    drawn: u64,
    jobs: &'a Jobs,
    spare: Vec<P::Vector>,
    tries: u64,
    threads: &'a AtomicU64,
    meter: WorkMeter<'a>,
}

impl<P: Packing> Level<'_, P> {
    pub(super) fn try_all(&self, budget: &Budget) -> Result<(), Halted> {
        let mut start = self.coset.base.clone();
        for pivot in self.pivots {
            pivot.settle(&self.coset.packing, &mut start, 0);
        }
        let plain_from = match self.own == self.pivots.len() {
            true => self.pivots.iter().rposition(|pivot| pivot.step > 1).map_or(0, |last| last + 1),
            false => self.pivots.len(),
        };
        let threads = AtomicU64::new(0);
        let worker = |jobs: &Jobs, budget: &Budget| {
            threads.fetch_add(1, Ordering::Relaxed);
            let mut walk = Walk {
                level: self,
                plain_from,
                split_depth: (self.weight as usize / 2).clamp(1, 3),
                branches: 0,
                drawn: jobs.take(),
                jobs,
                spare: Vec::new(),
                tries: 0,
                threads: &threads,
                meter: WorkMeter::new(budget),
            };
            let ending = walk.descend(&mut start.clone(), 0, self.weight, 0);
            budget.add_steps(walk.tries);
            ending
        };
        threads_for(self.estimate.work, budget).on_threads(usize::MAX, worker).into_iter().collect()
    }
}

impl<P: Packing> Walk<'_, P> {
    /// Tries the ways to spend exactly `left` on the pivots from `from` on.
    fn descend(
        &mut self,
        vector: &mut P::Vector,
        from: usize,
        mut left: u32,
        depth: usize,
    ) -> Result<(), Halted> {
        let Level { coset: coset @ Coset { packing, tariff, .. }, pivots, own, incumbent, .. } = *self.level;
        self.count_try()?;
        for (index, pivot) in pivots.iter().enumerate().skip(from) {
            if left == 0 && index >= self.plain_from {
                break;
            }
            let least = pivot.settle(packing, vector, 0);
            if index >= own && left > 0 {
                return Ok(());
            }
            let (order, is_last) = (pivot.radix * pivot.step, index + 1 == own);
            let price =
                |times: u32| if index < own { tariff.price(least + times * pivot.step, order) } else { 0 };
            let rest =
                |times: u32| u64::from(left).checked_sub(price(times)).map(|rest| (times, rest as u32));
            // Prices rise from the low end, and where a move can be undone from the high end too.
            let middle =
                if tariff.backward { (order / 2 + pivot.step - least) / pivot.step } else { pivot.radix };
            let (forwards, backwards) = (1..middle, (middle.max(1)..pivot.radix).rev());
            for (times, rest) in forwards.map_while(rest).chain(backwards.map_while(rest)) {
                if (rest == 0 || !is_last) && self.is_ours(depth + 1) {
                    let mut branch = self.spare.pop().unwrap_or_else(|| vector.clone());
                    branch.clone_from(vector);
                    packing.add(&mut branch, &pivot.row, times, 0);
                    self.descend(&mut branch, index + 1, rest, depth + 1)?;
                    self.spare.push(branch);
                }
            }
            let Some((_, rest)) = rest(0) else { return Ok(()) };
            left = rest;
        }
        if left == 0 {
            incumbent.offer(coset.weight(vector), || vector.clone());
        }
        Ok(())
    }

    fn is_ours(&mut self, depth: usize) -> bool {
        if depth != self.split_depth {
            return true;
        }
        let is_ours = self.branches == self.drawn;
        self.branches += 1;
        if is_ours {
            self.drawn = self.jobs.take();
        }
        is_ours
    }

    fn count_try(&mut self) -> Result<(), Halted> {
        self.tries += 1;
        if !self.tries.is_multiple_of(BATCH) {
            return Ok(());
        }
        let Estimate { work, try_work, before, total } = self.level.estimate;
        let by_all = (self.tries * self.threads.load(Ordering::Relaxed)) as f64 * try_work;
        self.level.incumbent.tick(
            &mut self.meter,
            BATCH as f64 * try_work,
            (before + by_all.min(work)) / total,
        )
    }
}
