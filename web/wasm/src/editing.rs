//! An edit of a board with moves, written back as text and options.

use ninefold::Budget;
use ninefold::api::{self, Form, Input, Verb};

use crate::moves::{Move, Moving, after};
use crate::source::Heard;
use crate::{Problem, Source, verbs};

/// Edits the position that `moves` lead to.
pub fn edited<K: Moving>(source: &Source, moves: &[Move], edit: K::Edit) -> Result<Source, Problem> {
    let mut reading = source.request(Verb::Read);
    (reading.case, reading.forms) = (None, &[Form::Value]);
    let mut puzzles: Vec<K::Puzzle> = Heard::of(&reading, &Budget::default())?.values();
    let case = source.case.min(puzzles.len() - 1);
    puzzles[case] = after::<K>(&puzzles[case], moves)?;
    let cases = puzzles.len();
    for puzzle in &mut puzzles[if K::is_for_all_cases(edit) { 0..cases } else { case..case + 1 }] {
        *puzzle = K::edited(puzzle, edit)?;
    }
    let shown = puzzles[case].clone();

    let mut writing = api::Request::new(Verb::Read, &source.kind);
    (writing.inputs, writing.forms) = (vec![Input::puzzles(puzzles)], &[Form::Text]);
    let mut edited = Source::of_file(&source.kind, Heard::of(&writing, &Budget::default())?, case);
    let is_faithful = |source: &Source| {
        verbs::read::<K>(source).is_ok_and(|(puzzle, heard)| puzzle == shown && heard.cases == cases)
    };
    // Some puzzles can be written only one to a file.
    if cases > 1 && !is_faithful(&edited) {
        let remedy = "leave only this case in the text, and try again";
        return Err(Problem::new("a text with several cases can't hold this change", remedy));
    }
    // An option that the user set stays, unless the edit contradicts it.
    for (name, value) in &source.options {
        let mut with_it = edited.clone();
        with_it.options.entry(name.clone()).or_insert_with(|| value.clone());
        if is_faithful(&with_it) {
            edited = with_it;
        }
    }
    Ok(edited)
}
