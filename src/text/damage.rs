//! Knows what spreadsheets and chats make of a value, so that an error can say how to undo it.

use super::error::{ReadError, quoted};
use super::lines::is_line_break;
use super::{DELIMITERS, Line, Source, Syntax};

/// What a spreadsheet writes in place of a value. These are damaged data, not comments or titles.
pub(super) const CELL_ERRORS: [&str; 7] =
    ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];
pub(crate) const LOST_ZEROS: &str = "a spreadsheet drops leading zeros unless the column is text";
const FORMATTED: &str =
    "a spreadsheet seems to have formatted this number: write its digits alone, or make the column text";
/// A spreadsheet formats all its rows alike, so the first ones tell.
const SAMPLE_BYTES: usize = 4096;

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `6,513` or `6.513`, as `mark` says.
fn has_thousands(word: &str, mark: char) -> bool {
    let mut groups = word.split(mark);
    let lead = groups.next().filter(|lead| is_digits(lead) && lead.len() <= 3 && !lead.starts_with('0'));
    let is_group = |group: &str| group.len() == 3 && is_digits(group);
    lead.is_some() && (1..=2).contains(&groups.clone().count()) && groups.all(is_group)
}

/// Such as `12,0` or `12.00`.
fn has_zero_decimals(word: &str, mark: char) -> bool {
    word.split_once(mark).is_some_and(|(whole, decimals)| is_digits(whole) && matches!(decimals, "0" | "00"))
}

fn is_formatted(word: &str) -> bool {
    let has_exponent = word.split_once("E+").is_some_and(|(_, exponent)| is_digits(exponent));
    // `12.0` is read as 12, but `6513.0` is not read as four digits.
    let has_packed_decimals = has_zero_decimals(word, '.') && word.find('.') > Some(3);
    has_exponent || has_packed_decimals || [',', '.', '\''].iter().any(|&mark| has_thousands(word, mark))
}

/// Such as `1-Mar`, `Mar-00` or `3/1/2026`, which is what a spreadsheet makes of `3/1` and `3/0`.
pub(crate) fn is_date(word: &str) -> bool {
    let is_month =
        |part: &str| (3..=5).contains(&part.chars().count()) && part.chars().all(char::is_alphabetic);
    match word.splitn(4, ['-', '/', '.']).collect::<Vec<_>>()[..] {
        [a, b] => !word.contains('/') && ((is_digits(a) && is_month(b)) || (is_month(a) && is_digits(b))),
        [a, b, c] => is_digits(a) && (is_digits(b) || is_month(b)) && is_digits(c),
        _ => false,
    }
}

/// Whether the pieces of a line are those of a table's row with an odd number of quotes.
fn has_open_quote<'a>(mut line: impl Iterator<Item = &'a str> + Clone) -> bool {
    line.clone().map(|piece| piece.matches('"').count()).sum::<usize>() % 2 == 1
        && line.any(|piece| piece.contains(DELIMITERS))
}

/// How to mend the value that stands at byte `at` of `text`, or just before it, if its damage is a known one.
pub(super) fn remedy(text: &str, at: usize) -> Option<&'static str> {
    let ends_value = |character: char| character.is_ascii_whitespace() || ";\"".contains(character);
    let value_between = |is_end: &dyn Fn(char) -> bool| {
        let lead = text[..at].rsplit(is_end).next().unwrap_or_default();
        &text[at - lead.len()..at + text[at..].find(is_end).unwrap_or(text.len() - at)]
    };
    let (spaced, value) = (value_between(&ends_value), value_between(&|end| ends_value(end) || end == ','));
    let opens_line = text[..at].rsplit(is_line_break).next().is_some_and(|lead| lead.trim().is_empty());
    // Within a line, a comma between digits is a separator.
    let is_whole_line = opens_line || text[at..].chars().next().is_none_or(ends_value);
    if is_formatted(value) || (is_whole_line && has_thousands(spaced, ',')) {
        Some(FORMATTED)
    } else if CELL_ERRORS.contains(&value) {
        Some("a formula failed in this cell: put its value there")
    } else if value.contains('…') {
        Some("three dots were made into one character, or the line was cut short: write it out in full")
    } else if value.contains(|character: char| character.is_numeric() && !character.is_ascii()) {
        Some("write numbers with the digits 0 to 9")
    } else if value.contains("**") {
        Some("remove Markdown's marks for bold")
    } else if value.contains("\\n") {
        Some("write a line break where this has \\n")
    } else if has_open_quote(
        text[..at].rsplit(is_line_break).next().into_iter().chain(text[at..].split(is_line_break).next()),
    ) {
        Some("a quote on this line has no partner: keep each row on one line, with no line break in a cell")
    } else if opens_line && matches!(value, ">" | "•" | "-" | "*") {
        Some("remove the bullets or quotation marks that the lines start with")
    } else {
        None
    }
}

/// Refuses `9,0;12,0` and `6,513 7,908`, in which a comma that is part of a number would split it in two.
pub(super) fn refuse_commas_in_numbers(text: &str) -> Result<(), ReadError> {
    if !text.as_bytes()[..text.len().min(SAMPLE_BYTES)].contains(&b',') {
        return Ok(());
    }
    let end = (SAMPLE_BYTES..text.len()).find(|&end| text.is_char_boundary(end)).unwrap_or(text.len());
    let source = Source::new(&text[..end], Syntax::NUMBERS);
    match source.lines().find_map(number_with_comma) {
        None => Ok(()),
        Some(number) => {
            Err(source.error(number, format!("{} may be one number or two", quoted(number)), FORMATTED))
        }
    }
}

fn number_with_comma(line: Line<'_>) -> Option<&str> {
    let fields = line.text().split([' ', '\t', ';', '"']).filter(|field| !matches!(*field, "" | ","));
    let mut with_comma = fields.clone().filter(|field| field.contains(','));
    let first = with_comma.clone().next()?;
    let are_numbers = with_comma.all(|field| has_thousands(field, ',') || has_zero_decimals(field, ','));
    let has_other_separator = fields.filter(|field| field.starts_with(char::is_numeric)).count() > 1;
    (are_numbers && has_other_separator && !line.text().contains('/') && !line.is_title()).then_some(first)
}
