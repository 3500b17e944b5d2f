//! A grid of numbers or characters, and the style that it is written in.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::grid::Size;
use crate::text::write_spaced;

/// How a file writes its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Style {
    Numbers,
    /// Characters with nothing between them. A cell holds the code point.
    Characters,
    SpacedCharacters,
}

/// A grid of cells. It prints in the style of the photos, and in JSON is a list of rows: each a list of
/// numbers, or a string of characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub(super) size: Size,
    pub(super) cells: Vec<u32>,
    pub(super) style: Style,
}

impl Picture {
    /// The size in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells, row by row: numbers, or the code points of characters.
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// Whether the cells are characters, rather than numbers.
    pub fn is_characters(&self) -> bool {
        self.style != Style::Numbers
    }

    fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.cells.chunks(self.size.width)
    }
}

fn characters(row: &[u32], is_spaced: bool) -> String {
    let mut text = String::with_capacity(2 * row.len());
    for character in row.iter().filter_map(|&cell| char::from_u32(cell)) {
        if is_spaced && !text.is_empty() {
            text.push(' ');
        }
        text.push(character);
    }
    text
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows().enumerate() {
            f.write_str(if index > 0 { "\n" } else { "" })?;
            match self.style {
                Style::Numbers => write_spaced(f, row.iter().map(|&cell| cell as usize), " ")?,
                style => f.write_str(&characters(row, style == Style::SpacedCharacters))?,
            }
        }
        Ok(())
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.style {
            Style::Numbers => serializer.collect_seq(self.rows()),
            _ => serializer.collect_seq(self.rows().map(|row| characters(row, false))),
        }
    }
}
