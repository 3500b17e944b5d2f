//! Tells what a line of an edges file is. Colors may be any names, so a title is known by the company it keeps.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::grid::Size;
use crate::puzzle::tiles::header::Header;
use crate::text::{DELIMITERS, Likeness, Line, Source, Syntax, parse_number};

/// Brackets part the tiles of a list on one line. A slash may be inside a color, so it doesn't.
pub(super) const EDGES: &Syntax = &Syntax::keeping(b"'/").with_comments(|rest| !is_hex_color(rest));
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

/// The comments that could be tiles whose first color is like `#F80`.
pub(super) fn rows_in_comments(source: Source<'_>) -> impl Iterator<Item = Line<'_>> {
    let is_color = |word: &str| {
        let digits = word.strip_prefix('#').filter(|digits| matches!(digits.len(), 3 | 4 | 8));
        digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    source
        .with_comments()
        .lines()
        .filter(move |line| line.words().next().is_some_and(is_color) && line.fields().len() == 4)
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
    (0..rows.len().min(MAX_TITLES)).take_while(|&index| !is_row(&rows[index], company(index))).count()
}

/// The fields of a row of the commonest length, packed tiles aside, and the number of such rows.
pub(super) fn usual_row<'r, 'a>(rows: &'r [Row<'a>]) -> (&'r [&'a str], usize) {
    let mut lengths = FxHashMap::default();
    for (_, fields) in rows.iter().filter(|(_, fields)| !is_packed(fields)) {
        lengths.entry(fields.len()).or_insert((&fields[..], 0)).1 += 1;
    }
    let usual = lengths.into_values().max_by_key(|(fields, rows)| (*rows, fields.len() == 4, fields.len()));
    usual.unwrap_or((&rows[0].1, 0))
}

/// The last row, unless the two above it agree on another length: then it is a signature or a page number.
fn typical<'r, 'a>(rows: &'r [Row<'a>]) -> Option<&'r Row<'a>> {
    match rows {
        [_, .., a, b, last] if a.1.len() == b.1.len() && b.1.len() != last.1.len() => Some(b),
        _ => rows.last(),
    }
}

/// Whether a title has the form of the `later` rows, as a tile of rare colors has; or their characters,
/// as a damaged one has.
pub(super) fn has_form_of_tile((line, fields): &Row<'_>, later: &[Row<'_>]) -> bool {
    let Some((row, tile)) = typical(later).filter(|_| !line.is_heading() && !Header::is_sure(*line)) else {
        return false;
    };
    let known: FxHashSet<char> = later
        .iter()
        .take(COMPANY)
        .flat_map(|(row, _)| row.text().chars())
        .map(|it| it.to_ascii_lowercase())
        .collect();
    let delimiter = |line: &Line| DELIMITERS.into_iter().find(|&mark| line.text().contains(mark));
    // Only a delimiter tells a tile that lacks an edge from a title of three words.
    let slack = usize::from(delimiter(row).is_some());
    let is_alike = fields.len().abs_diff(tile.len()) <= slack && (is_packed(fields) || !is_packed(tile));
    (is_alike && delimiter(line) == delimiter(row) && !are_numbers(tile))
        || line
            .text()
            .chars()
            .filter(|character| !known.contains(&character.to_ascii_lowercase()))
            .nth(1)
            .is_none()
}

fn are_numbers(fields: &[&str]) -> bool {
    fields.iter().all(|field| parse_number(field.trim_start_matches(['+', '-'])).is_some())
}

/// Whether a line is a size, a count or a tile, given the rows below it.
fn is_row((line, fields): &Row<'_>, later: &[Row<'_>]) -> bool {
    let Some((_, tile)) = typical(later) else {
        return !line.is_heading() && (fields.len() <= 1 || matches!(Header::of(*line), Ok(None)));
    };
    // A count or a size that is too large to read is still no title.
    let is_numeral = |word: &&str| word.chars().all(|mark| mark.is_ascii_digit() || "xX×".contains(mark));
    let is_huge = fields.iter().all(is_numeral) && fields.iter().any(|word| word.len() > 9);
    if is_huge || size_line(fields).is_some() || count_line(fields).is_some() {
        return true;
    }
    let is_header = Header::is_sure(*line) && tile.iter().any(|field| field.len() > 2);
    if are_numbers(tile) {
        return !is_header && !line.is_title();
    }
    let known = known_fields(fields, tile, later);
    let is_tile = known.len() > 2 || (!is_header && fields.len() == tile.len() && !known.is_empty());
    let is_known = |word: &str| !is_header && known.iter().any(|field| field.contains(word));
    !line.is_title_among(|word| Likeness::of(is_tile || is_known(word)))
}

/// The first few fields that are written as those of the `later` rows are, of which `tile` is one.
fn known_fields<'a>(fields: &[&'a str], tile: &[&str], later: &[Row<'_>]) -> Vec<&'a str> {
    let (first, others) = (fields.iter().copied().take(8), later.iter().flat_map(|(_, fields)| fields));
    if tile.iter().any(|field| field.contains('/')) {
        first.filter(|field| field.contains('/')).collect()
    } else if is_packed(tile) {
        // One slip in a tile of letters must not make it a title.
        let letters: FxHashSet<u8> =
            others.flat_map(|tile| tile.bytes()).map(|byte| byte.to_ascii_lowercase()).collect();
        let is_strange =
            |letter: &char| !u8::try_from(letter.to_ascii_lowercase()).is_ok_and(|it| letters.contains(&it));
        let strangers = first.clone().flat_map(str::chars).filter(is_strange).take(2).count();
        let is_near_tile = strangers <= 1 && fields.iter().all(|word| (3..=5).contains(&word.len()));
        first.filter(|_| is_near_tile).collect()
    } else {
        let name = |field: &str| field.split('/').next().map(str::to_lowercase);
        let is_shared = |own: Option<String>| others.clone().any(|other| name(other) == own);
        let is_marked = |field: &str| field.contains('/') || parse_number(field).is_some();
        let has_marks = first.clone().filter(|field| is_marked(field)).count() > 2;
        let is_known = |own: &&str| has_marks || (parse_number(own).is_none() && is_shared(name(own)));
        first.filter(|own| fields.len() > 2 && is_known(own)).collect()
    }
}
