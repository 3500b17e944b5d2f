//! Where tiles lie in a picture: cutting it into them, and joining them into it.

use super::metadata::Metadata;
use super::picture::Point;
use super::{Error, Picture};
use crate::grid::Size;

/// Where the tiles of a board lie in its picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub(super) board: Size,
    pub(super) tile: Size,
    pub(super) overlap: usize,
}

impl Lattice {
    /// The most tiles in a puzzle.
    pub(super) const MAX_TILES: usize = 50_000;

    /// As many whole tiles as fit in a picture.
    pub(super) fn within(picture: Size, tile: Size, overlap: usize) -> Result<Self, Error> {
        Self::check_overlap(tile, overlap)?;
        Self::check_tile(picture, tile)?;
        let count = |length: usize, tile: usize| (length - overlap) / (tile - overlap);
        let board = Size::new(count(picture.width, tile.width), count(picture.height, tile.height));
        Self::check_count(board.cells())?;
        if board.cells().saturating_mul(tile.cells()) > Picture::MAX_PIXELS {
            let cause = format!("the tiles are over the limit of {} pixels in all", Picture::MAX_PIXELS);
            return Err(Error::new(cause, "give a smaller ‹overlap›"));
        }
        Ok(Self { board, tile, overlap })
    }

    pub(super) fn check_tile(picture: Size, tile: Size) -> Result<(), Error> {
        if tile.width <= picture.width && tile.height <= picture.height {
            return Ok(());
        }
        let cause = format!("a tile of {tile} pixels is larger than the picture, which is {picture}");
        Err(Error::new(cause, "give a smaller ‹tile›"))
    }

    pub(super) fn check_overlap(tile: Size, overlap: usize) -> Result<(), Error> {
        if overlap < tile.width.min(tile.height) {
            return Ok(());
        }
        let cause = format!("tiles of {tile} pixels can't overlap by {overlap}");
        Err(Error::new(cause, "give an ‹overlap› that is less than a tile's width and height"))
    }

    pub(super) fn check_count(tiles: usize) -> Result<(), Error> {
        if tiles <= Self::MAX_TILES {
            return Ok(());
        }
        Err(Error::new(
            format!("{tiles} tiles are over the limit of {}", Self::MAX_TILES),
            "use larger tiles",
        ))
    }

    pub(super) fn corner(self, cell: usize) -> Point {
        let (column, row) = (cell % self.board.width, cell / self.board.width);
        (column * (self.tile.width - self.overlap), row * (self.tile.height - self.overlap))
    }

    pub(super) fn picture_size(self) -> Size {
        let (x, y) = self.corner(self.board.cells() - 1);
        Size::new(x + self.tile.width, y + self.tile.height)
    }

    /// The tiles of `picture`, row by row.
    pub(super) fn cut(self, picture: &Picture) -> Vec<Picture> {
        (0..self.board.cells()).map(|cell| picture.part(self.corner(cell), self.tile)).collect()
    }

    /// The picture that the tiles make, of which there is one at least. An overlap is split down its middle,
    /// as noise is worst at a tile's edge.
    pub(super) fn join(self, cells: &[Option<&Picture>]) -> Result<Picture, Error> {
        let tiles =
            || cells.iter().enumerate().filter_map(|(cell, tile)| Some((self.corner(cell), (*tile)?)));
        let color = tiles().next().expect("a board has a tile").1.color();
        let mut picture = Picture::blank(self.picture_size(), color)?;
        picture.metadata = Metadata::shared_by(cells.iter().flatten().map(|tile| &tile.metadata));
        tiles().for_each(|(corner, tile)| picture.paste(corner, tile));
        if self.overlap > 1 {
            for ((x, y), tile) in tiles() {
                let [left, top] = [x, y].map(|start| if start == 0 { 0 } else { self.overlap / 2 });
                let rest = Size::new(self.tile.width - left, self.tile.height - top);
                picture.paste((x + left, y + top), &tile.part((left, top), rest));
            }
        }
        Ok(picture)
    }
}
