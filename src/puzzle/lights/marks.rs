//! Tells a grid of `.` and `#` from one of digits, and its rows from comments and titles.

use super::alphabet::{Alphabet, MARKS, is_hole};
use super::outline::HOLE;
use crate::text::{Line, Lines, Source, Syntax, parse_number};

/// For boards of `.` and `#`, where a `#` begins a comment only if words follow.
const OF_MARKS: &Syntax = &Syntax::NUMBERS.with_comments(is_comment);
/// For symbols that include `#`.
const WITH_HASH: &Syntax = &Syntax::NUMBERS.with_comments(|_| false);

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

/// A text in the syntax that suits its cells.
pub(super) struct Dialect<'a, 's> {
    pub(super) source: Source<'a>,
    pub(super) alphabet: Alphabet<'s>,
}

fn characters(line: Line<'_>) -> impl Iterator<Item = char> {
    line.words().flat_map(str::chars)
}

/// Rows have no digits if they are of marks, or badly mistyped, and must not pass for titles then.
fn is_row(line: Line, symbols: &[char]) -> bool {
    let is_mark = |character: &char| symbols.contains(character) || *character == HOLE;
    characters(line).all(|character| character.is_ascii_digit() || ".…#*OoIlXx_?".contains(character))
        || 2 * characters(line).filter(is_mark).count() >= characters(line).count()
        || line.words().all(|word| is_hole(word) || parse_number(word).is_some())
        || !line.is_title()
}

impl<'a, 's> Dialect<'a, 's> {
    /// With no `symbols`, the cells are digits or marks.
    pub(super) fn of(text: &'a str, symbols: &'s [char]) -> Self {
        if !symbols.is_empty() {
            let splits_words = |&symbol: &char| {
                Source::new(&format!("a{symbol}a"), WITH_HASH).lines().flat_map(Line::words).count() > 1
            };
            let syntax =
                match (symbols.iter().any(splits_words) || symbols.contains(&'`'), symbols.contains(&'#')) {
                    (true, _) => Syntax::LITERAL,
                    (false, true) => WITH_HASH,
                    (false, false) => Syntax::NUMBERS,
                };
            return Self { source: Source::new(text, syntax), alphabet: Alphabet::Symbols(symbols) };
        }
        let marks = Self { source: Source::new(text, OF_MARKS), alphabet: MARKS };
        let digits = Self { source: Source::new(text, Syntax::NUMBERS), alphabet: Alphabet::Numbers };
        let is_of_marks =
            |line: Line| characters(line).all(|mark| ".#_?".contains(mark)) && line.text().contains('.');
        let has_digits =
            |line: Line| !line.is_title() || (marks.is_row(line) && line.text().contains(char::is_numeric));
        let are_marks = digits.source.lines_from(has_digits).next().is_none()
            || (text.contains('.') && marks.source.lines_from(|line| marks.is_row(line)).any(is_of_marks));
        if are_marks { marks } else { digits }
    }

    pub(super) fn is_row(&self, line: Line) -> bool {
        is_row(line, if let Alphabet::Symbols(symbols) = self.alphabet { symbols } else { &['.', '#'] })
    }

    /// The lines from the first row. A line of `_` on top is a title's underline, unless it is as wide as a row.
    pub(super) fn rows(&self, is_hex: bool) -> Lines<'a> {
        let is_underline = |line: Line| !is_hex && characters(line).all(|character| character == HOLE);
        let width = |line: Line<'a>| {
            let line = line.part(line.text().split(['/', ']']).next().unwrap_or_default());
            if line.words().nth(1).is_some() { line.words().count() } else { characters(line).count() }
        };
        let below = self.source.lines_from(|line| self.is_row(line) && !is_underline(line)).next();
        self.source.lines_from(|line| {
            self.is_row(line) && (!is_underline(line) || below.is_none_or(|row| width(row) == width(line)))
        })
    }
}

/// Whether the first row is all `#` and has a comment under it, as the top of a boxed title has.
pub(super) fn opens_with_banner(mut lines: Lines) -> bool {
    let is_bar = |line: &Line| line.trimmed().is_some_and(|text| text.bytes().all(|byte| byte == b'#'));
    let (Some(first), Some(second)) = (lines.next().filter(is_bar), lines.next()) else { return false };
    first.source().with_comments().lines_above(second).any(|line| first.is_above(line))
}
