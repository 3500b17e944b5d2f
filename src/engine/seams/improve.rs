//! Large neighborhood search: tears out a part of a board, grows it again, and keeps it if it is cheaper.
//!
//! Small repairs clear a few cells around a poor seam, and around the tile that the seam would rather have.
//! Large ones keep a single well-knit patch and let the frame float around it, which mends a picture that
//! is shifted, wrapped or lying across its frame. Those lean to the seams of the boards found so far, so
//! other good patches come back whole.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use super::board::{Board, Window};
use super::grow::{Guide, Style, grow};
use super::pins::Pin;
use super::shape::fullest_window;
use super::table::Table;
use super::trust::patches;
use crate::budget::Budget;
use crate::engine::tiles::Placed;
use crate::grid::{Orientation, Side, Size};

/// Small repairs are cheap, so a board with any poor seam gets this many in a round at least.
const FEWEST_TRIES: usize = 100;
const NARROW: usize = 4;

/// A board and its cost.
#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) board: Board,
    pub(super) cost: i64,
}

impl Attempt {
    pub(super) fn new(board: Board, table: &Table) -> Self {
        Self { cost: board.cost(table), board }
    }
}

pub(super) struct Improver<'a> {
    pub(super) table: &'a Table,
    pub(super) pins: &'a [Pin],
    pub(super) budget: &'a Budget,
    pub(super) random: ChaCha8Rng,
    pub(super) best: Attempt,
}

impl Improver<'_> {
    /// Tries `count` large repairs, which may borrow from the boards of `rivals`.
    pub(super) fn rebuild(&mut self, count: usize, rivals: &[Attempt]) {
        for _ in (0..count).take_while(|_| !self.budget.should_stop()) {
            let old = self.best.board.clone();
            let rival = &rivals[self.below(rivals.len())].board;
            let guides = [Guide::new(&old, self.table), Guide::new(rival, self.table)];
            let source = if self.below(4) == 0 { rival } else { &old };
            let seed = self.seed(source, old.size);
            let guides = &guides[..self.below(5).min(2)];
            let style = Style { guides, loyalty: self.scale(8) as i16, whim: self.scale(8) };
            self.offer(&seed, style);
        }
    }

    /// Tries a few small repairs for each poor seam, and about one for each tile at most.
    pub(super) fn mend(&mut self) {
        let (table, size) = (self.table, self.best.board.size);
        let is_poor = |board: &Board, cell: usize, side: Side| {
            let seam = board.seam(cell, side);
            board.cells[cell].is_some() && seam.is_none_or(|seam| seam.cost(table) >= 0)
        };
        let sides = (0..size.cells()).flat_map(|cell| Side::ALL.map(|side| (cell, side)));
        let poor: Vec<_> = sides
            .filter_map(|(cell, side)| Some((cell, side, size.neighbor(cell, side)?)))
            .filter(|&(cell, side, _)| is_poor(&self.best.board, cell, side))
            .collect();
        let tries = if poor.is_empty() { 0 } else { (2 * poor.len()).min(table.tiles).max(FEWEST_TRIES) };
        for _ in (0..tries).take_while(|_| !self.budget.should_stop()) {
            let (cell, side, across) = poor[self.below(poor.len())];
            let Some(host) = self.best.board.cells[cell] else { continue };
            let wanted = table.favorite(host, side).0.tile;
            let home =
                self.best.board.cells.iter().position(|placed| placed.is_some_and(|p| p.tile == wanted));
            let elsewhere = if self.below(2) == 0 { home } else { Some(poor[self.below(poor.len())].2) };
            let mut seed = self.best.board.clone();
            for center in [across].into_iter().chain(elsewhere) {
                self.window_around(size, center).cells(size).for_each(|(cell, _)| seed.cells[cell] = None);
            }
            // The seam's own tile stays, so there is always something to grow from.
            seed.cells[cell] = Some(host);
            // Growth always takes the best tile for a cell, so now and then another is forced on it.
            if self.below(4) == 0 {
                let torn_out =
                    self.best.board.cells.iter().zip(&seed.cells).filter(|(_, kept)| kept.is_none());
                let loose: Vec<_> = torn_out.filter_map(|(&placed, _)| placed).collect();
                let orientation = table.orientations[self.below(table.orientations.len())];
                let forced = loose.get(self.below(loose.len().max(1)));
                seed.cells[across] = forced.map(|&placed| Placed { orientation, ..placed });
            }
            let style = Style { whim: self.scale(9), ..Style::default() };
            // A repair can clear a whole end of a narrow board, and then the frame may float.
            let is_narrow = size.width.min(size.height) <= NARROW && self.pins.is_empty();
            self.offer(&if is_narrow { seed.trimmed() } else { seed }, style);
        }
    }

    fn offer(&mut self, seed: &Board, style: Style) {
        let size = self.best.board.size;
        let pinned = (!self.pins.is_empty()).then(|| self.pinned(seed, size));
        let board = grow(self.table, pinned.as_ref().unwrap_or(seed), size, style, &mut self.random);
        self.budget.add_steps((self.table.tiles - seed.cells.iter().flatten().count()) as u64);
        let change = board.cost_over(&self.best.board, self.table);
        if change <= 0 {
            self.best = Attempt { board, cost: self.best.cost + change };
        }
    }

    /// A seed that fills its frame and has the pins. One that floats is held by a pin, or else anywhere.
    fn pinned(&mut self, seed: &Board, size: Size) -> Board {
        let pin = self.pins[self.below(self.pins.len())];
        let mut anywhere = |room: usize| -(self.below(room + 1) as isize);
        let (left, top) = (anywhere(size.width - seed.size.width), anywhere(size.height - seed.size.height));
        let lined_up = (seed.size != size).then(|| seed.lined_up(pin, size)).flatten();
        let mut seed = lined_up.unwrap_or_else(|| seed.through(Window { left, top, size }));
        seed.put(self.pins, self.table.tiles);
        seed
    }

    /// A well-knit patch of `source`, or a part of one, cut to fit `frame`.
    fn seed(&mut self, source: &Board, frame: Size) -> Board {
        let cell = source.homes(self.table.tiles)[self.below(self.table.tiles)];
        let bar = self.scale(8) as i32 * if self.below(3) == 0 { 1 } else { -1 };
        let patches = patches(source, self.table, bar);
        let mut seed = source.keeping(|other| patches[other] == patches[cell]);
        if self.below(3) == 0 {
            let size = Size::new(1 + self.below(source.size.width), 1 + self.below(source.size.height));
            seed = seed.through(self.window_over(source.size, cell, size));
        }
        let quarter = Orientation::new(1, false);
        if self.table.orientations.contains(&quarter) && self.below(4) == 0 {
            seed = seed.turned(quarter);
        }
        let seed = seed.trimmed();
        seed.through(fullest_window(&seed, frame).0).trimmed()
    }

    /// A small window with `cell` in it, often a line.
    fn window_around(&mut self, board: Size, cell: usize) -> Window {
        let mut length = || 1 + self.below(4) * self.below(3);
        let size = Size::new(length(), length());
        self.window_over(board, cell, size)
    }

    fn window_over(&mut self, board: Size, cell: usize, size: Size) -> Window {
        let Window { left, top, .. } = Window::of_cell(board, cell);
        Window {
            left: left - self.below(size.width) as isize,
            top: top - self.below(size.height) as isize,
            size,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// A power of two, up to `2^most`. Skies and hedges need amounts that differ a hundredfold.
    fn scale(&mut self, most: usize) -> u32 {
        1 << self.below(most + 1)
    }
}
