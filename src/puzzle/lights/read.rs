//! Reads a board, and says where it could be meant as another.

use super::grid::{Cells, Grid};
use super::marks::{is_row, source_of};
use super::{Options, Puzzle, size_line};
use crate::puzzle::Cases;
use crate::text::{Line, Lines, ReadError, Source, parse_number};

pub(super) fn board(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let (source, are_marks) = source_of(text);
    let lines = source.lines_from(is_row);
    let titles = lines.note_on_titles(|_| false);
    let has_columns = text.contains([',', ';', '\t']) && !text.contains('[');
    let mut cases = size_line::with_or_without(lines, options.states, |lines| {
        rows(source, lines, [are_marks, has_columns], options)
    })?;
    cases.notes.extend(titles);
    let is_empty_row = |line: &str| !line.is_empty() && line.bytes().all(|byte| b",;\t".contains(&byte));
    if has_columns && text.split(['\n', '\r']).any(is_empty_row) {
        cases.notes.push("a row of empty cells is passed over: write 0 in a cell that is off".into());
    }
    Ok(cases)
}

/// Whether the first row is all `#` and has a comment under it, as the top of a boxed title has.
fn opens_with_banner(mut lines: Lines) -> bool {
    let is_bar = |line: &Line| line.trimmed().is_some_and(|text| text.bytes().all(|byte| byte == b'#'));
    let (Some(first), Some(second)) = (lines.next().filter(is_bar), lines.next()) else { return false };
    first.source().with_comments().lines_above(second).any(|line| first.is_above(line))
}

fn rows(
    source: Source,
    lines: Lines,
    [are_marks, has_columns]: [bool; 2],
    options: &Options,
) -> Result<Cases<Puzzle>, ReadError> {
    let highest = options.states - 1;
    let is_column = !are_marks
        && options.size.map_or(highest > 9, |size| size.width == 1)
        && is_column(lines.clone(), highest);
    let remedy = format!("expected 0 to {highest}; ‹states› sets how many states a cell has");
    let cells = Cells { are_marks, highest, is_column, noun: "a state", remedy: &remedy };
    let (mut grid, mut notes) = (Grid::default(), Vec::new());
    if is_column
        && options.size.is_none()
        && lines.clone().all(|line| line.words().all(|word| word.len() > 1))
    {
        notes.push("each line is read as one cell; put spaces between the digits if they are several".into());
    }
    if has_columns {
        notes.extend(empty_cells(lines.clone())?);
    }
    if are_marks && opens_with_banner(lines.clone()) {
        notes.push("the line of `#` above the comment is read as a row of lights that are on".into());
    }
    match words_as_rows(lines.clone(), highest) {
        Some(line) => line.words().try_for_each(|word| grid.push_row(line.part(word), cells))?,
        None => notes.extend(push_lines(&mut grid, lines, cells)?),
    }
    if let Some(error) = grid.uneven {
        return Err(error);
    }
    if grid.values.is_empty() {
        return Err(source.error_at_end("the file has no board", "write rows of digits, or of `.` and `#`"));
    }
    let side = grid.values.len().isqrt();
    if options.size.is_none()
        && grid.width.min(grid.height) == 1
        && side > 2
        && side * side == grid.values.len()
    {
        notes.push(format!(
            "the cells are read as a {} board; ‹size {side}› makes a square of them",
            grid.size()
        ));
    }
    if let Some(size) = options.size {
        grid.fold_into(size);
        if grid.size() != size {
            let cause = format!("the board is {}, and ‹size› says {size}", grid.size());
            return Err(source.error_at_end(cause, "correct the board, or leave out ‹size›"));
        }
    }
    Ok(Cases { notes, ..Cases::new(vec![Puzzle::new(grid.size(), grid.values, options)?]) })
}

/// Empty spreadsheet cells close up, and leave another board. Returns a note if they are in whole columns.
fn empty_cells(lines: Lines) -> Result<Option<String>, ReadError> {
    let columns: Vec<usize> = lines.clone().take(1).flat_map(Line::columns).collect();
    let is_shifted =
        |line: &Line| line.words().count() == columns.len() && !line.columns().eq(columns.iter().copied());
    if let Some(line) = lines.clone().find(is_shifted) {
        let cause = "this row and the first have empty cells in different columns";
        return Err(line.error(cause, "write 0 in a cell that is off"));
    }
    let has_gap = columns.windows(2).any(|pair| pair[1] > pair[0] + 1);
    let has_margin = columns.first().is_some_and(|&first| first > 0)
        || lines.take(1).any(|line| line.text().trim_end_matches(' ').ends_with([',', ';', '\t']));
    Ok((has_gap || has_margin).then(|| "empty columns are passed over: write 0 in a cell that is off".into()))
}

/// Whether every line is one number that is a state.
fn is_column(mut lines: Lines, highest: u8) -> bool {
    let is_state = |word: &str| {
        parse_number(word)
            .is_some_and(|value| value <= highest.into() && (value == 0 || !word.starts_with('0')))
            && !word.starts_with("00")
    };
    lines.all(|line| line.words().count() == 1 && line.words().all(is_state))
}

/// The only line, if it is like `010 111 010`: words too long to be cells.
fn words_as_rows(mut lines: Lines<'_>, highest: u8) -> Option<Line<'_>> {
    let is_long = |word: &str| word.len() > 1 && !(word.contains('.') && parse_number(word).is_some());
    lines.next().filter(|line| highest < 10 && lines.next().is_none() && line.words().all(is_long))
}

/// Returns a note if empty lines stand between only some of the rows, as between two boards.
fn push_lines(grid: &mut Grid, mut lines: Lines, cells: Cells) -> Result<Option<String>, ReadError> {
    let (mut first_gap, mut has_neighbors) = (None, false);
    while let Some(line) = lines.next().filter(|_| grid.uneven.is_none()) {
        match (grid.height, lines.blank_lines_before()) {
            (0, _) => {}
            (_, 0) => has_neighbors = true,
            (row, _) => first_gap = first_gap.or(Some(row)),
        }
        grid.push_line(line, cells)?;
    }
    let note = |row| format!("the empty line after row {row} is passed over: a file holds one board");
    Ok(first_gap.filter(|_| has_neighbors).map(note))
}
