//! Splits a word into a color's name and its half, and writes names so that they read back.

use std::borrow::Cow;

use super::rows::{EDGES, is_hex_color};
use crate::text::{DELIMITERS, Line, Source, as_written, parse_number};

/// A name and its half, spelled the one way that they are compared in.
pub(super) type Spelling<'a> = (Cow<'a, str>, Option<Cow<'a, str>>);

/// A word in which only a slash marks a half.
pub(super) fn spelling(word: &str) -> Spelling<'_> {
    word.rsplit_once('/').map_or_else(|| (tidy(word), None), |(name, half)| (tidy(name), Some(tidy(half))))
}

/// A word less the sign before or after it, and that sign.
pub(super) fn signed(word: &str) -> Option<(&str, &'static str)> {
    let less = |sign| Some((word.strip_prefix(sign).or(word.strip_suffix(sign))?, sign));
    less("-").or(less("+")).filter(|(name, _)| !name.contains('/') && !name.starts_with('\''))
}

/// A number, and whether it is negative.
pub(super) fn signed_number(word: &str) -> Option<(u32, bool)> {
    let (digits, sign) = signed(word).unwrap_or((word, "+"));
    Some((parse_number(digits)?, sign == "-"))
}

/// A word in which a half may also be a sign, or follow the last `_`, `-` or space. A word with no sign is
/// positive if it is a number, or if it `has_sign` elsewhere.
pub(super) fn spelling_of_half(word: &str, has_sign: impl Fn(&str) -> bool) -> Spelling<'_> {
    match (signed(word), spelling(word)) {
        _ if signed_number(word).is_some_and(|(number, _)| number == 0) => ("0".into(), None),
        (Some((name, sign)), _) => (tidy(name), Some(sign.into())),
        (_, (name, None)) if parse_number(&name).is_some() || has_sign(&name) => (name, Some("+".into())),
        (_, (name, None)) => match name.rsplit_once(['_', '-', ' ']) {
            Some((name, half)) => {
                let name = name.trim_end_matches(['_', '-', ' ']);
                (tidy(name).into_owned().into(), Some(tidy(half).into_owned().into()))
            }
            None => (name, None),
        },
        (_, slashed) => slashed,
    }
}

pub(super) fn tidy(part: &str) -> Cow<'_, str> {
    if !part.starts_with('0') && part.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')) {
        return part.into();
    }
    match parse_number(part.trim()) {
        Some(number) => number.to_string().into(),
        None => written(part).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().into(),
    }
}

fn written(word: &str) -> String {
    word.chars().map(as_written).collect()
}

/// Whether a word is whole, and once printed among others reads back as one field.
pub(super) fn is_name(word: &str) -> bool {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'/') {
        return true;
    }
    // Only a spreadsheet's `#N/A` and the like get here with a `#` that starts no color.
    let is_damaged = has_hash(word) || (word.contains("**") && word.contains(char::is_alphanumeric));
    let name = written(word);
    let is_one_word = || Source::new(&name, EDGES).lines().flat_map(Line::words).count() == 1;
    // Quotes around marks and digits alone, as in `"1,5"`, hold no name.
    let is_plain = name.contains(char::is_alphabetic)
        && name.trim() == name
        && !name.ends_with('\'')
        && !name.contains('"');
    !is_damaged
        && (name == word || is_plain)
        && match needs_quotes(&name) {
            // Four fields with more marks than this would be rows.
            true => !name.contains('"') && name.matches(DELIMITERS).count() <= 1 && !name.contains(" # "),
            false => name.contains(char::is_alphabetic) || is_one_word(),
        }
}

fn has_hash(name: &str) -> bool {
    name.match_indices('#').any(|(at, _)| !is_hex_color(&name[at..]))
}

fn needs_quotes(name: &str) -> bool {
    name.contains(';') || has_hash(name)
}

/// A name as a field: in quotes if it has a mark that would part it, or begins as a formula.
pub(super) fn as_field(name: String) -> String {
    let is_quoted = needs_quotes(&name);
    let seen = if is_quoted { name.replace(DELIMITERS, "x").replace('#', "x") } else { name.clone() };
    let is_whole = Source::new(&seen, EDGES).lines().next().and_then(|line| line.trimmed()) == Some(&seen);
    let is_bare = is_whole && !name.starts_with("=\"") && !(is_quoted && name.starts_with('#'));
    let field = if is_bare { name } else { format!("'{name}'") };
    if is_quoted { format!("\"{field}\"") } else { field }
}
