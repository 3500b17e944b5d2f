//! Reads what each move of the TOML does to the dials.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use toml::de::DeValue;

use super::document::{Document, Entry, Value, in_order, integer};
use crate::text::{ReadError, parse_number, quoted};

/// The dials as moves name them.
pub(super) struct DialNames<'a> {
    by_name: FxHashMap<&'a str, usize>,
    count: usize,
}

impl<'a> DialNames<'a> {
    pub(super) fn new(names: &'a [String], count: usize) -> Self {
        Self { by_name: names.iter().map(String::as_str).zip(0..).collect(), count }
    }

    fn remedy(&self) -> String {
        match self.by_name.is_empty() {
            true => format!("expected a number from 1 to {}; a `dials` list gives them names", self.count),
            false => "expected a name from the `dials` list".into(),
        }
    }
}

impl Document<'_> {
    /// The highest dial that the moves name by its number.
    pub(super) fn highest_dial(&self, moves: &[Entry]) -> Option<usize> {
        let highest = |(_, value): &Entry| match value.get_ref() {
            DeValue::Array(list) => list.iter().filter_map(|entry| parse_number(self.word(entry))).max(),
            DeValue::Table(table) => table.keys().filter_map(|key| parse_number(key.get_ref())).max(),
            _ => None,
        };
        moves.iter().filter_map(highest).max().map(|dial| dial as usize)
    }

    fn word<'v>(&'v self, entry: &'v Value) -> &'v str {
        entry.get_ref().as_str().unwrap_or(&self.text[entry.span()])
    }

    pub(super) fn turns(&self, value: &Value, dials: &DialNames) -> Result<Vec<(usize, i64)>, ReadError> {
        let mut seen = FxHashSet::default();
        let mut dial = |word: &str, span: Range<usize>| {
            let by_number =
                || (parse_number(word)? as usize).checked_sub(1).filter(|&dial| dial < dials.count);
            match dials.by_name.get(word).copied().or_else(by_number) {
                Some(dial) if seen.insert(dial) => Ok(dial),
                Some(_) => {
                    let remedy = "name it once; for several steps, write a table such as `{ left = 2 }`";
                    Err(self.error(span, format!("this move names dial {} twice", quoted(word)), remedy))
                }
                None => Err(self.error(span, format!("there is no dial {}", quoted(word)), dials.remedy())),
            }
        };
        match value.get_ref() {
            DeValue::Array(list) => {
                list.iter().map(|entry| Ok((dial(self.word(entry), entry.span())?, 1))).collect()
            }
            DeValue::Table(table) => {
                let steps = |value| {
                    integer(value).ok_or_else(|| {
                        self.unexpected(
                            value,
                            "a number of steps",
                            "expected a whole number, such as 2 or -1",
                        )
                    })
                };
                in_order(table)
                    .into_iter()
                    .map(|(key, value)| Ok((dial(key.get_ref(), key.span())?, steps(value)?)))
                    .collect()
            }
            _ => Err(self.unexpected(
                value,
                "a move",
                "write a list of dials, or a table such as `{ left = 2 }`",
            )),
        }
    }
}
