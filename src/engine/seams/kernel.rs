//! How badly two edges disagree. Nearly all of a large puzzle's arithmetic is here.
//!
//! Two guesses that differ by `d`, with spreads that add up to `s`, cost `log(d² + s) − 0.8·log(s)`. That is
//! the surprise of a heavy-tailed distribution: a twig that ends right at the seam costs a little, not
//! everything. The bits of a positive float are a straight-line logarithm of it, so the loop needs no
//! division and no call, and its sums are integers, which come out the same in any vector width.

use multiversion::multiversion;

const LANES: usize = 8;
/// A logarithm keeps this many bits after the point. A cost of `1 << PRECISION` is then a doubling of `d²`.
const PRECISION: u32 = 10;

/// What an edge expects at its seam: values, and the variance of each.
#[derive(Clone, Default)]
pub(super) struct Guesses {
    values: Vec<f32>,
    spreads: Vec<f32>,
    count: usize,
}

impl Guesses {
    pub(super) fn push(&mut self, value: f32, spread: f32) {
        if self.count == self.values.len() {
            // Whole vectors spare the loop a tail. Unused lanes agree and their spreads add up to 1: no cost.
            self.values.extend([0.0; LANES]);
            self.spreads.extend([0.5; LANES]);
        }
        (self.values[self.count], self.spreads[self.count]) = (value, spread);
        self.count += 1;
    }
}

/// The base-2 logarithm of a positive number, times 1024. It is at most 0.09 too low.
#[inline(always)]
pub(super) fn rough_log2(value: f32) -> i32 {
    (value.to_bits() >> (23 - PRECISION)) as i32 - (127 << PRECISION)
}

/// The mean cost of the guesses of two edges of one length.
#[inline(always)]
pub(super) fn disagreement(host: &Guesses, guest: &Guesses) -> i16 {
    let length = host.values.len() / LANES * LANES;
    let (ours, theirs) = (&host.values[..length], &guest.values[..length]);
    let (our_spreads, their_spreads) = (&host.spreads[..length], &guest.spreads[..length]);
    let (mut misses, mut spreads) = (0, 0);
    for at in 0..length {
        let (difference, spread) = (ours[at] - theirs[at], our_spreads[at] + their_spreads[at]);
        misses += rough_log2(difference * difference + spread);
        spreads += rough_log2(spread);
    }
    ((misses as f32 - 0.8 * spreads as f32) / host.count as f32) as i16
}

/// The [`disagreement`] of `host` with each of `guests`, in the widest vectors that the machine has.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub(super) fn disagreements(host: &Guesses, guests: &[Guesses], costs: &mut [i16]) {
    for (cost, guest) in costs.iter_mut().zip(guests) {
        *cost = disagreement(host, guest);
    }
}

/// The two lowest of some costs, and where the first of the lowest is.
pub(super) struct Leaders {
    pub(super) index: usize,
    pub(super) best: i16,
    pub(super) second: i16,
}

/// Each lane of a vector keeps its own two lowest, so the pass has no branch.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub(super) fn lowest_two(costs: &[i16]) -> Leaders {
    const WIDTH: usize = 32;
    let (chunks, rest) = costs.as_chunks::<WIDTH>();
    let (mut best, mut second) = (i16::MAX, i16::MAX);
    let mut enter = |cost: i16| (best, second) = (best.min(cost), second.min(best.max(cost)));
    if !chunks.is_empty() {
        let (mut bests, mut seconds) = ([i16::MAX; WIDTH], [i16::MAX; WIDTH]);
        for chunk in chunks {
            for lane in 0..WIDTH {
                seconds[lane] = seconds[lane].min(bests[lane].max(chunk[lane]));
                bests[lane] = bests[lane].min(chunk[lane]);
            }
        }
        for lane in 0..WIDTH {
            enter(bests[lane]);
            enter(seconds[lane]);
        }
    }
    rest.iter().copied().for_each(enter);
    let mut index = 0;
    for chunk in chunks {
        let mut found = false;
        for &cost in chunk {
            found |= cost == best;
        }
        if found {
            break;
        }
        index += WIDTH;
    }
    index += costs[index..].iter().take_while(|&&cost| cost != best).count();
    Leaders { index, best, second }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_lowest_two_are_those_of_a_sort(costs in prop::collection::vec(-40i16..40, 1..200)) {
            let mut sorted = costs.clone();
            sorted.push(i16::MAX);
            sorted.sort_unstable();
            let Leaders { index, best, second } = lowest_two(&costs);
            prop_assert_eq!([best, second], [sorted[0], sorted[1]]);
            prop_assert_eq!(Some(index), costs.iter().position(|&cost| cost == best));
        }

        #[test]
        fn the_kernel_follows_the_formula(
            pairs in prop::collection::vec((0f32..255.0, 0f32..255.0, 0.1f32..900.0, 0.1f32..900.0), 1..70),
        ) {
            let (mut host, mut guest, mut sum) = (Guesses::default(), Guesses::default(), 0.0);
            for &(a, b, s, t) in &pairs {
                host.push(a, s);
                guest.push(b, t);
                sum += ((a - b).powi(2) + s + t).log2() - 0.8 * (s + t).log2();
            }
            let mut costs = [0];
            disagreements(&host, std::slice::from_ref(&guest), &mut costs);
            prop_assert_eq!(costs[0], disagreement(&host, &guest));
            prop_assert!((f32::from(costs[0]) / 1024.0 - sum / pairs.len() as f32).abs() < 0.09);
        }
    }
}
