//! The two grids that come out of a board: the presses, and the weights that show there are none.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::outline::{Outline, Rows};
use super::{Aim, Puzzle};
use crate::engine::dials::Invariant;
use crate::grid::Size;

/// A larger grid of weights would flood a terminal.
const MAX_SHOWN_CELLS: usize = 10_000;

/// How often to press each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) outline: Outline,
    presses: Vec<u8>,
    /// The counts as they are written, where some go backward.
    signed: Option<Vec<i16>>,
    /// What is wrong with the shape of an answer that was read.
    pub(super) misfit: Option<String>,
}

/// Why a board has no solution: a weighted sum of cells that no press changes, and that is not the goal's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    outline: Outline,
    invariant: Invariant<u8>,
    start_sum: u32,
    goal_sum: u32,
}

impl Answer {
    /// Presses to check, row by row, for a board of `width` columns.
    pub fn new(width: usize, presses: Vec<u8>) -> Self {
        let size = Size::new(width.max(1), presses.len().div_ceil(width.max(1)));
        Self::forwards(Outline::rectangle(size), presses)
    }

    pub(super) fn forwards(outline: Outline, presses: Vec<u8>) -> Self {
        Self { outline, presses, signed: None, misfit: None }
    }

    /// A negative count goes backward.
    pub(super) fn signed(outline: Outline, counts: Vec<i16>, states: u8) -> Self {
        let forwards = |&count: &i16| if count < 0 { count.rem_euclid(states.into()) } else { count } as u8;
        let answer = Self::forwards(outline, counts.iter().map(forwards).collect());
        Self { signed: counts.iter().any(|&count| count < 0).then_some(counts), ..answer }
    }

    /// The presses of each cell, row by row, with 0 for a hole. Presses backward are given as the presses
    /// forwards that do the same.
    pub fn presses(&self) -> &[u8] {
        &self.presses
    }

    /// The presses of each cell as they are written: negative where they go backward.
    pub fn counts(&self) -> Vec<i16> {
        self.signed.clone().unwrap_or_else(|| self.presses.iter().map(|&times| times.into()).collect())
    }

    /// The number of presses in all, whichever way they go.
    pub fn length(&self) -> u64 {
        match &self.signed {
            Some(counts) => counts.iter().map(|count| u64::from(count.unsigned_abs())).sum(),
            None => self.presses.iter().map(|&presses| u64::from(presses)).sum(),
        }
    }

    pub(super) fn goes_backward(&self) -> bool {
        self.signed.is_some()
    }
}

impl Reason {
    pub(super) fn new(puzzle: &Puzzle, invariant: Invariant<u8>) -> Self {
        let goal_sum = match &puzzle.game.aim {
            Aim::Cells(wanted) => invariant.sum(wanted.iter().map(|state| state.unwrap_or(0).into())),
            // For equal cells the weights add up to 0, so any state gives this.
            Aim::State(_) | Aim::Equal => invariant.sum(std::iter::repeat(puzzle.goal().into())),
        };
        let start_sum = invariant.sum(puzzle.cells.iter().map(|&state| state.into()));
        Self { outline: puzzle.outline.clone(), invariant, start_sum, goal_sum }
    }

    /// The number that the sum is taken modulo.
    pub fn modulus(&self) -> u32 {
        self.invariant.modulus
    }

    /// The weight of each cell, row by row, with 0 for a hole.
    pub fn weights(&self) -> &[u8] {
        &self.invariant.weights
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.signed {
            Some(counts) => Rows(&self.outline, counts).fmt(f),
            None => Rows(&self.outline, &self.presses).fmt(f),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { outline, invariant: Invariant { modulus, weights }, start_sum, goal_sum } = self;
        write!(
            f,
            "no press changes a weighted sum of the cells modulo {modulus}, \
             which is {start_sum} at the start and {goal_sum} at the goal. "
        )?;
        match weights.len() {
            ..=MAX_SHOWN_CELLS => write!(f, "The weights are:\n{}", Rows(outline, weights)),
            _ => f.write_str("‹json› lists the weights"),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Answer", 2)?;
        fields.serialize_field("length", &self.length())?;
        match &self.signed {
            Some(counts) => fields.serialize_field("presses", &Rows(&self.outline, counts))?,
            None => fields.serialize_field("presses", &Rows(&self.outline, &self.presses))?,
        }
        fields.end()
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Reason", 4)?;
        fields.serialize_field("modulus", &self.modulus())?;
        fields.serialize_field("weights", &Rows(&self.outline, self.weights()))?;
        fields.serialize_field("start_sum", &self.start_sum)?;
        fields.serialize_field("goal_sum", &self.goal_sum)?;
        fields.end()
    }
}
