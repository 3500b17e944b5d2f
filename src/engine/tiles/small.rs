//! Bitset backtracking, for boards whose tiles have at most 64 poses in all, with next to nothing to set up.
//!
//! A set of poses is one word, so the candidates for a cell are `below[above] & beside[before] & available`.
//! Cells go row by row and tiles in rising order, so the first board found is the smallest.
//! Two things keep every input quick: of tiles with the same borders only the first unused one is
//! available, and a dead end is remembered by the tiles left and the colors that face them.

use rustc_hash::FxHashSet;

use super::problem::{Board, Color, Edges, Placed, Problem, TileId};
use crate::budget::Budget;
use crate::grid::{Orientation, Side};
use crate::outcome::Outcome;

const POSES: usize = 64;
/// The colors along a row, and one more, must fit a word at seven bits each.
const MAX_WIDTH: usize = 8;
/// Most searches end before remembering would pay for its table.
const STEPS_BEFORE_REMEMBERING: u32 = 256;

/// Solves the problem, unless it is too large or turns out to need a cleverer search.
pub(super) fn solve(problem: &Problem, budget: &Budget) -> Option<Outcome<Board>> {
    let (tiles, ways) = (problem.tiles.len(), problem.orientation_count());
    if tiles * ways > POSES
        || problem.size.width > MAX_WIDTH
        || problem.rim.is_some()
        || !problem.clues.is_empty()
    {
        return None;
    }
    let mut search = Search::new(problem);
    let found = search.fill(0, 0, search.first_copies);
    budget.add_steps(search.steps.into());
    match found {
        true => Some(Outcome::Solved(
            search.board[..tiles].iter().map(|&pose| placed(pose.into(), ways)).collect(),
        )),
        false => (search.steps < search.max_steps).then_some(Outcome::NoSolution),
    }
}

fn placed(pose: usize, ways: usize) -> Placed {
    let (tile, way) = (pose >> ways.trailing_zeros(), pose & (ways - 1));
    Placed { tile: TileId(tile as u32), orientation: Orientation::new(way as u8, way >= 4) }
}

struct Search {
    width: usize,
    cells: usize,
    /// For each pose, the poses that fit to its right and below it.
    beside: [u64; POSES],
    below: [u64; POSES],
    /// For each pose, the change to the available poses: its tile goes, and the next copy comes.
    swap: [u64; POSES],
    first_copies: u64,
    board: [u8; POSES],
    dead_ends: FxHashSet<(u64, u64)>,
    steps: u32,
    max_steps: u32,
}

impl Search {
    fn new(problem: &Problem) -> Self {
        let (cells, ways) = (problem.tiles.len(), problem.orientation_count());
        let mut edges = [Edges::default(); POSES];
        let edges = &mut edges[..cells * ways];
        edges.iter_mut().enumerate().for_each(|(pose, edges)| *edges = problem.edges(placed(pose, ways)));
        let showing = |side: Side, color: Color| {
            edges.iter().rev().fold(0, |set, edges| set << 1 | u64::from(edges[side as usize] == color))
        };
        let mut search = Self {
            width: problem.size.width,
            cells,
            beside: [0; POSES],
            below: [0; POSES],
            swap: [0; POSES],
            first_copies: 0,
            board: [0; POSES],
            dead_ends: FxHashSet::default(),
            steps: 0,
            max_steps: if cells <= 16 { 50_000 } else { 2_000 },
        };
        for (pose, &[_, right, bottom, _]) in edges.iter().enumerate() {
            search.beside[pose] = showing(Side::Left, right.mate());
            search.below[pose] = showing(Side::Top, bottom.mate());
        }
        for first in (0..edges.len()).step_by(ways) {
            let poses = first..first + ways;
            let different = poses.clone().filter(|&pose| !edges[first..pose].contains(&edges[pose]));
            let own = different.fold(0, |set, pose| set | 1 << pose);
            search.swap[poses].fill(own);
            match edges[..first].iter().rposition(|earlier| *earlier == edges[first]) {
                Some(twin) => {
                    search.swap[twin / ways * ways..][..ways].iter_mut().for_each(|swap| *swap |= own)
                }
                None => search.first_copies |= own,
            }
        }
        search
    }

    fn fill(&mut self, cell: usize, column: usize, available: u64) -> bool {
        if cell == self.cells {
            return true;
        }
        let mut candidates = available;
        if column > 0 {
            candidates &= self.beside[usize::from(self.board[cell - 1])];
        }
        if cell >= self.width {
            candidates &= self.below[usize::from(self.board[cell - self.width])];
        }
        // A state seen before was a dead end, or the search would be over.
        let remember = candidates != 0 && self.steps > STEPS_BEFORE_REMEMBERING;
        if remember && !self.dead_ends.insert((available, self.frontier(cell, column))) {
            return false;
        }
        let next_column = if column + 1 == self.width { 0 } else { column + 1 };
        while candidates != 0 && self.steps < self.max_steps {
            let pose = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            self.steps += 1;
            self.board[cell] = pose as u8;
            let is_stranded = cell + self.width < self.cells && self.below[pose] & self.later(available) == 0;
            if !is_stranded && self.fill(cell + 1, next_column, available ^ self.swap[pose]) {
                return true;
            }
        }
        false
    }

    /// A superset of the poses that can still be placed: later copies come after the available ones.
    fn later(&self, available: u64) -> u64 {
        available | !self.first_copies
    }

    /// The colors that face the empty cells, each named by the first pose that fits it.
    fn frontier(&self, cell: usize, column: usize) -> u64 {
        let pose = |cell: usize| usize::from(self.board[cell]);
        let open_below = cell.saturating_sub(self.width)..cell.min(self.cells - self.width);
        let beside = if column > 0 { self.beside[pose(cell - 1)].trailing_zeros() } else { 0 };
        open_below
            .fold(beside.into(), |key, above| key << 7 | u64::from(self.below[pose(above)].trailing_zeros()))
    }
}
