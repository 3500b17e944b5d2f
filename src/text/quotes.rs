//! Keeps a quoted CSV field whole, for every reader at once: the marks inside it get stand-ins that part nothing.
//!
//! The `csv` crate would need one delimiter named in advance, copies fields away from their line and column,
//! and would make one field of a whole row in quotes.

use std::borrow::Cow;

use super::lines::is_line_break;
use super::words::DELIMITERS;

/// The stand-ins are noncharacters, which Unicode reserves for a program's own use.
const STAND_INS: [(char, char); 6] = [
    (',', '\u{FDD0}'),
    (';', '\u{FDD1}'),
    ('\t', '\u{FDD2}'),
    ('|', '\u{FDD3}'),
    ('#', '\u{FDD4}'),
    (' ', '\u{FDD5}'),
];

/// The character that the file has in place of this one.
pub(crate) fn as_written(character: char) -> char {
    STAND_INS.iter().find(|pair| pair.1 == character).map_or(character, |pair| pair.0)
}

/// The text with stand-ins in its quoted fields.
pub(super) fn with_whole_fields(text: Cow<'_, str>) -> Cow<'_, str> {
    match text.contains('"') {
        true => text.split_inclusive(is_line_break).map(line_with_whole_fields).collect::<String>().into(),
        false => text,
    }
}

/// The pieces of a line, each with the delimiter outside quotes that ends it.
fn pieces(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split_inclusive(move |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    })
}

fn line_with_whole_fields(line: &str) -> Cow<'_, str> {
    if !line.contains('"') {
        return line.into();
    }
    let commonest =
        DELIMITERS.into_iter().rev().map(|mark| (mark, pieces(line, mark).count())).max_by_key(|it| it.1);
    let delimiter = commonest.filter(|&(_, pieces)| pieces > 1).map_or(' ', |(mark, _)| mark);
    let is_mark = |mark: char| DELIMITERS.contains(&mark) || mark == delimiter;
    let fields = || {
        let fields = pieces(line, delimiter).map(|piece| piece.trim_end_matches(delimiter).trim());
        fields
            .take_while(|field| !matches!(field.split(' ').next(), Some("#")))
            .filter(|field| !field.is_empty())
    };
    // Quotes may also hold rows: the whole line, or rows of one length after any label.
    let marks = |field: &str| field.matches(is_mark).count();
    let (count, last) = (fields().count(), fields().last().map_or(0, marks));
    let are_rows =
        (last > 1 || (last == 1 && count == 2)) && fields().skip(1).all(|field| marks(field) == last);
    if are_rows || count < if delimiter == ' ' { 4 } else { 2 } {
        return line.into();
    }
    let mut whole = String::with_capacity(line.len());
    for piece in pieces(line, delimiter) {
        let field = piece.trim_end_matches(delimiter).trim();
        // A spreadsheet puts a comment in quotes too.
        let is_remark = field.starts_with("\"#") || field.contains(" # ");
        let is_value = field.len() > 1 && field.starts_with('"') && field.ends_with('"') && !is_remark;
        let inside = piece.find('"').unwrap_or(0)..piece.rfind('"').filter(|_| is_value).unwrap_or(0);
        whole.extend(piece.char_indices().map(|(at, character)| {
            let numbers =
                || character == '#' && piece[at + 1..].starts_with(|next: char| next.is_ascii_digit());
            let is_hidden = inside.contains(&at) && (is_mark(character) || numbers());
            STAND_INS.iter().find(|pair| is_hidden && pair.0 == character).map_or(character, |pair| pair.1)
        }));
    }
    whole.into()
}
