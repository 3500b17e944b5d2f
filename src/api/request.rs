//! One request: a verb, a kind, inputs and options.

use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use super::option::{number, parsed};
use super::run::{Halt, Run};
use super::{Action, Error, Event, Input, OptionSpec, Spelling, Summary, Verb, as_flag};
use crate::text::plural;
use crate::{Budget, ReadError};

const THREADS: OptionSpec = number("threads", 1..=4096, "Use at most N threads [default: all cores]");
const TIME_LIMIT: OptionSpec =
    parsed::<Seconds>("time-limit", "SECONDS", "Stop after this long, print the best so far and exit with 3");

/// What a front end asks of the library.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// What to do.
    pub verb: Verb,
    /// The name of the kind.
    pub kind: &'a str,
    /// One input for each of the action's operands, or more for one that is repeated.
    pub inputs: Vec<Input<'a>>,
    /// Bytes for the files that options name, each under that name. Any other file is opened.
    pub attachments: Vec<Input<'a>>,
    /// The forms that reports are wanted in: JSON, unless this is changed.
    pub forms: &'a [Form],
    /// How errors and remarks write an option: as a flag, unless this is changed. Reports always write flags.
    pub spelling: Spelling,
    /// For `solve`, `count` and `read`: only this case, from 0; or the last one, if there are fewer.
    pub case: Option<usize>,
    /// For `solve`, `count` and `read`, without a `case`: how many cases to pass over.
    pub skipped_cases: usize,
    /// For `check`: the jury's answer. It makes the check a contest judge's, which allows nothing in the answer
    /// but its tokens, and gives one report for the whole file: `right`, `wrong` or `unreadable`.
    pub jury: Option<Input<'a>>,
    /// For `generate`: asks for each puzzle's solution too.
    pub solutions: Option<Solutions>,
    pub(super) options: Vec<(String, String)>,
}

/// A form that a [`Report`](super::Report) can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// As `--json` prints it.
    Json,
    /// As the command prints it otherwise.
    Text,
    /// A value of the typed interface.
    Value,
    /// For a jigsaw, an [`Event::Positions`](super::Event::Positions) before the report.
    Positions,
    /// A drawing, of a size that suits a picture.
    #[cfg(feature = "draw")]
    Drawing,
    /// A drawing, of a size that suits a terminal.
    #[cfg(feature = "draw")]
    TerminalDrawing,
    /// An [`Event::Book`](super::Event::Book) after the reports: the puzzles of `read`, `solve` or `generate` as a PDF
    /// file, with the answers of the last two at the back. A stopped `solve` has one too, which says what is unproven.
    #[cfg(feature = "pdf")]
    Book,
    /// In place of a value, a [`Sketch`](super::Sketch), if the report can be drawn.
    #[cfg(feature = "images")]
    Sketch,
}

/// How `generate` is to give solutions.
#[derive(Clone, Copy, Debug)]
pub struct Solutions {
    pub(super) form: Form,
    pub(super) budget_of_one: fn(&Budget) -> Budget,
    /// Whether they are wanted only at the back of the request's book.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "there are no books"))]
    pub(super) are_for_book: bool,
}

impl Solutions {
    /// A large puzzle's best answer may never be proven, so `budget_of_one` cuts each search's budget from the
    /// request's. When that runs out, the solution is a valid one.
    pub fn new(form: Form, budget_of_one: fn(&Budget) -> Budget) -> Self {
        Self { form, budget_of_one, are_for_book: false }
    }

    /// Limits the searches for the answers at the back of a [`Form::Book`], which otherwise get the whole budget.
    /// With `new` instead, solutions in that form are a book of their own.
    #[cfg(feature = "pdf")]
    pub fn in_book(budget_of_one: fn(&Budget) -> Budget) -> Self {
        Self { form: Form::Book, budget_of_one, are_for_book: true }
    }
}

struct Seconds(Duration);

impl FromStr for Seconds {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.map(Self).ok_or_else(|| {
            ReadError::new("this is not a time", "expected a number of seconds, such as 30 or 0.5")
        })
    }
}

impl<'a> Request<'a> {
    /// The options that every verb takes. The front end makes a [`Budget`] of them, since it has the clock.
    pub const SHARED_OPTIONS: &'static [OptionSpec] = &[THREADS, TIME_LIMIT];

    /// A request with no inputs or options yet.
    pub fn new(verb: Verb, kind: &'a str) -> Self {
        Self {
            verb,
            kind,
            inputs: Vec::new(),
            attachments: Vec::new(),
            forms: &[Form::Json],
            spelling: as_flag,
            case: None,
            skipped_cases: 0,
            jury: None,
            solutions: None,
            options: Vec::new(),
        }
    }

    /// Gives an option a value, or one more. Its name may have `_` for `-`. A mistake shows when the request is run.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.options.push((name.replace('_', "-"), value.into()));
    }

    /// Takes those of the [shared options](Self::SHARED_OPTIONS) from `other` that this request lacks.
    pub fn inherit_limits(&mut self, other: &Request<'_>) {
        for spec in Self::SHARED_OPTIONS {
            if self.values(spec).next().is_none() {
                other.values(spec).for_each(|value| self.set(spec.name, value));
            }
        }
    }

    /// The option `threads`.
    pub fn threads(&self) -> Option<usize> {
        self.values(&THREADS).next()?.parse().ok()
    }

    /// The option `time-limit`, which counts from [`Event::Started`].
    pub fn time_limit(&self) -> Option<Duration> {
        self.values(&TIME_LIMIT).next()?.parse().ok().map(|Seconds(time)| time)
    }

    /// Carries the request out, and tells `sink` what happens. If that breaks, the run ends early.
    ///
    /// # Errors
    /// If the verb, the kind, an option or an input is wrong, or what is asked for can't be made or drawn.
    pub fn run(
        &self,
        budget: &Budget,
        sink: &mut (dyn FnMut(Event<'_>) -> ControlFlow<()> + Send),
    ) -> Result<Summary, Error> {
        let mut run = Run::new(self, budget, sink);
        match self.action().map_err(Halt::from).and_then(|action| super::book::run(action, self, &mut run)) {
            Ok(()) => Ok(run.summary),
            Err(Halt::Unwanted) => Ok(Summary { is_whole: false, ..run.summary }),
            Err(Halt::Failed(error)) => Err(error.spelled(self.spelling)),
        }
    }

    /// The file that an option names.
    pub(super) fn file(&self, name: &str) -> Input<'a> {
        self.attachments.iter().find(|file| file.name() == name).cloned().unwrap_or_else(|| Input::path(name))
    }

    /// The action, once the request is found to suit it.
    pub(super) fn action(&self) -> Result<&'static Action, Error> {
        let action = Action::of(self.verb, self.kind)?;
        let mut known = action.options();
        known.extend(Self::SHARED_OPTIONS);
        self.check_options(&known)?;

        let (given, wanted) = (self.inputs.len(), action.operands.len());
        if given == wanted || (given > wanted && action.operands.iter().any(|operand| operand.is_repeated)) {
            return Ok(action);
        }
        let names: Vec<_> = action.operands.iter().map(|operand| operand.name.to_lowercase()).collect();
        Err(Error::new(
            format!("`{}` takes {}, and has {given}", self.verb.name(), plural(wanted, "input")),
            if wanted == 0 {
                "give only options".into()
            } else {
                format!("give the {}", names.join(" and the "))
            },
        ))
    }
}
