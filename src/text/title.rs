//! Tells a title from a damaged line of data. In doubt it is data: that gives an error, not a wrong answer.

use super::damage::CELL_ERRORS;
use super::{Line, parse_number};

/// Labels that may stand before the data on its own line, as in `Input: 9 9 12`.
const LABELS: [&str; 10] = [
    "input",
    "sample input",
    "puzzle",
    "grid",
    "scramble",
    "game id",
    "answer",
    "solution",
    "output",
    "sample output",
];

/// A word of prose has more letters than digits, which a mistyped number such as `l2` or `65l3` has not.
pub(super) fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|character| character.is_alphabetic()).count();
    letters >= 2 && letters > word.bytes().filter(u8::is_ascii_digit).count()
}

/// How much a word is like those in a kind's rows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Likeness {
    Value,
    /// It could be a mistyped value.
    Near,
    Unlike,
}

impl Likeness {
    pub(crate) fn of(is_value: bool) -> Self {
        if is_value { Self::Value } else { Self::Unlike }
    }

    fn to_numbers(word: &str) -> Self {
        match word.bytes().all(|byte| byte.is_ascii_digit()) {
            false if word.contains(char::is_numeric) => Self::Near,
            is_number => Self::of(is_number),
        }
    }
}

/// Whether a line opens or closes a Markdown code block. Data may follow the marks in place of a language.
pub(super) fn is_fence(line: &str) -> bool {
    line.starts_with("```") && line.trim_end().trim_matches('`').bytes().all(|byte| byte.is_ascii_lowercase())
}

impl Line<'_> {
    /// Whether this line, above data made of numbers, is a title, a row of column names or a ruler.
    pub(crate) fn is_title(self) -> bool {
        self.is_title_among(Likeness::to_numbers)
    }

    /// The test for a title: prose outweighs the words that are like the kind's values.
    pub(crate) fn is_title_among(self, likeness: impl Fn(&str) -> Likeness) -> bool {
        let count = |test: &dyn Fn(&str) -> bool| self.words().filter(|word| test(word)).count();
        let is_value = |word: &str| likeness(word) == Likeness::Value;
        let is_prose = |word: &str| is_prose(word) && !is_value(word);
        let (words, values, prose) = (count(&|_| true), count(&is_value), count(&is_prose));
        let is_unlike = self.words().all(|word| likeness(word) == Likeness::Unlike);
        let names_columns =
            words > 1 && values == 0 && self.words().all(|word| word.starts_with(char::is_alphabetic));
        let opens_with_prose = self.words().next().is_some_and(is_prose);
        let reads_as_prose = prose > values || (opens_with_prose && prose == values.max(1));
        let has_cell_error = CELL_ERRORS.iter().any(|error| self.text().contains(error));
        !has_cell_error && (is_unlike || names_columns || reads_as_prose || self.is_heading())
    }

    /// Whether this is a heading that may also stand between cases, such as `Case 2:`.
    pub(crate) fn is_heading(self) -> bool {
        let last = self.words().last().unwrap_or_default();
        let is_marked = last.ends_with(':') || (self.is_numbered_case() && self.words().count() == 2);
        is_marked && self.words().next().is_some_and(is_prose) && self.words().count() <= 3
    }

    /// Whether this begins as `Case 2` or `Test 2` does.
    pub(crate) fn is_numbered_case(self) -> bool {
        let is_label = |word: &str| ["case", "test"].iter().any(|label| label.eq_ignore_ascii_case(word));
        self.words().next().is_some_and(is_label)
            && self.text().contains(|character: char| character.is_ascii_digit())
    }

    /// Whether this is a heading within a puzzle, and not one for an answer that was pasted below it.
    pub(crate) fn is_case_heading(self) -> bool {
        self.is_heading()
            && !["output", "answer", "solution"].iter().any(|word| self.text().to_lowercase().contains(word))
    }

    /// The number of a label such as `Case 2:` that this starts with, and the rest of the line.
    pub(crate) fn case_label(self) -> Option<(u32, Self)> {
        let (label, rest) =
            self.text().starts_with(char::is_alphabetic).then(|| self.text().split_once(':'))??;
        let label = self.part(label);
        let number =
            label.words().nth(1).filter(|_| label.is_numbered_case() && label.words().count() == 2)?;
        Some((parse_number(number.trim_start_matches('#'))?, self.part(rest)))
    }

    /// Whether this is the answer `no solution`.
    pub(crate) fn says_no_solution(self) -> bool {
        let words = self.words().map(|word| word.trim_end_matches('.').to_lowercase());
        self.text().starts_with(['n', 'N']) && words.eq(["no", "solution"])
    }

    /// The line less a label such as `Input:` or `Case 1:`.
    pub(super) fn without_label(self) -> Self {
        match self.text().split_once(':') {
            Some((label, rest)) if LABELS.iter().any(|known| known.eq_ignore_ascii_case(label)) => {
                self.part(rest)
            }
            _ => self.without_case_label(),
        }
    }

    /// The line less a label such as `Case 2:`.
    pub(crate) fn without_case_label(self) -> Self {
        self.case_label().map_or(self, |(_, rest)| rest)
    }
}
