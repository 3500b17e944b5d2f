//! The way in for every reader of numbers and names: it deals with what saving and pasting add to a puzzle.

use std::borrow::Cow;

use super::ReadError;
use super::damage::refuse_commas_in_numbers;
use super::numbering::Numbering;
use super::passed_over::note_on_rulers;
use super::quotes::with_whole_fields;
use super::tidy::{Content, tidied};

/// Fewer numbers than these count up by chance too often.
const LEAST_TO_DOUBT: usize = 4;

/// Gives `read` the text once it is tidy.
pub(crate) fn read_pasted<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    read_and_doubt(text, read, |_, _| false).map(|(value, _)| value)
}

/// Also returns notes: on rulers that could be rows, and if the text seems to have row or column numbers
/// and what is read without them `differs`.
pub(crate) fn read_and_doubt<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ReadError>,
    differs: impl Fn(&T, &T) -> bool,
) -> Result<(T, Vec<String>), ReadError> {
    let tidy = tidied(text, Content::Words)?;
    refuse_commas_in_numbers(&tidy)?;
    let rulers = matches!(tidy, Cow::Owned(_)).then(|| note_on_rulers(text)).flatten();
    let (value, numbering) = read_numbered(&with_whole_fields(tidy), read, differs)?;
    Ok((value, rulers.into_iter().chain(numbering).collect()))
}

fn read_numbered<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ReadError>,
    differs: impl Fn(&T, &T) -> bool,
) -> Result<(T, Option<String>), ReadError> {
    let Some(Numbering { without, purpose, is_marked, length }) = Numbering::of(text) else {
        return Ok((read(text)?, None));
    };
    if is_marked {
        return Ok((read(&without)?, None));
    }
    let advice = format!("the file has numbers that count up: if they only {purpose}, remove them");
    match (read(text), read(&without)) {
        (Ok(value), Ok(other)) if length >= LEAST_TO_DOUBT && differs(&value, &other) => {
            Ok((value, Some(advice)))
        }
        (Err(error), Ok(_)) => Err(error.with_remedy(advice)),
        (result, _) => Ok((result?, None)),
    }
}
