//! Makes text from a user's file safe to show, and short enough.

use unicode_width::UnicodeWidthChar;

use crate::Size;

/// A character that XML allows, and that can't steer a terminal or reorder a line.
pub(super) fn harmless(character: char) -> char {
    let reorders = matches!(character, '\u{61c}' | '\u{200e}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_unfit = character.is_control() || reorders || matches!(character, '\u{fffe}' | '\u{ffff}');
    if is_unfit { char::REPLACEMENT_CHARACTER } else { character }
}

/// The columns that a character takes in a terminal.
pub(super) fn columns_of(character: char) -> usize {
    harmless(character).width().unwrap_or(1)
}

pub(super) fn columns(text: &str) -> usize {
    text.chars().map(columns_of).sum()
}

pub(super) fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| columns(text)).max().unwrap_or(0)
}

/// `text`, or if it has over `most` characters, its start and its end, where names tend to differ.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.into();
    }
    let tail = most / 3;
    text.chars().take(most - tail - 1).chain(['…']).chain(text.chars().skip(length - tail)).collect()
}

/// A size as it is typeset: 6×4.
pub(super) fn size(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

/// Breaks text into lines between words. Only a single word may be too long for `fits`.
pub(super) fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
