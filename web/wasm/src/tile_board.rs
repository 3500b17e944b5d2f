//! Tiles as the page draws them, and the seams of a partly filled board that don't match.

use ninefold::tiles::Fix;
use ninefold::{Size, edges};
use serde::Serialize;
use tsify::Tsify;

use crate::Problem;
use crate::play::Placed;

/// The most tiles that are drawn.
pub const MAX_TILES: usize = 256;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TileBoard {
    pub width: usize,
    pub height: usize,
    /// Each tile clockwise from the top.
    pub tiles: Vec<[Edge; 4]>,
    pub may_turn: bool,
    #[tsify(type = "Edge | null")]
    pub frame: Option<Edge>,
    pub clues: Vec<Placed>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct Edge {
    pub color: u32,
    #[tsify(type = "0 | 1 | null")]
    pub half: Option<u8>,
    pub label: String,
}

impl Edge {
    fn meets(&self, other: &Self) -> bool {
        self.color == other.color && (self.half.is_none() || self.half != other.half)
    }
}

impl From<edges::Edge> for Edge {
    fn from(edges::Edge { color, half, label, .. }: edges::Edge) -> Self {
        Self { color, half, label }
    }
}

pub fn clues(size: Size, fixes: impl Iterator<Item = Fix>) -> Vec<Placed> {
    fixes.map(|fix| Placed::of((fix.row() - 1) * size.width + fix.column() - 1, fix.placement())).collect()
}

impl TileBoard {
    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// What lies in each cell.
    pub fn cells(&self, placed: &[Placed]) -> Result<Vec<Option<Placed>>, Problem> {
        let mut cells = vec![None; self.tiles.len()];
        for &placed in placed {
            let is_known = (placed.tile as usize) < self.tiles.len() && placed.turns < 4;
            let cell = cells.get_mut(placed.cell).filter(|cell| is_known && cell.is_none());
            *cell.ok_or_else(|| Problem::misuse("a tile is placed where none can be"))? = Some(placed);
        }
        Ok(cells)
    }

    /// The cells above, right of, below and left of this one.
    fn around(&self, cell: usize) -> [Option<usize>; 4] {
        let (column, row) = (cell % self.width, cell / self.width);
        [
            (row > 0).then(|| cell - self.width),
            (column + 1 < self.width).then(|| cell + 1),
            (row + 1 < self.height).then(|| cell + self.width),
            (column > 0).then(|| cell - 1),
        ]
    }

    pub fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.around(cell).into_iter().flatten()
    }

    pub fn clashes(&self, cells: &[Option<Placed>]) -> Vec<[bool; 4]> {
        let edge = |cell: usize, side: usize| {
            cells[cell]
                .map(|placed| &self.tiles[placed.tile as usize][(side + 4 - usize::from(placed.turns)) % 4])
        };
        let clashes = |cell: usize, side: usize| {
            let own = edge(cell, side)?;
            Some(match self.around(cell)[side] {
                Some(other) => !own.meets(edge(other, side + 2)?),
                None => own != self.frame.as_ref()?,
            })
        };
        (0..cells.len()).map(|cell| std::array::from_fn(|side| clashes(cell, side) == Some(true))).collect()
    }
}
