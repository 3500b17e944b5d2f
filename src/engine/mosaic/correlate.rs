//! The cross-correlation of two strips at every overlap and a range of drifts, by the FFT.
//!
//! A host's strip is its last rows, and a guest's its first. Both are padded to twice their depth, so a thin overlap
//! gets no noise from the rest. Two guests share one transform, as its real and its imaginary part, and of the
//! transform back only the columns that hold a small drift are finished.

use microfft::Complex32;

use super::detail::UNIT;
use super::fft::{LONGEST, SHORTEST, transform, transform_plane};
use super::offset::Offset;
use super::pair::{could_exceed, merit};
use super::plane::Plane;
use crate::grid::Size;

/// A peak is worth a look above this merit.
const LEAST_MERIT: f32 = -0.1;

/// The overlaps that are tried, and the most drift to either side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) least: usize,
    pub(super) most: usize,
    pub(super) drift: usize,
}

/// Works on strips of one size.
#[derive(Clone)]
pub(super) struct Correlator {
    strip: Size,
    least_overlap: usize,
    padded: Size,
    /// The most drift to either side, and two more to tell a peak's sharpness by.
    reach: usize,
    line: Vec<Complex32>,
    /// For each drift, the sums of products by the rows of the host that lie bare.
    sums: Vec<Complex32>,
}

/// The transform of one or two strips.
pub(super) struct Spectrum {
    values: Vec<Complex32>,
    /// For each strip, the energy of the 1, 2, 3, ... rows at its edge.
    energies: Vec<Vec<f32>>,
}

/// Where a guest's strip fits best on a host's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Peak {
    pub(super) drift: i32,
    pub(super) overlap: i32,
    pub(super) merit: f32,
}

impl Correlator {
    /// `None` if the strips are too large.
    pub(super) fn new(length: usize, Window { least, most, drift }: Window) -> Option<Self> {
        let strip = Size::new(length, most);
        let [width, height] =
            [strip.width, 2 * strip.height].map(|length| length.next_power_of_two().max(SHORTEST));
        let reach = (drift + 2).min(width / 2 - 1);
        (width.max(height) <= LONGEST).then(|| Self {
            strip,
            least_overlap: least,
            padded: Size::new(width, height),
            reach,
            line: vec![Complex32::default(); width],
            sums: vec![Complex32::default(); (2 * reach + 1) * height],
        })
    }

    /// The values in a spectrum.
    pub(super) fn cells(&self) -> usize {
        self.padded.cells()
    }

    pub(super) fn host(&self, strip: Plane<i16>) -> Spectrum {
        let mut spectrum = self.spectrum(&[strip], |y| self.strip.height - 1 - y);
        spectrum.values.iter_mut().for_each(|value| *value = value.conj() / self.cells() as f32);
        spectrum
    }

    /// Of one strip or two.
    pub(super) fn guests(&self, strips: &[Plane<i16>]) -> Spectrum {
        self.spectrum(strips, |y| y)
    }

    fn spectrum(&self, strips: &[Plane<i16>], row_at_depth: impl Fn(usize) -> usize) -> Spectrum {
        let Size { width, height } = self.padded;
        let mut values = vec![Complex32::default(); width * height];
        for (y, row) in values.chunks_mut(width).enumerate().take(self.strip.height) {
            row.iter_mut().zip(strips[0].row(y)).for_each(|(value, &level)| value.re = level.into());
            if let Some(second) = strips.get(1) {
                row.iter_mut().zip(second.row(y)).for_each(|(value, &level)| value.im = level.into());
            }
        }
        transform_plane(&mut values, self.padded, self.strip.height);
        let energies = strips.iter().map(|strip| {
            let rows = (0..self.strip.height).map(|depth| strip.row(row_at_depth(depth)));
            let squares =
                rows.map(|row| row.iter().map(|&level| i32::from(level).pow(2)).sum::<i32>() as f32);
            let running = squares.scan(1.0, |total, square| {
                *total += square;
                Some(*total)
            });
            running.collect()
        });
        Spectrum { values, energies: energies.collect() }
    }

    /// The best peak of each guest, if any is worth a look.
    pub(super) fn peaks(&mut self, host: &Spectrum, guests: &Spectrum) -> impl Iterator<Item = Option<Peak>> {
        let Size { width, height } = self.padded;
        for (y, (ours, theirs)) in host.values.chunks(width).zip(guests.values.chunks(width)).enumerate() {
            self.line.iter_mut().zip(ours).zip(theirs).for_each(|((product, a), b)| *product = a * b);
            transform(&mut self.line);
            for (index, column) in self.sums.chunks_exact_mut(height).enumerate() {
                column[y] = self.line[(index + width - self.reach) & (width - 1)];
            }
        }
        self.sums.chunks_mut(height).for_each(transform);
        let parts = guests.energies.iter().enumerate();
        parts.map(|(part, energies)| self.peak(part == 1, &host.energies[0], energies))
    }

    fn peak(&self, is_second: bool, ours: &[f32], theirs: &[f32]) -> Option<Peak> {
        // The energy counts fewer pixels than tell, unless they are all bold.
        const PIXELS_PER_UNIT: f32 = 1.5 / (UNIT * UNIT);
        let (depth, reach) = (self.strip.height as i32, self.reach as i32);
        let sum = |Offset { x: drift, y: overlap }| {
            let sum = self.sums[(drift + reach) as usize * self.padded.height + (depth - overlap) as usize];
            if is_second { sum.im } else { sum.re }
        };
        let norm = |overlap: i32| (ours[overlap as usize - 1] * theirs[overlap as usize - 1]).sqrt();
        // For each number of bare rows, the highest sum of any drift.
        let mut highest = vec![0f32; self.strip.height + 1 - self.least_overlap];
        for column in self.sums.chunks_exact(self.padded.height).take(2 * self.reach - 1).skip(2) {
            for (highest, sum) in highest.iter_mut().zip(column) {
                let sum = if is_second { sum.im } else { sum.re };
                *highest = if sum > *highest { sum } else { *highest };
            }
        }
        let mut best = Peak { drift: 0, overlap: depth, merit: LEAST_MERIT };
        for (overlap, highest) in (0..=depth).rev().zip(highest) {
            let (correlation, pixels) = (highest / norm(overlap), norm(overlap) * PIXELS_PER_UNIT);
            if could_exceed(correlation, pixels, best.merit) {
                let drift = (2 - reach..=reach - 2)
                    .find(|&drift| sum(Offset::new(drift, overlap)) == highest)
                    .unwrap_or(0);
                let around =
                    [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(x, y)| Offset::new(drift + x, overlap + y));
                let around = around.into_iter().filter(|at| (2..=depth).contains(&at.y));
                let merit =
                    merit(correlation, around.map(|at| sum(at) / norm(at.y)).fold(0.0, f32::max), pixels);
                if merit > best.merit {
                    best = Peak { drift, overlap, merit };
                }
            }
        }
        (best.merit > LEAST_MERIT).then_some(best)
    }
}
