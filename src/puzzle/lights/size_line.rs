//! Tells a line that gives the board's size from the board's first row, by reading the board both ways.

use super::Puzzle;
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::text::{Line, Lines, ReadError, quoted};

/// Reads the board with `read`: from all the lines if that works, or else from below a size that it bears out.
pub(super) fn with_or_without<'a>(
    lines: Lines<'a>,
    states: u8,
    read: impl Fn(Lines<'a>) -> Result<Cases<Puzzle>, ReadError>,
) -> Result<Cases<Puzzle>, ReadError> {
    let (whole, mut below) = (read(lines.clone()), lines);
    let Some(line) = below.next().filter(|_| below.clone().next().is_some()) else { return whole };
    let stated = stated_size(line);
    let error = match whole {
        Ok(mut cases) => {
            let cells_below = || cases.puzzles[0].cells.len().saturating_sub(line.words().count());
            if stated.is_some_and(|size| size.cells() > 1 && size.cells() == cells_below()) {
                let line = quoted(line.text().trim_end());
                cases.notes.push(format!("{line} is read as a row, not as the board's size"));
            }
            return Ok(cases);
        }
        Err(error) => error,
    };
    let is_stated = |size: Size| stated == Some(size) || stated == Some(Size::new(size.height, size.width));
    let is_number =
        line.words().count() == 1 && line.words().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    if stated.is_none() && !is_number {
        return Err(error);
    }
    let could_be_row = could_be_row(line, states);
    let is_no_row = stated.is_some() && !could_be_row;
    match read(below).map(|cases| (cases.puzzles[0].size, cases)) {
        Ok((size, cases)) if is_stated(size) => Ok(cases),
        // Two rows that agree outvote the first, unless the fault is in a cell of that.
        Ok((size, _)) if is_no_row || (could_be_row && size.height > 1) => Err(line.error(
            format!("this is neither a row nor the size of the {size} board below it"),
            error.remedy(),
        )),
        Err(later) if is_no_row => Err(later),
        _ => Err(error),
    }
}

/// The size that a line may state, as `5`, `5 4` or `5x4`. Rows and columns may come in either order.
fn stated_size(line: Line) -> Option<Size> {
    let words: Vec<&str> = line.words().filter(|word| !matches!(*word, "x" | "×")).take(3).collect();
    let size: Size = words.join("x").parse().ok()?;
    // A longer number is a row of digits.
    (size.width.max(size.height) < 10_000 && !line.text().starts_with('0')).then_some(size)
}

fn could_be_row(line: Line, states: u8) -> bool {
    line.words()
        .flat_map(str::chars)
        .all(|digit| digit.to_digit(10).is_some_and(|digit| digit < states.into()))
}
