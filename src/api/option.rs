//! What is declared of an option. Flags, completions and the page's controls all come from this.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ReadError;

/// An option of a verb and a kind.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    /// The command's flag, without its dashes.
    pub name: &'static str,
    /// What it means, in a line that may [name other options](super::spell).
    pub help: &'static str,
    /// What it takes.
    pub value_type: ValueType,
    /// How its value is written, such as `WxH`. Empty for a switch.
    pub value_name: &'static str,
    /// The values that have names.
    pub choices: &'static [Choice],
    /// Its value if it is left out.
    pub default: Option<&'static str>,
    /// Whether it must be given.
    pub is_required: bool,
    /// Whether it may be given more than once.
    pub is_repeated: bool,
    /// Whether it is taken, but of too little use here to be offered.
    pub is_hidden: bool,
    /// Whether it shapes a book, and is refused by a request that asks for none.
    pub is_for_book: bool,
    /// Whether it says how to read a screenshot, and is refused for a text.
    pub is_for_screenshot: bool,
    /// Whether a value may start with `-`, as a flag does.
    pub may_start_with_dash: bool,
    pub(super) conflicts: &'static [&'static str],
    pub(super) may_be_file: bool,
    pub(super) sets_default: bool,
    pub(super) check_text: fn(&str) -> Result<(), ReadError>,
}

/// What an option takes. Every value is given as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueType {
    /// `true` or `false`; or `on` or `off`.
    Switch,
    /// A whole number.
    Number {
        /// The least that it may be.
        least: u64,
        /// The most that it may be.
        most: u64,
    },
    /// One of the option's choices.
    Choice,
    /// One of its choices if it has any, or a text in the form of its `value_name`.
    Text,
}

/// A value that has a name.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The value as it is written.
    pub name: &'static str,
    /// What it means.
    pub help: &'static str,
}

pub(super) const fn switch(name: &'static str, help: &'static str) -> OptionSpec {
    OptionSpec {
        name,
        help,
        value_type: ValueType::Switch,
        value_name: "",
        choices: &[],
        default: None,
        is_required: false,
        is_repeated: false,
        is_hidden: false,
        is_for_book: false,
        is_for_screenshot: false,
        may_start_with_dash: false,
        conflicts: &[],
        may_be_file: false,
        sets_default: true,
        check_text: |_| Ok(()),
    }
}

pub(super) const fn number(name: &'static str, range: RangeInclusive<u64>, help: &'static str) -> OptionSpec {
    let value_type = ValueType::Number { least: *range.start(), most: *range.end() };
    OptionSpec { value_type, value_name: "N", ..switch(name, help) }
}

pub(super) const fn choice(
    name: &'static str,
    value_name: &'static str,
    choices: &'static [Choice],
    help: &'static str,
) -> OptionSpec {
    OptionSpec { value_type: ValueType::Choice, value_name, choices, ..switch(name, help) }
}

pub(super) const fn text(name: &'static str, value_name: &'static str, help: &'static str) -> OptionSpec {
    OptionSpec { value_type: ValueType::Text, value_name, ..switch(name, help) }
}

/// An option whose value is one of the library's types.
pub(super) const fn parsed<T: FromStr<Err = ReadError>>(
    name: &'static str,
    value_name: &'static str,
    help: &'static str,
) -> OptionSpec {
    OptionSpec { check_text: |text| text.parse::<T>().map(drop), ..text(name, value_name, help) }
}

/// Whether a switch with this value is on.
pub(super) fn is_on(value: &str) -> Option<bool> {
    match value {
        "true" | "on" => Some(true),
        "false" | "off" => Some(false),
        _ => None,
    }
}

impl OptionSpec {
    /// Tests a value's form. Whether it suits the puzzle shows only once that is read.
    ///
    /// # Errors
    /// If the option can't have this value.
    pub fn check(&self, value: &str) -> Result<(), ReadError> {
        let expected = match self.value_type {
            ValueType::Switch if is_on(value).is_none() => "true or false".into(),
            ValueType::Number { least, most }
                if !value.parse().is_ok_and(|n| (least..=most).contains(&n)) =>
            {
                format!("a whole number from {least} to {most}")
            }
            ValueType::Choice
                if !self.choices.iter().any(|choice| choice.name.eq_ignore_ascii_case(value)) =>
            {
                self.choices.iter().map(|choice| choice.name).collect::<Vec<_>>().join(", ")
            }
            _ if self.may_be_file && value.starts_with('@') => return Ok(()),
            _ => return (self.check_text)(value),
        };
        Err(ReadError::new("this is not one of its values", format!("expected {expected}")))
    }

    pub(super) const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    /// A default that the field has already, unless an option before this one has set another.
    pub(super) const fn or_as_set(self, default: &'static str) -> Self {
        Self { sets_default: false, ..self.or(default) }
    }

    #[cfg(feature = "jigsaw")]
    pub(super) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    #[cfg(feature = "images")]
    pub(super) const fn for_screenshot(self) -> Self {
        Self { is_for_screenshot: true, ..self }
    }

    pub(super) const fn repeated(self) -> Self {
        Self { is_repeated: true, ..self }
    }

    pub(super) const fn hidden(self) -> Self {
        Self { is_hidden: true, ..self }
    }

    pub(super) const fn conflicts_with(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    /// Lets `@FILE` stand for that file's text.
    pub(super) const fn or_from_file(self) -> Self {
        Self { may_be_file: true, ..self }
    }
}
