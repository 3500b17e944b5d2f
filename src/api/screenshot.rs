//! Screenshots in place of a puzzle's text, for the kinds that can read them, and the answers drawn onto them.

use std::any::Any;

use super::option::switch;
use super::run::{Halt, Run};
use super::sighting::Sighting;
use super::text_kind::TextKind;
use super::{Error, OptionSpec, Request};
use crate::draw::Overlay;
use crate::{Cases, Outcome, ReadError, Solvable, Stopped};

/// Only `read` takes it, so that no answer rests on a guess that nobody has seen.
pub(super) const GUESS: OptionSpec =
    switch("guess", "In a screenshot, take the likeliest reading of what is in doubt, and name it")
        .for_screenshot();

/// Draws an answer onto the picture that its puzzle was read from.
pub(super) type Backdrop<P> = Box<dyn Fn(&<P as Solvable>::Answer) -> Option<Overlay> + Send + Sync>;
type Reading<P> = Result<(Cases<P>, Sighting, Backdrop<P>), ReadError>;

/// The outer error is about an option, and the inner one about the file.
type Reader<P> = fn(&[u8], &<P as Solvable>::Options, &Request<'_>) -> Result<Reading<P>, Error>;

/// How a kind reads a screenshot.
pub(super) struct Screenshots<P: Solvable> {
    /// The options that mean nothing for a text.
    pub(super) options: fn() -> Vec<OptionSpec>,
    pub(super) read: Reader<P>,
}

/// The puzzle in a file that is a picture, if the kind reads pictures. The picture is kept for the run's drawings.
pub(super) fn read<P: TextKind>(
    file: &[u8],
    options: &P::Options,
    request: &Request<'_>,
    run: &mut Run<'_>,
) -> Result<Option<Vec<P>>, Halt> {
    let Some(screenshots) = P::SCREENSHOTS else { return Ok(None) };
    if !crate::text::is_image(file) {
        return match (screenshots.options)()
            .iter()
            .chain([&GUESS])
            .find(|spec| request.values(spec).next().is_some())
        {
            Some(spec) => Err(Error::new(
                format!("‹{}› is for a screenshot, and this is text", spec.name),
                "leave it out",
            )
            .into()),
            None => Ok(None),
        };
    }
    let reading = (screenshots.read)(file, options, request)?;
    let (cases, sighting, backdrop) =
        reading.map_err(|error| Error::from(error).in_file(&request.inputs[0].name()))?;
    cases.notes.iter().try_for_each(|note| run.note(note))?;
    run.sighting = Some(sighting);
    run.backdrop = Some(Box::new(backdrop));
    Ok(Some(cases.puzzles))
}

/// The answer of a search on what [`read`] has kept, if there are both.
pub(super) fn overlay<P: TextKind>(
    backdrop: Option<&(dyn Any + Send + Sync)>,
    outcome: &Outcome<P::Answer>,
) -> Option<Overlay> {
    let (Outcome::Solved(answer) | Outcome::Stopped(Stopped { best: Some(answer), .. })) = outcome else {
        return None;
    };
    backdrop?.downcast_ref::<Backdrop<P>>()?(answer)
}
