//! Growing a board from a tile whose place is not known.
//!
//! A search from a corner tries every tile there. A search from one chosen tile, the anchor, has no such
//! choice to make, but doesn't know where the rim is. It needn't: along each axis the anchor is in the
//! first half of the board or the second, so there is room for half a board on one side or the other.
//! When that room is filled the range is halved again. Nearly all wrong guesses die in the first quarter
//! of the board, so four small searches replace one for every tile.

use std::ops::RangeInclusive;

use crate::grid::Side;

/// An offset from the anchor: columns, then rows.
pub(super) type Spot = [i32; 2];

#[inline]
pub(super) fn across([x, y]: Spot, side: Side) -> Spot {
    [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]][side as usize]
}

/// The least and greatest offset along each axis, the anchor's included.
pub(super) fn bounds(spots: impl IntoIterator<Item = Spot>) -> [[i32; 2]; 2] {
    let widen = |[low, high]: [i32; 2], offset: i32| [low.min(offset), high.max(offset)];
    spots.into_iter().fold([[0, 0]; 2], |[xs, ys], [x, y]| [widen(xs, x), widen(ys, y)])
}

/// What is known along one axis: the anchor's place is one of `first..=last`, on a board of `length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) first: i32,
    last: i32,
    pub(super) length: i32,
}

impl Span {
    pub(super) fn anywhere(length: usize) -> Self {
        Self { first: 0, last: length as i32 - 1, length: length as i32 }
    }

    pub(super) fn at(place: usize, length: usize) -> Self {
        Self { first: place as i32, last: place as i32, length: length as i32 }
    }

    /// The places that are still possible, less one.
    pub(super) fn doubt(self) -> i32 {
        self.last - self.first
    }

    /// The offsets from the anchor that are on the board wherever it is.
    pub(super) fn certain(self) -> RangeInclusive<i32> {
        -self.first..=self.length - 1 - self.last
    }

    /// The offsets from the anchor that may be on the board.
    pub(super) fn possible(self) -> RangeInclusive<i32> {
        -self.last..=self.length - 1 - self.first
    }

    pub(super) fn halves(self) -> [Self; 2] {
        let middle = self.first.midpoint(self.last);
        [Self { last: middle, ..self }, Self { first: middle + 1, ..self }]
    }
}
