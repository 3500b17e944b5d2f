//! The photos of a puzzle, and the picture that a board of them makes.

use super::picture::{Picture, Style};
use crate::engine::tiles::{Freedom, Placed, Problem, TileId};
use crate::grid::{Orientation, Size};
use crate::puzzle::tiles::strips::Strips;

/// The cells of all photos together.
pub(super) const MAX_CELLS: usize = 25_000_000;

#[derive(Clone, Debug)]
pub(super) struct Album {
    /// The width and height of a photo.
    pub(super) side: usize,
    pub(super) overlap: usize,
    pub(super) flips: bool,
    /// The photos one after another, each row by row.
    pub(super) cells: Vec<u32>,
    /// A label for each photo, or none at all.
    pub(super) labels: Vec<u32>,
    pub(super) style: Style,
}

/// The cells of a rectangle that starts at `corner`, in a grid that is `width` wide.
pub(super) fn part(cells: &[u32], width: usize, corner: usize, size: Size) -> Vec<u32> {
    (0..size.height).flat_map(|row| &cells[corner + row * width..][..size.width]).copied().collect()
}

impl Album {
    pub(super) fn len(&self) -> usize {
        self.cells.len() / self.side.pow(2)
    }

    pub(super) fn photos(&self) -> impl Iterator<Item = &[u32]> {
        self.cells.chunks_exact(self.side.pow(2))
    }

    fn photo(&self, tile: TileId) -> &[u32] {
        &self.cells[tile.index() * self.side.pow(2)..][..self.side.pow(2)]
    }

    pub(super) fn number(&self, tile: TileId) -> u32 {
        self.labels.get(tile.index()).copied().unwrap_or(tile.0 + 1)
    }

    pub(super) fn orientations(&self) -> impl Iterator<Item = Orientation> + Clone + use<> {
        Orientation::first(if self.flips { 8 } else { 4 })
    }

    /// The photos as tiles, on a board of `size`.
    pub(super) fn problem(&self, size: Size) -> Problem {
        let mut strips = Strips::new(Size::new(self.side, self.side), self.overlap, self.len());
        let tiles: Vec<_> = self.photos().map(|photo| strips.edges(photo, false)).collect();
        let freedom = match (self.flips, self.overlap) {
            (false, _) => Freedom::Turning,
            // A strip one cell deep is reversed by a mirror, which makes it its own mate.
            (true, 1) => Freedom::Flipping(
                tiles
                    .iter()
                    .map(|&[top, right, bottom, left]| [top, left, bottom, right].map(|color| color.mate()))
                    .collect(),
            ),
            (true, _) => Freedom::Flipping(self.photos().map(|photo| strips.edges(photo, true)).collect()),
        };
        Problem::new(size, tiles, freedom)
    }

    /// The cells of a photo as it lies.
    pub(super) fn face(&self, placed: Placed) -> Vec<u32> {
        let (mut face, square) = (vec![0; self.side.pow(2)], Size::new(self.side, self.side));
        for (cell, &value) in self.photo(placed.tile).iter().enumerate() {
            face[placed.orientation.move_cell(square, cell)] = value;
        }
        face
    }

    /// The photos less `trim` cells at every side. They make a picture by lying side by side.
    pub(super) fn insides(&self, trim: usize) -> Self {
        let side = self.side - 2 * trim;
        let inside = |photo| part(photo, self.side, trim * (self.side + 1), Size::new(side, side));
        let (cells, labels) = (self.photos().flat_map(inside).collect(), self.labels.clone());
        Self { side, overlap: 0, cells, labels, ..*self }
    }

    /// The distance from one photo of a picture to the next.
    pub(super) fn stride(&self) -> usize {
        self.side - self.overlap
    }

    pub(super) fn picture_size(&self, board: Size) -> Size {
        Size::new(board.width * self.stride() + self.overlap, board.height * self.stride() + self.overlap)
    }

    /// Where the photo in a cell of the board starts, among the cells of the picture.
    pub(super) fn corner(&self, board: Size, cell: usize) -> usize {
        (cell / board.width * self.picture_size(board).width + cell % board.width) * self.stride()
    }

    pub(super) fn picture(&self, board_size: Size, board: &[Placed]) -> Picture {
        let (size, square) = (self.picture_size(board_size), Size::new(self.side, self.side));
        let offsets = |way: Orientation| {
            let moved = (0..square.cells()).map(move |cell| way.move_cell(square, cell));
            moved.map(|cell| cell / self.side * size.width + cell % self.side).collect()
        };
        let offsets: Vec<Vec<usize>> = self.orientations().map(offsets).collect();
        let mut cells = vec![0; size.cells()];
        for (cell, placed) in board.iter().enumerate() {
            let target = &mut cells[self.corner(board_size, cell)..];
            offsets[placed.orientation.index()]
                .iter()
                .zip(self.photo(placed.tile))
                .for_each(|(&offset, &value)| target[offset] = value);
        }
        Picture { size, cells, style: self.style }
    }
}
