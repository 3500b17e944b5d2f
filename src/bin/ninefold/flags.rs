//! An action's operands and options as arguments, with the flags that say how to present it; and back.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, parser::ValueSource, value_parser};
use ninefold::api::{self, Action, Input, OptionSpec, Product, Request, ValueType, Verb};

use crate::exit::{Failure, say};
use crate::output::is_standard_stream;
use crate::present::books::is_book;
use crate::protocol::{self, Protocol};

/// What the words of a call ask for.
pub struct Call<'a> {
    pub action: &'static Action,
    /// It has its options, but no inputs yet.
    pub request: Request<'a>,
    /// The operands, and after them what only a judge reads.
    pub paths: Vec<&'a Path>,
    /// What `-o` and `--answer` name, unless that is a PDF file.
    pub output: Option<&'a Path>,
    pub answer: Option<&'a Path>,
    /// What they name if it is.
    pub book: Option<&'a Path>,
    pub answer_book: Option<&'a Path>,
    pub positions: Option<&'a Path>,
    pub judge: Option<Protocol>,
    pub appes: bool,
    pub jpeg: Option<u8>,
    pub json: bool,
    pub show: bool,
    pub stats: bool,
}

pub fn spelled(message: &str) -> String {
    api::spell(message, api::as_flag)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn path(name: &'static str) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf))
}

fn named_values(option: &OptionSpec) -> impl Iterator<Item = PossibleValue> + use<> {
    option.choices.iter().map(|choice| PossibleValue::new(choice.name).help(choice.help))
}

/// Takes any value that passes the option's check, and offers those that have names.
#[derive(Clone)]
struct Checked(OptionSpec);

impl TypedValueParser for Checked {
    type Value = String;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        let Self(option) = *self;
        let check = move |value: &str| {
            option.check(value).map(|()| value.to_owned()).map_err(|error| spelled(&error.to_string()))
        };
        check.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.choices.is_empty()).then(|| Box::new(named_values(&self.0)) as _)
    }
}

pub fn of_option(option: &OptionSpec) -> Arg {
    let (option, flag) = (*option, Arg::new(option.name).long(option.name));
    let flag = flag.help(spelled(option.help)).hide(option.is_hidden).required(option.is_required);
    let flag = if option.is_for_book { flag.help_heading("For a book, with -o FILE.pdf") } else { flag };
    let flag = match option.value_type {
        ValueType::Switch => return flag.action(ArgAction::SetTrue),
        ValueType::Choice => {
            flag.value_parser(PossibleValuesParser::new(named_values(&option))).ignore_case(true)
        }
        _ => flag.value_parser(Checked(option)).allow_hyphen_values(option.may_start_with_dash),
    };
    let action = if option.is_repeated { ArgAction::Append } else { ArgAction::Set };
    flag.value_name(option.value_name).action(action).default_values(option.default)
}

/// Adds the flags that every verb takes.
pub fn add_shared(command: Command) -> Command {
    let output = path("output").short('o').long("output").value_name("FILE");
    let flags = [
        switch("json", "Print one JSON object a line, a line a case"),
        output.help("Write to FILE, whole or not at all"),
    ]
    .into_iter()
    .chain(Request::SHARED_OPTIONS.iter().map(of_option))
    .chain([switch("stats", "Report the time and the search steps on standard error")]);
    command.args(flags.map(|flag| flag.global(true).help_heading("Shared options")))
}

/// Adds the arguments and flags of one action.
pub fn add(command: Command, action: &Action) -> Command {
    let is_optional = action.operands.len() == 1 && action.verb != Verb::Generate;
    let operands = action.operands.iter().map(|operand| {
        let source =
            if is_optional { "; standard input if left out or -" } else { ", or - for standard input" };
        let action = if operand.is_repeated { ArgAction::Append } else { ArgAction::Set };
        path(operand.name).help(spelled(operand.help) + source).required(!is_optional).action(action)
    });
    let show = switch(
        "show",
        "Draw the result in the terminal instead; -o FILE.svg or -o FILE.png makes a picture, and -o FILE.pdf a book",
    );
    let show = show.conflicts_with("json");
    let answer = path("answer").long("answer").value_name("FILE");
    let presentation = match action.product {
        Product::Picture if action.verb == Verb::Solve => {
            let positions = path("positions").long("positions").value_name("FILE");
            vec![positions.help("Write where each tile lies to FILE, as Fiji's TileConfiguration.txt"), show]
        }
        Product::Drawings | Product::Picture => vec![show],
        Product::Puzzles => {
            vec![
                answer.help("Write the solution to FILE; .svg and .png give a picture, and .pdf a book"),
                show,
            ]
        }
        Product::Pieces => vec![
            answer.help("Write the layout that solves it to FILE"),
            Arg::new("jpeg")
                .long("jpeg")
                .value_name("QUALITY")
                .value_parser(value_parser!(u8).range(1..=100))
                .help("Save as JPEG of this quality, from 1 to 100 [default: PNG tiles]"),
            show,
        ],
        _ if action.verb == Verb::Validate => protocol::validator_flags(),
        _ if action.verb != Verb::Check => Vec::new(),
        _ if action.operands[0].is_picture => {
            vec![path("JURY").help("The jury's answer, which judges pass; it is not needed")]
        }
        _ => {
            let report = path("REPORT").help("Where --judge testlib writes its verdict");
            let jury = path("JURY").help("The jury's answer, which only --judge reads");
            [vec![jury, report.action(ArgAction::Append).requires("judge")], protocol::checker_flags()]
                .concat()
        }
    };
    command.args(operands).args(action.options().iter().map(of_option)).args(presentation)
}

/// Gives a request those of `options` that are on the command line.
pub fn set_options(request: &mut Request<'_>, options: &[OptionSpec], matches: &ArgMatches) {
    for option in
        options.iter().filter(|option| matches.value_source(option.name) == Some(ValueSource::CommandLine))
    {
        for value in matches.get_raw(option.name).into_iter().flatten() {
            request.set(option.name, value.to_string_lossy());
        }
    }
}

impl<'a> Call<'a> {
    pub fn new(verb: Verb, kind: &'a str, matches: &'a ArgMatches) -> Result<Self, Failure> {
        let (action, mut request) = (Action::of(verb, kind)?, Request::new(verb, kind));
        set_options(&mut request, &[&action.options(), Request::SHARED_OPTIONS].concat(), matches);
        let paths = |name| {
            matches.try_get_many::<PathBuf>(name).into_iter().flatten().flatten().map(PathBuf::as_path)
        };
        let is_on = |name| matches!(matches.try_get_one(name), Ok(Some(true)));
        let operands = action.operands.iter().map(|operand| operand.name);
        // JSON takes the output itself, unless that is for a picture.
        let is_text = is_on("json") && matches!(action.product, Product::Drawings | Product::Puzzles);
        let book = paths("output").find(|path| !is_text && is_book(path, action));
        let answer_book = paths("answer").find(|path| is_book(path, action));
        Ok(Self {
            action,
            request,
            paths: operands.chain(["JURY", "REPORT"]).flat_map(paths).collect(),
            output: paths("output").find(|_| book.is_none()),
            answer: paths("answer").find(|_| answer_book.is_none()),
            book,
            answer_book,
            positions: paths("positions").next(),
            judge: matches.try_get_one("judge").ok().flatten().copied(),
            appes: is_on("appes"),
            jpeg: matches.try_get_one("jpeg").ok().flatten().copied(),
            json: is_on("json"),
            show: is_on("show"),
            stats: is_on("stats"),
        })
    }

    /// The request, with the operands for its inputs.
    pub fn with_inputs(&self) -> Result<Request<'a>, Failure> {
        let operands = self.action.operands;
        let paths = match operands {
            [_] if self.paths.is_empty() => &[Path::new("-")],
            [_] => &self.paths[..],
            _ => &self.paths[..operands.len()],
        };
        let is_picture = operands.iter().any(|operand| operand.is_picture);
        if paths.iter().filter(|path| is_standard_stream(path)).count() > 1 && operands.len() > 1 {
            return Err(Failure::new(
                "the puzzle and the answer are both standard input",
                "name a file for one of them",
            ));
        }
        if is_picture && paths.iter().any(|path| is_standard_stream(path)) && io::stdin().is_terminal() {
            return Err(Failure::new(
                "no picture is named, and none is piped in",
                "name a picture, or a folder of tiles",
            ));
        }
        let mut request = self.request.clone();
        request.inputs = paths.iter().copied().map(input).collect();
        Ok(request)
    }
}

/// A file, or standard input for `-`. Someone who is to type that is told so.
pub fn input(path: &Path) -> Input<'static> {
    if !is_standard_stream(path) {
        return Input::path(path);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        say("hint", format!("reading standard input: type or paste, then press {end}; or name a FILE"));
    }
    Input::stdin()
}
