//! What each seed of a [`Chaser`] does to the cells left over: the matrix of the edge system.
//!
//! In general that takes a chase for each seed, many side by side. But the plus pattern treats a row the
//! same way everywhere: chasing commutes with "add each cell to its left and right neighbor". That turns
//! seed `x` into seeds `x − 1` and `x + 1`, so one chase gives the first effect and the rest follow from it.

use super::chase::{Chase, Ring};
use super::chased::Chaser;
use super::work_meter::{Halted, WorkMeter, threads_for};
use crate::budget::Budget;

/// The bytes of a cell when many seeds are chased side by side: one vector register.
const LANES: usize = 32;

pub(super) type Effects<'a> = Box<dyn Iterator<Item = Vec<u8>> + 'a>;

impl Chase {
    pub(super) fn by_recurrence(&self, budget: &Budget) -> Result<Effects<'_>, Halted> {
        let (width, mut meter, mut firsts) = (self.size.width, WorkMeter::new(budget), Vec::new());
        for row_start in (0..self.seeds()).step_by(width) {
            let mut seeding = vec![[0]; self.seeds()];
            seeding[row_start] = [1];
            firsts.push(self.run(&seeding, None, |row| meter.spend(row.len() as f64))?.into_flattened());
        }
        let along_row = move |first: Vec<u8>| {
            let start = (vec![0; first.len()], first);
            let pairs = std::iter::successors(Some(start), move |(previous, effect)| {
                Some((effect.clone(), self.next_effect(previous, effect)))
            });
            pairs.take(width).map(|(_, effect)| effect)
        };
        Ok(Box::new(firsts.into_iter().flat_map(along_row)))
    }

    fn next_effect(&self, previous: &[u8], effect: &[u8]) -> Vec<u8> {
        let (ring, width, mut next) = (Ring::<false>(self.states), self.size.width, effect.to_vec());
        for ((next, previous), effect) in
            next.chunks_mut(width).zip(previous.chunks(width)).zip(effect.chunks(width))
        {
            if self.wraps_across {
                next.rotate_right(1);
                continue;
            }
            let padded = [&[0], effect, &[0]].concat();
            for (((next, &previous), &left), &right) in
                next.iter_mut().zip(previous).zip(&padded).zip(&padded[2..])
            {
                *next = ring.subtract(left, ring.subtract(previous, right));
            }
        }
        next
    }
}

pub(super) fn side_by_side(chaser: &impl Chaser, budget: &Budget) -> Result<Effects<'static>, Halted> {
    let (seeds, per_byte) = (chaser.seeds(), if chaser.states() == 2 { 8 } else { 1 });
    let per_slab = LANES * per_byte;
    let slabs = seeds.div_ceil(per_slab);
    let budget = threads_for(slabs as f64 * chaser.presses() as f64, budget);
    let by_thread = budget.on_threads(slabs, |jobs, budget| {
        let (mut meter, mut chased) = (WorkMeter::new(budget), Vec::new());
        for slab in jobs.of(slabs) {
            let mut seeding = vec![[0; LANES]; seeds];
            for (lane, seed) in seeding[slab * per_slab..].iter_mut().take(per_slab).enumerate() {
                seed[lane / per_byte] = 1 << (lane % per_byte);
            }
            let done = slab as f64 / slabs as f64;
            chased.push((slab, chaser.run(&seeding, None, |row| meter.advance(row.len() as f64, done))?));
        }
        Ok(chased)
    });
    let by_thread = by_thread.into_iter().collect::<Result<Vec<_>, Halted>>()?;
    let mut left_over: Vec<_> = by_thread.into_iter().flatten().collect();
    left_over.sort_unstable_by_key(|&(slab, _)| slab);
    Ok(Box::new((0..seeds).map(move |seed| {
        let (byte, shift, mask) = (seed % per_slab / per_byte, seed % per_byte, u8::MAX >> (per_byte - 1));
        left_over[seed / per_slab].1.iter().map(|cell| cell[byte] >> shift & mask).collect()
    })))
}
