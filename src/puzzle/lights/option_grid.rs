//! Reads a goal or a stencil, which is written as a board is.

use super::alphabet::{Alphabet, Cells};
use super::boards;
use super::marks::Dialect;
use super::outline::Outline;
use super::read_lines::{grid, is_column};
use crate::text::{ReadError, read_pasted};

/// A grid that an option gives.
pub(super) struct OptionGrid {
    pub(super) outline: Outline,
    pub(super) values: Vec<u8>,
    /// The cells that are `?`.
    pub(super) any: Vec<usize>,
}

/// Its errors name the `option`, and have no place: that would be taken for one in the puzzle's file.
pub(super) fn option_grid(
    option: &str,
    text: &str,
    cells: Cells,
    is_hex: bool,
) -> Result<OptionGrid, ReadError> {
    let read = |text: &str| {
        let dialect =
            Dialect::of(text, if let Alphabet::Symbols(symbols) = cells.alphabet { symbols } else { &[] });
        let lines = Some(dialect.rows(is_hex))
            .filter(|lines| lines.clone().next().is_some())
            .unwrap_or(dialect.source.lines());
        let is_column = cells.highest < u8::MAX
            && cells.highest > 9
            && (is_hex || is_column(lines.clone(), cells.highest));
        let grid = grid(text, lines, Cells { alphabet: dialect.alphabet, is_column, ..cells }, None)?;
        let mut outline = boards::whole(&grid, is_hex)?;
        outline.holes = grid.holes;
        Ok(OptionGrid { outline, values: grid.values, any: grid.extras })
    };
    let grid = match cells.alphabet {
        _ if text.trim().is_empty() => {
            return Err(ReadError::new(format!("{option} is empty"), cells.remedy));
        }
        Alphabet::Numbers => read_pasted(text, read),
        Alphabet::Symbols(_) => read(text),
    };
    grid.map_err(|error| {
        let line = error.line().filter(|_| text.trim().contains('\n')).map(|line| format!(", line {line}"));
        ReadError::new(format!("in {option}{}, {}", line.unwrap_or_default(), error.cause()), error.remedy())
    })
}
