//! A puzzle's tiles as its file names them: one by one, and as text that the reader takes.

use std::fmt;

use serde::Serialize;

use super::palette::Palette;
use super::spelling::as_field;
use super::{Frame, Puzzle};
use crate::engine::tiles::Color;

/// One edge of a tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Edge {
    /// A number that is the same for edges that meet: a color, or both of its halves.
    pub color: u32,
    /// 0 or 1 for a color in halves, each of which meets the other. `None` for one that meets itself.
    pub half: Option<u8>,
    /// The edge as a file writes it: `7`, `-7`, `A`, `blue` or `star/top`.
    pub label: String,
}

impl Puzzle {
    /// The tiles in file order, each clockwise from the top.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = [Edge; 4]> {
        self.problem.tiles.iter().map(|tile| tile.map(|color| self.edge(color)))
    }

    /// The edge that the rim must show.
    pub fn frame(&self) -> Option<Edge> {
        self.problem.rim.map(|color| self.edge(color))
    }

    /// The option that gives the printed puzzle this one's rim.
    pub(crate) fn frame_option(&self) -> Frame {
        let edges = |color| self.problem.tiles.iter().flatten().filter(|&&edge| edge == color).count();
        let detected = self.palette.color("0").filter(|&color| edges(color) == self.size().perimeter());
        match self.frame() {
            _ if self.problem.rim == detected => Frame::Detect,
            Some(edge) => Frame::Color(edge.label),
            None => Frame::None,
        }
    }

    /// Whether the puzzle prints as numbers that meet their negatives, which takes `halves` to read.
    pub(crate) fn is_signed(&self) -> bool {
        matches!(self.palette, Palette::Signed)
    }

    fn edge(&self, color: Color) -> Edge {
        let half = (color != color.mate()).then_some((color > color.mate()).into());
        Edge { color: color.name(), half, label: self.palette.label(color).unwrap_or_default() }
    }
}

/// The size, and a tile a line. The frame, the clues and that signed numbers are halves are [`Options`](super::Options), and not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_comma = || self.tiles().flatten().any(|edge| edge.label.contains(','));
        let gap = match self.palette {
            Palette::Numbers | Palette::Signed => " ",
            Palette::Letters => "",
            Palette::Names(_) if has_comma() => ";",
            Palette::Names(_) => ",",
        };
        write!(f, "{} {}", self.size().width, self.size().height)?;
        self.tiles().try_for_each(|tile| write!(f, "\n{}", tile.map(|edge| as_field(edge.label)).join(gap)))
    }
}
