//! A board that may have empty cells, and what it costs.

use super::table::Table;
use crate::engine::tiles::Placed;
use crate::grid::{Orientation, Side, Size};

/// What any seam earns over two bare edges. It makes holes and needless rim cost something.
const SEAM_REWARD: i32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) size: Size,
    /// Row by row.
    pub(crate) cells: Vec<Option<Placed>>,
}

/// Where two tiles touch. The guest is right of the host, or below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seam {
    pub(crate) cells: [usize; 2],
    pub(crate) side: Side,
    pub(crate) host: Placed,
    pub(crate) guest: Placed,
}

/// A rectangle of cells. It may reach past the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) left: isize,
    pub(super) top: isize,
    pub(super) size: Size,
}

impl Window {
    pub(super) fn of_cell(board: Size, cell: usize) -> Self {
        Self {
            left: (cell % board.width) as isize,
            top: (cell / board.width) as isize,
            size: Size::new(1, 1),
        }
    }

    /// The smallest window that holds both.
    pub(super) fn with(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let width = self.right().max(other.right()) - left;
        let height = self.bottom().max(other.bottom()) - top;
        Self { left, top, size: Size::new(width as usize, height as usize) }
    }

    fn right(self) -> isize {
        self.left + self.size.width as isize
    }

    fn bottom(self) -> isize {
        self.top + self.size.height as isize
    }

    /// The cells that it shares with a board: each one's number there, and its number in the window.
    pub(super) fn cells(self, board: Size) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.left.max(0)..self.right().min(board.width as isize);
        (self.top.max(0)..self.bottom().min(board.height as isize)).flat_map(move |y| {
            columns.clone().map(move |x| {
                let inside = (y - self.top) as usize * self.size.width + (x - self.left) as usize;
                (y as usize * board.width + x as usize, inside)
            })
        })
    }
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.cells()] }
    }

    /// The tile across `side` from `cell`.
    #[inline]
    pub(super) fn beside(&self, cell: usize, side: Side) -> Option<Placed> {
        self.cells[self.size.neighbor(cell, side)?]
    }

    pub(super) fn seam(&self, cell: usize, side: Side) -> Option<Seam> {
        let (host, other) = (self.cells[cell]?, self.size.neighbor(cell, side)?);
        Some(Seam { cells: [cell, other], side, host, guest: self.cells[other]? })
    }

    pub(crate) fn seams(&self) -> impl Iterator<Item = Seam> {
        let sides = (0..self.cells.len()).flat_map(|cell| [(cell, Side::Right), (cell, Side::Bottom)]);
        sides.filter_map(|(cell, side)| self.seam(cell, side))
    }

    /// What the search makes as small as it can.
    pub(super) fn cost(&self, table: &Table) -> i64 {
        self.seams().map(|seam| seam.net_cost(table)).sum()
    }

    /// How much more this costs than `old`, which has the same size. Quick if they differ little.
    pub(super) fn cost_over(&self, old: &Self, table: &Table) -> i64 {
        let differs = |cell: usize| self.cells[cell] != old.cells[cell];
        let around = |board: &Self, cell: usize| -> i64 {
            let seams = Side::ALL.into_iter().filter_map(|side| board.seam(cell, side));
            let once = seams.filter(|seam| seam.cells[1] > cell || !differs(seam.cells[1]));
            once.map(|seam| seam.net_cost(table)).sum()
        };
        (0..self.cells.len())
            .filter(|&cell| differs(cell))
            .map(|cell| around(self, cell) - around(old, cell))
            .sum()
    }

    /// The whole board, turned or mirrored.
    pub(crate) fn turned(&self, way: Orientation) -> Self {
        let mut board = Self::empty(way.size_of(self.size));
        for (cell, placed) in self.cells.iter().enumerate() {
            board.cells[way.move_cell(self.size, cell)] =
                placed.map(|placed| Placed { orientation: placed.orientation.then(way), ..placed });
        }
        board
    }

    /// What shows through `window`.
    pub(super) fn through(&self, window: Window) -> Self {
        let mut board = Self::empty(window.size);
        window.cells(self.size).for_each(|(cell, inside)| board.cells[inside] = self.cells[cell]);
        board
    }

    /// The board without its empty margins.
    pub(super) fn trimmed(&self) -> Self {
        let filled = (0..self.cells.len()).filter(|&cell| self.cells[cell].is_some());
        let window = filled.map(|cell| Window::of_cell(self.size, cell)).reduce(Window::with);
        window.map_or_else(|| self.clone(), |window| self.through(window))
    }

    /// The board with only the cells that `keep` accepts.
    pub(super) fn keeping(&self, keep: impl Fn(usize) -> bool) -> Self {
        let cells = self.cells.iter().enumerate().map(|(cell, placed)| placed.filter(|_| keep(cell)));
        Self { size: self.size, cells: cells.collect() }
    }

    /// The cell of each of `tiles` tiles; 0 for one that is not on the board.
    pub(super) fn homes(&self, tiles: usize) -> Vec<usize> {
        let mut homes = vec![0; tiles];
        for (cell, placed) in self.cells.iter().enumerate() {
            placed.inspect(|placed| homes[placed.tile.index()] = cell);
        }
        homes
    }
}

impl Seam {
    pub(super) fn cost(self, table: &Table) -> i32 {
        table.cost(self.host, self.side, self.guest)
    }

    /// The share of the host's other guests that cost less, with half of those that cost the same. A blank
    /// tile is always the guest, and its likes are no rivals.
    pub(super) fn rank(self, table: &Table) -> f64 {
        let is_blank = |placed: Placed| table.blanks[placed.tile.index()].is_some();
        let all = match is_blank(self.host) {
            true => table.row(self.guest, self.side.opposite()),
            false => table.row(self.host, self.side),
        };
        let own = self.cost(table) as i16;
        let (better, same) =
            (all.iter().filter(|&&cost| cost < own), all.iter().filter(|&&cost| cost == own));
        let ties = if is_blank(self.host) != is_blank(self.guest) { 0 } else { same.count() - 1 };
        (2 * better.count() + ties).saturating_sub(2 * (table.partners(self.side) - 1)) as f64
            / (2 * (all.len() - table.orientations.len())) as f64
    }

    fn net_cost(self, table: &Table) -> i64 {
        (self.cost(table) - SEAM_REWARD).into()
    }
}
