//! The one form in which the page hears of anything wrong.

use ninefold::ReadError;
use serde::Serialize;
use tsify::Tsify;

use crate::Source;

/// What is wrong, what to do about it, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Problem {
    pub cause: String,
    pub remedy: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub place: Option<Box<Place>>,
}

/// A place in the text, counted from 1 in lines and characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Place {
    line: usize,
    column: usize,
    excerpt: String,
}

impl Problem {
    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into(), place: None }
    }

    /// A request that the page should never make.
    pub(crate) fn misuse(cause: impl ToString) -> Self {
        Self::new(cause.to_string(), "reload the page and try again")
    }

    /// Says which option or file the problem is with.
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { cause: format!("{subject}: {}", self.cause), ..self }
    }

    /// Adds the kinds that the text looks like, unless its own is among them.
    pub(crate) fn with_other_kind(self, source: &Source) -> Self {
        let guesses = ninefold::guess_kinds_of_text(&source.text);
        if guesses.is_empty() || guesses.contains(&source.kind.as_str()) {
            return self;
        }
        let kinds = guesses.join("` or `");
        Self {
            remedy: format!("{}; or try the kind `{kinds}`, which this text looks like", self.remedy),
            ..self
        }
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        let place = || {
            Some(Box::new(Place {
                line: error.line()?,
                column: error.column()?,
                excerpt: error.excerpt()?.into(),
            }))
        };
        Self { place: place(), ..Self::new(error.cause(), error.remedy()) }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::misuse(error)
    }
}
