//! What the tile search is given: a board, tiles with four colors each, and one rule, that a color meets its mate.

use crate::grid::{Orientation, Size};

/// The color of one side of a tile. It carries its mate in its low bits, so matching needs no table.
///
/// ```text
///  31                 2   1        0
/// | name                | is half | which half |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Color(u32);

impl Color {
    pub(crate) const MAX_NAME: u32 = 999_999_999;

    /// A color that meets itself.
    pub(crate) const fn plain(name: u32) -> Self {
        Self(name << 2)
    }

    /// One of two colors that meet each other, as a head meets a tail.
    pub(crate) const fn half(name: u32, second: bool) -> Self {
        Self(name << 2 | 2 | second as u32)
    }

    pub(crate) const fn mate(self) -> Self {
        Self(self.0 ^ (self.0 >> 1 & 1))
    }

    pub(crate) const fn name(self) -> u32 {
        self.0 >> 2
    }

    /// A number that is different for each color.
    pub(crate) const fn code(self) -> u32 {
        self.0
    }

    pub(super) const fn with_name(self, name: u32) -> Self {
        Self(name << 2 | self.0 & 3)
    }

    /// A place in a table with two entries a name. No name may be both plain and in halves.
    pub(super) const fn index(self) -> usize {
        (self.name() << 1 | self.0 & 1) as usize
    }
}

/// A tile's colors, clockwise from the top.
pub(crate) type Edges = [Color; 4];

/// The edges after some clockwise quarter turns.
#[inline]
pub(super) fn turned(edges: Edges, turns: u8) -> Edges {
    let at = |side: usize| edges[(side + 4 - usize::from(turns)) % 4];
    [at(0), at(1), at(2), at(3)]
}

/// A tile's place in the input, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TileId(pub(crate) u32);

impl TileId {
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A tile as it lies in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Placed {
    pub(crate) tile: TileId,
    pub(crate) orientation: Orientation,
}

impl Placed {
    /// The tile after it is laid in `orientation` from how it lies now.
    pub(crate) const fn then(self, orientation: Orientation) -> Self {
        Self { orientation: self.orientation.then(orientation), ..self }
    }
}

/// A tile for each cell, row by row.
pub(crate) type Board = Vec<Placed>;

/// What may be done to a tile.
#[derive(Clone, Debug)]
pub(crate) enum Freedom {
    Upright,
    Turning,
    /// Turning and mirroring. This holds each tile's edges once it is mirrored left to right.
    Flipping(Vec<Edges>),
}

/// A clue: this tile lies in this cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub(crate) cell: usize,
    pub(crate) placed: Placed,
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) size: Size,
    /// As many as the board has cells.
    pub(crate) tiles: Vec<Edges>,
    pub(crate) freedom: Freedom,
    /// The color that every side on the rim must show. It may occur inside too.
    pub(crate) rim: Option<Color>,
    /// No two share a cell or a tile.
    pub(crate) clues: Vec<Clue>,
}

impl Problem {
    pub(crate) fn new(size: Size, tiles: Vec<Edges>, freedom: Freedom) -> Self {
        debug_assert_eq!(size.cells(), tiles.len());
        Self { size, tiles, freedom, rim: None, clues: Vec::new() }
    }

    /// The ways that a tile may lie.
    pub(crate) fn orientations(&self) -> impl Iterator<Item = Orientation> + Clone + use<> {
        Orientation::first(self.orientation_count())
    }

    pub(crate) fn orientation_count(&self) -> usize {
        match self.freedom {
            Freedom::Upright => 1,
            Freedom::Turning => 4,
            Freedom::Flipping(_) => 8,
        }
    }

    /// The colors that a placed tile shows.
    #[inline]
    pub(crate) fn edges(&self, Placed { tile, orientation }: Placed) -> Edges {
        let edges = match &self.freedom {
            Freedom::Flipping(mirrored) if orientation.is_flipped() => mirrored[tile.index()],
            _ => self.tiles[tile.index()],
        };
        turned(edges, orientation.turns())
    }

    /// Every color that the problem mentions.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> {
        let mirrored = match &self.freedom {
            Freedom::Flipping(mirrored) => mirrored.as_slice(),
            _ => &[],
        };
        self.tiles.iter().chain(mirrored).flatten().copied().chain(self.rim)
    }
}
