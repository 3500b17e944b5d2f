//! How contest systems call a checker or a validator: the order of the paths, and the words that they add.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueEnum, value_parser};

use crate::exit::{Exit, Failure};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Protocol {
    /// INPUT OUTPUT ANSWER [REPORT [-appes]]; exits 0 right, 1 wrong, 2 unreadable, 3 bad input or jury answer
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR [WORDS], with the output on standard input; exits 42 right, 43 wrong
    Kattis,
    /// INPUT ANSWER OUTPUT; prints the score, 1.0 or 0.0, and exits 0
    Cms,
}

/// The paths that a checker is given.
pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub jury: &'a Path,
    pub report: Option<PathBuf>,
}

pub fn checker_flags() -> Vec<Arg> {
    let help = "Act as a contest system's checker, which allows nothing in the output but the answer";
    let appes = Arg::new("appes").long("appes").action(ArgAction::SetTrue).requires("REPORT");
    let appes = appes.help("Write REPORT as XML; testlib's -appes means the same");
    [judge(help).value_parser(value_parser!(Protocol)), appes].into_iter().chain(test_labels()).collect()
}

pub fn validator_flags() -> Vec<Arg> {
    let protocols = [("testlib", "Exits 0 valid, 1 invalid"), ("kattis", "Exits 42 valid, 43 invalid")];
    let protocols =
        PossibleValuesParser::new(protocols.map(|(name, help)| PossibleValue::new(name).help(help)));
    let judge = judge("Act as a contest system's input validator, which reports on standard error")
        .value_parser(protocols.try_map(|name| Protocol::from_str(&name, false)));
    let log = Arg::new("testOverviewLogFileName").long("testOverviewLogFileName").hide(true);
    [judge, log].into_iter().chain(test_labels()).collect()
}

fn judge(help: &'static str) -> Arg {
    Arg::new("judge").long("judge").value_name("PROTOCOL").help(help)
}

fn test_labels() -> [Arg; 2] {
    let help = "Passed by testlib's systems; every test has the same rules, so it changes nothing";
    ["testset", "group"].map(|name| Arg::new(name).long(name).value_name("NAME").help(help))
}

impl Protocol {
    /// The protocol that a call's words ask for, even if they are wrong in other ways.
    pub fn named_in(words: &[OsString]) -> Option<Self> {
        let joined = words.iter().filter_map(|word| word.to_str()?.strip_prefix("--judge="));
        let parted = words.windows(2).filter(|pair| pair[0] == "--judge").filter_map(|pair| pair[1].to_str());
        joined.chain(parted).find_map(|name| Self::from_str(name, false).ok())
    }

    /// The exit code for a fault that is not the contestant's. To testlib, 2 would blame them.
    pub fn failed(self) -> Exit {
        if self == Self::Testlib { Exit::Judged(3) } else { Exit::BadInput }
    }

    /// Respells or drops what only this protocol's systems say. `check` is that verb's command, with its kinds.
    pub fn plain_words(self, mut words: Vec<OsString>, check: &Command) -> Vec<OsString> {
        if self == Self::Testlib {
            let is_appes = |word: &&mut OsString| word.eq_ignore_ascii_case("-appes");
            words.iter_mut().filter(is_appes).for_each(|word| *word = "--appes".into());
            return words;
        }
        let Some(kind) = words.get(2).and_then(|name| check.find_subcommand(name)) else { return words };
        let own_flag = |word: &OsStr| {
            let name = word.to_str()?.strip_prefix("--")?.split('=').next();
            kind.get_arguments().chain(check.get_arguments()).find(|flag| flag.get_long() == name)
        };
        // A package's words for its checker follow the three paths. Only Ninefold's own flags mean anything there.
        let (mut paths, mut is_value, mut rest) = (0, false, words.split_off(3));
        rest.retain(|word| {
            if std::mem::take(&mut is_value) {
                return true;
            }
            if let Some(flag) = own_flag(word) {
                is_value = flag.get_action().takes_values() && !word.as_encoded_bytes().contains(&b'=');
                return true;
            }
            let is_kept = paths < 3;
            paths += usize::from(word != "--");
            is_kept
        });
        [words, rest].concat()
    }

    pub fn files<'a>(self, paths: &[&'a Path]) -> Result<Files<'a>, Failure> {
        match (self, paths) {
            (Self::Testlib, &[input, output, jury, ref report @ ..]) => {
                Ok(Files { input, output, jury, report: report.first().map(PathBuf::from) })
            }
            (Self::Kattis, &[input, jury, folder, ..]) => Ok(Files {
                input,
                output: Path::new("-"),
                jury,
                report: Some(folder.join("judgemessage.txt")),
            }),
            (Self::Cms, &[input, jury, output, ..]) => Ok(Files { input, output, jury, report: None }),
            (Self::Testlib, _) => {
                Err(Failure::new("the jury's answer is missing", "give INPUT OUTPUT ANSWER [REPORT]"))
            }
            (Self::Kattis, _) => {
                Err(Failure::new("a Kattis validator takes three paths", "give INPUT ANSWER FEEDBACK_DIR"))
            }
            (Self::Cms, _) => {
                Err(Failure::new("a CMS checker takes three paths", "give INPUT ANSWER OUTPUT"))
            }
        }
    }
}
