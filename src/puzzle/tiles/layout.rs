//! A board as people lay it out: which tile goes where, and which way round.

use std::fmt;

use serde::{Serialize, Serializer};

use super::partial::Partial;
use crate::engine::tiles::{Board, Placed, TileId};
use crate::grid::{Orientation, Size};
use crate::text::parse_number;

/// A tile in a cell, written `tile/turns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Placement {
    /// The tile's number: its place in the file from 1, or its label.
    pub tile: u32,
    /// How it lies.
    #[serde(flatten)]
    pub orientation: Orientation,
}

/// A placement for each cell. It prints as a line a row, and in JSON is `layout`, a list of rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    cells: Vec<Placement>,
}

impl Placement {
    /// Tile number `tile`, lying this way.
    pub const fn new(tile: u32, orientation: Orientation) -> Self {
        Self { tile, orientation }
    }

    /// Reads `7/2` or `7/2f`.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let (tile, turns) = word.split_once('/')?;
        let plain = turns.strip_suffix(['f', 'F']);
        let turns = parse_number(plain.unwrap_or(turns)).filter(|&turns| turns < 4)?;
        Some(Self::new(parse_number(tile)?, Orientation::new(turns as u8, plain.is_some())))
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.tile, self.orientation)
    }
}

impl Layout {
    /// A layout of these cells, row by row; `None` unless they fill `size`.
    pub fn new(size: Size, cells: Vec<Placement>) -> Option<Self> {
        (size.cells() == cells.len() && !cells.is_empty()).then_some(Self { size, cells })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Placement] {
        &self.cells
    }

    pub(crate) fn of(size: Size, board: &[Placed], number: impl Fn(TileId) -> u32) -> Self {
        Self {
            size,
            cells: board
                .iter()
                .map(|placed| Placement::new(number(placed.tile), placed.orientation))
                .collect(),
        }
    }

    /// As [`Partial::board`].
    pub(crate) fn board(
        &self,
        size: Size,
        noun: &str,
        numbers: impl Iterator<Item = u32>,
    ) -> Result<Board, String> {
        Ok(Partial::from(self).board(size, noun, numbers)?.into_iter().flatten().collect())
    }

    /// "tile 5 (row 1, column 2)".
    pub(crate) fn describe(&self, noun: &str, cell: usize) -> String {
        format!("{noun} {} ({})", self.cells[cell].tile, self.size.place(cell))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, placement) in self.cells.iter().enumerate() {
            if cell > 0 {
                f.write_str(if cell.is_multiple_of(self.size.width) { "\n" } else { " " })?;
            }
            placement.fmt(f)?;
        }
        Ok(())
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            size: Size,
            layout: Vec<&'a [Placement]>,
        }
        Fields { size: self.size, layout: self.cells.chunks(self.size.width).collect() }.serialize(serializer)
    }
}
