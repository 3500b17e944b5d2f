//! Which tiles may lie in which cells, if the rim must keep its color.
//!
//! A tile that can lie in a corner can lie along a side, and any tile can lie inside. So cells have ranks, a
//! tile serves its own rank and those below, and Hall's condition comes down to a count for each rank.

use super::super::problem::{Clue, Placed};
use super::super::stock::{ClassId, Pose, Stock};
use crate::grid::Side;

/// A board has inner cells, sides and corners at most.
pub(super) const RANKS: usize = 3;

pub(super) struct Frame<'s> {
    pub(super) stock: &'s Stock,
    /// The clues in their cells, and [`Pose::NONE`] in the others.
    pub(super) pinned: Vec<Pose>,
    /// Whether the rim takes every side of its color.
    pub(super) is_tight: bool,
    /// For each rank, the sides that one of its cells has on the rim.
    ranks: Vec<[bool; 4]>,
    /// The highest rank that each class serves.
    reach: Vec<usize>,
}

fn count(sides: [bool; 4]) -> usize {
    sides.into_iter().filter(|&side| side).count()
}

impl<'s> Frame<'s> {
    /// `None` if some tile can lie nowhere.
    pub(super) fn new(stock: &'s Stock, clues: &[Clue]) -> Option<Self> {
        let mut pinned = vec![Pose::NONE; stock.size.cells()];
        clues.iter().for_each(|clue| pinned[clue.cell] = stock.pose(clue.placed));
        let mut frame = Self { stock, pinned, is_tight: false, ranks: Vec::new(), reach: Vec::new() };
        let inside =
            stock.size.width * usize::from(stock.size.height > 1) + usize::from(stock.size.width > 1);
        let beside_corner = [0, 1, stock.size.width, inside].into_iter();
        let mut ranks: Vec<_> = beside_corner
            .filter(|&cell| cell < stock.size.cells())
            .map(|cell| frame.framed_sides(cell))
            .collect();
        ranks.sort_by_cached_key(|&sides| count(sides));
        ranks.dedup_by_key(|sides| count(*sides));
        let reach = |class| ranks.iter().rposition(|&sides| frame.first_pose(class, sides).is_some());
        frame.reach = stock.classes().map(reach).collect::<Option<_>>()?;
        frame.ranks = ranks;
        let in_rim_color =
            |class| count(frame.sides_in_rim_color(Pose::upright(class))) * stock.members(class).len();
        frame.is_tight = stock.classes().map(in_rim_color).sum::<usize>() == stock.size.perimeter();
        Some(frame)
    }

    /// The sides of a cell that must show the rim's color.
    pub(super) fn framed_sides(&self, cell: usize) -> [bool; 4] {
        Side::ALL.map(|side| self.stock.rim.is_some() && self.stock.size.neighbor(cell, side).is_none())
    }

    pub(super) fn sides_in_rim_color(&self, pose: Pose) -> [bool; 4] {
        self.stock.edges(pose).map(|color| Some(color) == self.stock.rim)
    }

    pub(super) fn fits(&self, pose: Pose, framed: [bool; 4]) -> bool {
        self.sides_in_rim_color(pose).into_iter().zip(framed).all(|(has_color, must)| has_color || !must)
    }

    fn first_pose(&self, class: ClassId, framed: [bool; 4]) -> Option<Pose> {
        self.stock.poses_of(class).find(|&pose| self.fits(pose, framed))
    }

    pub(super) fn rank(&self, framed: [bool; 4]) -> usize {
        self.ranks.iter().filter(|&&sides| count(sides) < count(framed)).count()
    }

    pub(super) fn reach(&self, class: ClassId) -> usize {
        self.reach[class.index()]
    }

    /// A board that has been begun, with the clues that it lacks.
    pub(super) fn with_clues(&self, begun: &[Option<Placed>]) -> Vec<Pose> {
        let cells = begun.iter().zip(&self.pinned);
        cells.map(|(placed, &clue)| placed.map_or(clue, |placed| self.stock.pose(placed))).collect()
    }

    /// For each class, the tiles that aren't on the board.
    pub(super) fn copies_left(&self, board: &[Pose]) -> Vec<usize> {
        let mut copies: Vec<_> = self.stock.classes().map(|class| self.stock.members(class).len()).collect();
        board.iter().filter(|&&pose| pose != Pose::NONE).for_each(|pose| copies[pose.class().index()] -= 1);
        copies
    }

    /// Fills the empty cells with no thought for matching. `None` proves that the rim can't keep its color.
    pub(super) fn fill(&self, mut board: Vec<Pose>) -> Option<Vec<Pose>> {
        let copies = self.copies_left(&board);
        let mut tiles: Vec<_> = self
            .stock
            .classes()
            .flat_map(|class| std::iter::repeat_n(class, copies[class.index()]))
            .collect();
        tiles.sort_by_cached_key(|&class| self.reach(class));
        let mut cells: Vec<_> = (0..board.len()).filter(|&cell| board[cell] == Pose::NONE).collect();
        cells.sort_by_cached_key(|&cell| self.rank(self.framed_sides(cell)));
        for (cell, class) in cells.into_iter().zip(tiles) {
            board[cell] = self.first_pose(class, self.framed_sides(cell))?;
        }
        let keeps_rim = |(cell, &pose)| self.fits(pose, self.framed_sides(cell));
        board.iter().enumerate().all(keeps_rim).then_some(board)
    }
}
