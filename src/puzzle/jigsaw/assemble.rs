//! Makes an answer of a board: its picture, and its layout in terms of the tiles as they came.

use super::lattice::Lattice;
use super::mosaic::on_lattice;
use super::{Answer, Error, Layout, Overlap, Picture, Position, Puzzle, uneven};
use crate::engine::seams::Board;
use crate::engine::tiles::Placed;
use crate::grid::Size;

impl Puzzle {
    /// The answer for `board`, whose tiles all lie in one shape. It has no doubts.
    pub(super) fn assemble(&self, board: Board, overlap: usize) -> Result<Answer, Error> {
        let sources = self.pictures();
        let laid = |cell: &Option<_>| {
            cell.map(|placed: Placed| sources[placed.tile.index()].turned(placed.orientation))
        };
        let tiles: Vec<_> = board.cells.iter().map(laid).collect();
        let sizes = tiles.iter().flatten().map(Picture::size);
        let tile = sizes.max_by_key(|size| size.cells()).expect("a board has a tile");
        let lattice = Lattice { board: board.size, tile, overlap };
        let mut positions = on_lattice(&board, lattice, self.tiles.len());
        let picture = if self.uneven.is_some() {
            let (picture, corners) = uneven::join(&tiles.iter().flatten().collect::<Vec<_>>(), board.size)?;
            for (placed, (x, y)) in board.cells.iter().flatten().zip(corners) {
                positions[placed.tile.index()] = Position { x, y };
            }
            picture
        } else {
            lattice.join(&tiles.iter().map(Option::as_ref).collect::<Vec<_>>())?
        };
        let shows = |(cell, tile): (usize, &Option<Picture>)| {
            tile.as_ref().is_none_or(|tile| picture.part(lattice.corner(cell), lattice.tile) == *tile)
        };
        let exact = overlap > 0 && tiles.iter().enumerate().all(shows);
        Ok(self.undoubted(board, picture, tile, Overlap { x: overlap, y: overlap }, positions, exact))
    }

    /// The answer with these parts, and no doubts.
    pub(super) fn undoubted(
        &self,
        mut board: Board,
        picture: Picture,
        tile: Size,
        overlaps: Overlap,
        positions: Vec<Position>,
        exact: bool,
    ) -> Answer {
        for placed in board.cells.iter_mut().flatten() {
            placed.orientation = self.first_turns[placed.tile.index()].then(placed.orientation);
        }
        Answer {
            picture,
            tile,
            overlap: overlaps.x.min(overlaps.y),
            overlaps,
            exact,
            confidence: 1.0,
            probably_wrong: false,
            try_rotate: false,
            try_flips: false,
            layout: Layout(board),
            positions,
            doubtful_seams: Vec::new(),
        }
    }
}
