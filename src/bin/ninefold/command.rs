//! The tree of verbs and kinds. Only the branch that is called is built, which keeps start-up short.

use std::ffi::OsString;

use clap::{ArgMatches, Args, Command};

use crate::exit::{Exit, Failure};
use crate::flags::SharedFlags;
use crate::kinds;
use crate::verbs::judge::Protocol;
use crate::verbs::merge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Solve,
    Count,
    Check,
    Generate,
}

impl Verb {
    const ALL: [Self; 4] = [Self::Solve, Self::Count, Self::Check, Self::Generate];

    fn name(self) -> &'static str {
        ["solve", "count", "check", "generate"][self as usize]
    }

    fn command(self) -> Command {
        let command = Command::new(self.name()).subcommand_required(true).arg_required_else_help(true);
        match self {
            Self::Solve => command.about("Print a puzzle's answer").defer(|c| Self::Solve.add_kinds(c)),
            Self::Count => command.about("Count a puzzle's solutions").defer(|c| Self::Count.add_kinds(c)),
            Self::Check => {
                command.about("Say whether an answer is right").defer(|c| Self::Check.add_kinds(c))
            }
            Self::Generate => command.about("Make a puzzle").defer(|c| Self::Generate.add_kinds(c)),
        }
    }

    fn add_kinds(self, command: Command) -> Command {
        let kinds = self
            .actions()
            .map(|(kind, action)| Command::new(kind.name).about(kind.about).defer(action.define));
        add_flags::<SharedFlags>(command)
            .subcommands(kinds)
            .subcommand_value_name("KIND")
            .subcommand_help_heading("Kinds")
            .disable_help_subcommand(true)
    }

    fn actions(self) -> impl Iterator<Item = (&'static Entry, &'static Action)> {
        kinds::all()
            .filter_map(move |kind| Some((kind, kind.actions.iter().find(|action| action.verb == self)?)))
    }
}

/// A kind of puzzle, as the command line knows it.
pub struct Entry {
    pub name: &'static str,
    pub about: &'static str,
    pub actions: &'static [Action],
}

/// One verb of one kind.
pub struct Action {
    pub verb: Verb,
    /// Adds the arguments and flags that the verb takes for this kind.
    pub define: fn(Command) -> Command,
    pub run: fn(&ArgMatches) -> Result<Exit, Failure>,
}

/// Adds a struct's flags, without letting its doc comment replace the command's own description.
pub fn add_flags<F: Args>(command: Command) -> Command {
    let about = command.get_about().cloned().unwrap_or_default();
    F::augment_args(command).about(about).long_about(None)
}

/// The values of flags that [`add_flags`] added.
pub fn flags<F: Args>(matches: &ArgMatches) -> F {
    F::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

/// Moves the kind up to its verb, so that its flags may come before it too: `solve --all edges`.
fn with_kind_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let has_verb = Verb::ALL.iter().any(|verb| words.get(1).is_some_and(|word| word == verb.name()));
    let takes_any_word =
        |flag: &OsString| ["-o", "--output", "--frame", "--answer"].iter().any(|known| flag == known);
    let is_kind =
        |&at: &usize| kinds::all().any(|kind| words[at] == kind.name) && !takes_any_word(&words[at - 1]);
    let opens_with_flag = words.get(2).is_some_and(|word| word.as_encoded_bytes().starts_with(b"-"));
    if let Some(at) = (3..words.len()).find(is_kind).filter(|_| has_verb && opens_with_flag) {
        words[2..=at].rotate_right(1);
    }
    words
}

pub fn run() -> Result<Exit, Failure> {
    let words = with_kind_first(std::env::args_os().collect());
    let matches = Command::new("ninefold")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solves grid puzzles, fast and exactly")
        .after_help("Example:\n  ninefold solve clocks puzzles/clocks.txt")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Verb::ALL.into_iter().map(Verb::command))
        .subcommand(Command::new("merge").about("Add up the results of count --shard").defer(merge::define))
        .try_get_matches_from(&words);
    let matches = match matches {
        Ok(matches) => matches,
        Err(error) => {
            let _ = error.print();
            return Ok(if error.use_stderr() {
                Protocol::exit_for_usage(&words).unwrap_or(Exit::BadInput)
            } else {
                Exit::Done
            });
        }
    };
    if let Some(matches) = matches.subcommand_matches("merge") {
        return merge::run(matches);
    }
    let called = Verb::ALL.into_iter().find_map(|verb| {
        let (name, matches) = matches.subcommand_matches(verb.name())?.subcommand()?;
        verb.actions().find(|(kind, _)| kind.name == name).map(|(_, action)| (action.run)(matches))
    });
    called.expect("clap demands a verb and a kind")
}
