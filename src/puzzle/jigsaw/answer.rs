//! A rebuilt picture, and how far to trust it.

use serde::Serialize;

use super::{Layout, Overlap, Picture, Position};
use crate::grid::Size;

/// The best arrangement that was found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The picture, at the tiles' bit depth. Holes are transparent, or black if the tiles have no alpha.
    #[serde(skip)]
    pub picture: Picture,
    /// A tile's size in pixels, as it lies in the picture.
    pub tile: Size,
    /// The pixels that neighbors share. In a mosaic, it is the smaller of `overlaps`.
    pub overlap: usize,
    /// The pixels that neighbors share across and down: the median, where seams differ.
    pub overlaps: Overlap,
    /// Whether the tiles overlap, and agree on every pixel that they share.
    pub exact: bool,
    /// The share of the seams that are sure, from 0 to 1. Seams inside a blank area don't count.
    pub confidence: f64,
    /// Whether the picture is probably wrong in large parts.
    pub probably_wrong: bool,
    /// Whether tiles seem to be turned, though the options say they are not.
    pub try_rotate: bool,
    /// Whether tiles seem to be mirrored, though the options say they are not.
    pub try_flips: bool,
    /// Which tile lies where.
    pub layout: Layout,
    /// Where each tile lies in the picture, in the order of the tiles.
    pub positions: Vec<Position>,
    /// The seams that are not sure, row by row.
    pub doubtful_seams: Vec<Seam>,
}

/// Where a cell meets the next one to its right, or the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Seam {
    /// The cell's row, from 1.
    pub row: usize,
    /// The cell's column, from 1.
    pub column: usize,
    /// Whether the seam is below the cell, rather than right of it.
    pub below: bool,
}

impl Seam {
    pub(super) fn between([a, b]: [usize; 2], board: Size) -> Self {
        let (row, column) = (a.min(b) / board.width, a.min(b) % board.width);
        Self { row: row + 1, column: column + 1, below: a.max(b) / board.width != row }
    }
}
