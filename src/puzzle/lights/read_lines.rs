//! Reads the lines of a text into a [`Grid`], with what stands between them.

use super::alphabet::{Alphabet, Cells, is_hole};
use super::grid::{Gap, Grid};
use super::setup::VARIATION;
use super::size_line::stated_size;
use crate::grid::Size;
use crate::text::{Line, Lines, ReadError, parse_number};

/// With a `size`, each board may have a heading, or that size above it.
pub(super) fn grid<'a>(
    text: &'a str,
    mut lines: Lines<'a>,
    cells: Cells,
    size: Option<Size>,
) -> Result<Grid<'a>, ReadError> {
    let mut grid = Grid::default();
    if let Some(line) = words_as_rows(lines.clone(), cells) {
        return line.words().try_for_each(|word| grid.push_row(line.part(word), cells)).map(|()| grid);
    }
    if is_indented_json(text, lines.clone()) {
        return indented_json(text, lines, cells);
    }
    let mut above: Option<Line> = None;
    while let Some(line) = lines.next() {
        if let Some(above) = above.replace(line) {
            let between = between(text, above, line);
            let below_break = between.trim_start_matches(|character| character != '\n');
            grid.gap = grid.gap.max(match between.contains('#') {
                false if between.contains(']') && closings(text, above, line) > 1 => Gap::Array,
                _ if lines.blank_lines_before() > 0 => Gap::Blank,
                true if below_break.contains('#') => Gap::Comment,
                _ => Gap::None,
            });
        }
        let is_heading = || {
            line.text().starts_with(char::is_alphabetic)
                && (line.is_case_heading() || line.case_label().is_some())
        };
        let states_size = |size: Size| {
            let stated = stated_size(line)
                .filter(|_| grid.height > 0 || line.words().nth(1).is_some() || line.text().contains('x'));
            stated == Some(size) || stated == Some(Size::new(size.height, size.width))
        };
        let is_between_boards =
            |size: &Size| grid.height.is_multiple_of(size.height) && !could_be_row(line, cells);
        if is_heading() && size.is_none() {
            return Err(line.error(
                "this is a heading, not a row",
                "if another board follows, give ‹size WxH›; or remove it",
            ));
        } else if is_heading() {
            grid.gap = Gap::Blank;
            line.case_label()
                .filter(|(_, rest)| !rest.is_blank())
                .map_or(Ok(()), |(_, rest)| grid.push_line(rest, cells))?;
        } else if !size.filter(|size| size.width > 1).filter(is_between_boards).is_some_and(states_size) {
            grid.push_line(line, cells)?;
        }
    }
    match grid.height {
        0 => Err(ReadError::new("the file has no board", "write its rows below its size")),
        _ => Ok(grid),
    }
}

fn offset(text: &str, line: Line) -> usize {
    line.text().as_ptr().addr() - text.as_ptr().addr()
}

fn between<'a>(text: &'a str, above: Line, below: Line) -> &'a str {
    &text[offset(text, above) + above.text().len()..offset(text, below)]
}

/// The lists that end between the last cell of one line and the first of the next.
fn closings(text: &str, above: Line, below: Line) -> usize {
    let after_cells = &above.text()[above.trimmed().map_or(0, str::len)..];
    after_cells.matches(']').count() + between(text, above, below).matches(']').count()
}

/// Whether this is a list of lists with each cell on a line of its own, as programs indent JSON.
fn is_indented_json(text: &str, mut lines: Lines) -> bool {
    let opens_lists = |first: Line| {
        let opening =
            text[..offset(text, first)].chars().rev().filter(|character| !character.is_whitespace());
        opening.take(2).eq(['[', '['])
    };
    lines.clone().next().is_some_and(opens_lists) && lines.all(|line| line.words().count() == 1)
}

fn indented_json<'a>(text: &str, lines: Lines<'a>, cells: Cells) -> Result<Grid<'a>, ReadError> {
    let (mut grid, mut lines, mut row) = (Grid::default(), lines.peekable(), Vec::new());
    while let Some(line) = lines.next() {
        row.push(line);
        let closed = lines.peek().map_or(1, |&below| closings(text, line, below));
        if closed > 0 {
            grid.push_parts(&std::mem::take(&mut row), Cells { is_column: cells.highest > 9, ..cells })?;
            grid.gap = if closed > 1 { Gap::Array } else { Gap::None };
        }
    }
    Ok(grid)
}

pub(super) fn could_be_row(line: Line, cells: Cells) -> bool {
    line.words().flat_map(str::chars).all(|character| cells.of_character(character).is_some())
}

/// Whether every line is one number that is a state.
pub(super) fn is_column(mut lines: Lines, highest: u8) -> bool {
    let is_state = |word: &str| {
        parse_number(word)
            .is_some_and(|value| value <= highest.into() && (value == 0 || !word.starts_with('0')))
            && !word.starts_with("00")
    };
    lines.all(|line| {
        line.words().count() == 1 && line.words().all(|word| is_state(word) || is_hole(word) || word == "?")
    })
}

/// The only line, if it is like `010 111 010`: words too long to be cells.
fn words_as_rows<'a>(mut lines: Lines<'a>, cells: Cells) -> Option<Line<'a>> {
    let is_long = |word: &str| {
        word.chars().filter(|&it| it != VARIATION).nth(1).is_some()
            && !is_hole(word)
            && !(word.contains('.') && parse_number(word).is_some())
    };
    lines.next().filter(|line| {
        (cells.highest < 10 || cells.alphabet != Alphabet::Numbers)
            && lines.next().is_none()
            && line.words().all(is_long)
    })
}
