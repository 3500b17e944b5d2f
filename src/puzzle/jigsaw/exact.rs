//! Lossless tiles that overlap, as a puzzle for the exact tiles engine.

use rustc_hash::FxHashMap;

use super::puzzle::QUARTER;
use super::{Puzzle, strips};
use crate::budget::Budget;
use crate::engine::seams::{Board, Frame, Table};
use crate::engine::tiles::{self, Clue, Color, Freedom, Placed, Problem};
use crate::grid::{Orientation, Side, Size};
use crate::outcome::Goal;

/// The slices of work that one exact search may take, and one more for so many tiles. Blank areas can make it
/// endless, and then best fit takes over.
const SLICES: u64 = 20;
const TILES_PER_SLICE: usize = 50;
/// Of the sizes that the tiles would fill, this many are tried.
const SIZES: usize = 4;

pub(super) struct Exact {
    /// Its size is set for each search.
    problem: Problem,
    orientations: Vec<Orientation>,
    /// How many sides show each color.
    counts: FxHashMap<Color, usize>,
}

impl Exact {
    pub(super) fn new(puzzle: &Puzzle, overlap: usize) -> Self {
        let orientations = puzzle.orientations();
        let (edges, mirrored) = strips::colors(&puzzle.tiles, overlap, orientations.contains(&QUARTER));
        let mut counts = FxHashMap::default();
        for &color in edges.iter().chain(mirrored.iter().filter(|_| puzzle.options.flips)).flatten() {
            *counts.entry(color).or_default() += 1;
        }
        let freedom = match (puzzle.options.rotate, puzzle.options.flips) {
            (_, true) => Freedom::Flipping(mirrored),
            (true, false) => Freedom::Turning,
            (false, false) => Freedom::Upright,
        };
        Self { problem: Problem::new(Size::new(edges.len(), 1), edges, freedom), orientations, counts }
    }

    /// How many sides of other tiles could meet this one.
    fn partners(&self, placed: Placed, side: Side) -> usize {
        let mate = self.problem.edges(placed)[side as usize].mate();
        let faces = [false, true].into_iter().take(self.problem.orientation_count().div_ceil(4));
        let own = faces.flat_map(|flipped| {
            self.problem.edges(Placed { orientation: Orientation::new(0, flipped), ..placed })
        });
        self.counts.get(&mate).unwrap_or(&0) - own.filter(|&color| color == mate).count()
    }

    /// The share of the seams at which the colors don't meet.
    pub(super) fn misfits(&self, board: &Board) -> f64 {
        let misfits = board.seams().filter(|seam| {
            self.problem.edges(seam.host)[seam.side as usize].mate()
                != self.problem.edges(seam.guest)[seam.side.opposite() as usize]
        });
        misfits.count() as f64 / board.seams().count().max(1) as f64
    }

    /// Whether no seam could have been made with another tile.
    pub(super) fn leaves_no_choice(&self, board: &Board) -> bool {
        board.seams().all(|seam| self.partners(seam.host, seam.side) == 1)
    }

    pub(super) fn constrain(&self, table: &mut Table) {
        table.insist_on(&self.problem, |placed, side| self.partners(placed, side) == 1);
    }

    /// A board without holes on which all colors meet, if one turns up soon.
    pub(super) fn solve(&self, frame: Frame, budget: &Budget) -> Option<Board> {
        let tiles = self.problem.tiles.len();
        let mut sizes = match frame {
            Frame::Known(size) => vec![size],
            Frame::EitherWay(size) => vec![size, QUARTER.size_of(size)],
            Frame::Unknown => self.likely_sizes(),
        };
        sizes.dedup();
        sizes.into_iter().filter(|size| size.cells() == tiles).find_map(|size| {
            let board = self.search(size, Vec::new(), budget)?;
            (!matches!(frame, Frame::Known(_)) || board.size == size).then_some(board)
        })
    }

    /// Keeps the tiles of `board` that have met a side's only partner, and lays the rest exactly.
    pub(super) fn repair(&self, board: &Board, budget: &Budget) -> Option<Board> {
        if board.cells.contains(&None) {
            return None;
        }
        let is_held = |cell: usize, placed: Placed| {
            Side::ALL.into_iter().any(|side| {
                let guest = board.size.neighbor(cell, side).and_then(|cell| board.cells[cell]);
                let shown = guest.map(|guest| self.problem.edges(guest)[side.opposite() as usize]);
                self.partners(placed, side) == 1
                    && shown == Some(self.problem.edges(placed)[side as usize].mate())
            })
        };
        let placed = board.cells.iter().flatten().enumerate().map(|(cell, &placed)| Clue { cell, placed });
        let clues = placed.filter(|clue| is_held(clue.cell, clue.placed)).collect();
        self.search(board.size, clues, budget).filter(|repaired| repaired.size == board.size)
    }

    /// The squarest sizes that have no more seams than there are pairs of sides to make them.
    fn likely_sizes(&self) -> Vec<Size> {
        let tiles = self.problem.tiles.len();
        let sides = (0..tiles as u32).flat_map(|tile| Side::ALL.map(|side| (tiles::TileId(tile), side)));
        let upright = |tile| Placed { tile, orientation: Orientation::UPRIGHT };
        let pairs = sides.filter(|&(tile, side)| self.partners(upright(tile), side) > 0).count() / 2;
        let all = (1..=tiles)
            .filter(|&height| tiles.is_multiple_of(height))
            .map(|height| Size::new(tiles / height, height));
        let mut sizes: Vec<_> = all.filter(|size| 2 * tiles - size.width - size.height <= pairs).collect();
        sizes.retain(|size| size.width >= size.height || matches!(self.problem.freedom, Freedom::Upright));
        sizes.sort_by_key(|size| size.width + size.height);
        sizes.truncate(SIZES);
        sizes
    }

    /// One thread and a bound on work make the result the same on every run.
    fn search(&self, size: Size, clues: Vec<Clue>, budget: &Budget) -> Option<Board> {
        let slices = SLICES + (size.cells() / TILES_PER_SLICE) as u64;
        let own = budget.clone().with_threads(1).with_progress(|_| ()).with_work_limit(slices);
        let outcome = tiles::solve(&Problem { size, clues, ..self.problem.clone() }, Goal::Any, &own);
        let board = Board { size, cells: outcome.solved()?.into_iter().map(Some).collect() };
        // The engine knows only square tiles that turn freely, so it may give the whole board turned a
        // quarter.
        let is_allowed = |board: &Board| {
            board.cells.iter().flatten().all(|placed| self.orientations.contains(&placed.orientation))
        };
        [board.turned(QUARTER), board].into_iter().rfind(is_allowed)
    }
}
