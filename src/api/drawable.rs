//! Draws puzzles where the library is built to, so that no verb has to know whether it is.

use super::transcript::Transcript;
use super::{Error, Form};
use crate::Outcome;

#[cfg(feature = "draw")]
pub(super) trait Drawable: crate::draw::Draw {
    fn add_drawing(&self, to: &mut Transcript<'_>) -> Result<(), Error> {
        to.drawing(|| self.draw())
    }

    fn add_outcome(&self, outcome: &Outcome<Self::Answer>, to: &mut Transcript<'_>) -> Result<(), Error> {
        to.drawing(|| self.draw_outcome(outcome))
    }

    /// Refuses a puzzle that can't be drawn in these forms.
    fn admit(&self, forms: &[Form]) -> Result<(), Error> {
        let drawing = self.draw()?;
        if forms.contains(&Form::TerminalDrawing) {
            drawing.fits_terminal()?;
        }
        Ok(())
    }
}

#[cfg(feature = "draw")]
impl<P: crate::draw::Draw> Drawable for P {}

#[cfg(not(feature = "draw"))]
pub(super) trait Drawable: crate::Solvable {
    fn add_drawing(&self, _: &mut Transcript<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn add_outcome(&self, _: &Outcome<Self::Answer>, _: &mut Transcript<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn admit(&self, _: &[Form]) -> Result<(), Error> {
        Ok(())
    }
}

#[cfg(not(feature = "draw"))]
impl<P: crate::Solvable> Drawable for P {}
