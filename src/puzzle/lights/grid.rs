//! Reads rows of cells: spaced or not, a row a line or several on one. It notes what parts the rows, as that
//! may be where one board ends and the next begins.

use super::alphabet::{Alphabet, Cell, Cells, FOR_HOLES};
use super::{MAX_CELLS, too_many_cells};
use crate::grid::Size;
use crate::limits;
use crate::text::{LOST_ZEROS, Line, ReadError, plural};

/// What stands between two rows, from the weakest sign of another board to the surest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Comment,
    /// The end of a line of several rows.
    Line,
    Blank,
    /// The end of a list of lists.
    Array,
}

/// Rows of one length, with no gap among them.
pub(super) struct Run<'a> {
    pub(super) first: Line<'a>,
    /// The number of rows above.
    pub(super) row: usize,
    pub(super) rows: usize,
    pub(super) length: usize,
    pub(super) gap: Gap,
}

#[derive(Default)]
pub(super) struct Grid<'a> {
    pub(super) values: Vec<u8>,
    /// The places of the holes, and of the cells that are [`Cell::Extra`].
    pub(super) holes: Vec<usize>,
    pub(super) extras: Vec<usize>,
    pub(super) runs: Vec<Run<'a>>,
    pub(super) height: usize,
    /// What stands before the next row.
    pub(super) gap: Gap,
}

impl<'a> Grid<'a> {
    /// The length of the first row, and the number of rows.
    pub(super) fn size(&self) -> Size {
        Size::new(self.runs.first().map_or(0, |run| run.length), self.height)
    }

    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.length, run.rows))
    }

    /// Whether the cells are all in one row, or all in one column.
    pub(super) fn is_one_line(&self) -> bool {
        self.height == 1 || self.height == self.values.len()
    }

    /// Adds a line: one row, or several with `/` or brackets between them.
    pub(super) fn push_line(&mut self, line: Line<'a>, cells: Cells) -> Result<(), ReadError> {
        let (text, start) = (line.text().trim_ascii_end(), self.values.len());
        if cells.alphabet == Alphabet::Numbers
            && !cells.is_column
            && self.push_plain(text.as_bytes(), cells.highest)
        {
            return self.end_row(line, start);
        }
        // As in `1 0; 0 1`, where the semicolon is not what parts the cells.
        let has_semicolon_rows =
            text.split(';').take(2).filter(|row| line.part(row).words().nth(1).is_some()).count() == 2;
        let ends_row =
            |end| (matches!(end, '/' | ']') || (end == ';' && has_semicolon_rows)) && !cells.is_symbol(end);
        let (above, mut is_closed) = (self.height, false);
        for piece in text.split_inclusive(ends_row) {
            let (row, closes) =
                (line.part(piece.strip_suffix(ends_row).unwrap_or(piece)), piece.ends_with(']'));
            if !row.is_blank() {
                self.push_row(row, cells)?;
            } else if is_closed && closes {
                self.gap = Gap::Array;
            }
            is_closed = closes;
        }
        if self.height > above + 1 {
            self.gap = self.gap.max(Gap::Line);
        }
        Ok(())
    }

    pub(super) fn push_row(&mut self, row: Line<'a>, cells: Cells) -> Result<(), ReadError> {
        self.push_parts(&[row], cells)
    }

    /// Adds a row that is in one part or more.
    pub(super) fn push_parts(&mut self, parts: &[Line<'a>], cells: Cells) -> Result<(), ReadError> {
        let start = self.values.len();
        for &part in parts {
            cells.read(part, |cell| {
                let (value, places) = match cell {
                    Cell::Value(value) => return self.values.push(value),
                    Cell::Hole => (0, &mut self.holes),
                    Cell::Extra(value) => (value, &mut self.extras),
                };
                places.push(self.values.len());
                self.values.push(value);
            })?;
        }
        self.end_row(parts[0], start)
    }

    /// Takes a row of single digits with nothing or one space between them, many bytes at a time.
    fn push_plain(&mut self, row: &[u8], highest: u8) -> bool {
        let is_digit = |byte: u8| byte.wrapping_sub(b'0') <= highest.min(9);
        let (pairs, last) = row.as_chunks::<2>();
        if row.iter().fold(true, |all, &byte| all & is_digit(byte)) {
            self.values.extend(row.iter().map(|digit| digit - b'0'));
        } else if last.first().is_some_and(|&byte| is_digit(byte))
            && pairs.iter().fold(true, |all, &[digit, gap]| all & is_digit(digit) & (gap == b' '))
        {
            self.values.extend(pairs.iter().map(|[digit, _]| digit - b'0').chain([last[0] - b'0']));
        } else {
            return false;
        }
        true
    }

    fn end_row(&mut self, row: Line<'a>, start: usize) -> Result<(), ReadError> {
        let (length, gap, runs) = (self.values.len() - start, std::mem::take(&mut self.gap), self.runs.len());
        match self.runs.last_mut() {
            // No file has more boards than that, so further gaps tell nothing.
            Some(run) if run.length == length && (gap == Gap::None || runs > limits::CASES) => run.rows += 1,
            _ if runs > limits::CASES => {
                return Err(row.over_limit(limits::CASES, "rows of differing length"));
            }
            _ => self.runs.push(Run { first: row, row: self.height, rows: 1, length, gap }),
        }
        self.height += 1;
        if self.values.len() > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
    }

    /// An error at the first row that is not as long as most, if there is one.
    pub(super) fn unevenness(&self) -> Option<ReadError> {
        self.runs.iter().find(|run| run.length != self.runs[0].length)?;
        let mut rows_by_length = rustc_hash::FxHashMap::<usize, usize>::default();
        self.runs.iter().for_each(|run| *rows_by_length.entry(run.length).or_default() += run.rows);
        let usual = self.runs.iter().rev().max_by_key(|run| rows_by_length[&run.length])?;
        let odd = self.runs.iter().find(|run| run.length != usual.length)?;
        let cause = format!("{}, and row {} has {}", odd.description(), usual.row + 1, usual.length);
        let mut remedy = format!("give every row the same number of cells, and {FOR_HOLES}");
        if self.height > 2 && self.misplaced_hex_row(self.height).is_none() {
            remedy += "; for centered rows of hexagons, give ‹pattern hex›";
        }
        if odd.gap > Gap::None && odd.rows > 1 {
            remedy += "; boards of different sizes need a file each";
        }
        if odd.length < usual.length
            && odd.first.words().nth(1).is_none()
            && odd.first.text().starts_with(char::is_numeric)
        {
            remedy += &format!("; {LOST_ZEROS}");
        }
        Some(odd.first.error(cause, remedy))
    }

    /// An error at the first row that is not one cell longer or shorter than the one above, in boards of
    /// `height` rows. It is known only where its run starts, so two equal rows are shown by the upper.
    pub(super) fn misplaced_hex_row(&self, height: usize) -> Option<ReadError> {
        let remedy = "with ‹pattern hex›, each row is one cell longer or shorter than the next; write `_` for a missing cell";
        let starts_board = |row: usize| row.is_multiple_of(height);
        let mut above = 0;
        self.runs.iter().find_map(|run| {
            let other = match std::mem::replace(&mut above, run.length) {
                above if !starts_board(run.row) && above.abs_diff(run.length) != 1 => {
                    format!("the row above has {above}")
                }
                _ if !(run.row + 1..run.row + run.rows).all(starts_board) => "so has the next".into(),
                _ => return None,
            };
            Some(run.first.error(format!("{}, and {other}", run.description()), remedy))
        })
    }
}

impl Run<'_> {
    /// "row 2 has 3 cells".
    pub(super) fn description(&self) -> String {
        format!("row {} has {}", self.row + 1, plural(self.length, "cell"))
    }
}
