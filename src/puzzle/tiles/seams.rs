//! The rules for a layout of tiles with named colors. This shares no logic with the search.

use super::Layout;
use crate::engine::tiles::{Color, Placed, Problem};
use crate::grid::Side;

/// The first rule that a layout breaks.
pub(crate) fn broken_rule(
    problem: &Problem,
    layout: &Layout,
    name: impl Fn(Color) -> String,
) -> Option<String> {
    let board = match layout.board(problem.size, "tile", 1..=problem.tiles.len() as u32) {
        Ok(board) => board,
        Err(fault) => return Some(fault),
    };
    let tile = |cell| layout.describe("tile", cell);
    if let Some(cell) = board.iter().position(|placed| placed.orientation.is_flipped()) {
        return Some(format!("{} is mirrored, which these tiles can't be", tile(cell)));
    }
    if let Some(clue) = problem.clues.iter().find(|clue| board[clue.cell] != clue.placed) {
        let (number, turns) = (clue.placed.tile.0 + 1, clue.placed.orientation);
        return Some(format!("{} must hold the clue {number}/{turns}", problem.size.place(clue.cell)));
    }
    let color = |cell: usize, side: Side| {
        let Placed { tile, orientation } = board[cell];
        problem.tiles[tile.index()][(side as usize + 4 - usize::from(orientation.turns())) % 4]
    };
    let shows =
        |cell, side: Side| format!("{} has {} on its {}", tile(cell), name(color(cell, side)), side.name());
    if let Some((cell, side, other)) =
        layout.seams().find(|&(cell, side, other)| color(cell, side).mate() != color(other, side.opposite()))
    {
        return Some(format!(
            "a seam doesn't match: {}, and {}",
            shows(cell, side),
            shows(other, side.opposite())
        ));
    }
    let rim = problem.rim?;
    let mut sides = (0..board.len()).flat_map(|cell| Side::ALL.map(|side| (cell, side)));
    let (cell, side) = sides
        .find(|&(cell, side)| problem.size.neighbor(cell, side).is_none() && color(cell, side) != rim)?;
    Some(format!("the rim must be {}, but {}", name(rim), shows(cell, side)))
}
