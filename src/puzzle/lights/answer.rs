//! The two grids that come out of a board: the presses, and the weights that show there are none.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Puzzle;
use crate::engine::dials::Invariant;
use crate::text::write_spaced;

/// A larger grid of weights would flood a terminal.
const MAX_SHOWN_CELLS: usize = 10_000;

/// How often to press each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) presses: Rows,
    /// What is wrong with the rows of an answer that was read, if they differ in length.
    pub(super) unevenness: Option<String>,
}

/// Why a board has no solution: a weighted sum of cells that no press changes, and that is not the goal's.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Reason {
    modulus: u32,
    weights: Rows,
    start_sum: u32,
    goal_sum: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    pub(super) width: usize,
    pub(super) cells: Vec<u8>,
}

impl Answer {
    /// Presses to check, row by row, for a board of `width` columns.
    pub fn new(width: usize, presses: Vec<u8>) -> Self {
        Self { presses: Rows { width: width.max(1), cells: presses }, unevenness: None }
    }

    /// The presses of each cell, row by row.
    pub fn presses(&self) -> &[u8] {
        &self.presses.cells
    }

    /// The number of presses in all.
    pub fn length(&self) -> u64 {
        self.presses().iter().map(|&presses| u64::from(presses)).sum()
    }
}

impl Reason {
    pub(super) fn new(puzzle: &Puzzle, invariant: Invariant<u8>) -> Self {
        Self {
            modulus: invariant.modulus,
            start_sum: invariant.sum(puzzle.cells.iter().map(|&state| state.into())),
            goal_sum: invariant.sum(std::iter::repeat(puzzle.goal.into())),
            weights: Rows { width: puzzle.size.width, cells: invariant.weights },
        }
    }

    /// The number that the sum is taken modulo.
    pub fn modulus(&self) -> u32 {
        self.modulus
    }

    /// The weight of each cell, row by row.
    pub fn weights(&self) -> &[u8] {
        &self.weights.cells
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.presses.fmt(f)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { modulus, weights, start_sum, goal_sum } = self;
        write!(
            f,
            "no press changes a weighted sum of the cells modulo {modulus}, \
             which is {start_sum} at the start and {goal_sum} at the goal. "
        )?;
        match weights.cells.len() {
            ..=MAX_SHOWN_CELLS => write!(f, "The weights are:\n{weights}"),
            _ => f.write_str("‹json› lists the weights"),
        }
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = vec![[b' '; 2]; self.width.min(self.cells.len())];
        for (index, row) in self.cells.chunks(self.width).enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            if row.iter().fold(0, |highest, &value| value.max(highest)) < 10 {
                // Boards have millions of cells, and this writes a vector register of them at a time.
                line.iter_mut().zip(row).for_each(|(pair, value)| *pair = [b'0' + value, b' ']);
                f.write_str(
                    str::from_utf8(&line.as_flattened()[..2 * row.len() - 1]).map_err(|_| fmt::Error)?,
                )?;
            } else {
                write_spaced(f, row.iter().map(|&value| value.into()), " ")?;
            }
        }
        Ok(())
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Answer", 2)?;
        fields.serialize_field("length", &self.length())?;
        fields.serialize_field("presses", &self.presses)?;
        fields.end()
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells.chunks(self.width))
    }
}
