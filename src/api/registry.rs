//! What a front end can learn of the kinds: their verbs, and what each of those takes and gives.

use std::str::FromStr;

use super::run::{Halt, Run};
use super::verbs::merge;
use super::{Error, OptionSpec, Request, kinds};
use crate::text::quoted;

const WITHOUT_KIND: Option<&Action> = if super::IS_LIGHT_MODULE { None } else { Some(&merge::OF_ANY_KIND) };

/// What a request asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// An answer for each case.
    Solve,
    /// The number of each case's solutions.
    Count,
    /// A verdict on an answer.
    Check,
    /// A new puzzle.
    Generate,
    /// The puzzle as it was understood.
    Read,
    /// The sum of a count's shards. It needs no kind.
    Merge,
    /// Whether a file is a legal input of the kind's contest problem, byte for byte.
    Validate,
}

/// A kind of puzzle.
#[derive(Debug)]
#[non_exhaustive]
pub struct Kind {
    /// What requests call it.
    pub name: &'static str,
    /// What it is, in a line.
    pub about: &'static str,
    /// The form of its files, if they are text.
    pub guide: Option<Guide>,
    /// Its verbs.
    pub actions: &'static [Action],
    pub(super) sharded: Option<merge::Sharded>,
}

/// A short account of a kind's text, for its help.
#[derive(Debug)]
#[non_exhaustive]
pub struct Guide {
    /// How a puzzle is written.
    pub input: &'static str,
    /// How an answer is written.
    pub answer: &'static str,
    /// A small puzzle.
    pub sample: &'static str,
    /// Options of `generate` that are worth showing, for [`spell`](super::spell).
    pub recipe: &'static str,
}

/// One verb of one kind.
#[derive(Debug)]
#[non_exhaustive]
pub struct Action {
    /// Which verb it is.
    pub verb: Verb,
    /// The inputs that it takes, in order.
    pub operands: &'static [Operand],
    /// What its reports can hold.
    pub product: Product,
    pub(super) options: fn() -> Vec<OptionSpec>,
    pub(super) run: fn(&Request<'_>, &mut Run<'_>) -> Result<(), Halt>,
}

/// A place among a request's inputs.
#[derive(Debug)]
#[non_exhaustive]
pub struct Operand {
    /// What help calls it.
    pub name: &'static str,
    /// What it holds.
    pub help: &'static str,
    /// Whether it is a picture, and never text.
    pub is_picture: bool,
    /// Whether it takes any number of inputs.
    pub is_repeated: bool,
}

/// What reports can hold besides text and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Product {
    /// Nothing.
    Lines,
    /// A drawing each.
    Drawings,
    /// A drawing each; and the puzzles' [solutions](Request::solutions) can be asked for.
    Puzzles,
    /// The one report has a picture for its value.
    Picture,
    /// The one report has shuffled tiles for its value; and their solution can be asked for.
    Pieces,
}

impl Verb {
    /// Every verb, in the order of the manual.
    pub const ALL: &[Self] =
        &[Self::Solve, Self::Count, Self::Check, Self::Generate, Self::Read, Self::Validate, Self::Merge];

    /// What the command calls it.
    pub fn name(self) -> &'static str {
        ["solve", "count", "check", "generate", "read", "merge", "validate"][self as usize]
    }

    /// What it does, in a line.
    pub fn about(self) -> &'static str {
        match self {
            Self::Solve => "Print a puzzle's answer",
            Self::Count => "Count a puzzle's solutions",
            Self::Check => "Say whether an answer is right",
            Self::Generate => "Make a puzzle",
            Self::Read => "Print a puzzle as it was understood",
            Self::Validate => "Say whether a file is a legal input of a contest problem",
            Self::Merge => "Add up the results of count ‹shard›",
        }
    }
}

impl FromStr for Verb {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let verbs = || Self::ALL.iter().copied();
        verbs().find(|verb| verb.name() == name).ok_or_else(|| {
            Error::new(format!("{} is not a verb", quoted(name)), one_of(verbs().map(Self::name)))
        })
    }
}

impl Action {
    /// The action of a verb and a kind. The kind is empty for a verb that needs none.
    ///
    /// # Errors
    /// If there is no such kind, or it lacks the verb.
    pub fn of(verb: Verb, kind: &str) -> Result<&'static Self, Error> {
        if let Some(action) = WITHOUT_KIND.filter(|action| action.verb == verb && kind.is_empty()) {
            return Ok(action);
        }
        let found = kinds().find(|known| known.name == kind).ok_or_else(|| {
            let cause = if kind.is_empty() {
                "the kind is missing".into()
            } else {
                format!("{} is not a kind", quoted(kind))
            };
            Error::new(cause, one_of(kinds().map(|kind| kind.name)))
        })?;
        found.actions.iter().find(|action| action.verb == verb).ok_or_else(|| {
            let verbs = found.actions.iter().map(|action| action.verb.name());
            Error::new(format!("{kind} has no verb `{}`", verb.name()), one_of(verbs))
        })
    }

    /// Its options, besides those of [`Request::SHARED_OPTIONS`].
    pub fn options(&self) -> Vec<OptionSpec> {
        (self.options)()
    }
}

impl Operand {
    pub(super) const fn text(name: &'static str, help: &'static str) -> Self {
        Self { name, help, is_picture: false, is_repeated: false }
    }
}

fn one_of(names: impl Iterator<Item = &'static str>) -> String {
    format!("expected one of {}", names.collect::<Vec<_>>().join(", "))
}

/// Whether a message that has this name in an option's marks means an option.
pub(super) fn is_option(name: &str) -> bool {
    let actions = kinds().flat_map(|kind| kind.actions).chain(WITHOUT_KIND);
    let mut options = actions.flat_map(Action::options).chain(Request::SHARED_OPTIONS.iter().copied());
    // The first three ask for a form of report, which a request has fields for.
    matches!(name, "json" | "show" | "output") || options.any(|option| option.name == name)
}
