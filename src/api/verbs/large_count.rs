//! `count` for tiles, which can estimate the search, or do one shard of it.

use serde::Serialize;
use serde_json::value::RawValue;

use super::count;
use super::each_case::each_case;
use crate::api::option::{parsed, switch};
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{TextKind, read_puzzles, start};
use crate::api::{Action, Error, Request, rough_time};
use crate::tiles::{Shard, Tiling};

/// About what one core manages; it only sets the order of magnitude.
const STEPS_PER_SECOND: f64 = 2e8;

const LARGE: &[Setting<Large>] = &[
    switch("estimate", "Print about how many tiles the search would place, without searching")
        .conflicts_with(&["limit", "shard"])
        .sets(|large, value| value.store(&mut large.estimate)),
    parsed::<Shard>("shard", "I/N", "Count part I of N, and print a line for `ninefold merge`")
        .conflicts_with(&["limit"])
        .sets(|large, value| value.store_some(&mut large.shard)),
];

#[derive(Default)]
struct Large {
    estimate: bool,
    shard: Option<Shard>,
}

#[derive(Serialize)]
struct Estimated {
    estimate: Option<f64>,
}

pub(in crate::api) const fn action<P: TextKind + Tiling>() -> Action {
    Action {
        options: || count::options::<P>().into_iter().chain(specs(LARGE)).collect(),
        run: |request, run| match request.settings(LARGE)? {
            Large { shard: Some(shard), .. } => count_shard::<P>(shard, request, run),
            Large { estimate: true, .. } => estimate::<P>(request, run),
            _ => count::run::<P>(request, run),
        },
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

fn count_shard<P: TextKind + Tiling>(
    shard: Shard,
    request: &Request<'_>,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let puzzles = read_puzzles::<P>(request, run)?;
    let puzzle = only_case(&puzzles)?;
    run.start(1, &request.inputs)?;
    each_case(run, 0..1, &|case, budget, transcript| {
        let result = puzzle.count_shard(shard, budget);
        if !result.is_finished() {
            transcript.stop(case, format!("shard {shard} is unproven, and must be run again"));
        }
        let line = RawValue::from_string(result.to_string()).expect("a shard prints as JSON");
        transcript
            .report_as(case, if result.is_finished() { "counted" } else { "stopped" }, &line)
            .line(line);
        Ok(())
    })
}

fn estimate<P: TextKind + Tiling>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (puzzles, cases) = start::<P>(request, run)?;
    each_case(run, cases, &|case, budget, transcript| {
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
