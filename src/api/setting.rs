//! Ties an option to the field that it sets, so that a table of these is all that a kind declares.

use std::str::FromStr;

use super::option::{Choice, OptionSpec, is_on};
use super::{Error, Request, ValueType};
use crate::ReadError;
use crate::text::quoted;

/// Ranges of numbers, by the type of their field.
pub(super) const ANY_U32: std::ops::RangeInclusive<u64> = 0..=u32::MAX as u64;
pub(super) const ANY_U64: std::ops::RangeInclusive<u64> = 0..=u64::MAX;

/// An option, and what it does to a `T`.
pub(super) struct Setting<T> {
    pub(super) spec: OptionSpec,
    set: fn(&mut T, Value<'_>) -> Result<(), ReadError>,
}

/// A value that has passed its option's check. A switch that is on is `true`.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub(super) &'a str);

impl OptionSpec {
    pub(super) const fn sets<T>(self, set: fn(&mut T, Value<'_>) -> Result<(), ReadError>) -> Setting<T> {
        Setting { spec: self, set }
    }
}

impl Value<'_> {
    pub(super) fn parse<T: FromStr>(self) -> Result<T, ReadError> {
        self.0.parse().map_err(|_| ReadError::new("this is out of range", "give a smaller value"))
    }

    pub(super) fn store<T: FromStr>(self, field: &mut T) -> Result<(), ReadError> {
        self.parse().map(|value| *field = value)
    }

    pub(super) fn store_some<T: FromStr>(self, field: &mut Option<T>) -> Result<(), ReadError> {
        self.parse().map(|value| *field = Some(value))
    }

    pub(super) fn push<T: FromStr>(self, field: &mut Vec<T>) -> Result<(), ReadError> {
        self.parse().map(|value| field.push(value))
    }
}

/// For a setting that stores something other than its value.
pub(super) fn assign<T>(field: &mut T, value: T) -> Result<(), ReadError> {
    *field = value;
    Ok(())
}

/// The names of an enum's values.
pub(super) struct Choices<T, const N: usize> {
    pub(super) names: [Choice; N],
    values: [T; N],
}

impl<T: Copy + PartialEq, const N: usize> Choices<T, N> {
    /// Each row is a value, its name and its help.
    pub(super) const fn new(rows: [(T, &'static str, &'static str); N]) -> Self {
        let (mut names, mut values) = ([Choice { name: "", help: "" }; N], [rows[0].0; N]);
        let mut row = 0;
        while row < N {
            values[row] = rows[row].0;
            names[row] = Choice { name: rows[row].1, help: rows[row].2 };
            row += 1;
        }
        Self { names, values }
    }

    pub(super) fn store(&self, value: Value<'_>, field: &mut T) -> Result<(), ReadError> {
        let row = self.names.iter().position(|choice| choice.name.eq_ignore_ascii_case(value.0));
        assign(field, self.values[row.expect("the value has passed its check")])
    }

    pub(super) fn name_of(&self, value: T) -> Option<&'static str> {
        self.values.iter().position(|&own| own == value).map(|row| self.names[row].name)
    }
}

pub(super) fn specs<T>(table: &[Setting<T>]) -> impl Iterator<Item = OptionSpec> {
    table.iter().map(|setting| setting.spec)
}

impl Request<'_> {
    /// The values that an option is given. A switch that is off has none.
    pub(super) fn values(&self, spec: &OptionSpec) -> impl Iterator<Item = &str> {
        let (name, is_switch) = (spec.name, spec.value_type == ValueType::Switch);
        let given = self.options.iter().filter(move |option| option.0 == name);
        given.filter_map(
            move |(_, value)| if is_switch { is_on(value)?.then_some("true") } else { Some(value) },
        )
    }

    /// Sets the fields of `target` from the options that are given, and from the defaults of the others.
    pub(super) fn apply<T>(&self, table: &[Setting<T>], target: &mut T) -> Result<(), Error> {
        for Setting { spec, set } in table {
            let mut values = self.values(spec).peekable();
            let default = spec.default.filter(|_| spec.sets_default && values.peek().is_none());
            for value in values.chain(default) {
                match value.strip_prefix('@').filter(|_| spec.may_be_file) {
                    Some(path) => self
                        .file(path)
                        .parse(|text| spec.check(text).and_then(|()| set(target, Value(text))))?,
                    None => set(target, Value(value)).map_err(|error| bad_value(spec, value, &error))?,
                }
            }
        }
        Ok(())
    }

    pub(super) fn settings<T: Default>(&self, table: &[Setting<T>]) -> Result<T, Error> {
        let mut target = T::default();
        self.apply(table, &mut target).map(|()| target)
    }

    /// Refuses options that are unknown, malformed, doubled, missing or at odds.
    pub(super) fn check_options(&self, known: &[OptionSpec]) -> Result<(), Error> {
        for (name, value) in &self.options {
            let spec =
                known.iter().find(|spec| spec.name == name).ok_or_else(|| self.unknown(name, known))?;
            spec.check(value).map_err(|error| bad_value(spec, value, &error))?;
        }
        let is_given = |spec: &&OptionSpec| self.values(spec).next().is_some();
        for spec in known.iter().filter(is_given) {
            if spec.is_for_book && !super::book::is_wanted(self) {
                let remedy = "ask for a PDF, as with ‹output book.pdf›, or leave it out";
                return Err(Error::new(format!("‹{}› is only for a book here", spec.name), remedy));
            }
            if !spec.is_repeated && self.values(spec).nth(1).is_some() {
                return Err(Error::new(
                    format!("‹{}› is given more than once", spec.name),
                    "give it one value",
                ));
            }
            if let Some(other) =
                known.iter().filter(|other| spec.conflicts.contains(&other.name)).find(is_given)
            {
                let cause = format!("‹{}› cannot be used with ‹{}›", spec.name, other.name);
                return Err(Error::new(cause, "give one of the two"));
            }
        }
        match known.iter().find(|spec| spec.is_required && !is_given(spec)) {
            Some(OptionSpec { name, value_name, .. }) => {
                Err(Error::new(format!("‹{name}› is missing"), format!("give ‹{name} {value_name}›")))
            }
            None => Ok(()),
        }
    }

    fn unknown(&self, name: &str, known: &[OptionSpec]) -> Error {
        let offered: Vec<_> =
            known.iter().filter(|spec| !spec.is_hidden).map(|spec| format!("‹{}›", spec.name)).collect();
        let call = format!("{} {}", self.verb.name(), self.kind);
        Error::new(
            format!("{} has no option {}", call.trim_end(), quoted(name)),
            format!("its options are {}", offered.join(", ")),
        )
    }
}

fn bad_value(spec: &OptionSpec, value: &str, error: &ReadError) -> Error {
    Error::new(format!("‹{}› can't be {}: {}", spec.name, quoted(value), error.cause()), error.remedy())
}
