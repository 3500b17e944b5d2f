//! Tells what a line of an edges file is. Colors may be any names, so a title is known by the company it keeps.

use rustc_hash::FxHashSet;

use crate::grid::Size;
use crate::puzzle::tiles::header::Header;
use crate::puzzle::tiles::square;
use crate::text::{Line, Syntax, parse_number};

/// Brackets part the tiles of a list on one line. A slash may be inside a color, so it doesn't.
pub(super) const EDGES: &Syntax = &Syntax::new(b",;\"|[](){}", |rest| !is_hex_color(rest));
const MAX_TITLES: usize = 64;
/// The later rows that a possible title is compared with.
const COMPANY: usize = 4096;

/// A line and its fields.
pub(super) type Row<'a> = (Line<'a>, Vec<&'a str>);

pub(super) fn fields(line: Line<'_>) -> Vec<&str> {
    line.fields().into_iter().map(unquoted).collect()
}

/// A field less single quotes around it. A mark after a name alone, as in `A'`, is part of it.
pub(super) fn unquoted(field: &str) -> &str {
    let inner = field.strip_prefix('\'').map(|_| field.trim_matches('\''));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(field)
}

/// Whether text from a `#` on is a color such as `#FF8800`.
pub(super) fn is_hex_color(rest: &str) -> bool {
    let word = rest.bytes().skip(1).take_while(u8::is_ascii_alphanumeric);
    word.clone().count() == 6 && word.clone().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether fields are tiles of four characters each, rather than colors.
pub(super) fn is_packed(fields: &[&str]) -> bool {
    let is_four = |word: &&str| word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // `Blue` and `BLUE` are names; `bLuE` is not.
    let is_jumbled =
        |word: &&str| word[1..].contains(char::is_uppercase) && word.contains(char::is_lowercase);
    fields.iter().all(is_four) && (!matches!(fields.len(), 4 | 5) || fields.iter().any(is_jumbled))
}

pub(super) fn size_line(fields: &[&str]) -> Option<Size> {
    let length = |word: &str| {
        parse_number(word).filter(|_| word.len() != 4 || !word.starts_with('0')).map(|length| length as usize)
    };
    match fields {
        [label, rest @ ..] if label.trim_end_matches(':').eq_ignore_ascii_case("size") => size_line(rest),
        [size] if size.contains(['x', 'X', '×']) => size.parse().ok(),
        [width, height] | [width, "x" | "X" | "×", height] => {
            Some(Size::new(length(width)?, length(height)?))
        }
        _ => None,
    }
}

/// A number alone, unless it has the four digits of a tile.
pub(super) fn count_line(fields: &[&str]) -> Option<usize> {
    let [word] = fields else { return None };
    parse_number(word).filter(|_| word.len() != 4).map(|count| count as usize)
}

/// The number of rows above the tiles that are titles or a header.
pub(super) fn title_lines(rows: &[Row<'_>]) -> usize {
    let company = |index: usize| &rows[index + 1..rows.len().min(index + COMPANY)];
    (0..rows.len().min(MAX_TITLES)).take_while(|&index| is_title(&rows[index], company(index))).count()
}

/// The last row, unless the two above it agree on another length: then it is a signature or a page number.
fn typical<'r, 'a>(rows: &'r [Row<'a>]) -> Option<&'r Row<'a>> {
    match rows {
        [_, .., a, b, last] if a.1.len() == b.1.len() && b.1.len() != last.1.len() => Some(b),
        _ => rows.last(),
    }
}

fn is_title((line, fields): &Row<'_>, later: &[Row<'_>]) -> bool {
    let Some((_, tile)) = typical(later) else {
        return line.is_heading() || (fields.len() > 1 && !matches!(Header::of(*line), Ok(None)));
    };
    let has_halves = |fields: &[&str]| fields.iter().any(|field| field.contains('/'));
    let is_header = matches!(Header::of(*line), Ok(Some(_))) && tile.iter().any(|field| field.len() > 2);
    // A count or a size that is too large to read is still no title.
    let is_numeral = |word: &&str| word.chars().all(|mark| mark.is_ascii_digit() || "xX×".contains(mark));
    let is_huge = fields.iter().all(is_numeral) && fields.iter().any(|word| word.len() > 9);
    if is_huge || size_line(fields).is_some() || count_line(fields).is_some() {
        false
    } else if has_halves(tile) || is_header {
        !has_halves(fields)
    } else if line.is_heading() || tile.iter().all(|field| parse_number(field).is_some()) {
        line.is_title()
    } else if is_packed(tile) {
        // One slip in a tile of letters must not make it a title.
        let letters = later.iter().flat_map(|(line, _)| line.text().chars());
        let letters: FxHashSet<char> = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        let is_known = |letter: &char| letters.contains(&letter.to_ascii_lowercase());
        let strangers = line.words().flat_map(str::chars).filter(|letter| !is_known(letter)).take(2).count();
        let is_one_too_many = strangers > 1 && later.len() >= 9 && square(later.len()).is_some();
        let is_near_tile = fields.iter().all(|word| (3..=5).contains(&word.len())) && strangers <= 1;
        !(is_near_tile || (fields.len() == tile.len() && is_packed(fields) && !is_one_too_many))
    } else {
        // A tile shares a color with some other tile; a title shares none.
        let name = |field: &str| field.split('/').next().map(str::to_lowercase);
        let is_shared = |own: &&str| {
            let own_name = name(own);
            parse_number(own).is_none()
                && later.iter().flat_map(|(_, fields)| fields).any(|other| name(other) == own_name)
        };
        let looks_like_data =
            fields.iter().filter(|field| field.contains('/') || parse_number(field).is_some()).count() > 2;
        let shared = fields.iter().take(8).filter(|own| is_shared(own)).count();
        !looks_like_data && (fields.len() < 3 || shared <= usize::from(fields.len() != tile.len()))
    }
}
