//! A colored board and the way that it is shuffled, with the small changes that spoil it or make it harder.

use crate::engine::tiles::{Board, Color, Edges, Placed, TileId};
use crate::grid::{Orientation, Side, Size};
use crate::random::SeededRng;

/// Larger boards need so many colors that swaps are rare.
const MAX_CELLS_COMPARED: usize = 144;

/// What a board is colored with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coloring {
    pub(crate) size: Size,
    pub(crate) colors: u32,
    pub(crate) in_halves: bool,
    /// Whether the rim is color 0, and the other colors count from 1.
    pub(crate) is_framed: bool,
    /// The ways that the shuffle may lay a tile: 1, 4 or 8.
    pub(crate) orientations: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    coloring: Coloring,
    /// The edges in each cell of the finished board.
    cells: Vec<Edges>,
    /// For each tile in file order, its cell and what the shuffle did to it.
    shuffle: Vec<(usize, Orientation)>,
}

impl Coloring {
    fn color(self, rng: &mut SeededRng) -> Color {
        let name = rng.below(self.colors) + u32::from(self.is_framed);
        if self.in_halves { Color::half(name, rng.one_in(2)) } else { Color::plain(name) }
    }

    fn orientation(self, rng: &mut SeededRng) -> Orientation {
        let index = rng.index(self.orientations) as u8;
        Orientation::new(index, index >= 4)
    }
}

impl Blueprint {
    pub(crate) fn random(coloring: Coloring, rng: &mut SeededRng) -> Self {
        let size = coloring.size;
        let shuffle =
            rng.permutation(size.cells()).into_iter().map(|cell| (cell, coloring.orientation(rng))).collect();
        let mut blueprint = Self { coloring, cells: vec![[Color::plain(0); 4]; size.cells()], shuffle };
        for cell in 0..size.cells() {
            for side in Side::ALL
                .into_iter()
                .filter(|&side| size.neighbor(cell, side).is_none_or(|other| other > cell))
            {
                blueprint.paint_seam(cell, side, coloring.color(rng));
            }
        }
        blueprint
    }

    /// A new board in the first color alone, to which the others may be added.
    pub(super) fn in_one_color(&self, rng: &mut SeededRng) -> Self {
        Self { coloring: self.coloring, ..Self::random(Coloring { colors: 1, ..self.coloring }, rng) }
    }

    /// Gives one color to two seams in three, as a rule.
    pub(super) fn favor_one_color(&mut self, rng: &mut SeededRng) {
        let common = self.coloring.color(rng);
        for (cell, side) in (0..self.cells.len()).flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            if self.coloring.size.neighbor(cell, side).is_none_or(|other| other > cell) && !rng.one_in(3) {
                self.paint_seam(cell, side, common);
            }
        }
    }

    /// For each tile in file order, its cell of the finished board and what the shuffle did to it.
    pub(crate) fn shuffle(&self) -> &[(usize, Orientation)] {
        &self.shuffle
    }

    /// The edges of a cell of the finished board.
    pub(crate) fn edges(&self, cell: usize) -> Edges {
        self.cells[cell]
    }

    /// The tiles in file order, for a shuffle that mirrors none.
    pub(crate) fn tiles(&self) -> Vec<Edges> {
        let turned = |&(cell, orientation): &(usize, Orientation)| {
            let mut edges = self.cells[cell];
            edges.rotate_right(orientation.turns().into());
            edges
        };
        self.shuffle.iter().map(turned).collect()
    }

    /// The board that undoes the shuffle.
    pub(crate) fn board(&self) -> Board {
        let mut board = vec![Placed::default(); self.cells.len()];
        for (tile, &(cell, orientation)) in (0..).map(TileId).zip(&self.shuffle) {
            board[cell] = Placed { tile, orientation: orientation.inverse() };
        }
        board
    }

    fn is_frame(&self, cell: usize, side: Side) -> bool {
        self.coloring.is_framed && self.coloring.size.neighbor(cell, side).is_none()
    }

    fn random_edge(&self, rng: &mut SeededRng) -> (usize, Side) {
        (rng.index(self.cells.len()), rng.pick(&Side::ALL))
    }

    fn paint_seam(&mut self, cell: usize, side: Side, color: Color) {
        if !self.is_frame(cell, side) {
            self.cells[cell][side as usize] = color;
        }
        if let Some(other) = self.coloring.size.neighbor(cell, side) {
            self.cells[other][side.opposite() as usize] = color.mate();
        }
    }

    /// Swaps like sides of two tiles. That spoils the board, and leaves the colors as easy to pair as before.
    pub(super) fn swap_edges(&mut self, rng: &mut SeededRng) {
        let ((cell, side), other) = (self.random_edge(rng), rng.index(self.cells.len()));
        if !self.is_frame(cell, side) && !self.is_frame(other, side) {
            let color = self.cells[cell][side as usize];
            self.cells[cell][side as usize] = std::mem::replace(&mut self.cells[other][side as usize], color);
        }
    }

    /// Spoils the board as a slip of the pen does.
    pub(super) fn recolor_edge(&mut self, rng: &mut SeededRng) {
        let (cell, side) = self.random_edge(rng);
        if !self.is_frame(cell, side) {
            self.cells[cell][side as usize] = self.coloring.color(rng);
        }
    }

    /// Spoils the board in any number of colors: it leaves one tile that no other meets, or with halves, none
    /// that meet but through that one.
    pub(super) fn isolate_tile(&mut self, rng: &mut SeededRng) {
        let (odd, Coloring { colors, in_halves, is_framed, .. }) =
            (rng.index(self.cells.len()), self.coloring);
        let name = |index: u32| index.min(colors - 1) + u32::from(is_framed);
        for (cell, side) in (0..self.cells.len()).flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            if !self.is_frame(cell, side) {
                let is_odd = cell == odd;
                self.cells[cell][side as usize] =
                    if in_halves { Color::half(name(0), is_odd) } else { Color::plain(name(is_odd.into())) };
            }
        }
    }

    /// Recolors seams until no tile can be turned in place and no two can trade places, if that comes soon.
    /// In few colors such changes make most second solutions, and they take no search to find.
    pub(super) fn prevent_swaps(&mut self, rng: &mut SeededRng) {
        let cells = self.cells.len();
        for _ in (0..4 * cells).take_while(|_| cells <= MAX_CELLS_COMPARED) {
            let mut pairs = (0..cells).flat_map(|cell| (0..=cell).map(move |other| [cell, other]));
            let Some(pair) = pairs.find(|&[cell, other]| self.can_swap(cell, other)) else { return };
            self.paint_seam(rng.pick(&pair), rng.pick(&Side::ALL), self.coloring.color(rng));
        }
    }

    fn can_swap(&self, cell: usize, other: usize) -> bool {
        let fits = |tile: usize, cell: usize| {
            let is_bound =
                |side| self.coloring.is_framed || self.coloring.size.neighbor(cell, side).is_some();
            (usize::from(tile == cell)..self.coloring.orientations.min(4)).any(|turns| {
                let shows = |side: Side| self.cells[tile][(side as usize + turns) % 4];
                Side::ALL
                    .into_iter()
                    .all(|side| shows(side) == self.cells[cell][side as usize] || !is_bound(side))
            })
        };
        fits(cell, other) && fits(other, cell)
    }

    /// Changes a seam's color or the shuffle. A board that was whole stays whole.
    pub(super) fn vary(&mut self, rng: &mut SeededRng) {
        let ((cell, side), (model, model_side)) = (self.random_edge(rng), self.random_edge(rng));
        match rng.below(8) {
            0 | 1 => self.shuffle.swap(cell, model),
            2 if self.coloring.orientations > 1 => self.shuffle[cell].1 = self.coloring.orientation(rng),
            // Copying makes common colors commoner, which is what misleads a search.
            2..=5 if !self.is_frame(model, model_side) => {
                self.paint_seam(cell, side, self.cells[model][model_side as usize])
            }
            _ => self.paint_seam(cell, side, self.coloring.color(rng)),
        }
    }
}
