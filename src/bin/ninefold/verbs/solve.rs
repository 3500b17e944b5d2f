//! `ninefold solve`.

use clap::{ArgMatches, Command};
use ninefold::{Outcome, Solvable, Stopped};
use serde::Serialize;

use super::each_case::each_case;
use super::report::{Case, Report};
use crate::command::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::{GoalFlag, PuzzleFile, SharedFlags};
use crate::input::read_puzzles;
use crate::kinds::Kind;

pub const fn action<K: Kind>() -> Action {
    Action {
        verb: Verb::Solve,
        define: define::<K>,
        run: |matches| run::<K>(matches, |report, answer| report.line(answer)),
    }
}

pub fn define<K: Kind>(command: Command) -> Command {
    add_flags::<K>(add_flags::<GoalFlag>(add_flags::<PuzzleFile>(command)))
}

type Answer<K> = <<K as Kind>::Puzzle as Solvable>::Answer;

/// Solves each case; `write` prints an answer as text.
pub fn run<K: Kind>(
    matches: &ArgMatches,
    write: impl Fn(&mut Report, &Answer<K>) + Sync,
) -> Result<Exit, Failure> {
    let (shared, file) = (flags::<SharedFlags>(matches), flags::<PuzzleFile>(matches).file);
    let goal = flags::<GoalFlag>(matches).goal();
    let puzzles: Vec<K::Puzzle> = read_puzzles(file.as_deref(), &flags::<K>(matches).options())?;
    each_case(&shared, file.as_deref().as_slice(), puzzles.len(), |case, budget, report| {
        let puzzle = &puzzles[case.index];
        match puzzle.solve_with(goal, budget) {
            Outcome::Solved(answer) if shared.json => report.json(case, "solved", answer),
            Outcome::Solved(answer) => write(report, &answer),
            Outcome::Stopped(stopped) => {
                report.stop(case, unproven(&stopped));
                let Stopped { best, lower_bound, .. } = stopped;
                match best {
                    _ if shared.json => report.json(case, "stopped", Unfinished { best, lower_bound }),
                    Some(best) => write(report, &best),
                    None => {}
                }
            }
            _ => no_solution(puzzle, case, shared.json, report),
        }
    })
}

pub fn no_solution(puzzle: &impl Solvable, case: Case, json: bool, report: &mut Report) {
    report.raise(Exit::No);
    if json {
        let details = puzzle.why_unsolvable();
        report.json(
            case,
            "no_solution",
            Unsolvable { reason: details.as_ref().map(ToString::to_string), details },
        );
    } else {
        report.line("no solution");
        report.note(case, || puzzle.why_unsolvable());
    }
}

#[derive(Serialize)]
struct Unsolvable<R> {
    reason: Option<String>,
    #[serde(flatten)]
    details: Option<R>,
}

#[derive(Serialize)]
struct Unfinished<A> {
    #[serde(flatten)]
    best: Option<A>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
}

fn unproven<A>(stopped: &Stopped<A>) -> String {
    let state = match stopped.best {
        Some(_) => "the answer is valid, but unproven: a better one may exist",
        None => "no answer was found, and it is unproven whether one exists",
    };
    let bound = stopped.lower_bound.map(|bound| format!("; the lower bound is {bound} moves"));
    format!("{state}{}", bound.unwrap_or_default())
}
