//! Grid geometry: sizes, the sides of a cell, and the eight ways that a square can lie.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::text::ReadError;

/// A width and a height, written `WxH`, or `N` for a square.
///
/// ```
/// assert_eq!("6x4".parse(), Ok(ninefold::Size::new(6, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub(crate) const fn cells(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// The number of cell sides on the rim.
    pub(crate) const fn perimeter(self) -> usize {
        2 * (self.width + self.height)
    }

    /// The number of pairs of touching cells.
    pub(crate) const fn inner_edges(self) -> usize {
        2 * self.cells() - self.width - self.height
    }

    /// Each pair of touching cells, as the first, its side, and the second.
    pub(crate) fn seams(self) -> impl Iterator<Item = (usize, Side, usize)> {
        let seam = move |cell, side| Some((cell, side, self.neighbor(cell, side)?));
        (0..self.cells()).flat_map(move |cell| [seam(cell, Side::Right), seam(cell, Side::Bottom)]).flatten()
    }

    /// The cell across `side` from `cell`, with cells numbered row by row.
    pub(crate) fn neighbor(self, cell: usize, side: Side) -> Option<usize> {
        match side {
            Side::Top => cell.checked_sub(self.width),
            Side::Right => (cell % self.width + 1 < self.width).then_some(cell + 1),
            Side::Bottom => Some(cell + self.width).filter(|&below| below < self.cells()),
            Side::Left => (!cell.is_multiple_of(self.width)).then(|| cell - 1),
        }
    }

    /// A cell as people count it: "row 2, column 3".
    pub(crate) fn place(self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.width + 1, cell % self.width + 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let length = |digits: &str| digits.trim().parse::<u32>().ok().filter(|&n| n > 0).map(|n| n as usize);
        match (length(width), length(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(ReadError::new("this is not a size", "write WxH, such as 6x4, or N for a square")),
        }
    }
}

/// A side of a cell or tile, clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }
}

/// How a tile lies: mirrored left to right or not, and then turned clockwise.
/// It is written as its turns, with an `f` after them if it is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Orientation {
    flipped: bool,
    turns: u8,
}

impl Orientation {
    /// Neither mirrored nor turned.
    pub const UPRIGHT: Self = Self::new(0, false);

    /// Mirrored first if `flipped`, then turned by `turns` clockwise quarters, modulo 4.
    pub const fn new(turns: u8, flipped: bool) -> Self {
        Self { flipped, turns: turns % 4 }
    }

    /// Clockwise quarter turns, from 0 to 3.
    pub const fn turns(self) -> u8 {
        self.turns
    }

    /// Whether the tile is mirrored left to right before it is turned.
    pub const fn is_flipped(self) -> bool {
        self.flipped
    }

    /// The first `count` orientations: 1 is upright alone, 4 adds the turns, 8 the mirror images.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(|index| Self::new(index, index >= 4))
    }

    /// The place in the order of [`Self::first`].
    pub(crate) const fn index(self) -> usize {
        self.turns as usize + 4 * self.flipped as usize
    }

    /// This orientation, and then `next`.
    pub(crate) const fn then(self, next: Self) -> Self {
        let turns = if next.flipped { 4 - self.turns } else { self.turns };
        Self::new(turns + next.turns, self.flipped != next.flipped)
    }

    pub(crate) const fn inverse(self) -> Self {
        if self.flipped { self } else { Self::new(4 - self.turns, false) }
    }

    /// The size that a grid has once it lies this way.
    pub(crate) const fn size_of(self, size: Size) -> Size {
        if self.turns % 2 == 1 { Size::new(size.height, size.width) } else { size }
    }

    /// Where a cell of a grid goes when the grid is laid this way. Both are numbered row by row.
    pub(crate) const fn move_cell(self, size: Size, cell: usize) -> usize {
        let Size { width, height } = size;
        let (x, y) = (cell % width, cell / width);
        let x = if self.flipped { width - 1 - x } else { x };
        match self.turns {
            0 => y * width + x,
            1 => x * height + (height - 1 - y),
            2 => (height - 1 - y) * width + (width - 1 - x),
            _ => (width - 1 - x) * height + y,
        }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.turns, if self.flipped { "f" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orientations_compose_as_their_cell_moves_do() {
        let size = Size::new(3, 2);
        for a in Orientation::first(8) {
            assert_eq!(a.then(a.inverse()), Orientation::UPRIGHT);
            for b in Orientation::first(8) {
                for cell in 0..size.cells() {
                    let in_two_steps = b.move_cell(a.size_of(size), a.move_cell(size, cell));
                    assert_eq!(a.then(b).move_cell(size, cell), in_two_steps);
                }
            }
        }
    }

    #[test]
    fn a_clockwise_turn_takes_the_top_left_corner_to_the_top_right() {
        assert_eq!(Orientation::new(1, false).move_cell(Size::new(3, 2), 0), 1);
    }
}
