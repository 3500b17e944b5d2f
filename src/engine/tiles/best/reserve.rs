//! Chooses the colors to save for the end.
//!
//! At the start all colors are about as plentiful, so worths give no lead. Mean-field annealing looks for a
//! set of tiles whose sides have few colors; a beam is then paid for keeping those colors in its supply.

use super::super::stock::Pose;
use super::frame::RANKS;
use super::patch::Patch;
use crate::random::SeededRng;

const ROUNDS: usize = 40;
const TEMPERATURE: f64 = 0.3;
/// The share of the tail for which tiles are saved.
const SAVED: f64 = 0.6;

/// Of so many sets that are looked for, so many of the best: what a side of each kind is worth in each.
pub(super) fn best_of(patch: &Patch<'_>, [tries, kept]: [usize; 2], random: &mut SeededRng) -> Vec<Vec<f64>> {
    let share = (SAVED * patch.tail / patch.cells.len() as f64).clamp(0.02, 0.9);
    let mut sets: Vec<_> = (0..tries).map(|_| choose(patch, share, random)).collect();
    sets.sort_by(|a, b| b.1.total_cmp(&a.1));
    sets.dedup_by(|a, b| a.0.iter().zip(&b.0).all(|(a, b)| (a - b).abs() < 0.1));
    sets.into_iter().take(kept).map(|(values, _)| values).collect()
}

/// What a side of each kind is worth at the end, and the logarithm of the pairings in the set that was found.
fn choose(patch: &Patch<'_>, share: f64, random: &mut SeededRng) -> (Vec<f64>, f64) {
    let census = &patch.census;
    let kinds: Vec<_> =
        patch.piles.iter().map(|pile| census.kinds_on(patch, Pose::upright(pile.class))).collect();
    let mut values: Vec<f64> = census.kinds.iter().map(|_| f64::from(random.below(1000)) / 1000.0).collect();
    values[0] = 0.0;
    let (mut saved, mut bars) = (vec![0.0; values.len()], [1.0; RANKS]);
    for _ in 0..ROUNDS {
        let appeal: Vec<_> = values.iter().map(|value| (value / TEMPERATURE).exp()).collect();
        let odds: Vec<f64> =
            kinds.iter().map(|kinds| kinds.iter().map(|&kind| appeal[usize::from(kind)]).product()).collect();
        let chance = |index: usize, bars: &[f64; RANKS]| {
            odds[index] / (odds[index] + bars[patch.frame.reach(patch.piles[index].class)])
        };
        // Each rank saves its share, since the end of any order has cells of each.
        for _ in 0..8 {
            let mut sums = [[1e-9; 2]; RANKS];
            for (index, pile) in patch.piles.iter().enumerate() {
                let [kept, all] = &mut sums[patch.frame.reach(pile.class)];
                (*kept, *all) =
                    (*kept + chance(index, &bars) * pile.copies as f64, *all + pile.copies as f64);
            }
            bars.iter_mut().zip(sums).for_each(|(bar, [kept, all])| *bar *= (kept / all / share).powf(1.5));
        }
        saved.fill(0.0);
        for (index, pile) in patch.piles.iter().enumerate() {
            let kept = chance(index, &bars) * pile.copies as f64;
            kinds[index].iter().for_each(|&kind| saved[usize::from(kind)] += kept);
        }
        for (id, kind) in census.kinds.iter().enumerate().skip(1) {
            values[id] = ((saved[id] + saved[usize::from(kind.mate)]) / 2.0 + 1.0).ln() / 2.0;
        }
    }
    let pairings = values.iter().zip(&saved).map(|(value, sides)| value * sides).sum();
    (values, pairings)
}
