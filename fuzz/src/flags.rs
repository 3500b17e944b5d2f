//! The first line of an input holds its options, as in `size=3x2 states=3 wrap`.

use std::str::FromStr;

/// Words that aren't options, and values that don't parse, are passed over.
#[derive(Clone, Copy)]
pub struct Flags<'a>(&'a str);

impl<'a> Flags<'a> {
    /// The options, and the text below them.
    pub fn split(input: &'a str) -> (Self, &'a str) {
        let (flags, text) = input.split_once('\n').unwrap_or(("", input));
        (Self(flags), text)
    }

    pub fn has(self, name: &str) -> bool {
        self.0.split(' ').any(|word| word == name)
    }

    pub fn all<T: FromStr>(self, name: &str) -> impl Iterator<Item = T> {
        self.0.split(' ').filter_map(move |word| word.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }

    pub fn get<T: FromStr>(self, name: &str) -> Option<T> {
        self.all(name).next()
    }
}
