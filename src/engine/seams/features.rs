//! What one edge of a tile expects to find at its seam: a local form of Mahalanobis gradient compatibility.
//!
//! Each of two neighbors carries its own gradient on to the line between them, and the two guesses should
//! agree: in value, and in how that changes along the seam. How closely depends on the place. A difference
//! of 10 levels is nothing in foliage and damning in a sky, so each guess comes with a spread, taken from
//! the gradients around it. Brightness and color are kept apart, since color is far smoother.
//!
//! Tiles that overlap show the same band twice, so there the band itself is compared too.

use super::kernel::Guesses;
use super::pixels::{Edge, Pixel, Tiles};
use crate::budget::Budget;
use crate::grid::Side;

/// An overlap is averaged down to this many lines.
const BAND_LINES: usize = 4;
/// A spread comes from the gradients up to this far along the seam.
const AROUND: usize = 2;
/// The share of the squared gradient that goes into a spread, for lines that lie side by side.
const TOUCHING: f32 = 0.6;
/// The same for one line in two tiles. It differs by noise alone, which grows with contrast.
const SHARED: f32 = 0.1;

/// How far a channel can be believed. Each pair is for a value, and for its step along the seam.
#[derive(Clone, Copy, PartialEq)]
struct Belief {
    /// The spread where the picture is flat.
    noise: [f32; 2],
    /// How many pixels it is carried on by its gradient. The seam is half a pixel away, but a gradient is
    /// partly noise.
    reach: [f32; 2],
    /// The outermost lines that are passed over.
    inset: usize,
}

/// What the tiles have been through.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wear {
    brightness: Belief,
    color: Belief,
    /// How often a line is blurred along the seam.
    blurs: usize,
}

impl Wear {
    /// Little more than rounding to 8 bits.
    pub(super) const CLEAN: Self = {
        let belief = Belief { noise: [0.1, 0.1], reach: [0.45, 0.3], inset: 0 };
        Self { brightness: belief, color: belief, blurs: 0 }
    };
    /// Each tile was compressed, which shifts its levels a little and wipes out its grain.
    pub(super) const LOSSY: Self = {
        let belief = Belief { noise: [6.0, 30.0], ..Self::CLEAN.color };
        Self { brightness: belief, color: belief, blurs: 0 }
    };
    /// The shuffled tiles were compressed as one picture, so the colors of strangers ran into their edges.
    pub(super) const BLED: Self = Self {
        brightness: Belief { reach: [0.2, 0.1], ..Self::LOSSY.brightness },
        color: Belief { noise: [20.0, 60.0], reach: [0.0, 0.0], inset: 2 },
        blurs: 0,
    };

    /// Sharp strokes, as of print, that cross the seam aslant, or tiles that are a pixel out of line.
    pub(super) const SLANTED: Self = Self::blurred(Belief { noise: [40.0, 40.0], ..Self::CLEAN.color }, 1);
    /// Each pixel has noise of its own, which only a mean sees through.
    pub(super) const GRAINY: Self =
        Self::blurred(Belief { noise: [20.0, 10.0], reach: [0.2, 0.1], inset: 0 }, 2);

    /// The outermost `lines` of each tile are damaged.
    pub(super) const fn frayed(lines: usize) -> Self {
        Self::blurred(Belief { reach: [0.3, 0.2], inset: lines, ..Self::LOSSY.color }, 1)
    }

    const fn blurred(belief: Belief, blurs: usize) -> Self {
        Self { brightness: belief, color: belief, blurs }
    }

    fn of(self, channel: usize) -> Belief {
        if matches!(channel, 1 | 2) { self.color } else { self.brightness }
    }
}

/// How the edges of a puzzle's tiles are read.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) tiles: &'a dyn Tiles,
    pub(super) overlap: usize,
    /// Longer edges are averaged down to this many pixels.
    pub(super) samples: usize,
    pub(super) wear: Wear,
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
        budget.map_jobs(if flips { 8 } else { 4 }, |reading| {
            let edge = |tile| Edge { tile, side: Side::ALL[reading % 4], clockwise: reading >= 4 };
            (0..self.tiles.count()).map(|tile| self.guesses(edge(tile), Role::Guest)).collect()
        })
    }

    pub(super) fn guesses(self, edge: Edge, role: Role) -> Guesses {
        let line = |depths| {
            (0..self.wear.blurs).fold(edge.line(self.tiles, depths, self.samples), |line, _| blurred(&line))
        };
        let mut guesses = Guesses::default();
        let lines = self.overlap.min(BAND_LINES);
        for index in 0..lines {
            let [start, end] = [index, index + 1].map(|bound| bound * self.overlap / lines);
            let depths =
                if role == Role::Host { start..end } else { self.overlap - end..self.overlap - start };
            let inner = line(depths.start + 1..depths.end + 1);
            let lines = [line(depths), inner];
            for &channel in self.tiles.channels() {
                let belief = Belief { reach: [0.0; 2], ..self.wear.of(channel) };
                add(&mut guesses, &lines, channel, belief, SHARED);
            }
        }
        // Each tile's edge also meets the first line that the other has beyond the overlap. Those two lines
        // are compared as well, since they are all there is to go by where the overlap is blank.
        let mut depths = [0, self.overlap, self.overlap];
        depths.swap(0, usize::from(role == Role::Guest));
        for depth in depths.into_iter().take(if self.overlap == 0 { 1 } else { 3 }) {
            let lines: Vec<_> =
                (depth..depth + self.wear.color.inset + 2).map(|at| line(at..at + 1)).collect();
            for &channel in self.tiles.channels() {
                let belief = self.wear.of(channel);
                add(&mut guesses, &lines[belief.inset..], channel, belief, TOUCHING);
            }
        }
        guesses
    }
}

/// Adds guesses at the values of the first of `lines`, and at their steps along the seam.
fn add(guesses: &mut Guesses, lines: &[Vec<Pixel>], channel: usize, belief: Belief, doubt: f32) {
    let mut values: Vec<_> = lines[0].iter().map(|pixel| pixel[channel]).collect();
    let mut slopes: Vec<_> =
        values.iter().zip(&lines[1]).map(|(outer, inner)| outer - inner[channel]).collect();
    for (reach, noise) in belief.reach.into_iter().zip(belief.noise) {
        for (at, (value, slope)) in values.iter().zip(&slopes).enumerate() {
            let around = &slopes[at.saturating_sub(AROUND)..slopes.len().min(at + AROUND + 1)];
            let roughness = around.iter().map(|slope| slope * slope).sum::<f32>() / around.len() as f32;
            guesses.push(value + reach * slope, noise + doubt * roughness);
        }
        (values, slopes) = (steps(&values), steps(&slopes));
    }
}

fn steps(values: &[f32]) -> Vec<f32> {
    values.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn blurred(line: &[Pixel]) -> Vec<Pixel> {
    let mean = |at: usize| {
        let (before, after) = (line[at.saturating_sub(1)], line[(at + 1).min(line.len() - 1)]);
        std::array::from_fn(|channel| 0.5 * line[at][channel] + 0.25 * (before[channel] + after[channel]))
    };
    (0..line.len()).map(mean).collect()
}
