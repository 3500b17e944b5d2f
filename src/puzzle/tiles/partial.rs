//! A layout that may have empty cells.

use super::{Layout, Placement};
use crate::engine::tiles::{Placed, TileId};
use crate::grid::Size;

/// How an empty cell is written.
pub(crate) const EMPTY: &str = "-";
/// The remedy for one in a board that must be full.
pub(crate) const FILL_OR_SCORE: &str =
    "fill every cell; for TetraVex and edges, ‹best› scores a board that isn't full";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Partial {
    pub(crate) size: Size,
    /// Row by row.
    pub(crate) cells: Vec<Option<Placement>>,
}

impl From<&Layout> for Partial {
    fn from(layout: &Layout) -> Self {
        Self { size: layout.size(), cells: layout.cells().iter().copied().map(Some).collect() }
    }
}

impl Partial {
    /// The layout, if no cell is empty.
    pub(crate) fn full(self) -> Option<Layout> {
        Layout::new(self.size, self.cells.into_iter().collect::<Option<_>>()?)
    }

    /// The board, if it has the right size and uses no tile twice; or else what is wrong.
    /// `numbers` are those of the tiles in file order, and `noun` is what the kind calls one.
    pub(crate) fn board(
        &self,
        size: Size,
        noun: &str,
        numbers: impl Iterator<Item = u32>,
    ) -> Result<Vec<Option<Placed>>, String> {
        if self.size != size {
            return Err(format!("the answer is a {} board, and the puzzle's is {size}", self.size));
        }
        let mut tiles: Vec<(u32, TileId, Option<usize>)> =
            numbers.zip(0..).map(|(number, tile)| (number, TileId(tile), None)).collect();
        tiles.sort_unstable();
        let (mut repeat, mut board) = (None, vec![None; self.cells.len()]);
        for (cell, placement) in self.cells.iter().enumerate() {
            let Some(Placement { tile: number, orientation }) = *placement else { continue };
            let Ok(index) = tiles.binary_search_by_key(&number, |tile| tile.0) else {
                return Err(format!(
                    "there is no {noun} {number}, which the answer has at {}",
                    size.place(cell)
                ));
            };
            repeat = repeat.or(tiles[index].2.replace(cell).map(|earlier| (number, earlier, cell)));
            board[cell] = Some(Placed { tile: tiles[index].1, orientation });
        }
        match repeat.zip(tiles.iter().find(|tile| tile.2.is_none())) {
            None => Ok(board),
            Some(((number, earlier, cell), unused)) => Err(format!(
                "{noun} {number} is used twice, at {} and at {}, and {noun} {} is unused",
                size.place(earlier),
                size.place(cell),
                unused.0
            )),
        }
    }
}
