//! `count` for tiles, which can estimate the search, do one shard of it, and keep a checkpoint.

use std::path::PathBuf;

use serde::Serialize;

use super::count;
use super::each_case::each_case;
use super::long_count::LongCount;
use crate::api::memory::{Memory, within};
use crate::api::option::{parsed, switch, text};
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{TextKind, start};
use crate::api::{Action, Error, Request, rough_time};
use crate::tiles::tiling::Tiled;
use crate::tiles::{Shard, Tiling};

/// About what one core manages; it only sets the order of magnitude.
const STEPS_PER_SECOND: f64 = 2e8;

const LARGE: &[Setting<Large>] = &[
    switch("estimate", "Print about how many tiles the search would place, without searching")
        .conflicts_with(&["limit", "shard", "checkpoint"])
        .sets(|large, value| value.store(&mut large.estimate)),
    parsed::<Shard>("shard", "I/N", "Count part I of N, and print a line for `ninefold merge`")
        .conflicts_with(&["limit"])
        .sets(|large, value| value.store_some(&mut large.shard)),
    text(
        "checkpoint",
        "FILE",
        "Save the count's place in FILE now and then, and go on from there if it has one",
    )
    .sets(|large, value| value.store_some(&mut large.checkpoint)),
    parsed::<Memory>(
        "memory",
        "SIZE",
        "Keep tables within SIZE, such as 500M or 8G; less takes longer [default: 2G]",
    )
    .sets(|large, value| value.store_some(&mut large.memory)),
];

#[derive(Default)]
struct Large {
    estimate: bool,
    shard: Option<Shard>,
    checkpoint: Option<PathBuf>,
    memory: Option<Memory>,
}

#[derive(Serialize)]
struct Estimated {
    estimate: Option<f64>,
}

pub(in crate::api) const fn action<P: TextKind + Tiled>() -> Action {
    Action {
        options: || count::options::<P>().into_iter().chain(specs(LARGE)).collect(),
        run: run::<P>,
        ..count::action::<P>()
    }
}

/// The one case that shards are parts of.
pub(super) fn only_case<P>(puzzles: &[P]) -> Result<&P, Error> {
    match puzzles {
        [puzzle] => Ok(puzzle),
        _ => Err(Error::new(
            format!("‹shard› splits one case, and the file has {}", puzzles.len()),
            "put the case in a file of its own",
        )),
    }
}

fn run<P: TextKind + Tiled>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let Large { estimate: is_estimate, shard, checkpoint, memory } = request.settings(LARGE)?;
    let budget = &within(memory, run.budget);
    if is_estimate {
        return estimate::<P>(request, run, memory);
    }
    if shard.is_none() && checkpoint.is_none() && memory.is_none() {
        return count::run::<P>(request, run);
    }
    let (puzzles, cases) = start::<P>(request, run)?;
    if shard.is_some() {
        only_case(&puzzles)?;
    }
    let count = LongCount {
        limit: request.settings(count::LIMIT)?,
        shard,
        checkpoint: checkpoint.as_deref(),
        budget,
    };
    count.run(&puzzles, cases, request, run)
}

fn estimate<P: TextKind + Tiling>(
    request: &Request<'_>,
    run: &mut Run<'_>,
    memory: Option<Memory>,
) -> Result<(), Halt> {
    let (puzzles, cases) = start::<P>(request, run)?;
    each_case(run, cases, &|case, budget, transcript| {
        let budget = &within(memory, budget);
        // Three digits are more than the estimate knows.
        let rounded = puzzles[case.index].estimate(budget).map(|steps| format!("{:.2e}", steps.round()));
        let steps: Option<f64> = rounded.as_deref().and_then(|steps| steps.parse().ok());
        let is_stopped = steps.is_none() && budget.should_stop();
        if is_stopped {
            transcript.stop(case, "there is no estimate yet");
        }
        transcript.report(
            case,
            if is_stopped { "stopped" } else { "estimated" },
            Estimated { estimate: steps },
        );
        match steps {
            Some(steps) if steps < 1e15 => transcript.line(steps),
            _ => transcript.line(rounded.as_deref().unwrap_or("unknown")),
        };
        let time = |steps: f64| {
            format!("that many placements take one core about {}", rough_time(steps / STEPS_PER_SECOND))
        };
        transcript.note(case, || steps.filter(|&steps| steps > STEPS_PER_SECOND).map(time));
        Ok(())
    })
}
