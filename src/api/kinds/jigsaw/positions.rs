//! The positions of tiles in the form of Fiji's `TileConfiguration.txt`.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use crate::api::run::{Halt, Run};
use crate::api::{Event, Form, Input};
use crate::grid::Orientation;
use crate::jigsaw::Answer;

/// Sends the file, if it is wanted, with a note on whatever keeps Fiji from using it.
pub(super) fn publish(answer: &Answer, inputs: &[Input<'_>], run: &mut Run<'_>) -> Result<(), Halt> {
    if !run.forms.contains(&Form::Positions) {
        return Ok(());
    }
    let mut text = String::from("# Each tile's top left corner in the picture, in pixels\ndim = 2\n\n");
    for (name, at) in names(inputs, answer.positions.len()).iter().zip(&answer.positions) {
        writeln!(text, "{name}; ; ({}.0, {}.0)", at.x, at.y).expect("memory takes any write");
    }
    run.send(Event::Positions(&text))?;
    if inputs.len() < answer.positions.len() {
        run.note("the tiles of a sheet have no files for Fiji to open, so the positions give their numbers")?;
    } else if inputs.iter().any(|input| input.name().contains(breaks_line)) {
        run.note("the positions have _ for each semicolon or control character in a file's name")?;
    }
    if answer.layout.cells().flatten().any(|cell| cell.orientation != Orientation::UPRIGHT) {
        run.note(
            "the positions are those of the tiles once turned as the layout says, which Fiji doesn't do",
        )?;
    }
    Ok(())
}

fn breaks_line(character: char) -> bool {
    character == ';' || character.is_control()
}

/// Fiji looks for tiles in one folder, so names have theirs only if there are several.
fn names(inputs: &[Input<'_>], tiles: usize) -> Vec<String> {
    let paths: Vec<_> = inputs.iter().map(|input| input.name().replace(breaks_line, "_")).collect();
    let folders: HashSet<_> = paths.iter().map(|path| Path::new(path).parent()).collect();
    let name = |path: &String| match Path::new(path).file_name() {
        Some(name) if folders.len() == 1 => name.to_string_lossy().into_owned(),
        _ => path.clone(),
    };
    match &paths[..] {
        [sheet] if tiles > 1 => (1..=tiles).map(|tile| format!("{}#{tile}", name(sheet))).collect(),
        _ => paths.iter().map(name).collect(),
    }
}
