//! Reads answers that are layouts: a line a board row, each cell `tile/turns`.

use super::partial::{EMPTY, FILL_OR_SCORE, Partial};
use super::{Layout, Placement};
use crate::grid::Size;
use crate::puzzle::answers::{below_titles, read_each};
use crate::text::{Line, Lines, ReadError, Source, Syntax, is_date, plural, quoted, read_pasted};

const LAYOUT: &Syntax = &Syntax::keeping(b"/");

/// Reads a layout for each puzzle. `board` gives its number of tiles, and its size if that is known.
pub(crate) fn read_layouts<P>(
    text: &str,
    puzzles: &[P],
    board: impl Fn(&P) -> (usize, Option<Size>),
) -> Result<Vec<Option<Layout>>, ReadError> {
    let full = |layout: Option<Partial>| layout.map(|layout| layout.full().expect("no cell may be empty"));
    Ok(read_partial_layouts(text, puzzles, false, board)?.into_iter().map(full).collect())
}

/// The same, where a cell may be `-` if it `may_be_empty`.
pub(crate) fn read_partial_layouts<P>(
    text: &str,
    puzzles: &[P],
    may_be_empty: bool,
    board: impl Fn(&P) -> (usize, Option<Size>),
) -> Result<Vec<Option<Partial>>, ReadError> {
    let cell = |word: &str| {
        if may_be_empty && word == EMPTY { Some(None) } else { Placement::parse(word).map(Some) }
    };
    let is_row = |line: Line| {
        !line.is_title()
            || line.words().any(|word| Placement::parse(word).is_some())
            || line.words().all(|word| is_date(word) || cell(word).is_some())
    };
    read_pasted(text, |text| {
        let source = Source::new(text, LAYOUT);
        read_each(source, below_titles(source, is_row), puzzles, |puzzle, first, lines| {
            let (tiles, known) = board(puzzle);
            rows(tiles, known, first, lines, cell)
        })
    })
}

/// The first line of a text, if that is a row of a layout.
pub(crate) fn opening_row(text: &str) -> Option<Line<'_>> {
    let first = Source::new(text, LAYOUT).lines().next();
    first.filter(|line| line.words().all(|word| Placement::parse(word).is_some()))
}

/// Reads rows, from `first` on, until they hold `tiles` cells or end. A layout written on one line
/// gets the size that the puzzle is known to have.
fn rows(
    tiles: usize,
    known: Option<Size>,
    first: Line<'_>,
    lines: &mut Lines<'_>,
    cell: impl Fn(&str) -> Option<Option<Placement>>,
) -> Result<Partial, ReadError> {
    // Two rows that agree outvote the first.
    let (mut cells, length) = (Vec::new(), |line: Line<'_>| line.words().count());
    let width = match lines.clone().take(2).map(length).collect::<Vec<_>>()[..] {
        [second, third] if second == third && length(first) < tiles => second,
        _ => length(first),
    };
    let mut next = Some(first);
    while let Some(line) = next {
        for word in line.words() {
            cells.push(cell(word).ok_or_else(|| not_a_cell(line, word))?);
        }
        if line.words().count() != width {
            let cause =
                format!("this row has {}, and another has {width}", plural(line.words().count(), "cell"));
            return Err(line.error_at_end(cause, "give every row of the board the same length"));
        }
        next = if cells.len() < tiles { lines.next() } else { None };
    }
    let size = known.filter(|_| width == tiles).unwrap_or(Size::new(width, cells.len() / width));
    Ok(Partial { size, cells })
}

pub(crate) fn not_a_cell(line: Line<'_>, word: &str) -> ReadError {
    let remedy = match is_date(word) {
        true => "a spreadsheet made a date of tile/turns: make the columns text, and paste the layout again",
        false if word == EMPTY => FILL_OR_SCORE,
        false => "expected tile/turns, such as 7/2, with turns from 0 to 3",
    };
    line.source().error(word, format!("{} is not a cell", quoted(word)), remedy)
}
