//! The brute force for tiles: tries every tile, every way round, in every cell.
//!
//! A tile of any kind is a square grid here. One with four edges has them in the middles of a 3×3 grid.

use std::collections::BTreeSet;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use ninefold::tiles::{Fix, Shard, Tiling, merge};
use ninefold::{Goal, Size};

use super::{agree, budget, passes};

/// A puzzle that takes more steps than this is passed over.
const MAX_STEPS: usize = 30_000;

pub type Grid = Vec<Vec<u32>>;
/// The tile and the way that it lies, for each cell.
pub type Board = Vec<(usize, usize)>;

/// Ways 0 to 3 are turns clockwise; 4 to 7 mirror left to right first.
pub fn laid<T: Clone>(grid: &[Vec<T>], way: usize) -> Vec<Vec<T>> {
    let mirrored = |row: &Vec<T>| if way < 4 { row.clone() } else { row.iter().rev().cloned().collect() };
    let turn = |grid: Vec<Vec<T>>, _| {
        (0..grid[0].len()).map(|x| grid.iter().rev().map(|row| row[x].clone()).collect()).collect()
    };
    (0..way % 4).fold(grid.iter().map(mirrored).collect(), turn)
}

pub struct Table {
    pub size: Size,
    /// Each tile, in each of the 1, 4 or 8 ways that it may lie.
    pub faces: Vec<Vec<Grid>>,
    pub overlap: usize,
    pub meets: fn(u32, u32) -> bool,
    pub rim: Option<u32>,
    pub fixes: Vec<Fix>,
}

impl Table {
    /// Whether the last tile of `board` may lie where it does.
    fn fits(&self, board: &[(usize, usize)]) -> bool {
        let (Size { width, height }, cell) = (self.size, board.len() - 1);
        let (x, y, face) =
            (cell % width, cell / width, |cell: usize| &self.faces[board[cell].0][board[cell].1]);
        let (own, side) = (face(cell), face(cell).len());
        let shared = || (0..side).flat_map(|along| (0..self.overlap).map(move |depth| (along, depth)));
        let far = |depth| side - self.overlap + depth;
        let obeys = |fix: &Fix| {
            let placement = fix.placement();
            (fix.row(), fix.column()) != (y + 1, x + 1)
                || board[cell] == (placement.tile as usize - 1, placement.orientation.turns().into())
        };
        let shows_rim = |rim| {
            let outer = [(y == 0, 0, 1), (x == width - 1, 1, 2), (y == height - 1, 2, 1), (x == 0, 1, 0)];
            outer.iter().all(|&(is_outer, row, column)| !is_outer || own[row][column] == rim)
        };
        board[..cell].iter().all(|earlier| earlier.0 != board[cell].0)
            && (x == 0 || shared().all(|(row, at)| (self.meets)(face(cell - 1)[row][far(at)], own[row][at])))
            && (y == 0
                || shared().all(|(at, row)| (self.meets)(face(cell - width)[far(row)][at], own[row][at])))
            && self.fixes.iter().all(obeys)
            && self.rim.is_none_or(shows_rim)
    }

    /// Every placement, the lexicographically smallest first.
    fn placements(&self) -> Option<Vec<Board>> {
        let (mut boards, mut steps) = (vec![Board::new()], 0);
        for _ in &self.faces {
            steps += boards.len() * self.faces.len() * self.faces[0].len();
            if steps > MAX_STEPS {
                return None;
            }
            for mut board in std::mem::take(&mut boards) {
                for (tile, way) in (0..self.faces.len())
                    .flat_map(|tile| (0..self.faces[0].len()).map(move |way| (tile, way)))
                {
                    board.push((tile, way));
                    boards.extend(self.fits(&board).then(|| board.clone()));
                    board.pop();
                }
            }
        }
        Some(boards)
    }

    /// The tiles side by side, as one grid.
    fn look(&self, board: &Board) -> Grid {
        let line = |row: &[(usize, usize)], y: usize| {
            row.iter().flat_map(|&(tile, way)| self.faces[tile][way][y].clone()).collect()
        };
        let side = self.faces[0][0].len();
        board.chunks(self.size.width).flat_map(|row| (0..side).map(move |y| line(row, y))).collect()
    }

    /// Compares `puzzle` with this table. `write` makes an answer of a board.
    pub fn compare<P: Tiling>(
        &self,
        puzzle: &P,
        write: impl Fn(&Board) -> String,
        dice: &mut Unstructured,
    ) -> Result<()> {
        let Some(placements) = self.placements() else { return Ok(()) };
        let ways = self.faces[0].len();
        let boards: BTreeSet<Grid> = placements.iter().map(|board| self.look(board)).collect();
        let solutions: BTreeSet<_> =
            boards.iter().map(|look| (0..ways).map(|way| laid(look, way)).min()).collect();

        let answers = agree(puzzle, solutions.len() as u64);
        for answer in answers.iter().map(ToString::to_string) {
            assert!(placements.iter().any(|board| write(board) == answer), "{answer} for\n{puzzle}");
        }
        if ways == 1 {
            assert_eq!(answers.first().map(ToString::to_string), placements.first().map(&write), "{puzzle}");
        }
        let count = puzzle.count_with(None, &budget());
        let expected = [boards.len(), placements.len()].map(|count| Some((count as u64).into()));
        assert_eq!([count.boards.clone(), count.placements.clone()], expected, "{puzzle}");
        let shards = [1, 2, 3].map(|part| puzzle.count_shard(Shard::new(part, 3).unwrap(), &budget()));
        assert_eq!(merge(&shards), Ok(count), "{puzzle}");
        let mut listed = 0;
        puzzle.for_each_solution(&budget(), |_| {
            listed += 1;
            std::ops::ControlFlow::Continue(())
        });
        assert_eq!(listed, solutions.len(), "{puzzle}");

        let cells = self.faces.len();
        let mut board =
            dice.choose(&placements).cloned().unwrap_or((0..cells).map(|tile| (tile, 0)).collect());
        board.swap(dice.choose_index(cells)?, dice.choose_index(cells)?);
        board[dice.choose_index(cells)?].1 = dice.choose_index(ways)?;
        assert_eq!(
            passes(puzzle, &write(&board), Goal::Any),
            placements.contains(&board),
            "{board:?}\n{puzzle}"
        );
        Ok(())
    }
}
