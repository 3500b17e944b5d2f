//! The partly filled board. It is drawn around the anchor, so it is twice the board's size.

use super::super::problem::Edges;
use super::super::span::{Span, Spot, across};
use super::super::stock::Pose;
use super::super::surplus::Surplus;
use super::super::task::{Facing, Task};
use crate::grid::Side;

#[derive(Clone)]
pub(super) struct Canvas<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) spans: [Span; 2],
    pub(super) copies: Vec<u32>,
    surplus: Surplus,
    poses: Vec<Pose>,
    origin: i32,
    stride: i32,
    /// The tiles placed, in order, each with a bit for every side that it paid to the rim.
    placed: Vec<(Spot, u8)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(task: &'a Task<'a>, spans: [Span; 2]) -> Self {
        // One more cell all round lets every cell look at its neighbors.
        let [(left, width), (top, height)] =
            spans.map(Span::possible).map(|range| (1 - range.start(), range.end() - range.start() + 3));
        let mut canvas = Self {
            task,
            spans,
            copies: task.copies.clone(),
            surplus: task.surplus.clone(),
            poses: vec![Pose::NONE; (width * height) as usize],
            origin: top * width + left,
            stride: width,
            placed: Vec::with_capacity(task.empty_cells),
        };
        for (cell, &clue) in task.fixed.iter().enumerate().filter(|&(_, &pose)| pose != Pose::NONE) {
            let index = canvas.index(canvas.spot_of(cell));
            canvas.poses[index] = clue;
        }
        canvas
    }

    /// Where a cell of the board is, once the anchor's place is known.
    pub(super) fn spot_of(&self, cell: usize) -> Spot {
        let width = self.task.stock.size.width;
        [(cell % width) as i32 - self.spans[0].first, (cell / width) as i32 - self.spans[1].first]
    }

    #[inline]
    fn index(&self, [x, y]: Spot) -> usize {
        (self.origin + y * self.stride + x) as usize
    }

    #[inline]
    pub(super) fn at(&self, spot: Spot) -> Pose {
        self.poses[self.index(spot)]
    }

    /// Whether a spot is empty, and on the board wherever the anchor is.
    #[inline]
    pub(super) fn needs_tile(&self, spot: Spot) -> bool {
        (0..2).all(|axis| self.spans[axis].certain().contains(&spot[axis])) && self.at(spot) == Pose::NONE
    }

    pub(super) fn tiles_placed(&self) -> usize {
        self.placed.len()
    }

    #[inline]
    fn is_rim(&self, spot: Spot, side: Side) -> bool {
        let axis = 1 - side as usize % 2;
        !self.spans[axis].possible().contains(&across(spot, side)[axis])
    }

    #[inline]
    fn facing(&self, spot: Spot, side: Side) -> Facing {
        match self.at(across(spot, side)) {
            Pose::NONE if self.is_rim(spot, side) => self.task.stock.rim.map_or(Facing::Rim, Facing::Color),
            Pose::NONE => Facing::Cell,
            neighbor => Facing::Color(self.task.stock.edges(neighbor)[side.opposite() as usize].mate()),
        }
    }

    /// Adds to `fits` the poses that can go on `spot`, up to `limit` of them. Returns the poses looked at.
    pub(super) fn candidates(&mut self, spot: Spot, limit: usize, fits: &mut Vec<Pose>) -> usize {
        let (task, stock) = (self.task, self.task.stock);
        let facings = Side::ALL.map(|side| self.facing(spot, side));
        let rim_sides = (0..4).fold(0, |sides, side| sides | u8::from(facings[side] == Facing::Rim) << side);
        let known = Side::ALL.into_iter().filter_map(|side| match facings[side as usize] {
            Facing::Color(color) => Some((side, color)),
            _ => None,
        });
        let mut looked_at = 0;
        let is_fit = |&pose: &Pose| {
            looked_at += 1;
            let edges = stock.edges(pose);
            self.copies[pose.class().index()] > 0
                && (0..4).all(|side| task.allows(facings[side], edges[side]))
                && (rim_sides == 0 || self.can_pay(edges, rim_sides))
        };
        match known.min_by_key(|&(side, color)| stock.supply(side, color)) {
            Some((side, color)) => fits.extend(stock.showing(side, color).filter(is_fit).take(limit)),
            None => fits.extend(stock.poses().filter(is_fit).take(limit)),
        }
        looked_at
    }

    fn can_pay(&mut self, edges: Edges, sides: u8) -> bool {
        self.pay(edges, sides, 1);
        let is_payable = self.surplus.is_payable();
        self.pay(edges, sides, -1);
        is_payable
    }

    fn pay(&mut self, edges: Edges, sides: u8, copies: i32) {
        for side in Side::ALL.into_iter().filter(|&side| sides >> side as u8 & 1 == 1) {
            self.surplus.pay(side, edges[side as usize], copies);
        }
    }

    pub(super) fn place(&mut self, spot: Spot, pose: Pose) {
        let pays = |side| self.task.stock.rim.is_none() && self.is_rim(spot, side);
        let sides = Side::ALL.into_iter().fold(0, |sides, side| sides | u8::from(pays(side)) << side as u8);
        self.pay(self.task.stock.edges(pose), sides, 1);
        self.copies[pose.class().index()] -= 1;
        let index = self.index(spot);
        self.poses[index] = pose;
        self.placed.push((spot, sides));
    }

    /// Takes back all but the first `tiles` that were placed.
    pub(super) fn take_back_to(&mut self, tiles: usize) {
        while self.placed.len() > tiles {
            let (spot, sides) = self.placed.pop().expect("a tile is placed");
            let index = self.index(spot);
            let pose = std::mem::replace(&mut self.poses[index], Pose::NONE);
            self.copies[pose.class().index()] += 1;
            self.pay(self.task.stock.edges(pose), sides, -1);
        }
    }

    /// Adds the full board to `board`, row by row.
    pub(super) fn append_board(&self, board: &mut Vec<Pose>) {
        let size = self.task.stock.size;
        for row in 0..size.height {
            board.extend(&self.poses[self.index(self.spot_of(row * size.width))..][..size.width]);
        }
    }
}
