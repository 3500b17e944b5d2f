//! Pictures of puzzles and their answers: SVG, PNG, and text for a terminal.
//!
//! ```
//! use ninefold::draw::{Colors, Draw};
//! use ninefold::{Solvable, clocks};
//!
//! let puzzle: clocks::Puzzle = "9 9 12 / 6 6 6 / 6 3 6".parse()?;
//! let drawing = puzzle.draw_outcome(&puzzle.solve())?;
//! assert!(drawing.to_svg().starts_with("<svg"));
//! assert!(drawing.to_terminal(80, Colors::None)?.contains("move 9"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! How a drawing looks may change from one release to the next.

// `kinds` turn a puzzle into a `Section` of `figures`. A figure is a `Scene` of shapes, which `page` lays
// out for `svg` and `png`; and a `Block` of characters, which `terminal` lays out. `book` lays scenes out
// on pages for `pdf`.
#[cfg(feature = "pdf")]
mod art;
mod block;
#[cfg(feature = "pdf")]
pub(crate) mod book;
mod color;
mod drawing;
#[cfg(feature = "images")]
mod embed;
mod error;
mod figures;
mod font;
#[cfg(feature = "images")]
mod jigsaw;
mod kinds;
mod label;
#[cfg(feature = "images")]
mod overlay;
mod page;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "images")]
mod png;
mod scene;
mod section;
mod svg;
mod terminal;

pub use color::Colors;
pub use drawing::Drawing;
pub use error::Error;
#[cfg(feature = "images")]
pub(crate) use overlay::Overlay;

use crate::{Outcome, Solvable};

/// A kind of puzzle that can be drawn. Like [`Solvable`], it can't be implemented in other crates.
pub trait Draw: Solvable {
    /// The puzzle as it is set. Tiles come in file order, on a page to print and cut out.
    ///
    /// # Errors
    /// If the puzzle is too large to draw.
    fn draw(&self) -> Result<Drawing, Error>;

    /// The board that an answer makes, or its moves step by step. A wrong answer is drawn as it is.
    ///
    /// # Errors
    /// If the puzzle is too large to draw, or the answer has moves, tiles or a size that the puzzle lacks.
    fn draw_answer(&self, answer: &Self::Answer) -> Result<Drawing, Error>;

    /// The answer of a search, or the puzzle if it has none, under a warning unless it is solved.
    ///
    /// # Errors
    /// As [`Self::draw_answer`].
    fn draw_outcome(&self, outcome: &Outcome<Self::Answer>) -> Result<Drawing, Error> {
        Ok(match outcome {
            Outcome::Solved(answer) => self.draw_answer(answer)?,
            Outcome::NoSolution => self.draw()?.with_warning("no solution"),
            Outcome::Stopped(stopped) => match &stopped.best {
                Some(best) => self.draw_answer(best)?.with_warning("unproven: a better answer may exist"),
                None => self.draw()?.with_warning("unproven: no answer was found in time"),
            },
        })
    }
}
