//! Reads the boards of a file, and says where it could be meant otherwise.

use super::alphabet::{Alphabet, Cells, FOR_HOLES};
use super::marks::{Dialect, opens_with_banner};
use super::read_lines::{could_be_row, grid, is_column};
use super::setup::Setup;
use super::size_line::with_or_without;
use super::{Puzzle, boards, flip, flip_save, spacing};
use crate::puzzle::Cases;
use crate::text::{Content, Line, Lines, ReadError, tidied};

const FOR_SYMBOLS: &str = "‹symbols› names other characters for them, as in ‹symbols wb›";

pub(super) fn cases(written: &str, setup: &Setup) -> Result<Cases<Puzzle>, ReadError> {
    let written = written.strip_prefix('\u{FEFF}').unwrap_or(written);
    let read = |text: &str| match flip_save::read(text, setup).or_else(|| flip::read(text, setup)) {
        Some(puzzle) => Ok(Cases::new(vec![puzzle?])),
        None => grids(text, written, setup),
    };
    // A symbol may be one of the characters that tidying replaces.
    if setup.symbols.is_empty() {
        Cases::read(written, read)
    } else {
        read(&tidied(written, Content::Characters)?)
    }
}

fn grids(text: &str, written: &str, setup: &Setup) -> Result<Cases<Puzzle>, ReadError> {
    let (options, dialect) = (setup.options, Dialect::of(text, &setup.symbols));
    let (lines, highest) = (dialect.rows(setup.is_hex()), options.states - 1);
    if lines.clone().next().is_none() {
        let remedy = format!("write the states as digits, or as `.` and `#`; {FOR_SYMBOLS}");
        return Err(dialect.source.error_at_end("the file has no board", remedy));
    }
    let remedy = match dialect.alphabet {
        _ if !setup.symbols.is_empty() => {
            format!("expected one of ‹symbols {}›, or `_` for no cell", String::from_iter(&setup.symbols))
        }
        Alphabet::Symbols(_) => format!("the states are `.` and `#` here; {FOR_SYMBOLS}"),
        Alphabet::Numbers => {
            format!("the states are 0 to {highest}; ‹states› sets how many there are, and {FOR_SYMBOLS}")
        }
    };
    let cells = Cells::new(dialect.alphabet, highest, "a state", &remedy);
    // With no early exit, this tests a vector register of bytes at a time.
    let has_columns = text.bytes().fold(false, |any, byte| any | matches!(byte, b',' | b';' | b'\t'))
        && !text.contains('[')
        && !setup.is_hex()
        && !cells.is_symbol(',')
        && !cells.is_symbol(';');
    let titles = lines.note_on_titles(|_| false);
    let read = |lines| rows(lines, [text, written], cells, has_columns, setup);
    // A list of lists holds only rows.
    let mut cases = match text.trim_start().starts_with("[[") && cells.alphabet == Alphabet::Numbers {
        true => read(lines)?,
        false => with_or_without(lines, options, |line| could_be_row(line, cells), read)?,
    };
    cases.notes.extend(titles);
    let is_empty_row = |line: &str| !line.is_empty() && line.bytes().all(|byte| b",;\t".contains(&byte));
    if has_columns && text.split(['\n', '\r']).any(is_empty_row) {
        cases.notes.push(format!(
            "a row of empty cells is passed over: write 0 in a cell that is off, and {FOR_HOLES}"
        ));
    }
    Ok(cases)
}

fn rows(
    lines: Lines,
    [text, written]: [&str; 2],
    cells: Cells,
    has_columns: bool,
    setup: &Setup,
) -> Result<Cases<Puzzle>, ReadError> {
    let (size, highest, mut notes) = (setup.options.size, cells.highest, Vec::new());
    let is_column = cells.alphabet == Alphabet::Numbers
        && match setup.is_hex() {
            true => highest > 9,
            false => size.map_or(highest > 9, |size| size.width == 1) && is_column(lines.clone(), highest),
        };
    if is_column
        && !text.contains('[')
        && size.is_none()
        && lines.clone().all(|line| line.words().count() == 1 && line.words().all(|word| word.len() > 1))
    {
        notes.push("each line is read as one cell; put spaces between the digits if they are several".into());
    }
    if has_columns {
        notes.extend(empty_cells(lines.clone())?);
    }
    if cells.is_symbol('#') && opens_with_banner(lines.clone()) {
        notes.push("the line of `#` above the comment is read as a row of lights that are on".into());
    }
    let grid = grid(text, lines, Cells { is_column, ..cells }, size)?;
    let (width, is_even) = (grid.size().width, grid.unevenness().is_none());
    if is_even && !setup.is_hex() {
        notes.extend(spacing::doubts(written, cells, width, size.is_some())?);
    }
    let mut cases = boards::cut(grid, setup)?;
    cases.notes.splice(..0, notes);
    Ok(cases)
}

/// Empty spreadsheet cells close up, and leave another board. Returns a note if they are in whole columns.
fn empty_cells(lines: Lines) -> Result<Option<String>, ReadError> {
    let columns: Vec<usize> = lines.clone().take(1).flat_map(Line::columns).collect();
    let is_shifted =
        |line: &Line| line.words().count() == columns.len() && !line.columns().eq(columns.iter().copied());
    if let Some(line) = lines.clone().find(is_shifted) {
        let cause = "this row and the first have empty cells in different columns";
        return Err(line.error(cause, format!("write 0 in a cell that is off, and {FOR_HOLES}")));
    }
    let has_gap = columns.windows(2).any(|pair| pair[1] > pair[0] + 1);
    let has_margin = columns.first().is_some_and(|&first| first > 0)
        || lines.take(1).any(|line| line.text().trim_end_matches(' ').ends_with([',', ';', '\t']));
    Ok((has_gap || has_margin)
        .then(|| format!("empty columns are passed over: write 0 in a cell that is off, and {FOR_HOLES}")))
}
