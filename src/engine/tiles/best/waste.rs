//! A lower bound on the mismatches of a board, from the sides that can still pair off.
//!
//! A side is wasted once it lies in a mismatch or on a free rim. The others of a color can match as often as
//! they have mates, and no more. A frame counts as one more side for each place on the rim.

use super::super::problem::Color;
use super::super::stock::{Pose, Stock};
use crate::grid::Side;

pub(super) struct Waste {
    is_upright: bool,
    /// The sides that aren't wasted, by kind.
    sides: Vec<i32>,
    /// The edges to match, less the pairs that those sides make.
    shortage: i32,
}

impl Waste {
    pub(super) fn new(stock: &Stock) -> Self {
        let (size, is_upright) = (stock.size, stock.ways == 1);
        let framed = stock.rim.map_or(0, |_| size.perimeter());
        let shortage = (size.inner_edges() + framed) as i32;
        let mut waste =
            Self { is_upright, sides: vec![0; 2 * stock.names * if is_upright { 4 } else { 1 }], shortage };
        for class in stock.classes() {
            for (side, color) in Side::ALL.into_iter().zip(stock.edges(Pose::upright(class))) {
                waste.add(side, color, stock.members(class).len() as i32);
            }
        }
        stock.rim.inspect(|rim| waste.add(Side::Top, rim.mate(), framed as i32));
        waste
    }

    pub(super) fn bound(&self) -> usize {
        self.shortage.max(0) as usize
    }

    /// Wastes a side for a `count` of -1, and takes that back for 1.
    pub(super) fn add(&mut self, side: Side, color: Color, count: i32) {
        let kind = |side: Side, color: Color| {
            if self.is_upright { 4 * color.index() + side as usize } else { color.index() }
        };
        let (own, mate) = (kind(side, color), kind(side.opposite(), color.mate()));
        let pairs = |sides: &[i32]| if own == mate { sides[own] / 2 } else { sides[own].min(sides[mate]) };
        self.shortage += pairs(&self.sides);
        self.sides[own] += count;
        self.shortage -= pairs(&self.sides);
    }
}
