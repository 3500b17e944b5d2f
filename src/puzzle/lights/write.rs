//! Writes a board as the text that the reader takes.

use std::fmt;

use super::answer::Rows;
use super::{Puzzle, Wiring};

/// High bit first, and padded with zeros at the end.
fn hex(bits: &[u8]) -> String {
    let nibble =
        |bits: &[u8]| bits.iter().zip([8, 4, 2, 1]).map(|(&bit, value)| u32::from(bit) * value).sum();
    bits.chunks(4).filter_map(|bits| char::from_digit(nibble(bits), 16)).collect()
}

/// Spaced rows, or a game ID for a board that was read from one. The [`Options`](super::Options) are not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wiring::Listed(system) = &self.wiring else {
            return Rows { width: self.size.width, cells: self.cells.clone() }.fmt(f);
        };
        let mut matrix = vec![0; self.cells.len().pow(2)];
        for (row, press) in matrix.chunks_mut(self.cells.len()).zip(&system.moves) {
            press.turns.iter().for_each(|&(cell, _)| row[cell as usize] = 1);
        }
        write!(f, "{}:{},{}", self.size, hex(&matrix), hex(&self.cells))
    }
}
