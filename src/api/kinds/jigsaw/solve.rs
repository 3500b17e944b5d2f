//! `solve jigsaw`.

use std::borrow::Cow;

use serde::Serialize;

use super::{percent, picture, positions};
use crate::api::option::{parsed, switch};
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, assign, specs};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Input, Level, Operand, Product, Request, Verb, pictures};
use crate::jigsaw::{Answer, Options, Overlap, Puzzle};
use crate::text::plural;
use crate::{Outcome, Size};

/// A note names this many doubtful seams, and the report all.
const SEAMS_NAMED: usize = 3;

pub(super) const ACTION: Action = Action {
    verb: Verb::Solve,
    operands: &[Operand {
        is_repeated: true,
        ..picture("FILE", "A folder of tiles, the tiles' files, or one picture of shuffled tiles")
    }],
    product: Product::Picture,
    options: || specs(KNOWN).collect(),
    run,
};

const KNOWN: &[Setting<Options>] = &[
    parsed::<Size>("tile", "WxH", "A tile's size in pixels, N or WxH [default: worked out]")
        .sets(|options, value| value.store_some(&mut options.tile)),
    parsed::<Overlap>(
        "overlap",
        "XxY",
        "The pixels that neighbors share: N, or across and down [default: worked out]",
    )
    .sets(|options, value| match value.parse::<Overlap>()? {
        Overlap { x, y } if x == y => assign(&mut options.overlap, Some(x)),
        unequal => assign(&mut options.overlaps, Some(unequal)),
    }),
    parsed::<Size>("size", "WxH", "The board's columns and rows [default: worked out]")
        .sets(|options, value| value.store_some(&mut options.size)),
    switch("rotate", "Tiles may be turned").sets(|options, value| value.store(&mut options.rotate)),
    switch("flips", "Tiles may be mirrored").sets(|options, value| value.store(&mut options.flips)),
];

#[derive(Serialize)]
struct Fields<'a> {
    size: Size,
    holes: usize,
    #[serde(flatten)]
    answer: &'a Answer,
    files: Vec<Cow<'a, str>>,
}

/// Reads the puzzle and starts the work. Returns it with its options and the files that it is made of.
pub(super) fn start<'a>(
    request: &Request<'a>,
    run: &mut Run<'_>,
) -> Result<(Puzzle, Options, Vec<Input<'a>>), Halt> {
    let (options, inputs) = (request.settings(KNOWN)?, pictures::find(&request.inputs, run)?);
    let puzzle = Puzzle::new(pictures::read_tiles(&inputs, run)?, &options);
    let puzzle = puzzle.map_err(|error| pictures::refusal(error, &inputs))?;
    run.start(1, &inputs).map(|()| (puzzle, options, inputs))
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (puzzle, options, inputs) = start(request, run)?;
    let outcome = run.search(|run| puzzle.solve_with(run.budget))?;
    let (answer, status) = match outcome.map_err(|error| pictures::refusal(error, &inputs))? {
        Outcome::Solved(answer) if answer.probably_wrong => (Some(answer), "doubtful"),
        Outcome::Solved(answer) => (Some(answer), "solved"),
        Outcome::Stopped(stopped) => (stopped.best, "stopped"),
        Outcome::NoSolution => (None, "stopped"),
    };
    if status == "stopped" {
        run.stop(if answer.is_some() {
            "this is the best so far, and unproven"
        } else {
            "no tile is laid yet"
        })?;
    }
    let mut transcript = Transcript::new(run.forms);
    let Some(answer) = answer else {
        transcript.nothing(Case::ONLY, ());
        return run.publish(&mut transcript);
    };
    positions::publish(&answer, &inputs, run)?;
    let holes = answer.layout.cells().filter(Option::is_none).count();
    let (remarks, files) = (remarks_on(&answer, holes, &options), inputs.iter().map(Input::name).collect());
    transcript.report(
        Case::ONLY,
        status,
        Fields { size: answer.layout.size(), holes, answer: &answer, files },
    );
    transcript.line(&answer.layout).value(|| answer.picture);
    run.publish(&mut transcript)?;
    remarks.into_iter().try_for_each(|(level, remark)| run.remark(level, remark))
}

/// What was worked out, and how far to trust the answer.
fn remarks_on(answer: &Answer, holes: usize, options: &Options) -> Vec<(Level, String)> {
    let (board, pixels, tile) = (answer.layout.size(), answer.picture.size(), answer.tile);
    let overlap = answer.overlaps;
    let tiles = plural(answer.layout.cells().len() - holes, "tile");
    let holes = if holes > 0 { format!(" with {}", plural(holes, "hole")) } else { String::new() };
    let found =
        format!("{tiles} of {tile} pixels, overlap {overlap}, board {board}{holes}, picture {pixels} pixels");

    let doubtful = &answer.doubtful_seams;
    let mut verdict = format!("confidence {}", percent(answer.confidence));
    if answer.exact {
        verdict += "; all overlaps match exactly";
    }
    if !doubtful.is_empty() {
        let named = doubtful.iter().take(SEAMS_NAMED).map(|seam| {
            format!(
                "{} row {}, column {}",
                if seam.below { "below" } else { "right of" },
                seam.row,
                seam.column
            )
        });
        let more = (doubtful.len() > SEAMS_NAMED).then(|| "‹json› lists all".into());
        let places: Vec<_> = named.chain(more).collect();
        verdict += &format!("; {} ({})", plural(doubtful.len(), "doubtful seam"), places.join("; "));
    }

    let mut remarks = vec![(Level::Note, found), (Level::Note, verdict)];
    if answer.probably_wrong {
        remarks.push((
            Level::Warning,
            format!("the picture is probably wrong\n  help: {}", advice(answer, options)),
        ));
    } else if answer.try_rotate || answer.try_flips {
        remarks.push((Level::Hint, format!("some {}", advice(answer, options))));
    }
    remarks
}

fn advice(answer: &Answer, options: &Options) -> &'static str {
    match (answer.try_rotate, answer.try_flips) {
        (true, true) => "tiles seem to be turned and mirrored: add ‹rotate› ‹flips›",
        (true, false) => "tiles seem to be turned: add ‹rotate›",
        (false, true) => "tiles seem to be mirrored: add ‹flips›",
        _ if options.tile.is_some() || options.overlap.is_some() || options.size.is_some() => {
            "check ‹tile›, ‹overlap› and ‹size›, or leave them out; tiles that are tiny, noisy or blank may tell too little"
        }
        _ => {
            "give ‹tile›, ‹overlap› or ‹size› if you know them; tiles that are tiny, noisy or blank may tell too little"
        }
    }
}
