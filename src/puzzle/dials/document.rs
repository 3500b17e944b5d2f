//! Parsed TOML that keeps the place of every value, for the errors.

use std::ops::Range;

use rustc_hash::FxHashSet;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text::{ReadError, quoted};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;
pub(super) type Entry<'t, 'a> = (Spanned<&'t str>, &'t Value<'a>);

pub(super) struct Document<'a> {
    pub(super) text: &'a str,
    pub(super) root: DeTable<'a>,
}

/// The entries of a table in the order of the file.
pub(super) fn in_order<'t, 'a>(table: &'t DeTable<'a>) -> Vec<Entry<'t, 'a>> {
    let mut entries: Vec<_> =
        table.iter().map(|(key, value)| (Spanned::new(key.span(), &**key.get_ref()), value)).collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, ReadError> {
        let root = DeTable::parse(text).map_err(|error| {
            let span = error.span().filter(|span| text.get(span.clone()).is_some()).unwrap_or(0..0);
            let cause = format!("this is not valid TOML: {}", error.message().trim_end().replace('\n', ", "));
            ReadError::at(
                text,
                span,
                cause,
                "write lines such as `start = [1, 0]` and `a = [\"left\"]`, each key once",
            )
        })?;
        Ok(Self { text, root: root.into_inner() })
    }

    pub(super) fn error(
        &self,
        span: Range<usize>,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> ReadError {
        ReadError::at(self.text, span, cause, remedy)
    }

    pub(super) fn unexpected(&self, value: &Value, what: &str, remedy: &str) -> ReadError {
        self.error(value.span(), format!("{} is not {what}", quoted(&self.text[value.span()])), remedy)
    }

    pub(super) fn misplaced(&self, key: Range<usize>) -> ReadError {
        self.error(
            key.clone(),
            format!("{} is among the moves", quoted(&self.text[key])),
            "put it above `[moves]`",
        )
    }

    pub(super) fn required(&self, key: &str, example: &str) -> Result<&Value<'a>, ReadError> {
        let end = self.text.trim_end().len();
        let misplaced = || self.root.get("moves")?.get_ref().as_table()?.get_key_value(key);
        self.root.get(key).ok_or_else(|| match misplaced() {
            Some((name, _)) => self.misplaced(name.span()),
            None => self.error(end..end, format!("the puzzle has no `{key}`"), format!("add {example}")),
        })
    }

    pub(super) fn names(&self, list: &Value) -> Result<Vec<String>, ReadError> {
        let remedy = "write names in quotes, each once, as in `[\"left\", \"right\"]`";
        let entries =
            list.get_ref().as_array().ok_or_else(|| self.unexpected(list, "a list of names", remedy))?;
        let mut seen = FxHashSet::default();
        let name = |entry: &'_ Value| {
            let name =
                entry.get_ref().as_str().map(String::from).or_else(|| Some(integer(entry)?.to_string()));
            match name.filter(|name| !name.is_empty() && !name.contains(char::is_control)) {
                Some(name) if seen.insert(name.clone()) => Ok(name),
                Some(_) => Err(self.unexpected(entry, "a new name", remedy)),
                None => Err(self.unexpected(entry, "a name", remedy)),
            }
        };
        entries.iter().map(name).collect()
    }
}

pub(super) fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}
