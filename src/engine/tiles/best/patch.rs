//! The part of a board that a beam fills: the empty cells, and the tiles that are left for them.

use super::super::stock::{ClassId, Pose};
use super::census::Census;
use super::frame::{Frame, RANKS};
use super::row::{self, Field};
use crate::grid::Side;

/// Tiles with the same borders.
pub(super) struct Pile {
    pub(super) class: ClassId,
    pub(super) copies: usize,
    /// Where a state counts those that it has left.
    pub(super) field: Field,
}

pub(super) struct Patch<'f> {
    pub(super) frame: &'f Frame<'f>,
    /// The tiles that stay, and [`Pose::NONE`] in the cells to fill.
    pub(super) kept: Vec<Pose>,
    pub(super) cells: Vec<usize>,
    pub(super) piles: Vec<Pile>,
    pub(super) census: Census,
    /// The state in which nothing is laid, less its outline.
    pub(super) start: Vec<u16>,
    /// The number of equally common colors that would match as often as these do.
    pub(super) colors: f64,
    /// The number of cells at the end in which less than one tile is expected to match two neighbors.
    pub(super) tail: f64,
}

impl<'f> Patch<'f> {
    /// `None` if it has no cell, or is too large for the numbers in a state. The kept tiles must leave a way to keep the rim.
    pub(super) fn new(frame: &'f Frame<'f>, kept: Vec<Pose>) -> Option<Self> {
        let cells: Vec<_> = (0..kept.len()).filter(|&cell| kept[cell] == Pose::NONE).collect();
        if !(1..=row::MOST_CELLS).contains(&cells.len()) {
            return None;
        }
        let (mut start, copies) = (vec![0; row::HEAD], frame.copies_left(&kept));
        let left =
            || frame.stock.classes().map(|class| (class, copies[class.index()])).filter(|left| left.1 > 0);
        let fields = Field::pack(left().map(|(_, copies)| copies), &mut start);
        let piles: Vec<_> =
            left().zip(fields).map(|((class, copies), field)| Pile { class, copies, field }).collect();
        for rank in 1..RANKS {
            let tiles: usize =
                piles.iter().filter(|pile| frame.reach(pile.class) >= rank).map(|pile| pile.copies).sum();
            let needed = cells.iter().filter(|&&cell| frame.rank(frame.framed_sides(cell)) >= rank).count();
            start[row::spares(rank)] = (tiles - needed) as u16;
        }
        let mut patch =
            Self { frame, kept, cells, piles, census: Census::default(), start, colors: 1.0, tail: 1.0 };
        let mut start = std::mem::take(&mut patch.start);
        patch.census = Census::new(&patch, &mut start)?;
        (patch.start, patch.colors) = (start, patch.census.effective_colors());
        patch.tail = patch.expected_tail();
        Some(patch)
    }

    /// The cell across a side, if it is one to fill.
    pub(super) fn empty_neighbor(&self, cell: usize, side: Side) -> Option<usize> {
        self.frame.stock.size.neighbor(cell, side).filter(|&other| self.kept[other] == Pose::NONE)
    }

    fn expected_tail(&self) -> f64 {
        let cells = self.cells.len() as f64;
        let inner =
            self.piles.iter().filter(|pile| self.frame.reach(pile.class) == 0).map(|pile| pile.copies);
        let poses = (inner.sum::<usize>() * self.frame.stock.ways) as f64;
        (cells * self.colors.powi(2) / poses.max(1.0)).min(2.0 * cells)
    }
}
