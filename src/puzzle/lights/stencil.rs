//! What a press does, drawn as a small grid of steps around it.

use super::Pattern;
use super::alphabet::{Alphabet, Cells};
use super::option_grid::option_grid;
use crate::grid::Size;
use crate::text::ReadError;

const FORM: &str =
    "expected plus, x, block, row-column, hex, or a stencil with odd sides, such as 010/111/010";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stencil {
    pub(crate) size: Size,
    /// Row by row, each below the number of states.
    pub(crate) steps: Vec<u8>,
}

impl Stencil {
    pub(super) fn read(text: &str, states: u8) -> Result<Self, ReadError> {
        // Where a digit holds any step, `010 111 010` is three rows, as it is of a board.
        let highest = if states <= 10 { 9 } else { u8::MAX };
        let cells = Cells::new(Alphabet::Numbers, highest, "a number of steps", FORM);
        let grid = option_grid("‹pattern›", text, cells, false)?;
        if let Some(steps) = grid.values.iter().find(|&&steps| steps > 9 && steps >= states) {
            let cause =
                format!("in ‹pattern›, {steps} steps are a whole round of the {states} states, or more");
            return Err(ReadError::new(cause, "if that is a row, put `/` between the rows"));
        }
        if !grid.outline.holes.is_empty() {
            return Err(ReadError::new(
                "in ‹pattern›, `_` is not a number of steps",
                "write 0 for a cell that stays as it is",
            ));
        }
        let size = grid.outline.size;
        if size.width.is_multiple_of(2) || size.height.is_multiple_of(2) {
            return Err(ReadError::new(
                format!("the stencil of ‹pattern› is {size}, so it has no center"),
                FORM,
            ));
        }
        Ok(Self { size, steps: grid.values.into_iter().map(|steps| steps % states).collect() })
    }

    /// The stencil of a pattern that has one.
    pub(super) fn of(pattern: Pattern) -> Option<Self> {
        let steps = match pattern {
            Pattern::Plus => [0, 1, 0, 1, 1, 1, 0, 1, 0],
            Pattern::X => [1, 0, 1, 0, 1, 0, 1, 0, 1],
            Pattern::Block => [1; 9],
            Pattern::RowColumn | Pattern::Hex => return None,
        };
        Some(Self { size: Size::new(3, 3), steps: steps.into() })
    }

    /// The pattern that does the same, which may be chased faster.
    pub(super) fn pattern(&self) -> Option<Pattern> {
        [Pattern::Plus, Pattern::X, Pattern::Block]
            .into_iter()
            .find(|&pattern| Self::of(pattern).as_ref() == Some(self))
    }

    /// How far down and right of the press each cell that changes is, and its steps.
    pub(super) fn reach(&self) -> impl Iterator<Item = (isize, isize, u8)> {
        let Size { width, height } = self.size;
        let from_center = |at: usize, length: usize| at as isize - (length / 2) as isize;
        let changed = self.steps.iter().enumerate().filter(|&(_, &steps)| steps > 0);
        changed
            .map(move |(at, &steps)| (from_center(at / width, height), from_center(at % width, width), steps))
    }
}
