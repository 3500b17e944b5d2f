//! A TetraVex board as one that has a score.

use super::{Answer, Puzzle, answer, color_name};
use crate::engine::tiles::Color;
use crate::grid::Orientation;
use crate::puzzle::tiles::partial::Partial;
use crate::puzzle::tiles::scored::{NO_BOARD, Scored};
use crate::puzzle::tiles::{Layout, Placement};
use crate::text::ReadError;

impl Scored for Puzzle {
    fn color_name(&self, color: Color) -> String {
        color_name(color)
    }

    fn layout(&self, answer: &Answer) -> Option<Layout> {
        Layout::new(self.size(), answer.tiles().iter().copied().map(upright).collect())
    }

    fn read_partial(puzzles: &[Self], text: &str) -> Result<Vec<Result<Partial, String>>, ReadError> {
        let board = |(tiles, puzzle): (Option<Vec<Option<u32>>>, &Self)| match tiles.ok_or(NO_BOARD)? {
            tiles if tiles.len() != puzzle.size().cells() => Err(puzzle.wrong_length(tiles.len())),
            tiles => Ok(Partial {
                size: puzzle.size(),
                cells: tiles.into_iter().map(|tile| tile.map(upright)).collect(),
            }),
        };
        Ok(answer::read_partial(puzzles, text)?.into_iter().zip(puzzles).map(board).collect())
    }
}

fn upright(tile: u32) -> Placement {
    Placement::new(tile, Orientation::UPRIGHT)
}
