//! Tells a line that gives the size or the number of boards from a first row, by reading the file both ways.

use super::{Options, Puzzle};
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::text::{Line, Lines, ReadError, parse_number, plural, quoted};

/// Reads with `read`: from all the lines if that works, or else from below a size or count that they bear out.
pub(super) fn with_or_without<'a>(
    lines: Lines<'a>,
    options: &Options,
    could_be_row: impl Fn(Line) -> bool,
    read: impl Fn(Lines<'a>) -> Result<Cases<Puzzle>, ReadError>,
) -> Result<Cases<Puzzle>, ReadError> {
    let (whole, mut below) = (read(lines.clone()), lines);
    let Some(line) = below.next().filter(|_| below.clone().next().is_some()) else { return whole };
    let numbers: Option<Vec<_>> =
        line.words().take(4).map(|word| parse_number(word).map(|number| number as usize)).collect();
    let count = numbers
        .as_deref()
        .filter(|numbers| numbers.len() == 1 && !line.text().starts_with('0'))
        .map(|numbers| numbers[0]);
    let stated = stated_size(line);
    let error = match whole {
        // The size of a tiny board is a board too.
        Ok(cases)
            if cases.puzzles.len() == 2
                && stated == options.size
                && stated.is_some_and(|size| size.cells() == 1) =>
        {
            return read(below);
        }
        Ok(mut cases) => {
            let cells_below = cases.puzzles[0].cells.len().saturating_sub(line.words().count());
            let text = quoted(line.text().trim_end());
            if stated.is_some_and(|size| size.cells() > 1 && size.cells() == cells_below) {
                cases.notes.push(format!("{text} is read as a row, not as the board's size"));
            } else if count == Some(cases.puzzles.len() - 1) {
                cases.notes.push(format!("{text} is read as a board, not as the number of boards"));
            }
            return Ok(cases);
        }
        Err(error) => error,
    };
    let is_no_row =
        (stated.is_some() || numbers.is_some_and(|numbers| numbers.len() <= 3)) && !could_be_row(line);
    if stated.is_none() && count.is_none() && !is_no_row {
        return Err(error);
    }
    let cases = match read(below) {
        Ok(cases) => cases,
        Err(later) => return Err(if is_no_row && stated.is_some() { later } else { error }),
    };
    let (size, boards) = (cases.puzzles[0].size(), cases.puzzles.len());
    let is_stated = stated == Some(size) || stated == Some(Size::new(size.height, size.width));
    if (is_stated && boards == 1) || (options.size.is_some() && count == Some(boards)) {
        return Ok(cases);
    }
    let neither = format!("this is neither a row nor the size of the {size} board below it");
    let folded = stated.filter(|stated| size.height == 1 && stated.cells() == size.width);
    let each = count
        .filter(|&count| size.height.is_multiple_of(count))
        .map(|count| Size::new(size.width, size.height / count));
    Err(match (count.filter(|_| options.size.is_some()), folded, each) {
        (Some(count), ..) if is_no_row || boards > 1 => line.error(
            format!("this counts {}, and the file has {boards} of {size}", plural(count, "board")),
            "correct the count, or remove it",
        ),
        (None, Some(size), _) => {
            line.error(neither, format!("for cells that are all on one line, give ‹size {size}›"))
        }
        (None, _, Some(each)) if !is_no_row => {
            let remedy = format!("{}; if this line counts boards, give ‹size {each}›", error.remedy());
            error.with_remedy(remedy)
        }
        (None, _, Some(each)) => {
            line.error(neither, format!("if it counts boards, give ‹size {each}›; or remove it"))
        }
        // Numbers with as many cells as a row are a row with a wrong state in it.
        _ if is_no_row && cells_of(line) != size.width => line.error(neither, "correct it, or remove it"),
        _ => error,
    })
}

fn cells_of(line: Line) -> usize {
    Some(line.words().count()).filter(|&words| words > 1).unwrap_or_else(|| line.words().map(str::len).sum())
}

/// The size that a line may state, as `5`, `5 4` or `5x4`. Rows and columns may come in either order.
pub(super) fn stated_size(line: Line) -> Option<Size> {
    let words: Vec<&str> = line.words().filter(|word| !matches!(*word, "x" | "×")).take(3).collect();
    let size: Size = words.join("x").parse().ok()?;
    // A longer number is a row of digits.
    (size.width.max(size.height) < 10_000 && !line.text().starts_with('0')).then_some(size)
}
