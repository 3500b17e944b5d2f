//! How well the colors of two sides agree, for tiles that have too little detail to link, such as those of a sky.
//!
//! A side is the mean color and the contrast of a few stretches of its overlap. Dark corners dim both sides of a seam
//! alike, so they need no model. Colors are logarithms, so a gain is one number that is taken out, and charged apart.

use super::Photos;
use super::offset::{Meeting, facing_down, guest_side, median, quantile};
use crate::budget::Budget;
use crate::grid::{Side, Size};

const STRETCHES: usize = 8;
/// The most pixels that are read of a stretch, along each axis.
const SAMPLES: usize = 12;

#[derive(Clone, Copy, Default)]
struct Stretch {
    color: [f32; 3],
    /// The variance of its brightness.
    contrast: f32,
}

pub(super) struct Tones {
    /// For each side of each tile, its stretches counterclockwise.
    sides: Vec<[[Stretch; STRETCHES]; 4]>,
    /// The contrast of the blankest stretches.
    noise: f32,
    /// The variance of the gain across a seam, and what a true seam usually costs at most.
    gain: f32,
    usual: f32,
}

impl Tones {
    /// `overlap` is that across and down, and `known` are seams that are true.
    pub(super) fn new(photos: &dyn Photos, overlap: Size, known: &[Meeting], budget: &Budget) -> Self {
        let size = photos.size();
        let middles = (0..photos.count())
            .map(|tile| photos.color(tile, (size.cells() + size.width) / 2).iter().sum::<f32>());
        let dark = (0.02 * quantile(middles, 0.9).unwrap_or(0.0)).max(1e-6);
        let sides = budget
            .map_jobs(photos.count(), |tile| Side::ALL.map(|side| read(photos, tile, side, overlap, dark)));
        let contrasts = sides.iter().flatten().flatten().map(|stretch| stretch.contrast);
        let noise = quantile(contrasts.filter(|&contrast| contrast > 1e-9), 0.1).unwrap_or(1e-6);
        let mut tones = Self { sides, noise, gain: 1.0, usual: 0.0 };
        let gains = known.iter().map(|&seam| tones.compare(seam).0.powi(2));
        tones.gain = 2.0 * median(gains).unwrap_or(0.01) + 0.05 * noise;
        tones.usual = quantile(known.iter().map(|&seam| tones.misfit(seam)), 0.75).unwrap_or(0.0);
        tones
    }

    /// Around zero or below for a true seam, and above one for sides that plainly differ.
    pub(super) fn misfit(&self, seam: Meeting) -> f32 {
        let (gain, misfit) = self.compare(seam);
        misfit + 0.15 * (1.0 + gain * gain / self.gain).ln() - self.usual
    }

    /// The gain from one side to the other, and how they differ without it.
    fn compare(&self, (host, side, guest): Meeting) -> (f32, f32) {
        let mut theirs = self.sides[guest.tile.index()][guest_side(side, guest.orientation) as usize];
        if !guest.orientation.is_flipped() {
            theirs.reverse();
        }
        let pairs = || self.sides[host][side as usize].iter().zip(&theirs);
        // Where tiles lie a little off, a stretch's mean changes with its contrast.
        let spread = |a: &Stretch, b: &Stretch| {
            0.02 * self.noise + 0.05 * (a.contrast.min(b.contrast) - self.noise).max(0.0)
        };
        let (mut gain, mut weights) = (0.0, 0.0);
        for (a, b) in pairs() {
            gain += (0..3).map(|channel| a.color[channel] - b.color[channel]).sum::<f32>() / spread(a, b);
            weights += 3.0 / spread(a, b);
        }
        let gain = gain / weights;
        let misfit = |(a, b): (&Stretch, &Stretch)| {
            let miss =
                (0..3).map(|channel| (a.color[channel] - b.color[channel] - gain).powi(2)).sum::<f32>() / 3.0;
            let contrasts = (a.contrast + self.noise) / (b.contrast + self.noise);
            0.5 * (1.0 + miss / spread(a, b)).ln() + 0.25 * contrasts.ln().abs()
        };
        (gain, pairs().map(misfit).sum::<f32>() / STRETCHES as f32)
    }
}

fn read(photos: &dyn Photos, tile: usize, side: Side, overlap: Size, dark: f32) -> [Stretch; STRETCHES] {
    let way = facing_down(side);
    let (size, depth) = (way.size_of(photos.size()), way.size_of(overlap).height.max(1));
    std::array::from_fn(|stretch| {
        let columns = stretch * size.width / STRETCHES..(stretch + 1) * size.width / STRETCHES;
        let (mut sums, mut squares, mut count) = ([0f64; 3], 0.0, 0.0);
        for y in (size.height - depth..size.height).step_by(depth.div_ceil(SAMPLES)) {
            for x in columns.clone().step_by(columns.len().div_ceil(SAMPLES)) {
                let color = photos.color(tile, way.inverse().move_cell(size, y * size.width + x));
                let color = color.map(|level| f64::from(level.max(0.0) + dark));
                sums = std::array::from_fn(|channel| sums[channel] + color[channel]);
                (squares, count) = (squares + color.iter().sum::<f64>().powi(2), count + 1.0);
            }
        }
        let contrast = (squares * count / sums.iter().sum::<f64>().powi(2) - 1.0).max(0.0) as f32;
        Stretch { color: sums.map(|sum| (sum / count).ln() as f32), contrast }
    })
}
