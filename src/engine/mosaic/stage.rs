//! The offsets that the seams of a mosaic may have. A stage moves by much the same step each time.

use super::offset::{Offset, QUARTER, median, quantile};
use crate::grid::{Orientation, Size};

/// Each has two parts: for the seams at an upright tile's sides, and for those at its top and bottom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub(super) overlap: [usize; 2],
    /// How much more or less than that a seam may overlap.
    pub(super) play: [usize; 2],
    /// How far a tile may lie along its seam.
    pub(super) drift: [usize; 2],
}

impl Stage {
    /// Any overlap up to one in `depth` of a tile's pixels, and any drift up to one in `drift`.
    pub(super) fn up_to(tile: Size, depth: usize, drift: usize) -> Self {
        let half = [tile.width, tile.height].map(|length| length / depth / 2);
        Self {
            overlap: half,
            play: half,
            drift: [tile.height, tile.width].map(|length| length.div_ceil(drift)),
        }
    }

    /// About the overlap that the user gave, which is that of the picture, whichever way a tile lies in it.
    pub(super) fn near(given: Size, tile: Size, ways: &[Orientation]) -> Self {
        let slack = |overlap: usize| overlap / 4 + tile.width.min(tile.height) / 24;
        let (overlap, spread) = match ways.len() {
            1 => ([given.width, given.height], 0),
            _ => ([given.width.midpoint(given.height); 2], given.width.abs_diff(given.height).div_ceil(2)),
        };
        Self { overlap, play: overlap.map(|overlap| spread + slack(overlap)), drift: overlap.map(slack) }
    }

    /// What the offsets of some neighbors show. An axis that has none takes after the other.
    pub(super) fn of(offsets: &[Offset], tile: Size, ways: &[Orientation]) -> Self {
        let axes = [true, false].map(|is_across| {
            let mut own: Vec<_> = offsets.iter().filter(|at| at.is_across() == is_across).collect();
            if own.is_empty() || ways.contains(&QUARTER) {
                own = offsets.iter().collect();
            }
            let overlaps = || {
                own.iter().map(|at| {
                    (if at.is_across() { tile.width } else { tile.height }).saturating_sub(at.step() as usize)
                })
            };
            let length = if is_across { tile.width } else { tile.height };
            let overlap = median(overlaps()).unwrap_or(0).min(length - 1);
            let bound = |usual: Option<usize>| 2 * usual.unwrap_or(0) + length.div_ceil(32);
            let play = bound(quantile(overlaps().map(|own| own.abs_diff(overlap)), 0.6));
            (overlap, play, bound(quantile(own.iter().map(|at| at.drift() as usize), 0.6)))
        });
        Self {
            overlap: axes.map(|axis| axis.0),
            play: axes.map(|axis| axis.1),
            drift: axes.map(|axis| axis.2),
        }
    }

    /// Whether a tile may well lie so far from an upright one.
    pub(super) fn admits(&self, at: Offset, tile: Size) -> bool {
        let (axis, length) = if at.is_across() { (0, tile.width) } else { (1, tile.height) };
        let step = length.saturating_sub(self.overlap[axis]);
        step.abs_diff(at.step() as usize) <= self.play[axis].min(step / 3)
            && at.drift() as usize <= self.drift[axis]
    }
}
