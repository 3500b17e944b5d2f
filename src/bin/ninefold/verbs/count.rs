//! `ninefold count`.

use clap::{ArgMatches, Args, Command};
use ninefold::{Count, CountStatus, Natural, Solvable};
use serde::Serialize;

use super::Kind;
use super::job::Job;
use super::report::{Case, Report};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::PuzzleFile;

#[derive(Args)]
struct LimitFlag {
    /// Count no further than N; 2 asks whether the solution is unique
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
}

pub const fn action<K: Kind>() -> Action {
    Action { verb: Verb::Count, define: define::<K>, run: run::<K> }
}

pub fn define<K: Kind>(command: Command) -> Command {
    add_flags::<K>(add_flags::<LimitFlag>(add_flags::<PuzzleFile>(command)))
}

pub fn run<K: Kind>(matches: &ArgMatches) -> Result<Exit, Failure> {
    let limit = flags::<LimitFlag>(matches).limit;
    let job = Job::<K>::read(matches)?;
    job.each_case(|puzzle, case, budget, report| {
        let count = puzzle.count_with(limit, budget);
        if count.status == CountStatus::Exact && count.solutions.to_u64() == Some(0) {
            report.note(case, || puzzle.why_unsolvable_with(budget));
        }
        write(&count, case, job.shared.json, report);
    })
}

#[derive(Serialize)]
struct Counted<'a> {
    count: &'a Natural,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<&'a Natural>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<&'a Natural>,
}

pub fn write(count: &Count, case: Case, json: bool, report: &mut Report) {
    let Count { solutions, boards, placements, .. } = count;
    let status = match count.status {
        CountStatus::Exact => "counted",
        CountStatus::LimitReached => {
            report.note(case, || {
                Some(format!("the limit was reached: there are at least {solutions} solutions"))
            });
            "limit_reached"
        }
        _ => {
            report.stop(case, format!("the count is unproven: there are at least {solutions} solutions"));
            "stopped"
        }
    };
    if json {
        let exact = count.status == CountStatus::Exact;
        report.json(
            case,
            status,
            Counted { count: solutions, exact, boards: boards.as_ref(), placements: placements.as_ref() },
        );
    } else {
        report.line(solutions);
    }
}
