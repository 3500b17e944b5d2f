//! Measures a text as a grid, without knowing what it is a grid of.

use crate::text::{Line, Source, Syntax, parse_number};

/// Here `#` is a cell unless a space and a letter follow it.
const ANY_GRID: &Syntax = &Syntax::keeping(b"'/(){}")
    .with_comments(|rest| rest.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_alphabetic)));

/// How a row writes its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cells {
    /// `6 5 1 13`
    Numbers,
    /// `6513`
    Digits,
    /// `.#.#`, spaced or not.
    Marks,
    /// Any other characters, spaced or not.
    Letters,
    /// `fox/head,red,…`
    Names,
}

/// The line of numbers above the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    Nothing,
    Count(usize),
    Size,
}

pub(super) struct Shape {
    pub(super) lead: Lead,
    pub(super) cells: Cells,
    pub(super) width: usize,
    pub(super) rows: usize,
    /// Whether blank lines part the rows into several squares.
    pub(super) has_square_blocks: bool,
    /// Whether the file goes on.
    pub(super) is_cut: bool,
    values: Vec<u32>,
}

struct Row {
    cells: Cells,
    width: usize,
    values: Vec<u32>,
    follows_gap: bool,
}

impl Row {
    fn of(line: Line, follows_gap: bool) -> Self {
        let words: Vec<&str> = line.words().filter(|&word| word != "/").collect();
        let characters = || words.iter().flat_map(|word| word.chars());
        let numbers = words.iter().map(|word| parse_number(word).filter(|_| words.len() > 1));
        let (cells, width, values) = if let Some(numbers) = numbers.collect::<Option<Vec<_>>>() {
            (Cells::Numbers, numbers.len(), numbers)
        } else if let Some(digits) = characters().map(|digit| digit.to_digit(10)).collect::<Option<Vec<_>>>()
        {
            (Cells::Digits, digits.len(), digits)
        } else if characters().all(|mark| matches!(mark, '.' | '#')) {
            (Cells::Marks, characters().count(), Vec::new())
        } else if words.len() == 1 || characters().count() == words.len() {
            (Cells::Letters, characters().count(), Vec::new())
        } else {
            (Cells::Names, words.len(), Vec::new())
        };
        Self { cells, width, values, follows_gap }
    }

    fn as_lead(&self) -> Option<Lead> {
        match (self.cells, self.width) {
            (Cells::Digits, ..=7) => {
                Some(Lead::Count(self.values.iter().fold(0, |count, &digit| 10 * count + digit as usize)))
            }
            (Cells::Numbers, 2) => Some(Lead::Size),
            _ => None,
        }
    }
}

impl Shape {
    /// Nothing unless the text ends in rows of one length, with no more than titles and a lead above them.
    pub(super) fn of(text: &str, is_cut: bool) -> Option<Self> {
        let (mut lines, mut rows, mut is_headed) = (Source::new(text, ANY_GRID).lines(), Vec::new(), false);
        while let Some(line) = lines.next() {
            let follows_gap =
                std::mem::replace(&mut is_headed, line.is_heading()) || lines.blank_lines_before() > 0;
            rows.extend((!is_headed).then(|| Row::of(line, follows_gap)));
        }
        let last = rows.last().filter(|last| last.width > 1)?;
        let (width, is_named) = (last.width, last.cells == Cells::Names);
        let is_alike = |row: &&Row| row.width == width && (is_named || row.cells != Cells::Names);
        let (above, mut rows) = rows.split_at(rows.len() - rows.iter().rev().take_while(is_alike).count());
        // A header such as `A,B,C`, and its ruler.
        let headers = rows.iter().take(2).take_while(|row| row.values.is_empty()).count();
        if rows.len() > headers && rows[headers..].iter().all(|row| row.cells == Cells::Numbers) {
            rows = &rows[headers..];
        }
        let mut numeric = above.iter().filter(|row| !row.values.is_empty());
        let lead =
            numeric.next().map_or(Some(Lead::Nothing), Row::as_lead).filter(|_| numeric.next().is_none())?;
        let is_usual =
            |cells: &Cells| 4 * rows.iter().filter(|row| row.cells == *cells).count() >= 3 * rows.len();
        let usual = [last.cells, rows[0].cells].into_iter().find(is_usual);
        let cells = match usual {
            Some(cells) => cells,
            None if is_named => Cells::Names,
            None if rows.iter().all(|row| !row.values.is_empty()) => Cells::Numbers,
            None => Cells::Letters,
        };
        // Words alone are prose.
        if last.values.is_empty() && cells != Cells::Marks && (rows.len() < 4 || above.len() > rows.len()) {
            return None;
        }
        let blocks: Vec<usize> = rows.chunk_by(|_, row| !row.follows_gap).map(<[Row]>::len).collect();
        let has_square_blocks =
            blocks.len() > 1 && blocks[..blocks.len() - 1].iter().all(|&rows| rows == width);
        let values = rows.iter().flat_map(|row| &row.values).copied().collect();
        Some(Self { lead, cells, width, rows: rows.len(), has_square_blocks, is_cut, values })
    }

    /// Whether the first column counts 1, 2, 3.
    pub(super) fn is_numbered(&self) -> bool {
        self.values.iter().step_by(self.width).copied().eq(1..=self.rows as u32)
    }

    pub(super) fn zeros(&self) -> usize {
        self.values.iter().filter(|&&value| value == 0).count()
    }

    pub(super) fn highest(&self) -> u32 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    pub(super) fn are_mostly(&self, test: impl Fn(u32) -> bool) -> bool {
        4 * self.values.iter().filter(|&&value| test(value)).count() > 3 * self.values.len()
    }
}
