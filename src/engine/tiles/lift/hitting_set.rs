//! Branch and bound for a few elements, among which each of some sets has one.
//!
//! It branches on the set with the fewest elements left to choose. Sets that share none need one each.

use super::Halted;
use crate::budget::Budget;

/// A step passes over all the sets.
const STEPS_PER_SLICE: u64 = 256;

/// At most `size` of the numbers below `elements` that hit every set, if there are such. Higher ones are tried first.
pub(super) fn of_size(
    sets: &[Vec<usize>],
    elements: usize,
    size: usize,
    budget: &Budget,
) -> Result<Option<Vec<usize>>, Halted> {
    Search { elements, budget, steps: 0 }.hit(sets.to_vec(), size)
}

struct Search<'a> {
    elements: usize,
    budget: &'a Budget,
    steps: u64,
}

impl Search<'_> {
    fn hit(&mut self, mut sets: Vec<Vec<usize>>, size: usize) -> Result<Option<Vec<usize>>, Halted> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_SLICE) && self.budget.should_stop_after_slice() {
            return Err(Halted);
        }
        sets.sort_by_cached_key(Vec::len);
        let Some(smallest) = sets.first().cloned() else { return Ok(Some(Vec::new())) };
        if self.disjoint(&sets) > size {
            return Ok(None);
        }
        for element in smallest.into_iter().rev() {
            let missed = sets.iter().filter(|set| !set.contains(&element)).cloned().collect();
            if let Some(mut chosen) = self.hit(missed, size - 1)? {
                chosen.push(element);
                return Ok(Some(chosen));
            }
            sets.iter_mut().for_each(|set| set.retain(|&other| other != element));
        }
        Ok(None)
    }

    /// The size of a greedy packing of the sets.
    fn disjoint(&self, sets: &[Vec<usize>]) -> usize {
        let mut is_taken = vec![false; self.elements];
        let mut take = |set: &[usize]| {
            let is_free = set.iter().all(|&element| !is_taken[element]);
            set.iter().for_each(|&element| is_taken[element] |= is_free);
            is_free
        };
        sets.iter().filter(|set| take(set)).count()
    }
}
