//! Splits text into lines of data, and passes over blank lines, comments and titles.

use super::damage::{self, CELL_ERRORS};
use super::error::{ReadError, quoted};
use super::number::parse_number;
use super::title::is_fence;
use super::words::{Syntax, Words};

fn is_never_comment(before: &str, from_hash: &str) -> bool {
    let is_case_number = before.trim().eq_ignore_ascii_case("case");
    is_case_number || CELL_ERRORS.iter().any(|error| from_hash.starts_with(error))
}

pub(super) fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A whole text, and the syntax to read it by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) syntax: &'static Syntax,
}

impl<'a> Source<'a> {
    pub(crate) fn new(text: &'a str, syntax: &'static Syntax) -> Self {
        Self { text: text.strip_prefix('\u{FEFF}').unwrap_or(text), syntax }
    }

    /// The same text, with its comments as lines like any other.
    pub(crate) fn with_comments(self) -> Self {
        Self { syntax: Syntax::UNCOMMENTED, ..self }
    }

    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    /// Every line that holds a word.
    pub(crate) fn lines(self) -> Lines<'a> {
        Lines { source: self, rest: self.text, blank_lines: 0 }
    }

    /// The lines of a kind made of numbers, from below its titles.
    pub(crate) fn data_lines(self) -> Lines<'a> {
        self.lines_from(|line| !line.is_title())
    }

    /// The lines from the first that `is_data`, less any `Input:` label before that.
    pub(crate) fn lines_from(self, is_data: impl Fn(Line<'a>) -> bool) -> Lines<'a> {
        let mut lines = self.lines();
        let first = lines
            .find_map(|line| Some(line.without_label()).filter(|&line| !line.is_blank() && is_data(line)));
        if let Some(first) = first {
            lines.rest = &self.text[self.offset(first.text)..];
        }
        lines
    }

    /// The lines above `line`, from the top.
    pub(crate) fn lines_above(self, line: Line<'a>) -> impl Iterator<Item = Line<'a>> {
        self.lines().take_while(move |other| other.is_above(line))
    }

    /// The last line above `line`.
    pub(crate) fn line_above(self, line: Line<'a>) -> Option<Line<'a>> {
        self.lines_above(line).last()
    }

    /// The whole text before and after `part`, a slice of it.
    pub(crate) fn around(self, part: &str) -> (&'a str, &'a str) {
        (&self.text[..self.offset(part)], &self.text[self.offset(part) + part.len()..])
    }

    pub(super) fn offset(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// An error that points at `part`, a slice of this text. Known damage there has a remedy of its own.
    #[cold]
    pub(crate) fn error(self, part: &str, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        let start = self.offset(part);
        let remedy = damage::remedy(self.text, start).map_or_else(|| remedy.into(), String::from);
        ReadError::at(self.text, start..start + part.len(), cause, remedy)
    }

    /// An error that points just past the last word.
    pub(crate) fn error_at_end(self, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        match self.lines().last() {
            Some(line) => line.error_at_end(cause, remedy),
            None => self.error(&self.text[..0], cause, remedy),
        }
    }

    /// Reads `word` as a whole number up to `max`. `what` is such as "a color".
    #[inline]
    pub(crate) fn number(self, word: &str, what: &str, max: u32) -> Result<u32, ReadError> {
        parse_number(word).filter(|&number| number <= max).ok_or_else(|| self.not_a_number(word, what, max))
    }

    #[cold]
    fn not_a_number(self, word: &str, what: &str, max: u32) -> ReadError {
        self.error(
            word,
            format!("{} is not {what}", quoted(word)),
            format!("expected a whole number from 0 to {max}"),
        )
    }
}

/// One line, from its first word and without its comment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(super) source: Source<'a>,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    pub(crate) fn source(self) -> Source<'a> {
        self.source
    }

    pub(crate) fn words(self) -> Words<'a> {
        Words { rest: self.text, syntax: self.source.syntax }
    }

    /// The line's number in the file. It is counted anew, so it is for messages only.
    pub(crate) fn number(self) -> usize {
        self.source.error(self.text, "", "").line().unwrap_or(1)
    }

    pub(crate) fn is_blank(self) -> bool {
        self.text.is_empty()
    }

    /// Whether this ends before `other` starts.
    pub(crate) fn is_above(self, other: Self) -> bool {
        self.text.as_bytes().as_ptr_range().end <= other.text.as_ptr()
    }

    /// A slice of this line, as a line of its own.
    #[inline]
    pub(crate) fn part(self, text: &'a str) -> Self {
        Self { text: &text[self.source.syntax.run(text, true)..], ..self }
    }

    /// The text from the first word to the end of the last, if there is a word.
    pub(crate) fn trimmed(self) -> Option<&'a str> {
        let last = self.words().last()?;
        Some(&self.text[..self.source.offset(last) + last.len() - self.source.offset(self.text)])
    }

    /// An error that points at the whole line.
    pub(crate) fn error(self, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        self.source.error(self.text.trim_end(), cause, remedy)
    }

    /// An error for a line that takes the file past a limit of `most` things, such as "cases".
    #[cold]
    pub(crate) fn over_limit(self, most: usize, things: &str) -> ReadError {
        self.error(format!("here the file goes over the limit of {most} {things}"), "use a smaller file")
    }

    /// An error that points just past the line's last word.
    pub(crate) fn error_at_end(self, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        let last = self.words().last().unwrap_or(self.text);
        self.source.error(&last[last.len()..], cause, remedy)
    }
}

/// The lines that hold a word.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    source: Source<'a>,
    rest: &'a str,
    blank_lines: usize,
}

impl<'a> Lines<'a> {
    /// The blank lines passed over before the line that came last. Comment lines are not among them.
    pub(crate) fn blank_lines_before(&self) -> usize {
        self.blank_lines
    }

    /// Takes the next line as it stands, and says whether it has a `#`.
    #[inline]
    fn take_line(&mut self) -> (&'a str, bool) {
        let (mut end, mut has_hash) = (0, false);
        loop {
            // 0xC2 and 0xE2 open the line breaks outside ASCII.
            let bytes = self.rest.as_bytes()[end..].iter();
            end += bytes.take_while(|&&byte| !matches!(byte, b'\n' | b'\r' | 0xC2 | 0xE2)).fold(
                0,
                |length, &byte| {
                    has_hash |= byte == b'#';
                    length + 1
                },
            );
            let (line, rest) = self.rest.split_at(end);
            match rest.chars().next() {
                Some(character) if !is_line_break(character) => end += character.len_utf8(),
                ending => {
                    let length = if rest.starts_with("\r\n") { 2 } else { ending.map_or(0, char::len_utf8) };
                    self.rest = &rest[length..];
                    return (line, has_hash);
                }
            }
        }
    }

    /// Where the comment begins: at the first `#`, or where that is data, at the last one after a space.
    fn comment_start(&self, line: &str) -> Option<usize> {
        let syntax = self.source.syntax;
        let is_comment =
            |&at: &usize| (syntax.is_comment)(&line[at..]) && !is_never_comment(&line[..at], &line[at..]);
        let first = line.find('#')?;
        let later =
            line.as_bytes()[first..].windows(2).rposition(|pair| matches!(pair, [b' ' | b'\t', b'#']));
        [Some(first), later.map(|at| first + at + 1)].into_iter().flatten().find(is_comment)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        self.blank_lines = 0;
        while !self.rest.is_empty() {
            let (text, has_hash) = self.take_line();
            let comment = if has_hash { self.comment_start(text) } else { None };
            let line = Line { source: self.source, text }.part(&text[..comment.unwrap_or(text.len())]);
            if line.is_blank() {
                self.blank_lines += usize::from(comment.is_none());
            } else if !(is_fence(line.text) && self.source.syntax.has_fences) {
                return Some(line);
            }
        }
        None
    }
}
