//! Finds the scramble in a line that a timer exported.
//!
//! csTimer lists `3. (DNF(11.30)[slipped])   UR2+ …   @2024-05-01 18:30:00`. Its CSV names a `Scramble` column, as
//! other timers' do, and some have bare columns of times and dates.

use super::moves::is_meant_as_move;
use crate::text::{DELIMITERS, Line, parse_number};

/// Such as `14.02`, `(1:09.75)`, `11.30+`, `DNF(11.30)`, `9.1=4.0+5.1` or `+2`, and also a date.
pub(super) fn is_time(word: &str) -> bool {
    let word = word.trim_matches(['(', ')']);
    let rest = ["DNF", "DNS"].iter().find_map(|penalty| word.strip_prefix(penalty)).unwrap_or(word);
    let has_parts = |three: &[u8]| matches!(three, [b'0'..=b'9', b'.' | b':' | b'-' | b'/', b'0'..=b'9']);
    matches!(word, "DNF" | "DNS" | "+2")
        || rest.bytes().all(|byte| byte.is_ascii_digit() || b".:-/+=()TZ".contains(&byte))
            && rest.as_bytes().windows(3).any(has_parts)
}

/// Such as `3.`, `3)` or `3`.
pub(super) fn is_numbering(word: &str) -> bool {
    parse_number(word.trim_end_matches(['.', ')', ':'])).is_some()
}

/// The line less a number, times and a comment before its moves, and times and dates after them.
pub(super) fn scramble_in(line: Line) -> Line {
    let offset = |word: &str| line.source().around(word).0.len() - line.source().around(line.text()).0.len();
    let after = |word: &str| &line.text()[offset(word) + word.len()..];
    let mut rest =
        line.words().next().filter(|word| is_numbering(word)).map_or(line, |word| line.part(after(word)));
    if let Some(tail) = rest.words().next().filter(|word| is_time(word)).map(after) {
        // A comment may hold anything, and a scramble has no bracket, unless it is all in one.
        let comment = tail.trim_start().strip_prefix('[').and_then(|inside| inside.rsplit_once(']'));
        let is_comment = |moves: &Line| tail.starts_with('[') || moves.words().any(is_meant_as_move);
        rest = comment.map(|(_, moves)| line.part(moves)).filter(is_comment).unwrap_or(rest);
        let times = rest.words().take_while(|&word| is_time(word) || word == ")");
        rest = times.last().map_or(rest, |last| line.part(after(last)));
    }
    let is_stamp = |word: &str| is_time(word.trim_start_matches('@')) || word == "@";
    let stamps = rest.words().fold(None, |first, word| is_stamp(word).then(|| first.unwrap_or(word)));
    stamps.map_or(rest, |first| line.part(&line.text()[offset(rest.text())..offset(first)]))
}

/// Where a table keeps its scrambles.
#[derive(Clone, Copy)]
pub(super) struct Column {
    index: usize,
    count: usize,
}

impl Column {
    pub(super) fn named_by(header: Line) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let index = header.cells(delimiter).position(|name| name.eq_ignore_ascii_case("scramble"))?;
            Some(Self { index, count: header.cells(delimiter).count() }).filter(|column| column.count > 1)
        })
    }

    /// The scramble's cell, if the row has the header's cells. One timer parts them otherwise than its header.
    pub(super) fn of(self, row: Line) -> Option<Line> {
        let delimiter =
            DELIMITERS.into_iter().find(|&delimiter| row.cells(delimiter).count() == self.count)?;
        row.cells(delimiter).nth(self.index).map(|cell| row.part(cell))
    }
}
