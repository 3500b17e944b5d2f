//! Where a board has its cells, and how values for them are written.
//!
//! Cells are numbered in reading order. A hole has a number too, and the value 0.

use std::fmt;
use std::ops::Range;

use serde::{Serialize, Serializer};

use crate::grid::Size;
use crate::text::ReadError;

pub(super) const HOLE: char = '_';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    /// The longest row, and the number of rows.
    pub(crate) size: Size,
    /// For centered rows of hexagons, where each starts and where the last ends. Empty for a rectangle.
    starts: Vec<usize>,
    /// In rising order.
    pub(super) holes: Vec<usize>,
}

impl Outline {
    pub(super) fn rectangle(size: Size) -> Self {
        Self { size, starts: Vec::new(), holes: Vec::new() }
    }

    pub(super) fn centered(lengths: impl Iterator<Item = usize>) -> Self {
        let (mut starts, mut width) = (vec![0], 0);
        for length in lengths {
            starts.push(starts[starts.len() - 1] + length);
            width = width.max(length);
        }
        Self { size: Size::new(width, starts.len() - 1), starts, holes: Vec::new() }
    }

    /// Centered rows that are longest in the middle.
    pub(super) fn hexagon(size: Size) -> Result<Self, ReadError> {
        if size.width <= size.height / 2 || size.height == 0 {
            let remedy = "give ‹size WxH› the length of the middle row, and fewer than twice as many rows";
            return Err(ReadError::new(format!("a board of hexagons cannot be {size}"), remedy));
        }
        Ok(Self::centered((0..size.height).map(|row| size.width - row.abs_diff((size.height - 1) / 2))))
    }

    pub(super) fn with_holes(mut self, more: impl Iterator<Item = usize>) -> Self {
        self.holes.extend(more);
        self.holes.sort_unstable();
        self
    }

    pub(crate) fn is_hex(&self) -> bool {
        !self.starts.is_empty()
    }

    pub(crate) fn is_full_rectangle(&self) -> bool {
        !self.is_hex() && self.holes.is_empty()
    }

    /// Holes included.
    pub(crate) fn cells(&self) -> usize {
        self.starts.last().copied().unwrap_or(self.size.cells())
    }

    pub(crate) fn is_hole(&self, cell: usize) -> bool {
        self.holes.binary_search(&cell).is_ok()
    }

    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        let start = |row: usize| self.starts.get(row).copied().unwrap_or(row * self.size.width);
        start(row)..start(row + 1)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.size.height).map(|row| self.row(row))
    }

    pub(super) fn row_and_column(&self, cell: usize) -> (usize, usize) {
        let row = match self.is_hex() {
            true => self.starts.partition_point(|&start| start <= cell) - 1,
            false => cell / self.size.width,
        };
        (row, cell - self.row(row).start)
    }

    /// The cell at this place, unless that is a hole or off the board.
    pub(super) fn cell(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size.height).then(|| self.row(row).nth(column))?.filter(|&cell| !self.is_hole(cell))
    }

    /// A cell as people count it: "row 2, column 3".
    pub(super) fn place(&self, cell: usize) -> String {
        let (row, column) = self.row_and_column(cell);
        format!("row {}, column {}", row + 1, column + 1)
    }

    /// Such as "5x4", or "rows of 2, 3, 2".
    pub(super) fn description(&self) -> String {
        let lengths = self.rows().map(|row| row.len().to_string());
        match self.is_hex() {
            true if self.size.height <= 15 => format!("rows of {}", lengths.collect::<Vec<_>>().join(", ")),
            _ => self.size.to_string(),
        }
    }
}

/// A value for each cell of an outline, to be written. The values may run out early.
pub(super) struct Rows<'a, T>(pub(super) &'a Outline, pub(super) &'a [T]);

impl<T: Copy> Rows<'_, T> {
    /// Each row's values, with nothing for a hole.
    pub(super) fn values(&self) -> impl Iterator<Item = Vec<Option<T>>> {
        let Self(outline, values) = *self;
        let value = move |cell| values.get(cell).map(|&value| (!outline.is_hole(cell)).then_some(value));
        outline.rows().map(move |row| row.map_while(value).collect())
    }
}

impl<T: Copy + Into<i16>> fmt::Display for Rows<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(outline, values) = *self;
        let mut line = vec![[b' '; 2]; outline.size.width.min(values.len())];
        for (index, cells) in outline.rows().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            f.write_str(&" ".repeat(outline.size.width - cells.len()))?;
            let row = &values[cells.start..cells.end.min(values.len())];
            let is_digit = |value: T| (0..10).contains(&value.into());
            if outline.holes.is_empty() && row.iter().fold(true, |all, &value| all & is_digit(value)) {
                // Boards have millions of cells, and this writes a vector register of them at a time.
                line.iter_mut().zip(row).for_each(|(pair, &value)| *pair = [b'0' + value.into() as u8, b' ']);
                f.write_str(
                    str::from_utf8(&line.as_flattened()[..2 * row.len() - 1]).map_err(|_| fmt::Error)?,
                )?;
                continue;
            }
            for (cell, &value) in cells.clone().zip(row) {
                f.write_str(if cell == cells.start { "" } else { " " })?;
                if outline.is_hole(cell) { write!(f, "{HOLE}") } else { write!(f, "{}", value.into()) }?;
            }
        }
        Ok(())
    }
}

impl<T: Copy + Serialize> Serialize for Rows<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.is_full_rectangle() {
            true => serializer.collect_seq(self.1.chunks(self.0.size.width)),
            false => serializer.collect_seq(self.values()),
        }
    }
}
