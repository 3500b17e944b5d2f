//! Where the islands lie on the board, and where there is room for another.

use std::rc::Rc;

use super::super::batch::Random;
use super::super::stock::{Pose, Stock};
use super::super::task::Task;
use super::island::Island;
use crate::grid::{Orientation, Side, Size};

/// The sites that are weighed for one way of turning an island.
const MOST_SITES: usize = 4096;

/// A place for an island: its corner is on this cell of the board, which is then turned.
#[derive(Clone, Copy)]
pub(super) struct Site {
    corner: usize,
    way: Orientation,
}

struct Laid {
    island: Rc<Island>,
    cells: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Chart {
    size: Size,
    poses: Vec<Pose>,
    /// The rank of the island in each cell, or 0.
    ranks: Vec<u64>,
    owners: Vec<Option<Rc<Laid>>>,
}

impl Chart {
    pub(super) fn new(size: Size) -> Self {
        let cells = size.cells();
        Self { size, poses: vec![Pose::NONE; cells], ranks: vec![0; cells], owners: vec![None; cells] }
    }

    pub(super) fn board(&self, blank: Pose) -> Vec<Pose> {
        self.poses.iter().map(|&pose| if pose == Pose::NONE { blank } else { pose }).collect()
    }

    /// Some cell of an island whose pose `is_wanted`.
    pub(super) fn find(&self, random: &mut Random, is_wanted: impl Fn(Pose) -> bool) -> Option<usize> {
        let first = random.below(self.poses.len());
        let mut cells = (first..self.poses.len()).chain(0..first);
        cells.find(|&cell| self.poses[cell] != Pose::NONE && is_wanted(self.poses[cell]))
    }

    /// A site that is free; or else the one that pushes least aside, and only islands of a lower rank.
    pub(super) fn room_for(
        &self,
        island: &Island,
        rank: u64,
        keeps_off_rim: bool,
        task: &Task<'_>,
        random: &mut Random,
        spent: &mut usize,
    ) -> Option<Site> {
        let Size { width, height } = self.size;
        // Where the rim has a frame, an island that doesn't show it must keep off.
        let margin = usize::from(keeps_off_rim);
        let offsets = |before: Side, play: usize| {
            let [at_start, at_end] = [before, before.opposite()].map(|side| island.rims[side as usize]);
            let first = if at_end { play } else { 0 }.max(if at_start { 0 } else { margin });
            first..if at_start { 1 } else { play + 1 }.min(play + 1 - if at_end { 0 } else { margin })
        };
        let (columns, rows) =
            (offsets(Side::Left, width - island.size.width), offsets(Side::Top, height - island.size.height));
        let mut ways = task.symmetries();
        let first_way = random.below(ways.len());
        ways.rotate_left(first_way);
        let (mut best, mut least) = (None, u64::MAX);
        for way in ways {
            // A turn moves cells by a linear map, so it needs no division.
            let moved = |cell: usize| way.move_cell(self.size, cell.min(width * height - 1)) as i32;
            let (origin, right, down) = (moved(0), moved(1) - moved(0), moved(width) - moved(0));
            let shape: Vec<i32> =
                island.tiles.iter().map(|([x, y], _)| origin + x * right + y * down).collect();
            let first_row = rows.start + random.below(rows.len());
            let rows = (first_row..rows.end).chain(rows.start..first_row);
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))).take(MOST_SITES) {
                let shift = x as i32 * right + y as i32 * down;
                let cost = shape.iter().try_fold(0, |cost, cell| {
                    let other = self.ranks[(cell + shift) as usize];
                    *spent += 1;
                    Some(cost + other).filter(|&cost| other < rank && cost < least)
                });
                if let Some(cost) = cost {
                    (best, least) = (Some(Site { corner: y * width + x, way }), cost);
                }
                if least == 0 {
                    return best;
                }
            }
        }
        best
    }

    /// Returns the islands that were in the way.
    pub(super) fn lay(
        &mut self,
        island: Rc<Island>,
        rank: u64,
        Site { corner, way }: Site,
        stock: &Stock,
    ) -> Vec<Rc<Island>> {
        let cell =
            |[x, y]: [i32; 2]| way.move_cell(self.size, corner + y as usize * self.size.width + x as usize);
        let laid = Rc::new(Laid { cells: island.tiles.iter().map(|tile| cell(tile.0)).collect(), island });
        let pushed = laid.cells.iter().filter_map(|&cell| self.lift(cell)).collect();
        for (&cell, &(_, pose)) in laid.cells.iter().zip(&laid.island.tiles) {
            (self.poses[cell], self.ranks[cell], self.owners[cell]) =
                (stock.turn(pose, way), rank, Some(Rc::clone(&laid)));
        }
        pushed
    }

    /// Takes the island in a cell off the board.
    pub(super) fn lift(&mut self, cell: usize) -> Option<Rc<Island>> {
        let laid = self.owners[cell].take()?;
        for &cell in &laid.cells {
            (self.poses[cell], self.ranks[cell], self.owners[cell]) = (Pose::NONE, 0, None);
        }
        Some(Rc::clone(&laid.island))
    }
}
