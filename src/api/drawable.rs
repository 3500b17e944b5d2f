//! Draws puzzles where the library is built to, so that no verb has to know whether it is.

use super::transcript::Transcript;
use super::{Error, Form};
use crate::Outcome;

/// A drawing that is put off until it is wanted, so that a report costs little more for having one.
#[cfg(feature = "images")]
pub struct Sketch(Box<dyn Fn() -> Result<crate::draw::Drawing, crate::draw::Error> + Send + Sync>);

#[cfg(feature = "images")]
impl Sketch {
    /// The drawing. It takes no search.
    ///
    /// # Errors
    /// If the puzzle is too large to draw.
    pub fn draw(&self) -> Result<crate::draw::Drawing, Error> {
        Ok((self.0)()?)
    }
}

#[cfg(feature = "draw")]
pub(super) trait Drawable: crate::draw::Draw + Clone + 'static {
    fn add_drawing(&self, to: &mut Transcript<'_>) -> Result<(), Error> {
        #[cfg(feature = "images")]
        to.sketch(|| {
            let puzzle = self.clone();
            Sketch(Box::new(move || puzzle.draw()))
        });
        to.drawing(|| self.draw())
    }

    fn add_outcome(&self, outcome: &Outcome<Self::Answer>, to: &mut Transcript<'_>) -> Result<(), Error> {
        #[cfg(feature = "images")]
        to.sketch(|| {
            let (puzzle, outcome) = (self.clone(), outcome.clone());
            Sketch(Box::new(move || puzzle.draw_outcome(&outcome)))
        });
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
impl<P: crate::draw::Draw + Clone + 'static> Drawable for P {}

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
