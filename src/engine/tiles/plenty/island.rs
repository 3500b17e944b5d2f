//! An island: tiles that hang together by their marked edges, and show only the ground to the rest of the board.

use super::super::problem::Color;
use super::super::span::Spot;
use super::super::stock::Pose;
use super::super::surplus::Surplus;
use crate::grid::{Side, Size};

pub(super) struct Island {
    /// By their offset from the top left corner of its bounding box.
    pub(super) tiles: Vec<(Spot, Pose)>,
    pub(super) size: Size,
    /// The sides of that box that must lie on the rim, and the marked edges that do.
    pub(super) rims: [bool; 4],
    pub(super) paid: Vec<(Side, Color)>,
}

/// The tiles that are in no island, and what they owe the rim.
#[derive(Clone)]
pub(super) struct Pool {
    pub(super) copies: Vec<u32>,
    pub(super) surplus: Surplus,
}

impl Pool {
    /// Takes an island's tiles out; or with `copies` -1, puts them back.
    pub(super) fn take(&mut self, island: &Island, copies: i32) {
        for (_, pose) in &island.tiles {
            let left = &mut self.copies[pose.class().index()];
            *left = left.wrapping_add_signed(-copies);
        }
        island.paid.iter().for_each(|&(side, color)| self.surplus.pay(side, color, copies));
    }
}

/// The least and greatest offset of a growing island along each axis, and its sides that are on the rim.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) bounds: [[i32; 2]; 2],
    pub(super) rims: [bool; 4],
}

impl Extent {
    /// The side by which a spot lies outside.
    pub(super) fn exit(&self, [x, y]: Spot) -> Option<Side> {
        let [[left, right], [top, bottom]] = self.bounds;
        [y < top, x > right, y > bottom, x < left]
            .iter()
            .position(|&is_out| is_out)
            .map(|side| Side::ALL[side])
    }

    pub(super) fn is_beyond_rim(&self, spot: Spot) -> bool {
        self.exit(spot).is_some_and(|side| self.rims[side as usize])
    }

    pub(super) fn spans_board(&self, side: Side, size: Size) -> bool {
        let axis = 1 - side as usize % 2;
        (self.bounds[axis][1] - self.bounds[axis][0] + 1) as usize == [size.width, size.height][axis]
    }

    pub(super) fn with(mut self, spot: Spot) -> Self {
        self.bounds =
            [0, 1].map(|axis| [self.bounds[axis][0].min(spot[axis]), self.bounds[axis][1].max(spot[axis])]);
        self
    }
}
