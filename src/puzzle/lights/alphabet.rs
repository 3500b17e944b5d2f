//! How the cells of a grid are written, and what to say of a word that is no cell.

use super::outline::HOLE;
use super::setup::VARIATION;
use crate::text::{Line, ReadError, parse_number, quoted};

pub(super) const MARKS: Alphabet = Alphabet::Symbols(&['.', '#']);
pub(super) const FOR_HOLES: &str = "write `_` where the board has no cell";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alphabet<'a> {
    Numbers,
    /// A character for each value, from 0.
    Symbols(&'a [char]),
}

/// What a grid may hold besides values and holes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extra {
    Nothing,
    /// `?`, in a goal.
    Any,
    /// Negative numbers, in an answer.
    Backward,
}

pub(super) enum Cell {
    Value(u8),
    Hole,
    /// The grid's [`Extra`], with the size of a negative number.
    Extra(u8),
}

/// What the cells of a grid may be.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub(super) alphabet: Alphabet<'a>,
    pub(super) highest: u8,
    pub(super) extra: Extra,
    /// Whether a row of one word is one number, rather than a digit a cell.
    pub(super) is_column: bool,
    /// Such as "a state", and what to say of a word that is not one.
    pub(super) noun: &'a str,
    pub(super) remedy: &'a str,
}

/// `_`, or what JSON and Python have in its place.
pub(super) fn is_hole(word: &str) -> bool {
    matches!(word, "_" | "null" | "None")
}

impl<'a> Cells<'a> {
    pub(super) fn new(alphabet: Alphabet<'a>, highest: u8, noun: &'a str, remedy: &'a str) -> Self {
        Self { alphabet, highest, extra: Extra::Nothing, is_column: false, noun, remedy }
    }

    pub(super) fn is_symbol(&self, character: char) -> bool {
        matches!(self.alphabet, Alphabet::Symbols(symbols) if symbols.contains(&character))
    }

    pub(super) fn of_character(&self, character: char) -> Option<Cell> {
        let value = match self.alphabet {
            Alphabet::Numbers => character.to_digit(10).map(|digit| digit as usize),
            Alphabet::Symbols(symbols) => symbols.iter().position(|&symbol| symbol == character),
        };
        match (value, character) {
            (Some(value), _) => (value <= self.highest.into()).then_some(Cell::Value(value as u8)),
            (_, HOLE) => Some(Cell::Hole),
            (_, '?') if self.extra == Extra::Any => Some(Cell::Extra(0)),
            _ => None,
        }
    }

    fn of_number(&self, word: &str) -> Option<Cell> {
        let number = |word: &str| {
            // `01` among spaced cells is more likely two of them than one.
            let has_lost_a_space =
                self.highest < 10 && word.starts_with('0') && word.len() > 1 && !word.contains('.');
            parse_number(word)
                .filter(|&value| value <= self.highest.into() && !has_lost_a_space)
                .map(|value| value as u8)
        };
        match (self.extra, word.strip_prefix('-')) {
            (Extra::Backward, Some(size)) => number(size).map(Cell::Extra),
            (Extra::Any, _) if word == "?" => Some(Cell::Extra(0)),
            _ => number(word).map(Cell::Value),
        }
    }

    /// Hands each cell of a row to `push`.
    pub(super) fn read(&self, row: Line, mut push: impl FnMut(Cell)) -> Result<(), ReadError> {
        let is_one_word = row.words().nth(1).is_none();
        for word in row.words() {
            let is_packed = is_one_word && !self.is_column && !word.ends_with(".0") && !word.starts_with('-');
            if is_hole(word) && !word.starts_with(|first| self.is_symbol(first)) {
                push(Cell::Hole);
            } else if is_packed || self.alphabet != Alphabet::Numbers {
                for (at, character) in word.char_indices().filter(|&(_, character)| character != VARIATION) {
                    push(
                        self.of_character(character)
                            .ok_or_else(|| self.fault(row, &word[at..at + character.len_utf8()]))?,
                    );
                }
            } else {
                push(self.of_number(word).ok_or_else(|| self.fault(row, word))?);
            }
        }
        Ok(())
    }

    fn fault(&self, row: Line, word: &str) -> ReadError {
        let is_several =
            word.len() > 1 && word.chars().all(|character| self.of_character(character).is_some());
        let remedy = match is_several && self.highest < 10 {
            true => format!(
                "put a space between all the cells of a row or between none, and {FOR_HOLES}; or {}",
                self.remedy
            ),
            false => self.remedy.into(),
        };
        let error = row.source().error(word, format!("{} is not {}", quoted(word), self.noun), &remedy);
        // What looks like damage from a chat, such as `**`, may be a symbol.
        let both = format!("{}; or else {remedy}", error.remedy());
        if error.remedy() == remedy || word.contains(char::is_numeric) {
            error
        } else {
            error.with_remedy(both)
        }
    }
}
