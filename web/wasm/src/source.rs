//! A puzzle as the user gave it: what the command would get as its kind, file and flags.

use std::collections::BTreeMap;
use std::str::FromStr;

use ninefold::ReadError;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Problem;

/// The text of a puzzle, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub struct Source {
    pub kind: String,
    pub text: String,
    /// The command's flags without their dashes. A switch has the value `on`.
    #[serde(default)]
    #[tsify(type = "Record<string, string>")]
    pub options: BTreeMap<String, String>,
    /// Which of the text's cases is shown, from 0.
    #[serde(default)]
    pub case: usize,
}

/// The options that have not been read yet.
pub struct Flags<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Flags<'a> {
    /// Lets `read` take the options that it knows, and refuses any other. A blank one is left out.
    pub fn read<T>(
        options: &'a BTreeMap<String, String>,
        read: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let given = options.iter().map(|(name, value)| (name.as_str(), value.trim()));
        let mut flags = Self(given.filter(|(_, value)| !value.is_empty()).collect());
        let settings = read(&mut flags)?;
        match flags.0.into_keys().next() {
            None => Ok(settings),
            Some(name) => Err(refusal(name, "this kind has no such option", "start again from the example")),
        }
    }

    pub fn text(&mut self, name: &str) -> Option<&'a str> {
        self.0.remove(name)
    }

    pub fn switch(&mut self, name: &str) -> Result<bool, Problem> {
        Ok(self.choice(name, &[("on", ())])?.is_some())
    }

    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Problem> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let chosen = choices.iter().find(|(word, _)| *word == text).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
            refusal(name, "this is not one of its values", &format!("expected {}", words.join(", ")))
        })?;
        Ok(Some(chosen.1))
    }

    pub fn number<T: FromStr>(&mut self, name: &str) -> Result<Option<T>, Problem> {
        let refuse = |_| refusal(name, "this is not a number in its range", "write a small whole number");
        self.text(name).map(|text| text.parse().map_err(refuse)).transpose()
    }

    /// A value of a type that the library reads.
    pub fn value<T: FromStr<Err = ReadError>>(&mut self, name: &str) -> Result<Option<T>, Problem> {
        self.text(name).map(|text| parse(name, text)).transpose()
    }

    /// The values of a flag that may be repeated, with spaces between them.
    pub fn list<T: FromStr<Err = ReadError>>(&mut self, name: &str) -> Result<Vec<T>, Problem> {
        self.text(name).unwrap_or_default().split_whitespace().map(|word| parse(name, word)).collect()
    }
}

fn parse<T: FromStr<Err = ReadError>>(name: &str, text: &str) -> Result<T, Problem> {
    text.parse().map_err(|error: ReadError| refusal(name, error.cause(), error.remedy()))
}

fn refusal(name: &str, cause: &str, remedy: &str) -> Problem {
    Problem::new(cause, remedy).about(&format!("--{name}"))
}
