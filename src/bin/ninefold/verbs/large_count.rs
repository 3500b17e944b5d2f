//! `ninefold count` for tiles, which adds `--estimate` and `--shard`.

use clap::{ArgMatches, Args, Command};
use ninefold::tiles::{Shard, Tiling};
use serde::Serialize;

use super::Kind;
use super::count;
use super::job::Job;
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::progress::rough_time;

/// About what one core manages; it only sets the order of magnitude.
const STEPS_PER_SECOND: f64 = 2e8;

#[derive(Args)]
struct LargeCountFlags {
    /// Print about how many tiles the search would place, without searching
    #[arg(long, conflicts_with_all = ["limit", "shard"])]
    estimate: bool,
    /// Count part I of N, and print a line for `ninefold merge`
    #[arg(long, value_name = "I/N", conflicts_with = "limit")]
    shard: Option<Shard>,
}

#[derive(Serialize)]
struct Estimated {
    estimate: Option<f64>,
}

pub const fn action<K: Kind<Puzzle: Tiling>>() -> Action {
    Action { verb: Verb::Count, define: define::<K>, run: run::<K> }
}

fn define<K: Kind>(command: Command) -> Command {
    add_flags::<LargeCountFlags>(count::define::<K>(command))
}

fn run<K: Kind<Puzzle: Tiling>>(matches: &ArgMatches) -> Result<Exit, Failure> {
    match flags(matches) {
        LargeCountFlags { shard: Some(shard), .. } => count_shard(&Job::<K>::read(matches)?, shard),
        LargeCountFlags { estimate: true, .. } => estimate(&Job::<K>::read(matches)?),
        _ => count::run::<K>(matches),
    }
}

fn count_shard<K: Kind<Puzzle: Tiling>>(job: &Job<K>, shard: Shard) -> Result<Exit, Failure> {
    if job.puzzles.len() > 1 {
        return Err(Failure::new(
            format!("--shard splits one case, and the file has {}", job.puzzles.len()),
            "put the case in a file of its own",
        ));
    }
    job.each_case(|puzzle, case, budget, report| {
        let result = puzzle.count_shard(shard, budget);
        if !result.is_finished() {
            report.stop(case, format!("shard {shard} is unproven, and must be run again"));
        }
        report.line(result);
    })
}

fn estimate<K: Kind<Puzzle: Tiling>>(job: &Job<K>) -> Result<Exit, Failure> {
    job.each_case(|puzzle, case, budget, report| {
        // Three digits are more than the estimate knows.
        let rounded = puzzle.estimate(budget).map(|steps| format!("{:.2e}", steps.round()));
        let steps: Option<f64> = rounded.as_deref().and_then(|steps| steps.parse().ok());
        let is_stopped = steps.is_none() && budget.should_stop();
        if is_stopped {
            report.stop(case, "there is no estimate yet");
        }
        match steps {
            _ if job.shared.json => report.json(
                case,
                if is_stopped { "stopped" } else { "estimated" },
                Estimated { estimate: steps },
            ),
            Some(steps) if steps < 1e15 => report.line(steps),
            _ => report.line(rounded.as_deref().unwrap_or("unknown")),
        }
        let time = |steps: f64| {
            format!("that many placements take one core about {}", rough_time(steps / STEPS_PER_SECOND))
        };
        report.note(case, || steps.filter(|&steps| steps > STEPS_PER_SECOND).map(time));
    })
}
