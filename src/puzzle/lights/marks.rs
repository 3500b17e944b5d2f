//! Tells a grid of `.` and `#` from one of digits, and its rows from comments and titles.

use crate::text::{Line, Source, Syntax};

/// For boards of `.` and `#`, where a `#` begins a comment only if words follow.
const MARKS: &Syntax = &Syntax::NUMBERS.with_comments(is_comment);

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

/// Rows have no digits if they are of marks, or badly mistyped, and must not pass for titles then.
pub(super) fn is_row(line: Line) -> bool {
    let characters = || line.words().flat_map(str::chars);
    characters().all(|character| character.is_ascii_digit() || ".…#*OoIlXx".contains(character))
        || 2 * characters().filter(|character| matches!(character, '.' | '#')).count() >= characters().count()
        || !line.is_title()
}

/// The text in the syntax that suits it, and whether that is the one for marks.
pub(super) fn source_of(text: &str) -> (Source<'_>, bool) {
    let (as_marks, as_digits) = (Source::new(text, MARKS), Source::new(text, Syntax::NUMBERS));
    let is_of_marks =
        |line: Line| line.words().all(|word| word.bytes().all(|byte| matches!(byte, b'.' | b'#')));
    let are_marks = as_digits.data_lines().next().is_none()
        || text.contains('.')
            && as_marks.lines_from(is_row).any(|line| is_of_marks(line) && line.text().contains('.'));
    (if are_marks { as_marks } else { as_digits }, are_marks)
}
