//! `ninefold check`.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command};
use ninefold::{Solvable, Verdict};
use serde::Serialize;

use super::Kind;
use super::claim::Claim;
use super::each_case::{Unread, each_case};
use super::judge::{self, Protocol};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::{GoalFlag, SharedFlags};
use crate::input::{Input, is_standard_stream, read_puzzles};

#[derive(Args)]
struct Files {
    /// The puzzle, or - for standard input
    puzzle: PathBuf,
    /// The answer to check, or - for standard input
    answer: PathBuf,
    /// The jury's answer, which only --judge reads
    jury: Option<PathBuf>,
    /// Where --judge testlib writes its verdict
    #[arg(requires = "judge")]
    report: Vec<PathBuf>,
    /// Act as a contest system's checker, which allows nothing in the output but the answer
    #[arg(long, value_enum, value_name = "PROTOCOL")]
    judge: Option<Protocol>,
}

#[derive(Serialize)]
struct Fault<'a> {
    reason: &'a str,
}

pub const fn action<K: Kind>() -> Action {
    Action { verb: Verb::Check, define: define::<K>, run: run::<K> }
}

pub fn define<K: Kind>(command: Command) -> Command {
    add_flags::<K>(add_flags::<GoalFlag>(add_flags::<Files>(command)))
}

pub fn run<K: Kind>(matches: &ArgMatches) -> Result<Exit, Failure> {
    run_on::<K, Option<<K::Puzzle as Solvable>::Answer>>(matches)
}

/// Checks claims of any form.
pub fn run_on<K: Kind, C: Claim<K::Puzzle>>(matches: &ArgMatches) -> Result<Exit, Failure> {
    let (shared, files) = (flags::<SharedFlags>(matches), flags::<Files>(matches));
    let inputs: Vec<_> = [&files.puzzle, &files.answer]
        .into_iter()
        .chain(&files.jury)
        .chain(&files.report)
        .map(PathBuf::as_path)
        .collect();
    if let Some(protocol) = files.judge {
        return Ok(judge::run::<K, C>(protocol, &inputs, matches));
    }
    if is_standard_stream(&files.puzzle) && is_standard_stream(&files.answer) {
        return Err(Failure::new(
            "the puzzle and the answer are both standard input",
            "name a file for one of them",
        ));
    }
    let goal = flags::<GoalFlag>(matches).goal();
    let puzzles: Vec<K::Puzzle> = read_puzzles(K::NAME, Some(&files.puzzle), &flags::<K>(matches).options())?;
    let claims = Input::load(Some(&files.answer))?.parse(|text| C::read(&puzzles, text))?;
    each_case(&shared, &inputs, puzzles.len(), Unread::GoOn, |case, budget, report| {
        match claims[case.index].verdict(&puzzles[case.index], goal, budget) {
            Verdict::Right if shared.json => report.json(case, "right", ()),
            Verdict::Right => report.line(format_args!("{}right", case.prefix())),
            Verdict::Wrong(reason) => {
                report.raise(Exit::No);
                if shared.json {
                    report.json(case, "wrong", Fault { reason: &reason });
                } else {
                    report.line(format_args!("{}wrong: {reason}", case.prefix()));
                }
            }
            _ => {
                report.stop(case, "the answer breaks no rule, but it is unproven: a search must confirm it");
                if shared.json {
                    report.json(case, "stopped", ());
                } else {
                    report.line(format_args!("{}unproven", case.prefix()));
                }
            }
        }
    })
}
