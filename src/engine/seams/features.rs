//! What one edge of a tile expects to find at its seam.
//!
//! Each of two neighbors carries its own gradient on to the line between them, and the two guesses should
//! agree: in value, and in how that changes along the seam. How closely depends on the place. A difference
//! of 10 levels is nothing in foliage and damning in a sky, so each guess comes with a spread, taken from
//! the gradients around it. Brightness and color are kept apart, since color is far smoother.
//!
//! Tiles that overlap show the same band twice, so there the band itself is compared too.

use super::jobs::share_out;
use super::kernel::Guesses;
use super::pixels::{Edge, Pixel, Tiles};
use crate::budget::Budget;
use crate::grid::Side;

/// An overlap is averaged down to this many lines.
const BAND_LINES: usize = 4;
/// A spread comes from the gradients up to this far along the seam.
const AROUND: usize = 2;

/// How two lines of pixels that should agree lie to each other.
#[derive(Clone, Copy)]
struct Contact {
    /// How many pixels a value, and a step along the seam, is carried on by its gradient.
    reach: [f32; 2],
    /// The share of the squared gradient that goes into the spread.
    doubt: f32,
}

/// Lines side by side meet half a pixel on. A gradient is partly noise, so it is carried a little less far.
const TOUCHING: Contact = Contact { reach: [0.45, 0.3], doubt: 0.6 };
/// The same line in two tiles differs by noise alone, which grows with contrast.
const SHARED: Contact = Contact { reach: [0.0, 0.0], doubt: 0.1 };

/// How the edges of a puzzle's tiles are read.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) tiles: &'a dyn Tiles,
    pub(super) overlap: usize,
    /// Longer edges are averaged down to this many pixels.
    pub(super) samples: usize,
    pub(super) noise: Noise,
}

/// The spreads of a value and of a step along the seam, where the picture is flat.
#[derive(Clone, Copy)]
pub(super) struct Noise([f32; 2]);

impl Noise {
    /// Little more than rounding to 8 bits leaves.
    pub(super) const CLEAN: Self = Self([0.1, 0.1]);
    /// Compression shifts a tile's colors by a level or two, and wipes out its grain.
    pub(super) const LOSSY: Self = Self([6.0, 30.0]);
}

/// The two ends of a comparison. What lies deep in one tile's overlap lies shallow in the other's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Host,
    Guest,
}

impl Reader<'_> {
    /// How many guesses each pixel along an edge gives.
    pub(super) fn guesses_per_sample(tiles: &dyn Tiles, overlap: usize) -> usize {
        let lines = if overlap == 0 { 1 } else { overlap.min(BAND_LINES) + 3 };
        2 * lines * tiles.channels().len()
    }

    /// The guesses of every edge that a guest can show, by [`Edge::reading`] and tile.
    pub(super) fn guests(self, flips: bool, budget: &Budget) -> Vec<Vec<Guesses>> {
        share_out(budget, 0..if flips { 8 } else { 4 }, |reading| {
            let edge = |tile| Edge { tile, side: Side::ALL[reading % 4], clockwise: reading >= 4 };
            (0..self.tiles.count()).map(|tile| self.guesses(edge(tile), Role::Guest)).collect()
        })
    }

    pub(super) fn guesses(self, edge: Edge, role: Role) -> Guesses {
        let line = |depths| edge.line(self.tiles, depths, self.samples);
        let mut guesses = Guesses::default();
        let lines = self.overlap.min(BAND_LINES);
        for index in 0..lines {
            let [start, end] = [index, index + 1].map(|bound| bound * self.overlap / lines);
            let depths =
                if role == Role::Host { start..end } else { self.overlap - end..self.overlap - start };
            let inner = line(depths.start + 1..depths.end + 1);
            self.add(&mut guesses, &line(depths), &inner, SHARED);
        }
        // Each tile's edge also meets the first line that the other has beyond the overlap. Those two lines
        // are compared as well, since they are all there is to go by where the overlap is blank.
        let mut depths = [0, self.overlap, self.overlap];
        depths.swap(0, usize::from(role == Role::Guest));
        for depth in depths.into_iter().take(if self.overlap == 0 { 1 } else { 3 }) {
            self.add(&mut guesses, &line(depth..depth + 1), &line(depth + 1..depth + 2), TOUCHING);
        }
        guesses
    }

    /// Adds guesses at the values of `outer`, and at their steps along the seam.
    fn add(self, guesses: &mut Guesses, outer: &[Pixel], inner: &[Pixel], contact: Contact) {
        for &channel in self.tiles.channels() {
            let mut values: Vec<_> = outer.iter().map(|pixel| pixel[channel]).collect();
            let mut slopes: Vec<_> = outer.iter().zip(inner).map(|(a, b)| a[channel] - b[channel]).collect();
            for (reach, noise) in contact.reach.into_iter().zip(self.noise.0) {
                for (at, (value, slope)) in values.iter().zip(&slopes).enumerate() {
                    let around = &slopes[at.saturating_sub(AROUND)..slopes.len().min(at + AROUND + 1)];
                    let roughness =
                        around.iter().map(|slope| slope * slope).sum::<f32>() / around.len() as f32;
                    guesses.push(value + reach * slope, noise + contact.doubt * roughness);
                }
                (values, slopes) = (steps(&values), steps(&slopes));
            }
        }
    }
}

fn steps(values: &[f32]) -> Vec<f32> {
    values.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
