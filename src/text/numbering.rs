//! Finds the row and column numbers that get copied along with a table.

use super::{Line, Source, Syntax, parse_number};

/// Numbers that start lower in the file than this are not looked for.
const MAX_TITLES: usize = 8;

/// Numbers that count up, down the left of a text or along its top.
pub(super) struct Numbering {
    /// The text with spaces in their place.
    pub(super) without: String,
    /// Such as "number the rows".
    pub(super) purpose: &'static str,
    /// Whether they are written `1.`, `1)` or `1:`, as no data is.
    pub(super) is_marked: bool,
    pub(super) length: usize,
}

/// The number that a line starts with, as it is written: with its mark, if a space follows that.
fn opening_number(line: Line<'_>) -> Option<(u32, &str)> {
    let text = line.text();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let written = match text.as_bytes()[digits..] {
        [b'.' | b')' | b':', b' ' | b'\t', ..] | [b'.' | b')' | b':'] => &text[..=digits],
        _ => line.words().next().filter(|word| word.len() == digits)?,
    };
    Some((parse_number(&text[..digits])?, written))
}

fn column_numbers(line: Line<'_>) -> Option<Vec<&str>> {
    let first = line.words().next().and_then(parse_number).filter(|&first| first <= 1)?;
    let counts_up = line.words().zip(first..).all(|(word, number)| parse_number(word) == Some(number));
    Some(line.words().take_while(|_| counts_up).collect::<Vec<_>>()).filter(|words| words.len() >= 3)
}

fn row_numbers<'a>(rows: impl Iterator<Item = Line<'a>> + Clone) -> Option<Vec<&'a str>> {
    let (first, _) = opening_number(rows.clone().next()?)?;
    let counted = |(line, place): (Line<'a>, u64)| {
        opening_number(line).filter(|&(number, _)| u64::from(number) == place)
    };
    let numbers = rows.clone().zip(first.into()..).map(|row| Some(counted(row)?.1)).collect::<Option<_>>()?;
    { rows }.any(|line| line.words().nth(1).is_some()).then_some(numbers)
}

impl Numbering {
    /// Most files are ruled out by their first two or three lines.
    pub(super) fn of(text: &str) -> Option<Self> {
        let source = Source::new(text, Syntax::NUMBERS);
        let titles = source.lines().take(MAX_TITLES).position(|line| opening_number(line).is_some())?;
        let lines = source.lines().skip(titles);
        let is_marked = |number: &&str| !number.ends_with(|last: char| last.is_ascii_digit());
        let is_certain =
            |rows: &[&str]| rows[0].len() == 2 && rows[0].starts_with('1') && rows.iter().all(is_marked);
        let is_enough = |rows: &Vec<&str>| rows.len() >= 3 || is_certain(rows);

        let (purpose, columns, rows) = match row_numbers(lines.clone()).filter(is_enough) {
            Some(rows) => ("number the rows", Vec::new(), rows),
            None => {
                match (column_numbers(lines.clone().next()?)?, row_numbers(lines.skip(1)).filter(is_enough)) {
                    (columns, Some(rows)) => ("number the rows and columns", columns, rows),
                    (columns, None) => ("number the columns", columns, Vec::new()),
                }
            }
        };
        let mut without = text.to_owned();
        for number in columns.iter().chain(&rows) {
            let start = number.as_ptr().addr() - text.as_ptr().addr();
            without.replace_range(start..start + number.len(), &" ".repeat(number.len()));
        }
        let is_marked = columns.is_empty() && is_certain(&rows);
        Some(Self { without, purpose, is_marked, length: columns.len().max(rows.len()) })
    }
}
