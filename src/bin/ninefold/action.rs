//! How a kind tells the command line which verbs it has, and with which flags.

use clap::{ArgMatches, Args, Command};

use crate::exit::{Exit, Failure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Solve,
    Count,
    Check,
    Generate,
}

impl Verb {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Count, Self::Check, Self::Generate];

    pub fn name(self) -> &'static str {
        ["solve", "count", "check", "generate"][self as usize]
    }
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
