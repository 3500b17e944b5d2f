//! Edge matching with tiles that turn.

use ninefold::Size;
use ninefold::edges::Puzzle;
use ninefold::tiles::Layout;

use crate::tiles::{Edge, MAX_TILES, Placed, TileBoard};
use crate::verbs::Kind;

pub struct Edges;

impl Kind for Edges {
    type Puzzle = Puzzle;
    type Board = TileBoard;
    type Solution = Vec<Placed>;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        puzzle.tiles().len() <= MAX_TILES
    }

    fn board(puzzle: &Puzzle) -> TileBoard {
        let Size { width, height } = puzzle.size();
        let tiles = puzzle.tiles().map(|tile| tile.map(Edge::from)).collect();
        let frame = puzzle.frame().map(Edge::from);
        TileBoard {
            width,
            height,
            tiles,
            may_turn: true,
            frame,
            clues: puzzle.fixes().map(|fix| Placed::of_fix(fix, puzzle.size())).collect(),
        }
    }

    fn solution(_: &Puzzle, layout: &Layout) -> Vec<Placed> {
        layout.cells().iter().enumerate().map(|(cell, &placement)| Placed::of(cell, placement)).collect()
    }
}
