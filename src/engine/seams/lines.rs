//! A sheet seen as its columns or its rows, so that one piece of code serves both directions.

use std::ops::Range;

use super::pixels::{Pixel, Tiles};

/// The pixels of a line that stand for all of it.
const SAMPLES: usize = 256;

/// The columns, or the rows, of a rectangle in the first picture of `sheet`.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    sheet: &'a dyn Tiles,
    are_rows: bool,
    /// Their numbers in the sheet.
    pub(super) range: Range<usize>,
    /// The stretch of each that lies in the rectangle.
    pub(super) along: Range<usize>,
}

impl<'a> Lines<'a> {
    pub(super) fn columns(sheet: &'a dyn Tiles) -> Self {
        Self { sheet, are_rows: false, range: 0..sheet.size().width, along: 0..sheet.size().height }
    }

    /// The same rectangle in the other direction.
    pub(super) fn crossing(&self) -> Self {
        Self { are_rows: !self.are_rows, ..self.within(self.along.clone(), self.range.clone()) }
    }

    pub(super) fn within(&self, range: Range<usize>, along: Range<usize>) -> Self {
        Self { range, along, ..*self }
    }

    /// How many such lines the whole sheet has.
    pub(super) fn total(&self) -> usize {
        if self.are_rows { self.sheet.size().height } else { self.sheet.size().width }
    }

    pub(super) fn pixel(&self, line: usize, at: usize) -> Pixel {
        let (x, y) = if self.are_rows { (at, line) } else { (line, at) };
        self.sheet.pixel(0, y * self.sheet.size().width + x)
    }

    pub(super) fn sampled(&self, line: usize, most: usize) -> impl ExactSizeIterator<Item = Pixel> {
        self.along.clone().step_by(self.along.len().div_ceil(most)).map(move |at| self.pixel(line, at))
    }

    /// Whether a line is of one color, give or take a mean of `tolerance` levels.
    pub(super) fn is_plain(&self, line: usize, tolerance: f32) -> bool {
        if tolerance == 0.0 {
            let first = self.pixel(line, self.along.start);
            return self.along.clone().all(|at| self.pixel(line, at) == first);
        }
        let mut few: Vec<_> = self.sampled(line, 7).collect();
        few.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let (median, mut pixels) = (few[few.len() / 2], self.sampled(line, SAMPLES));
        let mut allowance = tolerance * pixels.len() as f32;
        pixels.all(|pixel| {
            allowance -= difference(pixel, median);
            allowance >= 0.0
        })
    }

    /// The mean difference between a line and the one before it.
    pub(super) fn step(&self, line: usize) -> f32 {
        let pairs = self.sampled(line - 1, SAMPLES).zip(self.sampled(line, SAMPLES));
        let count = pairs.len() as f32;
        pairs.map(|(a, b)| difference(a, b)).sum::<f32>() / count
    }

    /// The rectangle without the plain lines around it, unless it has no others.
    pub(super) fn trimmed(&self, tolerance: f32) -> Option<Self> {
        let busy = |lines: &Self| {
            let is_busy = |&line: &usize| !lines.is_plain(line, tolerance);
            Some(lines.range.clone().find(is_busy)?..lines.range.clone().rfind(is_busy)? + 1)
        };
        Some(self.within(busy(self)?, busy(&self.crossing())?))
    }
}

/// Color counts for less than brightness, since JPEG lets it run.
pub(super) fn difference(a: Pixel, b: Pixel) -> f32 {
    [1.0, 0.25, 0.25, 1.0].iter().zip(a.iter().zip(b)).map(|(weight, (a, b))| weight * (a - b).abs()).sum()
}
