//! TetraVex.

use ninefold::Size;
use ninefold::tetravex::{Answer, Puzzle};

use crate::tiles::{Edge, MAX_TILES, Placed, TileBoard};
use crate::verbs::Kind;

pub struct Tetravex;

impl Kind for Tetravex {
    type Puzzle = Puzzle;
    type Board = TileBoard;
    type Solution = Vec<Placed>;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        puzzle.tiles().len() <= MAX_TILES
    }

    fn board(puzzle: &Puzzle) -> TileBoard {
        let Size { width, height } = puzzle.size();
        let edge = |color: u32| Edge { color, half: None, label: color.to_string() };
        let tiles = puzzle.tiles().map(|tile| tile.map(edge)).collect();
        TileBoard {
            width,
            height,
            tiles,
            may_turn: false,
            frame: None,
            clues: puzzle.fixes().map(|fix| Placed::of_fix(fix, puzzle.size())).collect(),
        }
    }

    fn solution(_: &Puzzle, answer: &Answer) -> Vec<Placed> {
        answer
            .tiles()
            .iter()
            .enumerate()
            .map(|(cell, number)| Placed { cell, tile: number - 1, turns: 0 })
            .collect()
    }
}
