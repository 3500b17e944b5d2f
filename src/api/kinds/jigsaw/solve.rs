//! `solve jigsaw`.

use std::borrow::Cow;

use serde::Serialize;

use super::given::{APPLY, Given, KNOWN, Spacing};
use super::{percent, picture, positions};
use crate::api::book::{self, Pieces};
use crate::api::run::{Halt, Run};
use crate::api::setting::specs;
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Input, Level, Operand, Product, Request, Verb, pictures};
use crate::jigsaw::Answer;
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
    options: || book::with_options(Verb::Solve, Pieces::OfPicture, specs(KNOWN).chain([APPLY])),
    run,
};

#[derive(Serialize)]
struct Fields<'a> {
    size: Size,
    picture_size: Size,
    holes: usize,
    #[serde(flatten)]
    answer: &'a Answer,
    #[serde(flatten)]
    spacing: Spacing,
    files: Vec<Cow<'a, str>>,
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let given = Given::start(request, run)?;
    let Given { puzzle, saved, inputs, .. } = &given;
    #[cfg(feature = "pdf")]
    run.bind_jigsaw(|| puzzle.given_tiles())?;
    let outcome = run.search(|run| match saved {
        Some(saved) => puzzle.apply(saved, run.budget),
        None => puzzle.solve_with(run.budget),
    })?;
    let (answer, status) = match outcome.map_err(|error| pictures::refusal(error, inputs))? {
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
    #[cfg(feature = "pdf")]
    run.bind_rebuilt(&answer.picture, &answer.layout, status)?;
    positions::publish(&answer, inputs, run)?;
    let holes = answer.layout.cells().filter(Option::is_none).count();
    let (remarks, files) = (remarks_on(&answer, holes, &given), inputs.iter().map(Input::name).collect());
    transcript.report(
        Case::ONLY,
        status,
        Fields {
            size: answer.layout.size(),
            picture_size: answer.picture.size(),
            holes,
            answer: &answer,
            spacing: given.spacing(),
            files,
        },
    );
    transcript.line(&answer.layout).value(|| answer.picture);
    run.publish(&mut transcript)?;
    remarks.into_iter().try_for_each(|(level, remark)| run.remark(level, remark))
}

/// What was worked out, and how far to trust the answer.
fn remarks_on(answer: &Answer, holes: usize, given: &Given<'_>) -> Vec<(Level, String)> {
    let (board, pixels, tile) = (answer.layout.size(), answer.picture.size(), answer.tile);
    let (tiles, overlap) = (given.tiles(tile), answer.overlaps);
    let holes = if holes > 0 { format!(" with {}", plural(holes, "hole")) } else { String::new() };
    let found = format!("{tiles}, overlap {overlap}, board {board}{holes}, picture {pixels} pixels");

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
    let is_thin = tile.width == 1 && board.width > 1 || tile.height == 1 && board.height > 1;
    if is_thin && given.saved.is_none() && given.options.fixes.is_empty() {
        let mirrored =
            "strips of one pixel fit as well in reverse: if the picture is mirrored, pin an end with ‹fix›";
        remarks.push((Level::Note, mirrored.into()));
    }
    if answer.probably_wrong {
        remarks.push((
            Level::Warning,
            format!("the picture is probably wrong\n  help: {}", advice(answer, given)),
        ));
    } else if answer.try_rotate || answer.try_flips {
        remarks.push((Level::Hint, format!("some {}", advice(answer, given))));
    }
    remarks
}

fn advice(answer: &Answer, given: &Given<'_>) -> &'static str {
    let options = &given.options;
    match (answer.try_rotate, answer.try_flips) {
        (true, true) => "tiles seem to be turned and mirrored: add ‹rotate› ‹flips›",
        (true, false) => "tiles seem to be turned: add ‹rotate›",
        (false, true) => "tiles seem to be mirrored: add ‹flips›",
        _ if given.saved.is_some() => {
            "check that these tiles were cut and shuffled as those of the layout were"
        }
        _ if !options.fixes.is_empty() => "check each ‹fix›, or pin more tiles",
        _ if options.tile.is_some() || options.overlap.is_some() || options.size.is_some() => {
            "check ‹tile›, ‹overlap› and ‹size›, or leave them out; tiles that are tiny, noisy or blank may tell too little"
        }
        _ => {
            "give ‹tile›, ‹overlap› or ‹size› if you know them; tiles that are tiny, noisy or blank may tell too little"
        }
    }
}
