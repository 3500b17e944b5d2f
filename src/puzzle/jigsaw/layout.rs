//! Which tile lies where.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::engine::seams::Board;
use crate::grid::Size;
use crate::puzzle::tiles::Placement;

/// The tile in each cell of a board. It prints as a line a row, each cell `tile/turns`, or `-` for a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(pub(super) Board);

impl Layout {
    /// The board's columns and rows.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// Each cell, row by row, with tiles numbered from 1; `None` for a hole.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Placement>> {
        self.0
            .cells
            .iter()
            .map(|cell| cell.map(|placed| Placement::new(placed.tile.0 + 1, placed.orientation)))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.cells().enumerate() {
            if index > 0 {
                f.write_str(if index % self.size().width == 0 { "\n" } else { " " })?;
            }
            match cell {
                Some(placement) => placement.fmt(f)?,
                None => f.write_str("-")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells().collect::<Vec<_>>().chunks(self.size().width))
    }
}
