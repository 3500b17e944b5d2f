//! Undoes what word processors, chats and spreadsheets do to text, before any kind reads it.
//!
//! One character always stands for one, so the line and column of an error are those of the file.

use std::borrow::Cow;

use super::ReadError;
use super::foreign::refuse_markup;
use super::lines::is_line_break;
use super::title::is_fence;
use super::words::DELIMITERS;

/// What a text is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    /// Numbers and names, among which quotes, dashes and rulers are decoration.
    Words,
    /// A grid in which any character may be a cell.
    Characters,
}

/// What a byte-order mark and a non-breaking space become when UTF-8 is taken for Windows-1252.
const MISREAD: [(&str, &str); 2] = [("ï»¿", "   "), ("Â\u{A0}", "  ")];

/// The text as it would have been typed. A file that is plain already costs one quick pass and no copy.
///
/// # Errors
/// If it is HTML or the like, which can't be undone with certainty.
pub(crate) fn tidied(text: &str, content: Content) -> Result<Cow<'_, str>, ReadError> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    if is_plain(text) {
        return Ok(text.into());
    }
    refuse_markup(text)?;
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive(is_line_break) {
        if is_plain(line) {
            tidy.push_str(line);
        } else {
            let body = line.trim_end_matches(is_line_break);
            tidy.push_str(&tidied_line(body, content, tidy.is_empty()));
            tidy.push_str(&line[body.len()..]);
        }
    }
    Ok(tidy.into())
}

fn is_plain(text: &str) -> bool {
    let is_odd = |byte| matches!(byte, 0..=8 | 14..=31 | b'&' | b'<' | b'=' | b'`' | b'|' | 127..);
    // With no early exit, this tests a vector register of bytes at a time.
    !text.bytes().fold(false, |any, byte| any | is_odd(byte))
        && !text.contains("--")
        && !text.starts_with("{\\")
}

fn tidied_line(line: &str, content: Content, is_first: bool) -> String {
    let mut line = MISREAD.iter().fold(line.to_owned(), |line, (wrong, right)| line.replace(wrong, right));
    if content == Content::Characters {
        line = line.chars().map(|cell| if cell.is_numeric() { narrow(cell) } else { cell }).collect();
    } else if !is_fence(line.trim_start()) {
        line = without_formulas(&line.chars().map(plain).collect::<String>());
    }
    let separator = line.trim().trim_matches('"').strip_prefix("sep=");
    let names_separator = separator
        .is_some_and(|mark| mark.len() <= 1 && mark.chars().all(|mark| DELIMITERS.contains(&mark)))
        && (is_first || content == Content::Words);
    if names_separator || (content == Content::Words && is_ruler(&line)) {
        line = " ".repeat(line.chars().count());
    }
    line
}

/// East Asian keyboards type a wide twin of each ASCII character.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    }
}

fn plain(character: char) -> char {
    match narrow(character) {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '、' => ',',
        // The lines of a drawn table, a soft hyphen, and Markdown's mark for code.
        '\u{2500}'..='\u{257F}' | '\u{AD}' | '`' => ' ',
        other => other,
    }
}

/// A CSV file writes `="0042"` to keep a spreadsheet from dropping the zeros.
fn without_formulas(line: &str) -> String {
    let field = |field: &str| match field.strip_prefix("=\"") {
        Some(rest) => format!(" \"{rest}"),
        None => field.to_owned(),
    };
    line.split_inclusive(DELIMITERS).map(field).collect()
}

/// Such as `--- -----`, `+---+---+` or `|:-:|:-:|`.
pub(super) fn is_ruler(line: &str) -> bool {
    ["---", "===", "|-", ":-", "-:"].iter().any(|mark| line.contains(mark))
        && line.bytes().all(|byte| b"-=+|: \t".contains(&byte))
}
