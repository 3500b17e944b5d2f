//! What two photographs of one place have in common: a Laplacian pyramid, normalized by local contrast.
//!
//! The band-pass drops uneven light, and the normalization drops gain and lets faint structure count as much as
//! bold. Contrast near the noise is not raised, so blank areas stay quiet. What all tiles show at the same pixel
//! comes from the camera (dust, hot pixels, stripes), and is subtracted.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Photos;
use super::offset::quantile;
use super::plane::Plane;
use crate::budget::{Budget, Progress};
use crate::grid::Size;

/// The usual size of a value where there is structure.
pub(super) const UNIT: f32 = 40.0;
/// The share of a solve's time that goes into the pyramids.
pub(super) const SHARE_OF_WORK: f64 = 0.3;
/// No level but the first has a shorter side than this.
const LEAST_SIDE: usize = 12;
/// The tiles that the noise and the camera's pattern are learned from, and the most pixels that they may have.
const SAMPLE_TILES: usize = 16;
const SAMPLE_PIXELS: usize = 20_000_000;
/// Structure counts half at this many times the energy of the noise.
const NOISE_MARGIN: f32 = 3.0;

pub(super) struct Details {
    pub(super) size: Size,
    /// For each tile, its levels from the finest on. Each has half the width and height of the one before.
    pub(super) tiles: Vec<Vec<Plane<i8>>>,
    /// For each tile, the share of it that shows structure, roughly.
    pub(super) busyness: Vec<f32>,
}

/// What is the same for all tiles at one level.
struct Camera {
    pattern: Option<Plane<f32>>,
    noise: f32,
}

impl Details {
    /// `None` if the budget stops the work.
    pub(super) fn of(photos: &dyn Photos, budget: &Budget) -> Option<Self> {
        let (count, size) = (photos.count(), photos.size());
        let sampled = (SAMPLE_PIXELS / size.cells()).clamp(2, SAMPLE_TILES).min(count);
        let bands_of =
            |tile| (!budget.should_stop()).then(|| bands(Plane { size, values: photos.brightness(tile) }));
        let sample = budget.map_jobs(sampled, |index| bands_of(index * count / sampled));
        let sample: Vec<_> = sample.into_iter().collect::<Option<_>>()?;
        let cameras = budget.map_jobs(sample[0].len(), |level| {
            Camera::learn(&sample.iter().map(|bands| &bands[level]).collect::<Vec<_>>())
        });
        let (mut known, finished) = (vec![None; count], AtomicUsize::new(0));
        sample
            .into_iter()
            .enumerate()
            .for_each(|(index, bands)| known[index * count / sampled] = Some(bands));
        let tiles = budget.map_each(known.into_iter().enumerate(), |(tile, known)| {
            let bands = known.or_else(|| bands_of(tile))?;
            let done = SHARE_OF_WORK * (finished.fetch_add(1, Relaxed) + 1) as f64 / count as f64;
            budget.report(Progress { done, ..Progress::default() });
            Some(
                bands
                    .into_iter()
                    .zip(&cameras)
                    .map(|(band, camera)| camera.normalize(band))
                    .collect::<Vec<_>>(),
            )
        });
        let mut details =
            Self { size, tiles: tiles.into_iter().collect::<Option<_>>()?, busyness: Vec::new() };
        let level = details.level_of(32);
        let strong = |plane: &Plane<i8>| {
            plane.values.iter().filter(|&&value| f32::from(value).abs() > 1.5 * UNIT).count() as f32
                / plane.values.len() as f32
        };
        details.busyness = details.tiles.iter().map(|levels| 7.0 * strong(&levels[level])).collect();
        Some(details)
    }

    /// The level at which a tile is nearest to a square with sides of so many pixels.
    pub(super) fn level_of(&self, side: usize) -> usize {
        self.tiles[0].iter().rposition(|plane| 16 * plane.size.cells() >= 7 * side * side).unwrap_or(0)
    }
}

fn bands(mut plane: Plane<f32>) -> Vec<Plane<f32>> {
    let mut bands = Vec::new();
    loop {
        let smooth = plane.clone().blurred(1);
        let next = smooth.halved(|value| value);
        plane.values.iter_mut().zip(smooth.blurred(1).values).for_each(|(value, mean)| *value -= mean);
        bands.push(plane);
        if next.size.width.min(next.size.height) < LEAST_SIDE {
            return bands;
        }
        plane = next;
    }
}

/// The local mean of the squares, at half the size.
fn energy(band: &Plane<f32>) -> Plane<f32> {
    band.halved(|value| value * value).blurred(3)
}

/// The energy of the quietest places that aren't flat, as overexposed ones are.
fn noise(energies: &[Plane<f32>]) -> f32 {
    let spread = || {
        energies.iter().flat_map(|plane| plane.values.iter().step_by((plane.values.len() / 500) | 1).copied())
    };
    let least = quantile(spread(), 0.99).unwrap_or(0.0) * 1e-5;
    quantile(spread().filter(|&energy| energy > least), 0.15).unwrap_or(1.0)
}

impl Camera {
    fn learn(bands: &[&Plane<f32>]) -> Self {
        let mut energies: Vec<_> = bands.iter().map(|band| energy(band)).collect();
        let pattern = fixed_pattern(bands, &energies);
        if let Some(pattern) = &pattern {
            energies = bands.iter().map(|&band| energy(&without(band.clone(), pattern))).collect();
        }
        Self { pattern, noise: noise(&energies) }
    }

    fn normalize(&self, band: Plane<f32>) -> Plane<i8> {
        let band = self.pattern.iter().fold(band, without);
        let mut gains = energy(&band);
        // Wiener's filter, and then a division by the contrast.
        gains
            .values
            .iter_mut()
            .for_each(|gain| *gain = UNIT * gain.sqrt() / (*gain + NOISE_MARGIN * self.noise));
        let scaled = band.values.iter().zip(gains.doubled(band.size).values);
        Plane { size: band.size, values: scaled.map(|(value, gain)| rounded(value * gain)).collect() }
    }
}

/// Adding this much leaves the nearest whole number in a float's last bits. Unlike a cast, that runs in vectors.
fn rounded(value: f32) -> i8 {
    (value.clamp(-127.0, 127.0) + 12_582_912.0).to_bits() as i8
}

fn without(mut band: Plane<f32>, pattern: &Plane<f32>) -> Plane<f32> {
    band.values.iter_mut().zip(&pattern.values).for_each(|(value, fixed)| *value -= fixed);
    band
}

/// The mean of the tiles, in which each counts most where it is blank. It is believed as far as two halves of the
/// tiles agree on it.
fn fixed_pattern(bands: &[&Plane<f32>], energies: &[Plane<f32>]) -> Option<Plane<f32>> {
    const LEAST_AGREEMENT: f32 = 0.1;
    let (size, noise) = (bands[0].size, noise(energies));
    // The weighted sums of one half, and their weights, at every so many rows.
    let half = |first: usize, stride: usize| {
        let mut sums = vec![[0f32; 2]; size.width * size.height.div_ceil(stride)];
        for (band, energy) in bands.iter().zip(energies).skip(first).step_by(2) {
            for (y, row) in (0..).step_by(stride).zip(sums.chunks_mut(size.width)) {
                let energies = energy.row((y / 2).min(energy.size.height - 1));
                for (x, (sum, value)) in row.iter_mut().zip(band.row(y)).enumerate() {
                    let weight = noise / (energies[(x / 2).min(energies.len() - 1)] + NOISE_MARGIN * noise);
                    *sum = [sum[0] + weight * value, sum[1] + weight];
                }
            }
        }
        sums
    };
    let halves = |stride| half(0, stride).into_iter().zip(half(1, stride));
    let (mut shared, mut total) = (0.0, 0.0);
    for (a, b) in halves((size.cells() / 4096).clamp(1, size.height / 4) | 1) {
        let (a, b) = (a[0] / a[1].sqrt(), b[0] / b[1].sqrt());
        (shared, total) = (shared + 2.0 * a * b, total + a * a + b * b);
    }
    let agreement = shared / total;
    // The Spearman-Brown formula, for both halves together.
    let belief = 2.0 * agreement / (1.0 + agreement);
    let mean = |(a, b): ([f32; 2], [f32; 2])| belief * (a[0] + b[0]) / (a[1] + b[1]);
    (agreement > LEAST_AGREEMENT).then(|| Plane { size, values: halves(1).map(mean).collect() })
}
