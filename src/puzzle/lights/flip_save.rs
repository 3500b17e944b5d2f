//! Reads a save file of Simon Tatham's Flip, as the game stood when it was saved.
//!
//! Each line is `KEY:length:value`. The game's history is a list of states: the start, and then one for each
//! `MOVE`, `SOLVE` or `RESTART`. `STATEPOS` says which is on the screen, so any after it were undone.

use super::setup::Setup;
use super::{Puzzle, flip};
use crate::text::{Line, ReadError, Source, Syntax, parse_number, quoted};

const MARK: &str = "SAVEFILE:";
const SAVE_AGAIN: &str = "save the game again, with Game > Save in Flip";

pub(crate) fn is_save_file(text: &str) -> bool {
    text.contains(MARK) && records(text).next().is_some()
}

fn records(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = Source::new(text, const { &Syntax::WORDS.with_comments(|_| false) }).lines();
    lines.skip_while(|line| !line.text().starts_with(MARK))
}

/// The key and the value.
fn record(line: Line<'_>) -> Result<(&str, Line<'_>), ReadError> {
    let mut fields = line.text().trim_end().splitn(3, ':');
    match (fields.next(), fields.next().and_then(parse_number), fields.next()) {
        (Some(key), Some(length), Some(value)) if value.len() == length as usize => {
            Ok((key.trim_end(), line.part(value)))
        }
        (_, Some(length), Some(value)) => Err(line.error(
            format!("this line has a value of {} bytes, and says that it has {length}", value.len()),
            SAVE_AGAIN,
        )),
        _ => Err(line.error("this is not a line of a save file", SAVE_AGAIN)),
    }
}

/// Nothing if the text is not meant as a save file.
pub(super) fn read(text: &str, setup: &Setup) -> Option<Result<Puzzle, ReadError>> {
    is_save_file(text).then(|| puzzle(&records(text).map(record).collect::<Result<Vec<_>, _>>()?, setup))
}

fn puzzle(records: &[(&str, Line)], setup: &Setup) -> Result<Puzzle, ReadError> {
    let source = records[0].1.source();
    let value = |key: &str| {
        let found = records.iter().find(|record| record.0 == key);
        found
            .map(|record| record.1)
            .ok_or_else(|| source.error_at_end(format!("the save file has no {key}"), SAVE_AGAIN))
    };
    if let Some((_, second)) = records[1..].iter().find(|record| record.0 == "SAVEFILE") {
        return Err(second.error("a second save file starts here", "give one at a time"));
    }
    let game = value("GAME")?;
    if game.text() != "Flip" {
        return Err(game.error(format!("this is a save file of {}", quoted(game.text())), "give one of Flip"));
    }
    let parameters = value("CPARAMS").or_else(|_| value("PARAMS"))?;
    let size = flip::size(parameters.text())
        .ok_or_else(|| parameters.error("this is not a size of Flip", SAVE_AGAIN))?;
    let mut puzzle = flip::puzzle(value("DESC")?, size, setup)?;

    let history: Vec<_> =
        records.iter().filter(|record| matches!(record.0, "MOVE" | "SOLVE" | "RESTART")).collect();
    let (states, position) = (value("NSTATES")?, value("STATEPOS")?);
    if parse_number(states.text()) != Some(history.len() as u32 + 1) {
        return Err(states.error(
            format!("this is not the number of states that follow, which is {}", history.len() + 1),
            SAVE_AGAIN,
        ));
    }
    let made =
        parse_number(position.text()).and_then(|state| history.get(..(state as usize).checked_sub(1)?));
    let made = made.ok_or_else(|| position.error("this is not one of the game's states", SAVE_AGAIN))?;
    let since_restart = made.rsplit(|record| record.0 == "RESTART").next().unwrap_or_default();
    if let Some((_, description)) = made.iter().rfind(|record| record.0 == "RESTART") {
        puzzle = flip::puzzle(*description, size, setup)?;
    }
    let mut presses = vec![0; size.cells()];
    // `SOLVE` only marks the squares to press.
    for (_, step) in since_restart.iter().filter(|record| record.0 == "MOVE") {
        let place = step.text().strip_prefix('M').and_then(|place| place.split_once(','));
        let cell = place
            .and_then(|(x, y)| puzzle.outline.cell(parse_number(y)? as usize, parse_number(x)? as usize));
        presses[cell
            .ok_or_else(|| step.error(format!("this is not a move on a {size} board"), SAVE_AGAIN))?] ^= 1;
    }
    Ok(puzzle.pressed(&presses))
}
