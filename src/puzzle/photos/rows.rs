//! Reads rows of cells, for photos and for pictures alike.

use super::picture::Style;
use crate::text::{Likeness, Line, ReadError, Source, Syntax, parse_number, quoted};

/// For characters, in which `#` is a cell unless words follow it.
const CHARACTERS: &Syntax = &Syntax::WORDS.with_comments(is_remark);
/// For characters that include the marks which elsewhere part cells or fence code.
pub(super) const ALL_CHARACTERS: &Syntax = &Syntax::SPACED.with_comments(is_remark).without_fences();
const MAX_COLOR: u32 = 999_999_999;
/// The lines that decide a file's style.
const SAMPLE: usize = 64;

fn is_remark(rest: &str) -> bool {
    let mut words = rest.trim_start_matches('#').split_whitespace();
    let opens_with_text = words.clone().next().is_some_and(|word| word.starts_with(char::is_alphanumeric));
    let is_more_than_a_row =
        rest.split_whitespace().skip(1).any(|word| word.len() > 1 && word.contains(char::is_alphanumeric));
    opens_with_text && is_more_than_a_row && words.next().is_some()
}

/// The style of most of a file's first rows.
pub(super) fn style_of(text: &str) -> Style {
    let mut votes = [(0, Style::Characters), (0, Style::SpacedCharacters), (0, Style::Numbers)];
    let may_be_row = |line: &Line<'_>| !line.is_heading() || line.words().count() == 1;
    for line in Source::new(text, CHARACTERS).lines().filter(may_be_row).take(SAMPLE) {
        // The bars of a table stand at every other place.
        let is_table = line.words().step_by(2).all(|word| matches!(word, "|" | "│"));
        let cells = line.words().skip(is_table.into()).step_by(1 + usize::from(is_table));
        let count = |test: fn(&str) -> bool| cells.clone().filter(|word| test(word)).count();
        let words = count(|_| true);
        if words == 1 || is_table && count(|word| parse_number(word).is_some()) < words {
            votes[0].0 += usize::from(line.text().trim_end().len() > 1);
        } else if count(|word| word.chars().count() == 1) == words
            && count(|word| parse_number(word).is_none() && word != "/") > words / 4
        {
            votes[1].0 += 2;
        } else if 2 * count(|word| word.contains(|character: char| character.is_ascii_digit())) > words {
            votes[2].0 += 2;
        }
    }
    // Rows of spaced characters can be all digits, but rows of numbers are seldom much else.
    votes[1].0 *= 3;
    votes.into_iter().max_by_key(|&(votes, _)| votes).map_or(Style::Numbers, |(_, style)| style)
}

impl Style {
    pub(super) fn syntax(self) -> &'static Syntax {
        if self == Self::Numbers { Syntax::NUMBERS } else { CHARACTERS }
    }

    /// Whether a line that may stand above the rows is one of them, as `row` is.
    pub(super) fn is_row(self, line: Line<'_>, row: Line<'_>) -> bool {
        let length = |line: Line<'_>| line.words().flat_map(str::chars).count();
        let is_one_word = |line: &Line<'_>| line.words().count() == 1;
        let is_as_long = is_one_word(&line) && length(line) == length(row);
        if self == Self::Numbers {
            return !line.is_title();
        } else if self == Self::Characters && line.is_heading() {
            // `ab:` is a row if the photos need it.
            let rows = line.source().lines().filter(|other| !other.is_above(line)).filter(is_one_word);
            return is_as_long && !row.is_above(line) && rows.count() % length(row) == 0;
        }
        let may_be_row = is_as_long || (is_one_word(&line) && row.text().contains(char::is_alphabetic));
        let is_wordless = line.words().all(|word| word.matches(char::is_alphabetic).count() < 2);
        let is_spaced =
            2 * line.words().filter(|word| word.chars().count() == 1).count() > line.words().count();
        let has_form = if self == Self::Characters { may_be_row } else { is_spaced };
        !line.is_title_among(|_| Likeness::of(is_wordless || has_form))
    }

    /// Adds the cells of a row to `cells`.
    #[inline]
    pub(super) fn read_row(self, line: Line<'_>, cells: &mut Vec<u32>) -> Result<(), ReadError> {
        for word in line.words() {
            match self {
                Self::Numbers => cells.push(line.source().number(word, "a color", MAX_COLOR)?),
                Self::SpacedCharacters if word.chars().nth(1).is_some() => {
                    return Err(line.source().error(
                        word,
                        format!("{} is not one character", quoted(word)),
                        "expected single characters with spaces between, like the other rows",
                    ));
                }
                _ if word.is_ascii() => cells.extend(word.bytes().map(u32::from)),
                _ => cells.extend(word.chars().map(u32::from)),
            }
        }
        Ok(())
    }

    /// An error for a row of `found` cells where there should be `expected`.
    #[cold]
    pub(super) fn wrong_length(self, line: Line<'_>, found: usize, expected: usize) -> ReadError {
        let (cause, remedy) = (
            format!("this row's length is {found}, where {expected} was expected"),
            "give every row the same number of cells",
        );
        let extra = match self {
            Self::Numbers => line.words().nth(expected),
            _ => line.words().flat_map(|word| word.split_inclusive(|_| true)).nth(expected),
        };
        extra.map_or_else(
            || line.error_at_end(&cause, remedy),
            |extra| line.source().error(extra, &cause, remedy),
        )
    }
}
