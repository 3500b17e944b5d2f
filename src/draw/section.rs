//! What a kind makes of one puzzle: a title, figures with captions, and notes.

use std::sync::Arc;

use super::Error;
use super::figures::Figure;

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub title: String,
    /// A line under the title: the size, or the answer in short.
    pub summary: String,
    pub warning: Option<&'static str>,
    pub panels: Vec<Panel>,
    pub flow: Flow,
    /// Lines under the figures, that say how to read them.
    pub notes: Vec<String>,
    pub load: Load,
}

#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub caption: String,
    pub figure: Arc<dyn Figure>,
}

/// How a section's panels are arranged. All of them have about the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    /// As many in a row as there is room for.
    Wrap,
    /// So many in a row, because they make a board.
    Columns(usize),
    /// Square pieces on a page to print and cut; in a terminal, at most so many in a row.
    Sheet(usize),
}

impl Section {
    pub(super) fn new(title: &str, summary: String, load: Load, panels: Vec<Panel>) -> Self {
        Self {
            title: title.into(),
            summary,
            warning: None,
            panels,
            flow: Flow::Wrap,
            notes: Vec::new(),
            load,
        }
    }
}

impl Panel {
    pub(super) fn new(caption: impl Into<String>, figure: impl Figure + 'static) -> Self {
        Self { caption: caption.into(), figure: Arc::new(figure) }
    }
}

/// How much there is to draw, in plain cells. It is known before anything is built.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Load(pub usize);

impl Load {
    /// A tile or a dial, with its shapes and labels, weighs as much as this many cells.
    const PIECE: usize = 100;
    const PICTURE: usize = 1_100_000;
    const TERMINAL: usize = 110_000;

    pub(super) fn of_cells(cells: usize) -> Result<Self, Error> {
        Self(cells).within_picture()
    }

    pub(super) fn of_pieces(pieces: usize) -> Result<Self, Error> {
        Self::of_cells(pieces.saturating_mul(Self::PIECE))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    pub(super) fn within_picture(self) -> Result<Self, Error> {
        self.within(Self::PICTURE, "a picture", "draw a smaller puzzle, or write this one as text")
    }

    pub(super) fn within_terminal(self) -> Result<Self, Error> {
        self.within(Self::TERMINAL, "a terminal", "make an SVG or PNG picture, or write it as text")
    }

    fn within(self, limit: usize, medium: &str, remedy: &'static str) -> Result<Self, Error> {
        if self.0 <= limit {
            return Ok(self);
        }
        let pieces = limit / Self::PIECE;
        let cause =
            format!("this is too much to draw: {medium} holds {limit} cells, or {pieces} tiles or dials");
        Err(Error::new(cause, remedy))
    }
}
