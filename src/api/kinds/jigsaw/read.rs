//! `read jigsaw`: the tiles that were found, by the numbers that a layout gives them.

use serde::Serialize;

use super::given::{APPLY, Given, KNOWN, Spacing};
use super::solve;
use crate::Size;
use crate::api::book::{self, Pieces};
use crate::api::run::{Halt, Run};
use crate::api::setting::specs;
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Form, Input, Request, Verb};

pub(super) const ACTION: Action = Action {
    verb: Verb::Read,
    options: || book::with_options(Verb::Read, Pieces::OfPicture, specs(KNOWN).chain([APPLY.hidden()])),
    run,
    ..solve::ACTION
};

#[derive(Serialize)]
struct Fields<'a> {
    tiles: usize,
    tile: Size,
    #[serde(flatten)]
    spacing: Spacing,
    files: &'a [std::borrow::Cow<'a, str>],
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let given = Given::start(request, run)?;
    let Given { puzzle, inputs, .. } = &given;
    let ((tiles, [_, tile]), files) = (puzzle.tiles(), inputs.iter().map(Input::name).collect::<Vec<_>>());
    #[cfg(feature = "pdf")]
    run.bind_jigsaw(|| puzzle.given_tiles())?;
    let mut transcript = Transcript::new(run.forms);
    transcript.report(Case::ONLY, "read", Fields { tiles, tile, spacing: given.spacing(), files: &files });
    transcript.line(given.tiles(tile));
    for (number, file) in (1..).zip(&files) {
        match files.len() {
            1 => transcript.line(format_args!("1 to {tiles}, row by row: {file}")),
            _ => transcript.line(format_args!("{number}: {file}")),
        };
    }
    if transcript.wants(Form::Value) {
        let sheet = puzzle.contact_sheet()?;
        transcript.value(|| sheet);
    }
    run.publish(&mut transcript)
}
