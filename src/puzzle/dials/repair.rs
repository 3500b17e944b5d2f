//! Undoes what pasting does to TOML. Each character keeps its line and column, so errors still point true.

use crate::text::{Line, Source, Syntax, parse_number};

/// Makes plain spaces and line breaks of tidy text, and blanks out titles and Markdown fences.
pub(super) fn repaired(text: &str, keys: &[&str]) -> String {
    let plain = |character: char| match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\n' => '\n',
        '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    let text: String = text.replace("\r\n", "\n").chars().map(plain).collect();
    let mut is_above_data = true;
    let lines = text.split('\n').map(|line| {
        let content = line.trim_start();
        let is_title = || Source::new(content, Syntax::WORDS).lines().all(Line::is_title);
        is_above_data &=
            content.is_empty() || content.starts_with('#') || (is_title() && !is_entry(content, keys));
        if is_above_data || content.starts_with("```") { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether a line is meant as TOML, even if it has lost its `=` or has a `:` for it.
fn is_entry(line: &str, keys: &[&str]) -> bool {
    let first_word = line.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    let has_value =
        line[first_word.len()..].strip_prefix(':').is_some_and(|value| parse_number(value.trim()).is_some());
    let is_key = keys.contains(&first_word) || first_word.eq_ignore_ascii_case("goal") || has_value;
    is_key || (line.contains(['=', '[']) && !line.trim_end().bytes().all(|byte| byte == b'='))
}
