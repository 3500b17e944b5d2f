//! Cuts a picture into tiles and shuffles them.

use super::lattice::Lattice;
use super::puzzle::orientations;
use super::{Error, Layout, Picture};
use crate::engine::seams::Board;
use crate::engine::tiles::{Placed, TileId};
use crate::grid::Size;
use crate::random::{Seed, SeededRng};

/// How a picture is cut, and what may then happen to a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// A tile's size in pixels.
    pub tile: Size,
    /// The pixels that neighbors share.
    pub overlap: usize,
    /// Turn tiles: by quarters if they are square, else by halves.
    pub rotate: bool,
    /// Mirror tiles, left to right and top to bottom.
    pub flips: bool,
}

impl Cut {
    /// Upright tiles of this size that don't overlap.
    pub fn new(tile: Size) -> Self {
        Self { tile, overlap: 0, rotate: false, flips: false }
    }
}

/// A picture in pieces.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shuffled {
    /// The tiles, in their new order.
    pub tiles: Vec<Picture>,
    /// How to put them back.
    pub layout: Layout,
    /// The pixels that whole tiles cover, from the top left. The rest is cropped.
    pub covered: Size,
}

impl Shuffled {
    /// One picture of all the tiles side by side, in the board's shape.
    ///
    /// # Errors
    /// If that is over the limit on size, or the tiles were changed and no longer fill the board.
    pub fn sheet(&self) -> Result<Picture, Error> {
        let board = self.layout.size();
        let shape = |tile: &Picture| (tile.size(), tile.color());
        if self.tiles.len() != board.cells()
            || self.tiles.iter().any(|tile| shape(tile) != shape(&self.tiles[0]))
        {
            return Err(Error::new(
                "the tiles no longer fill the board",
                "make the sheet before changing them",
            ));
        }
        let lattice = Lattice { board, tile: self.tiles[0].size(), overlap: 0 };
        lattice.join(&self.tiles.iter().map(Some).collect::<Vec<_>>())
    }
}

/// Cuts `picture` and shuffles the tiles. A seed gives the same puzzle on every platform and in every
/// release.
///
/// # Errors
/// If no tile fits, the overlap is as large as a tile, or there would be too many tiles.
pub fn generate(picture: &Picture, cut: &Cut, seed: Seed) -> Result<Shuffled, Error> {
    let lattice = Lattice::within(picture.size(), cut.tile, cut.overlap)?;
    let mut rng = SeededRng::new(seed);
    let cells = rng.permutation(lattice.board.cells());
    let ways = orientations(cut.tile, cut.rotate, cut.flips);
    let (mut board, mut tiles) = (Board::empty(lattice.board), Vec::new());
    for (tile, cell) in (0..).map(TileId).zip(cells) {
        let way = rng.pick(&ways);
        tiles.push(picture.part(lattice.corner(cell), cut.tile).turned(way));
        board.cells[cell] = Some(Placed { tile, orientation: way.inverse() });
    }
    Ok(Shuffled { tiles, layout: Layout(board), covered: lattice.picture_size() })
}
