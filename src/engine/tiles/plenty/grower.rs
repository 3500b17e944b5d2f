//! Grows an island off the board, by a short search that fills the spot with the fewest candidates first.
//! A marked edge may also end on the rim, which then runs along that whole side of the island.
//! A frame's color is a mark that can end nowhere else.

use super::super::batch::Random;
use super::super::problem::Color;
use super::super::span::{Spot, across};
use super::super::stock::Pose;
use super::super::surplus::Surplus;
use super::super::task::Task;
use super::island::{Extent, Island, Pool};
use crate::grid::{Side, Size};

/// Each tile costs a level of recursion.
const MOST_TILES: usize = 1024;
/// The open edges that a choice is made among.
const WINDOW: usize = 24;
const DEAD_ENDS: usize = 20;

pub(super) struct Grower<'a> {
    task: &'a Task<'a>,
    ground: Color,
    frame: Option<Color>,
    pub(super) random: Random,
    /// The poses looked at.
    pub(super) spent: usize,
    /// Drawn around the first tile, so twice the board's size.
    canvas: Vec<Pose>,
    tiles: Vec<(Spot, Pose)>,
    /// Each marked edge: the spot that it faces, its side and its color.
    marks: Vec<(Spot, Side, Color)>,
    dead_ends_left: usize,
    /// How many edges may go on the rim that are not owed to it.
    unowed: usize,
    /// How far chance may upset the order of the options.
    noise: usize,
}

impl<'a> Grower<'a> {
    pub(super) fn new(task: &'a Task<'a>, ground: Color, random: Random) -> Self {
        let Size { width, height } = task.stock.size;
        Self {
            task,
            ground,
            frame: task.stock.rim.filter(|&rim| rim != ground),
            random,
            spent: 0,
            canvas: vec![Pose::NONE; (2 * width + 3) * (2 * height + 3)],
            tiles: Vec::new(),
            marks: Vec::new(),
            dead_ends_left: 0,
            unowed: 0,
            noise: 0,
        }
    }

    /// An island of the pool's tiles that has this pose, if a short search finds one.
    pub(super) fn grow(&mut self, first: Pose, pool: &mut Pool) -> Option<Island> {
        (self.dead_ends_left, self.noise) = (DEAD_ENDS, 4 + self.random.below(8));
        self.unowed = [1, 2, 4].get(self.random.below(12)).copied().unwrap_or(0);
        self.try_tile([0, 0], first, Extent { bounds: [[0; 2]; 2], rims: [false; 4] }, pool)
    }

    pub(super) fn marked_sides(&self, pose: Pose) -> usize {
        self.task.stock.edges(pose).iter().filter(|&&color| color != self.ground).count()
    }

    fn index(&self, [x, y]: Spot) -> usize {
        let Size { width, height } = self.task.stock.size;
        (y + height as i32 + 1) as usize * (2 * width + 3) + (x + width as i32 + 1) as usize
    }

    fn try_tile(&mut self, spot: Spot, pose: Pose, extent: Extent, pool: &mut Pool) -> Option<Island> {
        let (index, marks) = (self.index(spot), self.marks.len());
        for (side, color) in Side::ALL.into_iter().zip(self.task.stock.edges(pose)) {
            if color != self.ground && self.canvas[self.index(across(spot, side))] == Pose::NONE {
                self.marks.push((across(spot, side), side, color));
            }
        }
        self.canvas[index] = pose;
        self.tiles.push((spot, pose));
        pool.copies[pose.class().index()] -= 1;
        let island = self.close(extent.with(spot), pool);
        pool.copies[pose.class().index()] += 1;
        self.tiles.pop();
        self.canvas[index] = Pose::NONE;
        self.marks.truncate(marks);
        island
    }

    /// Finishes the island.
    fn close(&mut self, extent: Extent, pool: &mut Pool) -> Option<Island> {
        self.spent += 8 + self.marks.len();
        let open = self.marks.iter().filter(|mark| self.canvas[self.index(mark.0)] == Pose::NONE);
        let (paid, open): (Vec<_>, Vec<_>) = open.partition(|mark| extent.is_beyond_rim(mark.0));
        let mut paid: Vec<(Side, Color)> = paid.into_iter().map(|(_, side, color)| (side, color)).collect();
        if self.frame.is_some() && !self.meets_frame(extent, &std::mem::take(&mut paid)) {
            return self.dead_end();
        }
        if self.tiles.len() > MOST_TILES || !self.can_pay(&paid, &mut pool.surplus) {
            return self.dead_end();
        }
        let options = open.into_iter().take(WINDOW).map(|mark| (self.options(mark, extent, pool), mark.0));
        let Some((options, spot)) = options.min_by_key(|(options, _)| options.len()) else {
            return Some(self.island(extent, paid));
        };
        if options.is_empty() {
            return self.dead_end();
        }
        for (_, option) in options {
            let island = match option {
                Ok(pose) => self.try_tile(spot, pose, extent, pool),
                Err(side) => {
                    let mut rims = extent.rims;
                    rims[side as usize] = true;
                    self.close(Extent { rims, ..extent }, pool)
                }
            };
            if island.is_some() || self.dead_ends_left == 0 {
                return island;
            }
        }
        None
    }

    fn dead_end(&mut self) -> Option<Island> {
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
        None
    }

    /// Whether each side of a tile that is on the rim shows the frame, given the marked edges that are there.
    fn meets_frame(&self, extent: Extent, edges: &[(Side, Color)]) -> bool {
        let sides = self.tiles.iter().flat_map(|&(spot, _)| Side::ALL.map(|side| across(spot, side)));
        sides.filter(|&spot| extent.is_beyond_rim(spot)).count() == edges.len()
            && edges.iter().all(|edge| Some(edge.1) == self.frame)
    }

    fn can_pay(&self, edges: &[(Side, Color)], surplus: &mut Surplus) -> bool {
        let mut unowed = 0;
        for &(side, color) in edges {
            unowed += usize::from(surplus.owed(side, color) == 0);
            surplus.pay(side, color, 1);
        }
        let is_payable = unowed <= self.unowed && surplus.is_payable();
        edges.iter().for_each(|&(side, color)| surplus.pay(side, color, -1));
        is_payable
    }

    /// What a marked edge can face: a pose, or the rim on its side. Those with few marks, which keep the island
    /// small, tend to come first.
    fn options(
        &mut self,
        (spot, side, color): (Spot, Side, Color),
        extent: Extent,
        pool: &Pool,
    ) -> Vec<(usize, Result<Pose, Side>)> {
        let stock = self.task.stock;
        let needs = Side::ALL.map(|side| {
            let neighbor =
                Some(self.canvas[self.index(across(spot, side))]).filter(|&pose| pose != Pose::NONE)?;
            Some(stock.edges(neighbor)[side.opposite() as usize].mate())
        });
        let (is_outside, is_full) = (extent.exit(spot).is_some(), extent.spans_board(side, stock.size));
        let has_room = is_full || !extent.rims[side.opposite() as usize];
        if Some(color) == self.frame {
            return Vec::from_iter((is_outside && has_room).then_some((0, Err(side))));
        }
        let mut options = Vec::new();
        let is_frame = |color: Color| self.frame.is_some_and(|frame| frame.name() == color.name());
        for pose in stock.showing(side.opposite(), color.mate()).filter(|_| !(is_outside && is_full)) {
            let copies = pool.copies[pose.class().index()];
            let fits = |(need, color): (&Option<Color>, Color)| {
                need.is_none_or(|need| need == color && !is_frame(color))
            };
            if copies > 0 && needs.iter().zip(stock.edges(pose)).all(fits) {
                options.push((4 * self.marked_sides(pose) + self.random.below(self.noise), Ok(pose)));
            }
        }
        self.spent += 16 + stock.supply(side.opposite(), color.mate());
        let is_owed = pool.surplus.owed(side, color) > 0;
        if is_outside && has_room && stock.rim.is_none() && (is_owed || self.unowed > 0) {
            options.push((if is_owed { 4 } else { 12 } + self.random.below(2 * self.noise), Err(side)));
        }
        options.sort_by_key(|option| option.0);
        options
    }

    fn island(&self, extent: Extent, paid: Vec<(Side, Color)>) -> Island {
        let [[left, right], [top, bottom]] = extent.bounds;
        Island {
            tiles: self.tiles.iter().map(|&([x, y], pose)| ([x - left, y - top], pose)).collect(),
            size: Size::new((right - left + 1) as usize, (bottom - top + 1) as usize),
            rims: extent.rims,
            paid,
        }
    }
}
