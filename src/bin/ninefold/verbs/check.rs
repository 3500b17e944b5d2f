//! `ninefold check`.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command};
use ninefold::{Budget, Goal, ReadError, Solvable, Verdict};
use serde::Serialize;

use super::each_case::each_case;
use crate::command::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::{GoalFlag, SharedFlags};
use crate::input::{Input, is_standard_stream, read_puzzles};
use crate::kinds::Kind;

#[derive(Args)]
struct Files {
    /// The puzzle, or - for standard input
    puzzle: PathBuf,
    /// The answer to check, or - for standard input
    answer: PathBuf,
    /// The jury's answer, which judges pass; it is not needed
    jury: Option<PathBuf>,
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
    run_on::<K, _>(matches, K::Puzzle::read_answers, |puzzle, claim, goal, budget| {
        puzzle.check_with(claim.as_ref(), goal, budget)
    })
}

/// Checks claims of any form: `read` finds one for each puzzle, and `judge` weighs it.
pub fn run_on<K: Kind, Claim: Sync>(
    matches: &ArgMatches,
    read: impl FnOnce(&[K::Puzzle], &str) -> Result<Vec<Claim>, ReadError>,
    judge: impl Fn(&K::Puzzle, &Claim, Goal, &Budget) -> Verdict + Sync,
) -> Result<Exit, Failure> {
    let (shared, files) = (flags::<SharedFlags>(matches), flags::<Files>(matches));
    if is_standard_stream(&files.puzzle) && is_standard_stream(&files.answer) {
        return Err(Failure::new(
            "the puzzle and the answer are both standard input",
            "name a file for one of them",
        ));
    }
    let goal = flags::<GoalFlag>(matches).goal();
    let puzzles: Vec<K::Puzzle> = read_puzzles(Some(&files.puzzle), &flags::<K>(matches).options())?;
    let claims = Input::load(Some(&files.answer))?.parse(|text| read(&puzzles, text))?;
    let inputs: Vec<_> =
        [&files.puzzle, &files.answer].into_iter().chain(&files.jury).map(PathBuf::as_path).collect();
    each_case(&shared, &inputs, puzzles.len(), |case, budget, report| {
        match judge(&puzzles[case.index], &claims[case.index], goal, budget) {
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
