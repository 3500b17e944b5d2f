//! A line above the clocks that counts the grids, and plain words for one that doesn't fit.

use crate::text::{Line, Lines, ReadError, parse_number, plural};

fn lone_number(line: Line) -> Option<u32> {
    line.words().next().filter(|_| line.words().nth(1).is_none()).and_then(parse_number)
}

/// Takes a number that stands alone above longer rows.
pub(super) fn count_line<'a>(lines: &mut Lines<'a>) -> Option<(Line<'a>, u32)> {
    let count = lone_number(lines.clone().next()?)?;
    let next = lines.clone().skip(1).find(|line| !line.is_case_heading())?;
    next.words().nth(1).and_then(|_| lines.next()).map(|line| (line, count))
}

pub(super) fn wrong_count(line: Line, count: u32, grids: usize) -> ReadError {
    let cause =
        format!("this line says {count}, which is a wrong count of the {} below it", plural(grids, "grid"));
    line.error(cause, "correct the count, or remove the line: none is needed")
}

/// For a file that can't be read, the line that is to blame if it is a size or a count where none may stand.
pub(super) fn misplaced_count(lines: Lines) -> Option<ReadError> {
    let mut rows = lines.filter(|line| !line.is_case_heading()).map(Line::without_case_label);
    let first = rows.next()?;
    let clocks = |line: Line| line.words().count();
    let below = rows.clone().map(clocks).sum::<usize>();
    let is_whole = below > 0 && below.is_multiple_of(9);
    if is_whole && (first.words().eq(["3", "3"]) || first.words().eq(["3x3"])) {
        return Some(first.error("this line is a size, and every grid is 3x3", "remove it"));
    }
    let count = lone_number(first)? as usize;
    if is_whole && [below / 9, below].contains(&count) && rows.clone().all(|line| clocks(line) == 1) {
        let cause = "this line looks like a count, which can't be told from a clock in a single column";
        return Some(first.error(cause, "remove it"));
    }
    // A number alone between two whole grids of longer rows.
    let mut filled = 0;
    let again = rows.clone().find(|&line| {
        filled += clocks(line);
        lone_number(line).is_some()
    })?;
    let is_between = filled > 1
        && filled % 9 == 1
        && rows.filter(|&line| clocks(line) > 1).map(clocks).sum::<usize>().is_multiple_of(9);
    is_between.then(|| {
        again
            .error("this line has a number alone, between grids", "remove it: one count may stand at the top")
    })
}
