//! The tree of verbs and kinds. Only the branch that is called is built, which keeps start-up short.

use std::ffi::OsString;

use clap::{ArgMatches, Args, Command};
use clap_complete::Shell;

use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::SharedFlags;
use crate::help;
use crate::kinds::{self, Entry};
use crate::output::Output;
use crate::verbs::judge::Protocol;
use crate::verbs::merge;

#[derive(Args)]
struct CompletionFlags {
    /// The shell to complete in
    shell: Shell,
}

pub fn run() -> Result<Exit, Failure> {
    let words = with_kind_first(std::env::args_os().collect());
    let matches = match tree().try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            return Ok(Protocol::exit_for_usage(&words).unwrap_or(Exit::BadInput));
        }
        Err(help) => {
            return help
                .print()
                .map(|()| Exit::Done)
                .map_err(|error| Failure::writing("standard output", &error));
        }
    };
    match matches.subcommand() {
        Some(("merge", matches)) => merge::run(matches),
        Some(("completions", matches)) => print_completions(flags::<CompletionFlags>(matches).shell),
        _ => Verb::ALL
            .into_iter()
            .find_map(|verb| run_if_called(verb, &matches))
            .expect("clap demands a verb and a kind"),
    }
}

fn tree() -> Command {
    let completions =
        Command::new("completions").about("Print a shell's completion script").after_help(help::COMPLETIONS);
    Command::new("ninefold")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solves grid puzzles, fast and exactly")
        .after_help(help::OVERVIEW)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Verb::ALL.map(branch))
        .subcommand(Command::new("merge").about("Add up the results of count --shard").defer(merge::define))
        .subcommand(completions.defer(add_flags::<CompletionFlags>))
}

fn branch(verb: Verb) -> Command {
    let command = Command::new(verb.name()).subcommand_required(true).arg_required_else_help(true);
    match verb {
        Verb::Solve => command.about("Print a puzzle's answer").defer(|c| add_kinds(Verb::Solve, c)),
        Verb::Count => command.about("Count a puzzle's solutions").defer(|c| add_kinds(Verb::Count, c)),
        Verb::Check => command.about("Say whether an answer is right").defer(|c| add_kinds(Verb::Check, c)),
        Verb::Generate => command.about("Make a puzzle").defer(|c| add_kinds(Verb::Generate, c)),
    }
}

fn add_kinds(verb: Verb, command: Command) -> Command {
    let kinds = actions(verb).map(|(kind, action)| {
        let guide = kind.guide.as_ref().map(|guide| guide.text(verb, kind.name));
        Command::new(kind.name).about(kind.about).after_help(guide.unwrap_or_default()).defer(action.define)
    });
    let example = kinds::all().find_map(|kind| Some(kind.guide.as_ref()?.example(verb, kind.name)));
    add_flags::<SharedFlags>(command)
        .after_help(example.unwrap_or_default())
        .subcommands(kinds)
        .subcommand_value_name("KIND")
        .subcommand_help_heading("Kinds")
        .disable_help_subcommand(true)
}

fn actions(verb: Verb) -> impl Iterator<Item = (&'static Entry, &'static Action)> {
    kinds::all().filter_map(move |kind| Some((kind, kind.actions.iter().find(|action| action.verb == verb)?)))
}

fn run_if_called(verb: Verb, matches: &ArgMatches) -> Option<Result<Exit, Failure>> {
    let (name, matches) = matches.subcommand_matches(verb.name())?.subcommand()?;
    actions(verb).find(|(kind, _)| kind.name == name).map(|(_, action)| (action.run)(matches))
}

fn print_completions(shell: Shell) -> Result<Exit, Failure> {
    // The generator panics on a failed write, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut tree(), "ninefold", &mut script);
    Output::print(script).map(|()| Exit::Done)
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
