//! Reads a board, and a grid of presses.

use super::grid::{Cells, Grid};
use super::{Answer, Options, Puzzle};
use crate::puzzle::Cases;
use crate::puzzle::answers::read_each;
use crate::text::{Line, Lines, ReadError, Source, Syntax, parse_number, quoted};

/// For boards of `.` and `#`, where a `#` begins a comment only if words follow.
const MARKS: &Syntax = &Syntax::new(b",;\"'/|[](){}", is_comment);

fn is_comment(from_hash: &str) -> bool {
    let rest = from_hash.trim_start_matches('#');
    let first_word = rest.split_whitespace().next().unwrap_or_default();
    let is_prose = |text: &str| {
        text.split(|character: char| !character.is_alphabetic()).any(|run| run.chars().nth(1).is_some())
    };
    let is_row = first_word.starts_with(['.', '#', ',', ';', '"', '\'', '/', '|', ']'])
        || first_word.trim_end_matches('.').contains(['.', '#'])
            && first_word.matches(char::is_alphabetic).count() < 3;
    !is_row && (is_prose(rest) || rest.starts_with(' ') && !rest.contains(['.', '#']) && first_word.len() > 1)
}

/// Rows have no digits if they are of marks, or badly mistyped, and must not pass for titles then.
fn is_row(line: Line) -> bool {
    let characters = || line.words().flat_map(str::chars);
    characters().all(|character| character.is_ascii_digit() || ".…#*OoIlXx".contains(character))
        || 2 * characters().filter(|character| matches!(character, '.' | '#')).count() >= characters().count()
        || !line.is_title()
}

pub(super) fn board(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let (as_marks, as_digits) = (Source::new(text, MARKS), Source::new(text, Syntax::NUMBERS));
    let is_of_marks =
        |line: Line| line.words().all(|word| word.bytes().all(|byte| matches!(byte, b'.' | b'#')));
    let are_marks = as_digits.data_lines().next().is_none()
        || text.contains('.')
            && as_marks.lines_from(is_row).any(|line| is_of_marks(line) && line.text().contains('.'));
    let source = if are_marks { as_marks } else { as_digits };
    let lines = source.lines_from(is_row);

    let highest = options.states - 1;
    let is_column = !are_marks
        && options.size.map_or(highest > 9, |size| size.width == 1)
        && is_column(lines.clone(), highest);
    let remedy = format!("expected 0 to {highest}; --states sets how many states a cell has");
    let cells = Cells { are_marks, highest, is_column, noun: "a state", remedy: &remedy };
    let (mut grid, mut notes) = (Grid::default(), Vec::new());
    if is_column
        && options.size.is_none()
        && lines.clone().all(|line| line.words().all(|word| word.len() > 1))
    {
        notes.push("each line is read as one cell; put spaces between the digits if they are several".into());
    }
    if text.contains([',', ';', '\t']) && !text.contains('[') {
        refuse_empty_cells(lines.clone())?;
    }
    let title = source.lines().take_while(|&line| !is_row(line)).last();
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
    let is_as_wide = |title: &Line| {
        [title.words().count(), title.words().flat_map(str::chars).count()].contains(&grid.width)
    };
    if let Some(title) = title.filter(|title| is_as_wide(title) && !title.is_heading() && grid.width > 1) {
        notes.push(format!("{} is read as a title, not as a row", quoted(title.text().trim_end())));
    }
    if let Some(size) = options.size {
        grid.fold_into(size);
        if grid.size() != size {
            let cause = format!("the board is {}, and --size says {size}", grid.size());
            return Err(source.error_at_end(cause, "correct the board, or leave out --size"));
        }
    }
    Ok(Cases { notes, ..Cases::new(vec![Puzzle::new(grid.size(), grid.values, options)?]) })
}

/// Empty spreadsheet cells would otherwise close up, and leave another board.
fn refuse_empty_cells(mut lines: Lines) -> Result<(), ReadError> {
    let columns: Vec<usize> = lines.next().into_iter().flat_map(Line::columns).collect();
    let is_shifted =
        |line: &Line| line.words().count() == columns.len() && !line.columns().eq(columns.iter().copied());
    lines.find(is_shifted).map_or(Ok(()), |line| {
        Err(line.error(
            "this row and the first have empty cells in different columns",
            "write 0 in a cell that is off",
        ))
    })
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

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    read_each(Source::new(text, Syntax::NUMBERS), puzzles, |puzzle, first, lines| {
        let is_one_line = lines.clone().next().is_none() && puzzle.size.height > 1;
        let is_column = puzzle.size.width == 1 && !is_one_line;
        let remedy = "expected a whole number from 0 to 255";
        let cells =
            Cells { are_marks: false, highest: u8::MAX, is_column, noun: "a number of presses", remedy };
        let mut grid = Grid::default();
        grid.push_line(first, cells)?;
        // The last answer takes all that is left, so that too many rows make it wrong.
        let is_last = puzzles.last().is_some_and(|last| std::ptr::eq(last, puzzle));
        while let Some(line) = (is_last || grid.height < puzzle.size.height).then(|| lines.next()).flatten() {
            grid.push_line(line, cells)?;
        }
        grid.fold_into(puzzle.size);
        let unevenness = grid.uneven.map(|error| error.cause().to_string());
        Ok(Answer { unevenness, ..Answer::new(grid.width, grid.values) })
    })
}
