//! Where a board is cut into quadrants.
//!
//! Names here are those of the picture in `mod.rs`, however the cut lies on the board: a column runs from
//! the rim to the middle seam. The upper halves are the ones that are stored, and the left quadrants are the queries.

use super::super::problem::Color;
use super::codes::Codes;
use crate::grid::{Side, Size};

pub(super) const UPPER: usize = 0;
pub(super) const LOWER: usize = 1;
pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    /// The ways from the upper left quadrant to the lower one, and to the right one.
    pub(super) down: Side,
    pub(super) across: Side,
    /// The rows of the upper and lower halves, and the columns of the left and right quadrants.
    pub(super) rows: [usize; 2],
    pub(super) columns: [usize; 2],
}

/// A rectangle in a corner of the board.
#[derive(Clone, Copy)]
pub(super) struct Area {
    size: Size,
    /// The ways from the corner to the middle seam, and to the next column.
    pub(super) inward: Side,
    pub(super) onward: Side,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) half: usize,
    pub(super) wing: usize,
}

impl Cut {
    /// The cuts through the middle of a board, as near as its cells allow, whose halves lie `down` from each other.
    pub(super) fn all(size: Size, down: Side) -> Vec<Self> {
        let (across, height, width) = match down {
            Side::Bottom => (Side::Right, size.height, size.width),
            _ => (Side::Bottom, size.width, size.height),
        };
        let splits =
            |cells: usize| (cells / 2..=cells.div_ceil(2)).rev().map(move |first| [first, cells - first]);
        splits(height)
            .flat_map(|rows| splits(width).map(move |columns| Self { down, across, rows, columns }))
            .collect()
    }

    /// The same cut, with the halves in each other's roles.
    pub(super) fn upside_down(self) -> Self {
        Self { down: self.down.opposite(), rows: [self.rows[1], self.rows[0]], ..self }
    }

    /// The same cut, with the left and right quadrants in each other's roles.
    pub(super) fn mirrored(self) -> Self {
        Self { across: self.across.opposite(), columns: [self.columns[1], self.columns[0]], ..self }
    }

    pub(super) fn quadrant(self, size: Size, half: usize, wing: usize) -> Area {
        let (inward, onward) =
            ([self.down, self.down.opposite()][half], [self.across, self.across.opposite()][wing]);
        Area { size, inward, onward, rows: self.rows[half], columns: self.columns[wing], half, wing }
    }
}

impl Area {
    pub(super) fn widened(self, columns: usize) -> Self {
        Self { columns: self.columns + columns, ..self }
    }

    pub(super) fn cell(self, column: usize, row: usize) -> usize {
        let Size { width, height } = self.size;
        let offset = |side, steps: usize| match side {
            Side::Right => steps,
            Side::Left => width - 1 - steps,
            Side::Bottom => steps * width,
            Side::Top => (height - 1 - steps) * width,
        };
        offset(self.onward, column) + offset(self.inward, row)
    }

    /// The alphabet of each column's edge on the middle seam.
    pub(super) fn middle_seam<'c>(self, codes: &'c Codes<'_>) -> Vec<&'c [(Color, f64)]> {
        (0..self.columns)
            .map(|column| codes.alphabet(self.cell(column, self.rows - 1), self.inward))
            .collect()
    }

    /// The alphabet of each row's edge on the seam with the other quadrant of its half.
    pub(super) fn side_seam<'c>(self, codes: &'c Codes<'_>) -> Vec<&'c [(Color, f64)]> {
        (0..self.rows).map(|row| codes.alphabet(self.cell(self.columns - 1, row), self.onward)).collect()
    }
}

/// The number of ways to color a seam.
pub(super) fn colorings(seam: &[&[(Color, f64)]]) -> f64 {
    seam.iter().map(|alphabet| alphabet.len().max(1) as f64).product()
}
