//! `read jigsaw`: the tiles that were found, by the numbers that a layout gives them.

use serde::Serialize;

use super::solve;
use crate::Size;
use crate::api::run::{Halt, Run};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Form, Input, Request, Verb};
use crate::text::plural;

pub(super) const ACTION: Action = Action { verb: Verb::Read, run, ..solve::ACTION };

#[derive(Serialize)]
struct Fields<'a> {
    tiles: usize,
    tile: Size,
    files: &'a [std::borrow::Cow<'a, str>],
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (puzzle, _, inputs) = solve::start(request, run)?;
    let ((tiles, tile), files) = (puzzle.tiles(), inputs.iter().map(Input::name).collect::<Vec<_>>());
    let mut transcript = Transcript::new(run.forms);
    transcript.report(Case::ONLY, "read", Fields { tiles, tile, files: &files });
    transcript.line(format_args!("{} of {tile} pixels", plural(tiles, "tile")));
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
