//! `count` for tiles, depth by depth.

use std::fmt::Display;

use serde::Serialize;

use super::each_case::each_case;
use super::large_count;
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Error, Request};
use crate::engine::tiles::{Depths, depths};
use crate::puzzle::tiles::tiling::Tiled;

const DEPTHS: &[Setting<bool>] =
    &[switch("depths", "Print the placements at each depth of a plain search, row by row")
        .conflicts_with(&["limit", "shard", "checkpoint", "memory"])
        .sets(|depths, value| value.store(depths))];

/// Reads the option that `large_count` declares.
const ESTIMATE: &[Setting<bool>] = &[switch("estimate", "").sets(|estimates, value| value.store(estimates))];

#[derive(Serialize)]
struct Table<'a, N> {
    depths: &'a [N],
    exact: bool,
}

pub(in crate::api) const fn action<P: TextKind + Tiled>() -> Action {
    Action {
        options: || (large_count::action::<P>().options)().into_iter().chain(specs(DEPTHS)).collect(),
        run: |request, run| match request.settings(DEPTHS)? {
            true => tabulate::<P>(request, run),
            false => (large_count::action::<P>().run)(request, run),
        },
        ..large_count::action::<P>()
    }
}

fn tabulate<P: TextKind + Tiled>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let estimates = request.settings(ESTIMATE)?;
    let (puzzles, cases) = start::<P>(request, run)?;
    each_case(run, cases, &|case, budget, transcript| {
        let too_large =
            |cause| Error::new(format!("{}{cause}", case.prefix()), "use a smaller board, or pin more tiles");
        match depths(puzzles[case.index].likeliest_problem(), estimates, budget) {
            Depths::Counted(ways) => add_table(case, "counted", &ways, |&ways| ways, transcript),
            Depths::AtLeast(ways) => {
                transcript.stop(case, "the table is unproven: each depth has at least so many placements");
                add_table(case, "stopped", &ways, |&ways| ways, transcript);
            }
            Depths::Estimated(Some(ways)) if ways.iter().all(|ways| ways.is_finite()) => {
                // Three digits are more than the estimate knows.
                let rounded = |ways: &f64| format!("{ways:.2e}").parse().unwrap_or(*ways);
                let shown = |ways: &f64| if *ways < 1e15 { ways.to_string() } else { format!("{ways:.2e}") };
                add_table(case, "estimated", &Vec::from_iter(ways.iter().map(rounded)), shown, transcript);
            }
            Depths::Estimated(None) => {
                transcript.stop(case, "there is no estimate yet");
                transcript.nothing(case, Table::<f64> { depths: &[], exact: false });
            }
            Depths::RuledOut => {
                transcript.note(case, || Some("the colors alone rule out a solution, so no tile is placed"));
                add_table::<u64, _>(case, "counted", &[], |&ways| ways, transcript);
            }
            Depths::Estimated(_) => {
                return Err(too_large("the placements are over the limit of 1e308 for ‹depths›"));
            }
            Depths::TooLarge => {
                return Err(too_large(
                    "the board is over the limit for ‹depths›, which is about 256 tiles or colors",
                ));
            }
        }
        Ok(())
    })
}

fn add_table<N: Serialize, S: Display>(
    case: Case,
    status: &'static str,
    depths: &[N],
    shown: impl Fn(&N) -> S,
    transcript: &mut Transcript<'_>,
) {
    transcript.report(case, status, Table { depths, exact: status == "counted" }).gap(if case.index > 0 {
        "\n"
    } else {
        ""
    });
    for (ways, depth) in depths.iter().zip(1..) {
        transcript.line(format_args!("{depth} {}", shown(ways)));
    }
}
