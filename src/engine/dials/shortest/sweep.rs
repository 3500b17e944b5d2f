//! Weighs every solution. The first few generators span a block, which [`super::walsh_hadamard`] or
//! [`super::wraps`] weighs at once; the others choose the block, and threads take blocks in turn.

use super::coset::{Coset, Generator, add_combination, combinations};
use super::incumbent::{Backdrop, Incumbent};
use crate::budget::Budget;
use crate::engine::dials::packing::Packing;
use crate::engine::dials::tariff::Tariff;
use crate::engine::dials::work_meter::{Halted, WorkMeter, threads_for};
use crate::outcome::Outcome;
use crate::threads::Jobs;

/// The work of one job: enough to make handing it out cheap.
const JOB: f64 = 5e4;
/// A larger radix is cut into several digits, so that blocks can be of a handy size.
const MAX_RADIX: u32 = 64;

/// Given a block's first solution and a weight to match, finds the weight and the index of the
/// block's first lightest solution. It may return nothing if that is heavier.
pub(super) type Weigher<'a, V> = Box<dyn FnMut(&V, u64) -> Option<(u64, u64)> + 'a>;

/// A way to weigh the solutions that differ in the first few generators.
pub(super) trait Block<V>: Sync {
    fn generators(&self) -> usize;
    fn work(&self) -> f64;
    /// Each thread has a weigher, with its own scratch space.
    fn weigher(&self) -> Weigher<'_, V>;
}

pub(super) trait Sweepable: Packing {
    fn sweep_work(coset: &Coset<Self>) -> f64;
    /// Nothing where it is better to weigh solutions one by one.
    fn block(
        &self,
        generators: &[Generator<Self::Vector>],
        tariff: Tariff,
    ) -> Option<Box<dyn Block<Self::Vector>>>;
}

/// Blocks of one solution.
struct Single<F> {
    weigh: F,
    work: f64,
}

impl<V, F: Fn(&V) -> u64 + Sync> Block<V> for Single<F> {
    fn generators(&self) -> usize {
        0
    }

    fn work(&self) -> f64 {
        self.work
    }

    fn weigher(&self) -> Weigher<'_, V> {
        Box::new(|vector, _| Some(((self.weigh)(vector), 0)))
    }
}

pub(super) fn sweep<P: Sweepable>(
    coset: &Coset<P>,
    incumbent: &mut Incumbent<P::Vector>,
    budget: &Budget,
) -> Result<(), Halted> {
    let digits = small_digits(coset);
    let single = Single {
        weigh: |vector: &_| coset.weight(vector),
        work: coset.packing.pass_cost() + coset.pricing_work(),
    };
    let block = coset.packing.block(&digits, coset.tariff);
    run(&coset.packing, &digits, block.as_deref().unwrap_or(&single), incumbent, budget)
}

/// Weighs solutions one by one with `weigh`, which takes `work`: for those too large to hold side by side.
pub(crate) fn sweep_by<P: Packing>(
    coset: &Coset<P>,
    weigh: impl Fn(&P::Vector) -> u64 + Sync,
    work: f64,
    floor: u64,
    budget: &Budget,
) -> Outcome<P::Vector> {
    let mut incumbent = Incumbent::new(coset.base.clone(), weigh(&coset.base));
    (incumbent.bound, incumbent.backdrop) = (floor, Backdrop { share: 1.0, ..Backdrop::default() });
    if incumbent.is_proven()
        || run(&coset.packing, &coset.generators, &Single { weigh, work }, &mut incumbent, budget).is_ok()
    {
        return Outcome::Solved(incumbent.vector());
    }
    super::stopped(incumbent.vector(), floor)
}

/// The digits may overshoot the radix. That only weighs some solutions twice.
fn small_digits<P: Packing>(coset: &Coset<P>) -> Vec<Generator<P::Vector>> {
    let mut digits = Vec::new();
    for mut generator in coset.generators.iter().cloned() {
        while generator.radix > MAX_RADIX {
            let low = generator.radix.isqrt().min(MAX_RADIX);
            let vector = coset.packing.times(&generator.vector, low);
            let high = Generator { vector, radix: generator.radix.div_ceil(low) };
            digits.push(Generator { radix: low, ..std::mem::replace(&mut generator, high) });
        }
        digits.push(generator);
    }
    digits
}

fn run<P: Packing>(
    packing: &P,
    generators: &[Generator<P::Vector>],
    block: &dyn Block<P::Vector>,
    incumbent: &mut Incumbent<P::Vector>,
    budget: &Budget,
) -> Result<(), Halted> {
    let (inner, outer) = generators.split_at(block.generators());
    // A count that doesn't fit would take centuries to reach.
    let blocks = outer.iter().fold(1, |blocks: u64, generator| blocks.saturating_mul(generator.radix.into()));
    let (all_blocks, block_size) = (combinations(outer), combinations(inner) as u64);
    let work = block.work() + packing.pass_cost() * outer.len().min(16) as f64;
    let blocks_a_job = (JOB / work).ceil() as u64;
    let (base, shared) = (incumbent.vector(), &*incumbent);
    let worker = |jobs: &Jobs, budget: &Budget| {
        let (mut meter, mut weigh, mut first) = (WorkMeter::new(budget), block.weigher(), base.clone());
        loop {
            let start = jobs.take().saturating_mul(blocks_a_job);
            let end = start.saturating_add(blocks_a_job).min(blocks);
            if start >= end {
                return Ok(());
            }
            for index in start..end {
                first.clone_from(&base);
                add_combination(packing, &mut first, outer, index);
                if let Some((weight, within)) = weigh(&first, shared.weight()) {
                    shared.offer(weight, || {
                        let mut solution = first.clone();
                        add_combination(packing, &mut solution, inner, within);
                        solution
                    });
                }
            }
            budget.add_steps((end - start) * block_size);
            shared.tick(&mut meter, (end - start) as f64 * work, end as f64 / all_blocks)?;
        }
    };
    threads_for(all_blocks * work, budget)
        .on_threads(usize::MAX, worker)
        .into_iter()
        .collect::<Result<(), _>>()?;
    incumbent.bound = incumbent.weight();
    Ok(())
}
