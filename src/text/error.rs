//! Errors that say where the input is wrong, why, and what to do.

use std::fmt;
use std::ops::Range;

use super::lines::is_line_break;
use super::quotes::as_written;

/// Characters shown on each side of a fault, so that a very long line stays readable.
const CONTEXT: usize = 40;

/// Bad input: the cause, a remedy, and the place where there is one.
///
/// ```
/// let error = "6513 79o8".parse::<ninefold::tetravex::Puzzle>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(1), Some(6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    remedy: String,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
}

impl ReadError {
    /// An error that belongs to no one place in the text.
    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self(Box::new(Details { cause: cause.into(), remedy: remedy.into(), place: None }))
    }

    /// An error at these bytes of `text`.
    pub(crate) fn at(
        text: &str,
        span: Range<usize>,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        let (before, after) = text.split_at(span.start);
        let lead = before.rsplit(is_line_break).next().unwrap_or_default();
        let rest = after.split(is_line_break).next().unwrap_or_default();
        let column = lead.chars().count() + 1;
        let line = before.matches(is_line_break).count() - before.matches("\r\n").count() + 1;

        let lead: String = lead.chars().skip(column.saturating_sub(CONTEXT + 1)).map(printable).collect();
        let marks = rest.char_indices().take(CONTEXT).take_while(|&(at, _)| at < span.len()).count();
        let rest: String = rest.chars().take(CONTEXT).map(printable).collect();
        let excerpt =
            format!("{lead}{rest}\n{}{}", " ".repeat(lead.chars().count()), "^".repeat(marks.max(1)));

        let mut error = Self::new(cause, remedy);
        error.0.place = Some(Place { line, column, excerpt });
        error
    }

    pub(crate) fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.0.remedy = remedy.into();
        self
    }

    /// The same error, with `reword` applied to its cause and its remedy.
    pub(crate) fn reworded(&self, reword: impl Fn(&str) -> String) -> Self {
        let (cause, remedy) = (reword(self.cause()), reword(self.remedy()));
        Self(Box::new(Details { cause, remedy, place: self.0.place.clone() }))
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What was expected, or what to do about it.
    pub fn remedy(&self) -> &str {
        &self.0.remedy
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// Two lines for a fixed-width font: the text around the fault, and marks under it.
    pub fn excerpt(&self) -> Option<&str> {
        self.0.place.as_ref().map(|place| place.excerpt.as_str())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.0.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "{}; {}", self.0.cause, self.0.remedy)
    }
}

impl std::error::Error for ReadError {}

/// Keeps a file's control characters from reaching a terminal.
fn printable(character: char) -> char {
    match as_written(character) {
        '\t' => ' ',
        written if written.is_control() => char::REPLACEMENT_CHARACTER,
        written => written,
    }
}

/// A user's word, made safe and short enough for a message.
pub(crate) fn quoted(word: &str) -> String {
    let shown: String = word.chars().take(CONTEXT).map(printable).collect();
    format!("`{shown}{}`", if word.chars().nth(CONTEXT).is_some() { "…" } else { "" })
}

/// "1 tile", "2 tiles".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "tile 3", "tiles 3, 5, 8", or "tiles 3, 5, 8 and 20 more".
pub(crate) fn list(noun: &str, items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let ending = if items.len() == 1 { "" } else { "s" };
    let more = if items.len() > most { format!(" and {} more", items.len() - most) } else { String::new() };
    format!("{noun}{ending} {}{more}", items.take(most).collect::<Vec<_>>().join(", "))
}
