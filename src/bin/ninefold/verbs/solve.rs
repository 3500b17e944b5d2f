//! `ninefold solve`.

use clap::{ArgMatches, Command};
use ninefold::{Budget, Outcome, Solvable, Stopped};
use serde::Serialize;

use super::Kind;
use super::drawn;
use super::job::Job;
use super::report::{Case, Report};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::{GoalFlag, PuzzleFile};
use crate::screen::ShowFlag;

pub const fn action<K: Kind>() -> Action {
    Action { verb: Verb::Solve, define: define::<K>, run: run::<K> }
}

pub fn define<K: Kind>(command: Command) -> Command {
    add_flags::<K>(add_flags::<ShowFlag>(add_flags::<GoalFlag>(add_flags::<PuzzleFile>(command))))
}

pub fn run<K: Kind>(matches: &ArgMatches) -> Result<Exit, Failure> {
    let goal = flags::<GoalFlag>(matches).goal();
    let job = Job::<K>::read(matches)?;
    if job.wants_drawings() {
        return drawn::solve(&job, goal);
    }
    job.each_case(|puzzle, case, budget, report| match puzzle.solve_with(goal, budget) {
        Outcome::Solved(answer) if job.shared.json => report.json(case, "solved", answer),
        Outcome::Solved(answer) => report.line(answer),
        Outcome::Stopped(stopped) => {
            report.stop(case, unproven(&stopped));
            let Stopped { best, lower_bound, .. } = stopped;
            match best {
                _ if job.shared.json => report.json(case, "stopped", Unfinished { best, lower_bound }),
                Some(best) => report.line(best),
                None => report.is_cut_short = true,
            }
        }
        _ => no_solution(puzzle, case, job.shared.json, budget, report),
    })
}

pub fn no_solution(puzzle: &impl Solvable, case: Case, json: bool, budget: &Budget, report: &mut Report) {
    report.raise(Exit::No);
    if json {
        let details = puzzle.why_unsolvable_with(budget);
        report.json(
            case,
            "no_solution",
            Unsolvable { reason: details.as_ref().map(ToString::to_string), details },
        );
    } else {
        report.line("no solution");
        report.note(case, || puzzle.why_unsolvable_with(budget));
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

pub fn unproven<A>(stopped: &Stopped<A>) -> String {
    let state = match stopped.best {
        Some(_) => "the answer is valid, but unproven: a better one may exist",
        None => "no answer was found, and it is unproven whether one exists",
    };
    let bound = stopped.lower_bound.map(|bound| format!("; the lower bound is {bound} moves"));
    format!("{state}{}", bound.unwrap_or_default())
}
