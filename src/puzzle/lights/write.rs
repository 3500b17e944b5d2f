//! Writes a board, and the rules that are grids, as the text that the reader takes.

use std::fmt;

use super::outline::Rows;
use super::{Aim, Puzzle, Reach};

/// High bit first, and padded with zeros at the end.
pub(super) fn hex(bits: &[u8]) -> String {
    let nibble =
        |bits: &[u8]| bits.iter().zip([8, 4, 2, 1]).map(|(&bit, value)| u32::from(bit) * value).sum();
    bits.chunks(4).filter_map(|bits| char::from_digit(nibble(bits), 16)).collect()
}

/// Spaced rows, or a game ID for a board that was read from one. The [`Options`](super::Options) are not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Reach::Flip(system) = &self.game.reach else {
            return Rows(&self.outline, &self.cells).fmt(f);
        };
        let mut matrix = vec![0; self.cells.len().pow(2)];
        for (row, press) in matrix.chunks_mut(self.cells.len()).zip(&system.moves) {
            press.turns.iter().for_each(|&(cell, _)| row[cell as usize] = 1);
        }
        write!(f, "{}:{},{}", self.size(), hex(&matrix), hex(&self.cells))
    }
}

/// Rows on one line, as an option takes them. Wide numbers are parted by commas.
fn one_line<'a>(rows: impl Iterator<Item = &'a [Option<u8>]> + Clone) -> String {
    let gap = if rows.clone().flatten().any(|&value| value > Some(9)) { "," } else { "" };
    let word = |value: &Option<u8>| value.map_or("?".into(), |value| value.to_string());
    rows.map(|row| row.iter().map(word).collect::<Vec<_>>().join(gap)).collect::<Vec<_>>().join("/")
}

impl Puzzle {
    /// The goal of boards that were read by the same options, as [`Options::set_goal`](super::Options) takes it.
    pub(crate) fn goal_text(puzzles: &[Self]) -> String {
        let first = &puzzles[0];
        // A hole of one board may be a cell of another.
        let wanted = |cell: usize| {
            puzzles.iter().find_map(|puzzle| {
                if let Aim::Cells(wanted) = &puzzle.game.aim { wanted[cell] } else { None }
            })
        };
        match first.game.aim {
            Aim::State(state) => state.to_string(),
            Aim::Equal => "equal".into(),
            Aim::Cells(_) => {
                let wanted: Vec<_> = (0..first.cells.len()).map(wanted).collect();
                let rows: Vec<_> = first.outline.rows().map(|row| &wanted[row]).collect();
                // One row of digits, or a row of one wide number, would be read as something else.
                match rows.len() == 1 || first.states() > 10 {
                    true => wanted
                        .chunks(1)
                        .map(|cell| one_line([cell].into_iter()))
                        .collect::<Vec<_>>()
                        .join(","),
                    false => one_line(rows.into_iter()),
                }
            }
        }
    }

    pub(crate) fn stencil_text(&self) -> Option<String> {
        let Reach::Stencil(stencil) = &self.game.reach else { return None };
        let steps: Vec<_> = stencil.steps.iter().copied().map(Some).collect();
        Some(one_line(steps.chunks(stencil.size.width)))
    }

    /// The row and column of each locked cell, from 1.
    pub(crate) fn locked(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.game
            .locked
            .iter()
            .map(|&cell| self.outline.row_and_column(cell))
            .map(|(row, column)| (row + 1, column + 1))
    }
}
