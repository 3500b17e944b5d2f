//! The tree of verbs and kinds, from the library's registry. Only the kind that is called gets its flags, which
//! keeps start-up short.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, Command, error::ErrorKind, value_parser};
use clap_complete::Shell;
use ninefold::api::{self, Action, Kind, ValueType, Verb};

use crate::exit::{Exit, Failure, say};
use crate::flags::{self, Call};
use crate::output::Output;
use crate::protocol::Protocol;
use crate::{batch, help, present};

pub fn run(words: Vec<OsString>) -> Result<Exit, Failure> {
    let mut words = with_kind_first(words);
    let (tree, protocol) = (tree(&|name| words.iter().any(|word| word == name)), Protocol::named_in(&words));
    if let Some(protocol) = protocol
        && let Some(check) = tree.find_subcommand(&words[1]).filter(|_| words[1] == Verb::Check.name())
    {
        words = protocol.plain_words(words, check);
    }
    let verb = words.get(1).and_then(|word| word.to_str()?.parse::<Verb>().ok());
    let matches = match tree.try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            if let Some(verb) = verb.filter(|_| error.kind() == ErrorKind::InvalidSubcommand) {
                let kinds = api::kinds().map(|kind| kind.name).filter(|kind| Action::of(verb, kind).is_ok());
                say("help", format_args!("{} takes {}", verb.name(), kinds.collect::<Vec<_>>().join(", ")));
            }
            return Ok(protocol.map_or(Exit::BadInput, Protocol::failed));
        }
        Err(help) => {
            return help
                .print()
                .map(|()| Exit::Done)
                .map_err(|error| Failure::writing("standard output", &error));
        }
    };
    match matches.subcommand().expect("clap demands a verb") {
        ("batch", matches) => batch::run(matches),
        ("completions", matches) => print_completions(*matches.get_one("SHELL").expect("clap demands it")),
        ("man-pages", matches) => write_man_pages(matches.get_one("FOLDER").expect("clap demands it")),
        (verb, matches) => {
            let (kind, matches) = matches.subcommand().unwrap_or(("", matches));
            present::run(&Call::new(verb.parse()?, kind, matches)?)
        }
    }
}

/// The tree, with its verbs and kinds filled in if they `may_be_called`.
fn tree(may_be_called: &dyn Fn(&str) -> bool) -> Command {
    let shell =
        Arg::new("SHELL").help("The shell to complete in").required(true).value_parser(value_parser!(Shell));
    let completions = Command::new("completions").about("Print a shell's completion script").arg(shell);
    let folder =
        Arg::new("FOLDER").help("A folder that exists").required(true).value_parser(value_parser!(PathBuf));
    let branch = |&verb: &Verb| {
        let command = Command::new(verb.name()).about(flags::spelled(verb.about()));
        if may_be_called(verb.name()) { fill(command, verb, may_be_called) } else { command }
    };
    Command::new("ninefold")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solves grid puzzles, fast and exactly")
        .after_help(help::OVERVIEW)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Verb::ALL.iter().map(branch))
        .subcommand(Command::new("batch").about("Answer requests in JSON, a line each").defer(batch::define))
        .subcommand(completions.after_help(help::COMPLETIONS))
        .subcommand(Command::new("man-pages").about("Write this help as pages for `man`").arg(folder))
}

fn fill(command: Command, verb: Verb, may_be_called: &dyn Fn(&str) -> bool) -> Command {
    if let Ok(action) = Action::of(verb, "") {
        return flags::add_shared(flags::add(command, action)).after_help(help::MERGE);
    }
    let leaf = |kind: &Kind| {
        let (action, leaf) = (action(kind, verb)?, Command::new(kind.name).about(kind.about));
        Some(if may_be_called(kind.name) {
            flags::add(leaf, action).after_help(help::of(kind, action))
        } else {
            leaf
        })
    };
    let example = api::kinds().find_map(|kind| Some(help::example(kind, action(kind, verb)?)));
    flags::add_shared(command)
        .after_help(example.unwrap_or_default())
        .subcommands(api::kinds().filter_map(leaf))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("KIND")
        .subcommand_help_heading("Kinds")
        .disable_help_subcommand(true)
}

fn action(kind: &Kind, verb: Verb) -> Option<&'static Action> {
    kind.actions.iter().find(|action| action.verb == verb)
}

fn print_completions(shell: Shell) -> Result<Exit, Failure> {
    // The generator panics on a failed write, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut tree(&|_| true), "ninefold", &mut script);
    Output::print(script).map(|()| Exit::Done)
}

fn write_man_pages(folder: &PathBuf) -> Result<Exit, Failure> {
    let written = clap_mangen::generate_to(tree(&|_| true), folder);
    written.map(|()| Exit::Done).map_err(|error| Failure::writing(folder.display(), &error))
}

/// Moves the kind up to its verb, so that its flags may come before it too: `solve --all edges`.
fn with_kind_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let verb = words.get(1).and_then(|word| word.to_str()?.parse::<Verb>().ok());
    let opens_with_flag = words.get(2).is_some_and(|word| word.as_encoded_bytes().starts_with(b"-"));
    let Some(verb) = verb.filter(|&verb| opens_with_flag && Action::of(verb, "").is_err()) else {
        return words;
    };
    let takes_any_word = |flag: &OsString| {
        let mut options = api::kinds().filter_map(|kind| action(kind, verb)).flat_map(Action::options);
        ["-o", "--output", "--answer"].iter().any(|known| flag == known)
            || options.any(|option| {
                option.value_type == ValueType::Text && *flag == *api::as_flag(option.name, None)
            })
    };
    let is_kind =
        |&at: &usize| api::kinds().any(|kind| words[at] == kind.name) && !takes_any_word(&words[at - 1]);
    if let Some(at) = (3..words.len()).find(is_kind) {
        words[2..=at].rotate_right(1);
    }
    words
}
