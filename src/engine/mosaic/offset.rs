//! How one tile lies from another.

use std::ops::{Add, Sub};

use crate::engine::seams::Seam;
use crate::engine::tiles::{Placed, TileId};
use crate::grid::{Orientation, Side, Size};

pub(super) const QUARTER: Orientation = Orientation::new(1, false);

/// Pixels to the right and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Offset {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Offset {
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(super) fn of(size: Size) -> Self {
        Self::new(size.width as i32, size.height as i32)
    }

    /// One pixel that way.
    pub(super) fn toward(side: Side) -> Self {
        Self::new(0, -1).turned(Orientation::new(side as u8, false))
    }

    /// The offset once the whole picture lies this way.
    pub(super) fn turned(self, way: Orientation) -> Self {
        let mirrored = Self::new(if way.is_flipped() { -self.x } else { self.x }, self.y);
        (0..way.turns()).fold(mirrored, |Self { x, y }, _| Self::new(-y, x))
    }

    pub(super) fn is_across(self) -> bool {
        self.x.abs() > self.y.abs()
    }

    /// The side that it mostly points to.
    pub(super) fn side(self) -> Side {
        match (self.is_across(), self.x > 0, self.y > 0) {
            (true, true, _) => Side::Right,
            (true, false, _) => Side::Left,
            (false, _, true) => Side::Bottom,
            (false, _, false) => Side::Top,
        }
    }

    /// The longer of its two parts.
    pub(super) fn step(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    /// The shorter of its two parts.
    pub(super) fn drift(self) -> i32 {
        self.x.abs().min(self.y.abs())
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Offset {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// The turn that brings `side` to the bottom.
pub(super) fn facing_down(side: Side) -> Orientation {
    Orientation::new(6 - side as u8, false)
}

/// An upright host, one of its sides, and the guest there.
pub(super) type Meeting = (usize, Side, Placed);

/// A seam of a board, as its host sees it.
pub(super) fn meeting(Seam { side, host, guest, .. }: Seam) -> Meeting {
    let undo = host.orientation.inverse();
    (
        host.tile.index(),
        Offset::toward(side).turned(undo).side(),
        Placed { orientation: guest.orientation.then(undo), ..guest },
    )
}

/// The side of a guest, lying this way, that meets `side` of its host.
pub(super) fn guest_side(side: Side, guest: Orientation) -> Side {
    Offset::toward(side.opposite()).turned(guest.inverse()).side()
}

pub(super) fn placed(tile: usize, orientation: Orientation) -> Placed {
    Placed { tile: TileId(tile as u32), orientation }
}

/// How a tile lies, and where, in the frame of an upright tile at the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Pose {
    pub(super) way: Orientation,
    pub(super) at: Offset,
}

impl Pose {
    /// This pose in the frame in which the upright tile has the pose `outer`.
    pub(super) fn within(self, outer: Self) -> Self {
        Self { way: self.way.then(outer.way), at: outer.at + self.at.turned(outer.way) }
    }

    /// The pose of the upright tile, as this one sees it.
    pub(super) fn inverse(self) -> Self {
        let way = self.way.inverse();
        Self { way, at: Offset::default() - self.at.turned(way) }
    }

    /// This pose, as a tile with the pose `host` sees it.
    pub(super) fn seen_from(self, host: Self) -> Self {
        self.within(host.inverse())
    }
}

/// The middle one of some numbers, or the lower of two.
pub(super) fn median<T: PartialOrd + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    quantile(values, 0.5)
}

pub(super) fn quantile<T: PartialOrd + Copy>(values: impl Iterator<Item = T>, share: f32) -> Option<T> {
    let mut values: Vec<_> = values.filter(|value| value.partial_cmp(value).is_some()).collect();
    let rank = (values.len().checked_sub(1)? as f32 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, |a, b| a.partial_cmp(b).expect("all are numbers")).1)
}
