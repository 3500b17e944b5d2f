//! Reads a grid of small numbers: spaced or not, as digits or as `.` and `#`, a row a line or all on one.

use super::{MAX_CELLS, too_many_cells};
use crate::grid::Size;
use crate::text::{LOST_ZEROS, Line, ReadError, parse_number, plural, quoted};

/// What the cells of a grid may be.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    /// Whether they are `.` and `#` rather than numbers.
    pub(super) are_marks: bool,
    pub(super) highest: u8,
    /// Whether a row of one word is one number, rather than a digit a cell.
    pub(super) is_column: bool,
    /// Such as "a state", and what to say of a number that is not one.
    pub(super) noun: &'a str,
    pub(super) remedy: &'a str,
}

#[derive(Default)]
pub(super) struct Grid {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) values: Vec<u8>,
    /// The first row that differs in length from the top one.
    pub(super) uneven: Option<ReadError>,
}

impl Grid {
    pub(super) fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Lays a single row or column out as `size`, if it has that many cells.
    pub(super) fn fold_into(&mut self, size: Size) {
        if self.uneven.is_none() && self.width.min(self.height) == 1 && self.values.len() == size.cells() {
            (self.width, self.height) = (size.width, size.height);
        }
    }

    /// Adds a line: one row, or several with `/` or brackets between them.
    pub(super) fn push_line(&mut self, line: Line, cells: Cells) -> Result<(), ReadError> {
        let text = line.text().trim_ascii_end();
        if !cells.are_marks && !cells.is_column && self.push_plain(text.as_bytes(), cells.highest) {
            return self.end_row(line);
        }
        // As in `1 0; 0 1`, where the semicolon is not what parts the cells.
        let has_semicolon_rows =
            text.split(';').take(2).filter(|row| line.part(row).words().nth(1).is_some()).count() == 2;
        let rows = text
            .split(|end| matches!(end, '/' | ']') || (end == ';' && has_semicolon_rows))
            .map(|row| line.part(row));
        rows.filter(|row| !row.is_blank()).try_for_each(|row| self.push_row(row, cells))
    }

    pub(super) fn push_row(&mut self, row: Line, cells: Cells) -> Result<(), ReadError> {
        let source = row.source();
        let fault = |word: &str| {
            let remedy =
                if cells.are_marks { "expected `.` or `#`, as in the other rows" } else { cells.remedy };
            source.error(word, format!("{} is not {}", quoted(word), cells.noun), remedy)
        };
        let is_one_word = row.words().nth(1).is_none();
        for word in row.words() {
            if cells.are_marks || (is_one_word && !cells.is_column && !word.ends_with(".0")) {
                for (at, character) in word.char_indices() {
                    let value =
                        if cells.are_marks { ".#".find(character) } else { "0123456789".find(character) };
                    let value = value.filter(|&value| value <= cells.highest.into());
                    self.values.push(value.ok_or_else(|| fault(&word[at..at + character.len_utf8()]))? as u8);
                }
            } else {
                // `01` among spaced cells is more likely two of them than one.
                let has_lost_a_space =
                    cells.highest < 10 && word.starts_with('0') && word.len() > 1 && !word.contains('.');
                let value =
                    parse_number(word).filter(|&value| value <= cells.highest.into() && !has_lost_a_space);
                self.values.push(value.ok_or_else(|| fault(word))? as u8);
            }
        }
        self.end_row(row)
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

    fn end_row(&mut self, row: Line) -> Result<(), ReadError> {
        if self.height == 0 {
            self.width = self.values.len();
        }
        if self.uneven.is_none() && self.values.len() != self.width * (self.height + 1) {
            let length = plural(self.values.len() - self.width * self.height, "cell");
            let cause = format!("row {} has {length}, and the first row has {}", self.height + 1, self.width);
            let mut remedy = String::from("give every row the same number of cells");
            if row.words().nth(1).is_none() && row.text().starts_with(char::is_numeric) {
                remedy += &format!("; {LOST_ZEROS}");
            }
            self.uneven = Some(row.error(cause, remedy));
        }
        self.height += 1;
        if self.values.len() > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
    }
}
