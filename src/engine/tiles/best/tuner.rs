//! Learns from the scores of narrow beams which recipe suits a puzzle, by Thompson sampling.
//!
//! A recipe is a choice for each of a few factors, whose effects are taken to add up. A run is compared only with
//! those of its own width.

use super::order::Order;
use super::patch::Patch;
use super::recipe::Recipe;
use super::reserve;
use crate::grid::Orientation;
use crate::random::SeededRng;

/// The sets of colors to save that are looked for, and those of them that are tried.
const RESERVES: [usize; 2] = [24, 4];
/// How hard a beam is pushed to save them.
const THRIFTS: [f64; 3] = [0.25, 0.1, 0.45];
/// The spread, in mismatches, of one run's score and of a choice's effect.
const NOISE: f64 = 0.9;
const EFFECT: f64 = 0.5;
/// The first choice of each factor but the corner is expected to be better by this much.
const HEAD_START: f64 = 0.3;

/// The corner, the strip, the reserve and the thrift.
pub(super) type Choices = [usize; 4];

pub(super) struct Tuner {
    strips: [usize; 3],
    reserves: Vec<Vec<f64>>,
    /// For each width, the runs with their mismatches.
    stages: Vec<Vec<(Choices, f64)>>,
}

impl Tuner {
    pub(super) fn new(patch: &Patch<'_>, random: &mut SeededRng) -> Self {
        let usual = usual_strip(patch);
        let strips = [usual, usual - usual.div_ceil(4), usual + usual.div_ceil(4)];
        Self { strips, reserves: reserve::best_of(patch, RESERVES, random), stages: Vec::new() }
    }

    pub(super) fn start_stage(&mut self) {
        self.stages.push(Vec::new());
    }

    pub(super) fn learn(&mut self, choices: Choices, mismatches: usize) {
        self.stages.last_mut().into_iter().for_each(|stage| stage.push((choices, mismatches as f64)));
    }

    /// `daring` goes from 1, to find out, down to 0, for what seems best.
    pub(super) fn suggest(&self, daring: f64, random: &mut SeededRng) -> (Choices, Recipe) {
        let counts = [8, self.strips.len(), self.reserves.len(), THRIFTS.len()];
        let choices: Choices = std::array::from_fn(|factor| {
            let draws = (0..counts[factor]).map(|choice| {
                let (effect, doubt) = self.effect(factor, choice);
                (effect + daring * doubt * normal(random), choice)
            });
            draws.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, choice)| choice)
        });
        let [corner, strip, reserve, thrift] = choices;
        let order =
            Order { corner: Orientation::new(corner as u8 % 4, corner >= 4), strip: self.strips[strip] };
        (choices, Recipe::new(order, &self.reserves[reserve], THRIFTS[thrift]))
    }

    /// The mismatches that a choice adds: the mean and the spread of the belief.
    fn effect(&self, factor: usize, choice: usize) -> (f64, f64) {
        let mut weight = (NOISE / EFFECT).powi(2);
        let mut sum = if factor > 0 && choice > 0 { HEAD_START * weight } else { 0.0 };
        for stage in &self.stages {
            let mean = stage.iter().map(|run| run.1).sum::<f64>() / stage.len() as f64;
            for (_, mismatches) in stage.iter().filter(|run| run.0[factor] == choice) {
                (sum, weight) = (sum + mismatches - mean, weight + 1.0);
            }
        }
        (sum / weight, NOISE / weight.sqrt())
    }
}

/// The rows at the end that hold most of the cells where mismatches are needed.
pub(super) fn usual_strip(patch: &Patch<'_>) -> usize {
    let side = (patch.cells.len() as f64).sqrt();
    (0.65 * patch.tail / side).min(side / 4.0).round() as usize
}

/// A recipe for a patch that is laid only once.
pub(super) fn untuned(patch: &Patch<'_>, order: Order, random: &mut SeededRng) -> Recipe {
    Recipe::new(order, &reserve::best_of(patch, [2, 1], random)[0], THRIFTS[0])
}

/// Near enough to a standard normal variate.
fn normal(random: &mut SeededRng) -> f64 {
    (0..3).map(|_| f64::from(random.below(2001)) / 1000.0 - 1.0).sum()
}
