//! Looks at a board as it stands in the file, for what reading it word by word loses: spaces that are meant
//! as holes, and rows that pass for rulers or comments.

use super::alphabet::{Alphabet, Cells, FOR_HOLES};
use crate::text::{ReadError, quoted};

/// Enough ways of spacing a row to judge by.
const MOST_LAYOUTS: usize = 64;

/// A way in which rows are spaced, and the first that is so.
struct Layout<'a> {
    line: &'a str,
    /// The column of each cell.
    columns: Vec<usize>,
    rows: usize,
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == '|'
}

fn marks(line: &str) -> impl Iterator<Item = (usize, char)> {
    line.chars().enumerate().filter(|&(_, character)| !is_gap(character))
}

/// With no early exit, this compares a vector register of bytes at a time.
fn is_spaced_alike(line: &str, other: &str) -> bool {
    let is_alike = |one: u8, other: u8| (one == other) | (one.is_ascii_digit() & other.is_ascii_digit());
    line.len() == other.len()
        && line.bytes().zip(other.bytes()).fold(true, |all, (one, other)| all & is_alike(one, other))
}

fn error(text: &str, line: &str, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
    let start = line.as_ptr().addr() - text.as_ptr().addr();
    ReadError::at(text, start..start + line.trim_end().len(), cause, remedy)
}

/// Notes on a `text` that was read as rows of `width` cells. `has_size` says that their number is confirmed.
pub(super) fn doubts(
    text: &str,
    cells: Cells,
    width: usize,
    has_size: bool,
) -> Result<Vec<String>, ReadError> {
    let (mut layouts, mut ruler, mut comment) = (Vec::<Layout>::new(), None, None);
    let is_cell = |character: char| cells.of_character(character).is_some();
    let line_break = if text.contains('\n') { '\n' } else { '\r' };
    for line in text.split(line_break).map(|line| line.trim_end_matches('\r')) {
        let is_of = |test: &dyn Fn(char) -> bool| marks(line).all(|(_, mark)| test(mark));
        let is_as_wide = || marks(line).count() == width;
        let known = layouts.iter().position(|layout| is_spaced_alike(line, layout.line));
        if known.is_none() && !(is_of(&is_cell) && is_as_wide()) {
            if !layouts.is_empty()
                && is_of(&|mark| "-=+".contains(mark))
                && !line.contains('|')
                && is_as_wide()
            {
                ruler = ruler.or(Some(line));
            }
            let is_mixed = cells.alphabet == Alphabet::Numbers
                && line.contains('#')
                && is_of(&|mark| mark == '#' || mark == '.' || is_cell(mark));
            if is_mixed && (is_as_wide() || (line.trim_end().ends_with('#') && line.contains(is_cell))) {
                comment = comment.or(Some(line));
            }
            continue;
        }
        if let Some(line) = ruler.filter(|_| !has_size) {
            let remedy = "if it is a row, name its characters with ‹symbols›, or write `_` for no cell; if it parts boards, give ‹size WxH›; or remove it";
            return Err(error(
                text,
                line,
                format!("{} may be a row or a ruler", quoted(line.trim())),
                remedy,
            ));
        }
        let columns = || marks(line).map(|(column, _)| column);
        match known.or_else(|| layouts.iter().position(|layout| columns().eq(layout.columns.iter().copied())))
        {
            Some(index) => layouts[index].rows += 1,
            None if layouts.len() == MOST_LAYOUTS => break,
            None => layouts.push(Layout { line, columns: columns().collect(), rows: 1 }),
        }
    }
    let comment = comment.map(|line| {
        format!("in {}, `#` is read as the start of a comment, not as a cell", quoted(line.trim()))
    });
    // Wider numbers don't line up.
    let spaces = if cells.highest < 10 { judge(text, &layouts)? } else { None };
    Ok(comment.into_iter().chain(spaces).collect())
}

fn gaps(layout: &Layout) -> Vec<usize> {
    layout.columns.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Refuses cells that stand on a lattice with places left empty. Spacing that may be only untidy gets a note.
fn judge(text: &str, layouts: &[Layout]) -> Result<Option<String>, ReadError> {
    let Some(usual) = layouts.iter().rev().max_by_key(|layout| layout.rows) else { return Ok(None) };
    let is_even = |layout: &Layout| gaps(layout).windows(2).all(|pair| pair[0] == pair[1]);
    let note = Some(format!("spaces only part the cells, however many there are: {FOR_HOLES}"));
    let Some(odd) = layouts.iter().find(|layout| layout.columns != usual.columns) else {
        return Ok(note.filter(|_| !is_even(usual) && !usual.line.contains('|')));
    };
    let (pitch, left) = (layouts.iter().flat_map(gaps).min().unwrap_or(1), usual.columns[0]);
    let is_lattice =
        layouts.iter().flat_map(|layout| &layout.columns).all(|column| column % pitch == left % pitch);
    let is_padded = layouts.iter().all(|layout| layout.line.chars().count() == usual.line.chars().count());
    let has_stray_indent =
        (layouts.len() == 2 && odd.rows == 1 && gaps(odd) == gaps(usual)) || usual.columns.len() == 1;
    let mixes_styles =
        usual.columns.len() > 2 && layouts.iter().all(|layout| layout.columns[0] == left && is_even(layout));
    if is_lattice && (is_padded || !(has_stray_indent || mixes_styles)) {
        let cause =
            "the cells of this row are not in the same columns as those of another, as if spaces were holes";
        return Err(error(text, odd.line, cause, format!("{FOR_HOLES}, or line the rows up")));
    }
    Ok(note)
}
