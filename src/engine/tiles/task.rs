//! What is left to do once the clues are on the board. Every search starts from a task.

use std::hash::Hasher;

use super::fingerprint::Fingerprint;
use super::obstacle::shape_obstacle;
use super::problem::{Clue, Color, Edges};
use super::stock::{ClassId, Pose, Stock};
use super::surplus::Surplus;
use crate::grid::{Orientation, Side};

/// What one side of an empty cell faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Facing {
    /// Another empty cell.
    Cell,
    /// A rim that takes any color.
    Rim,
    /// A clue or a colored rim, so the side must show this.
    Color(Color),
}

pub(super) struct Task<'a> {
    pub(super) stock: &'a Stock,
    /// The clue in each cell, or [`Pose::NONE`].
    pub(super) fixed: Vec<Pose>,
    /// The tiles left of each class.
    pub(super) copies: Vec<u32>,
    pub(super) empty_cells: usize,
    pub(super) surplus: Surplus,
    /// The edges in the rim's color that the rim doesn't need.
    pub(super) inner_rim_edges: usize,
}

impl<'a> Task<'a> {
    /// `None` if counting alone shows that there is no solution.
    pub(super) fn new(stock: &'a Stock, clues: &[Clue]) -> Option<Self> {
        if shape_obstacle(stock).is_some() {
            return None;
        }
        let mut fixed = vec![Pose::NONE; stock.size.cells()];
        clues.iter().for_each(|clue| fixed[clue.cell] = stock.pose(clue.placed));
        Self::around(stock, fixed)
    }

    pub(super) fn around(stock: &'a Stock, fixed: Vec<Pose>) -> Option<Self> {
        let mut task = Self {
            stock,
            copies: stock.classes().map(|class| stock.members(class).len() as u32).collect(),
            empty_cells: fixed.len(),
            surplus: Surplus::new(stock),
            inner_rim_edges: 0,
            fixed,
        };
        if let Some(rim) = stock.rim {
            let edges =
                task.tiles_left().map(|(edges, copies)| copies * edges.iter().filter(|&&c| c == rim).count());
            task.inner_rim_edges = edges.sum::<usize>().checked_sub(stock.size.perimeter())?;
        }
        for cell in 0..task.fixed.len() {
            let pose = task.fixed[cell];
            if pose != Pose::NONE {
                let copies = &mut task.copies[pose.class().index()];
                *copies = copies.checked_sub(1)?;
                task.empty_cells -= 1;
                for (side, color) in Side::ALL.into_iter().zip(stock.edges(pose)) {
                    match task.facing(cell, side) {
                        Facing::Rim => task.surplus.pay(side, color, 1),
                        facing if !task.allows(facing, color) => return None,
                        _ => {}
                    }
                }
            }
        }
        task.surplus.is_payable().then_some(task)
    }

    /// Tells this task from the others of a run, in every release.
    pub(super) fn fingerprint(&self) -> u64 {
        let (stock, mut hasher) = (self.stock, Fingerprint::default());
        let shape = [stock.size.width, stock.size.height, stock.ways].into_iter();
        let copies = self.copies.iter().map(|&copies| copies as usize);
        let clues = (0..self.fixed.len()).filter(|&cell| !self.is_empty(cell));
        shape.chain(copies).chain(clues).for_each(|number| hasher.write_u64(number as u64));
        let poses = stock.poses().chain(self.fixed.iter().copied().filter(|&pose| pose != Pose::NONE));
        let colors = poses.flat_map(|pose| stock.edges(pose)).chain(stock.rim);
        colors.for_each(|color| hasher.write_u64(color.code().into()));
        hasher.finish()
    }

    pub(super) fn is_empty(&self, cell: usize) -> bool {
        self.fixed[cell] == Pose::NONE
    }

    pub(super) fn has_clues(&self) -> bool {
        self.empty_cells < self.fixed.len()
    }

    /// Whether the rim has a color that occurs nowhere else.
    pub(super) fn is_framed(&self) -> bool {
        self.stock.rim.is_some() && self.inner_rim_edges == 0
    }

    /// Each class's edges, with the number of its tiles left.
    pub(super) fn tiles_left(&self) -> impl Iterator<Item = (Edges, usize)> {
        self.stock
            .classes()
            .map(|class| (self.stock.edges(Pose::upright(class)), self.copies[class.index()] as usize))
    }

    pub(super) fn facing(&self, cell: usize, side: Side) -> Facing {
        match self.stock.size.neighbor(cell, side).map(|neighbor| self.fixed[neighbor]) {
            None => self.stock.rim.map_or(Facing::Rim, Facing::Color),
            Some(Pose::NONE) => Facing::Cell,
            Some(clue) => Facing::Color(self.stock.edges(clue)[side.opposite() as usize].mate()),
        }
    }

    #[inline]
    pub(super) fn allows(&self, facing: Facing, color: Color) -> bool {
        match facing {
            Facing::Cell => self.inner_rim_edges > 0 || self.stock.rim != Some(color),
            Facing::Rim => true,
            Facing::Color(needed) => color == needed,
        }
    }

    /// The symmetries of the board that a search may divide out. Clues leave none.
    pub(super) fn symmetries(&self) -> Vec<Orientation> {
        if self.has_clues() { vec![Orientation::UPRIGHT] } else { self.stock.board_symmetries() }
    }

    /// The classes of one tile, any of which can anchor a search.
    pub(super) fn anchors(&self) -> impl Iterator<Item = ClassId> {
        self.stock.classes().filter(|class| !self.has_clues() && self.copies[class.index()] == 1)
    }

    /// Turning the board turns the anchor, so a search needs only one pose from each set that the
    /// symmetries interchange. These are those poses, each with the size of its set.
    pub(super) fn anchor_poses(&self, anchor: ClassId) -> Vec<(Pose, u64)> {
        let symmetries = self.symmetries();
        let orbit = |pose: Pose| {
            let mut images: Vec<Pose> = symmetries.iter().map(|&way| self.stock.turn(pose, way)).collect();
            images.sort_unstable();
            images.dedup();
            (images[0] == pose).then_some((pose, images.len() as u64))
        };
        self.stock.poses_of(anchor).filter_map(orbit).collect()
    }

    /// The poses that fit each side of a tile. The fewer, the smaller a search that grows from it.
    pub(super) fn mates(&self, pose: Pose) -> [usize; 4] {
        let edges = self.stock.edges(pose);
        Side::ALL.map(|side| {
            let mate = edges[side as usize].mate();
            let own = self
                .stock
                .poses_of(pose.class())
                .filter(|&own| self.stock.edges(own)[side.opposite() as usize] == mate);
            let own = if self.copies[pose.class().index()] == 1 { own.count() } else { 0 };
            self.stock.supply(side.opposite(), mate) - own
        })
    }
}
