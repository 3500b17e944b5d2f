//! `solve` and `check` for TetraVex, which add `--yes-no`.

use clap::{ArgMatches, Args};
use ninefold::tetravex::Puzzle;
use ninefold::{Goal, Outcome, Solvable};

use super::Kind;
use super::claim::Claim;
use super::job::Job;
use super::{all, check};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};

#[derive(Args)]
struct YesNoFlag {
    /// Answers are `Case 1: YES` or `Case 1: NO`
    #[arg(long)]
    yes_no: bool,
}

pub const fn solve<K: Kind<Puzzle = Puzzle>>() -> Action {
    Action {
        verb: Verb::Solve,
        define: |command| {
            add_flags::<YesNoFlag>(all::define::<K>(command))
                .mut_arg("all", |all| all.conflicts_with("yes_no"))
        },
        run: |matches| {
            if flags::<YesNoFlag>(matches).yes_no { answer::<K>(matches) } else { all::run::<K>(matches) }
        },
    }
}

pub const fn check<K: Kind<Puzzle = Puzzle>>() -> Action {
    Action {
        verb: Verb::Check,
        define: |command| add_flags::<YesNoFlag>(check::define::<K>(command)),
        run: |matches| match flags::<YesNoFlag>(matches).yes_no {
            true => check::run_on::<K, bool>(matches),
            false => check::run::<K>(matches),
        },
    }
}

fn answer<K: Kind<Puzzle = Puzzle>>(matches: &ArgMatches) -> Result<Exit, Failure> {
    let job = Job::<K>::read(matches)?;
    job.each_case(|puzzle, case, budget, report| {
        let (status, claim) = match puzzle.solve_with(Goal::Any, budget) {
            Outcome::Solved(_) => ("solved", Some(true)),
            Outcome::NoSolution => ("no_solution", Some(false)),
            _ => {
                report.stop(case, "it is unproven whether a solution exists");
                ("stopped", None)
            }
        };
        match claim {
            _ if job.shared.json => report.json(case, status, ()),
            Some(claim) => report.line(claim.written(case.index)),
            None => report.is_cut_short = true,
        }
    })
}
