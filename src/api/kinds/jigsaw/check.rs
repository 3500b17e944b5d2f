//! `check jigsaw`.

use serde::Serialize;

use super::{OVERLAP, TILE, blank_cut, percent, picture};
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Ending, Product, Request, Verb, pictures};
use crate::jigsaw::{self, Accuracy, Cut};

pub(super) const ACTION: Action = Action {
    verb: Verb::Check,
    operands: &[
        picture("ORIGINAL", "The picture before it was cut"),
        picture("REBUILT", "The picture that was put together"),
    ],
    product: Product::Lines,
    options: || specs(CUT).collect(),
    run,
};

const CUT: &[Setting<Cut>] = &[
    TILE.sets(|cut, value| value.store(&mut cut.tile)),
    OVERLAP.sets(|cut, value| value.store(&mut cut.overlap)),
];

#[derive(Serialize)]
struct Fields {
    direct: f64,
    neighbor: f64,
    #[serde(flatten)]
    counts: Accuracy,
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let mut cut = blank_cut();
    request.apply(CUT, &mut cut)?;
    let both = pictures::read_each(&request.inputs, run)?;
    run.start_work(1, &request.inputs, false)?;
    let counts =
        jigsaw::check(&both[0], &both[1], &cut).map_err(|error| pictures::refusal(error, &request.inputs))?;

    let (direct, neighbor) = (counts.direct(), counts.neighbor());
    let (status, ending) = if counts.is_perfect() { ("right", Ending::Done) } else { ("wrong", Ending::No) };
    let Accuracy { tiles, right_tiles, seams, right_seams } = counts;
    let mut transcript = Transcript::new(run.forms);
    transcript
        .report(Case::ONLY, status, Fields { direct, neighbor, counts })
        .line(format_args!("direct accuracy: {} ({right_tiles} of {tiles} tiles)", percent(direct)))
        .line(format_args!("neighbor accuracy: {} ({right_seams} of {seams} seams)", percent(neighbor)))
        .raise(ending);
    run.publish(&mut transcript)
}
