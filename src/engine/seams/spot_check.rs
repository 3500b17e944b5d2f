//! Tests a board that came from elsewhere, in time that grows only as its tiles do: each seam is compared
//! with a few that could have been in its place.

use super::board::{Board, Seam};
use super::features::{Reader, Role, Wear};
use super::kernel::disagreement;
use super::pixels::{Edge, Tiles};
use crate::budget::Budget;
use crate::engine::tiles::Placed;

const STRANGERS: usize = 8;
const SAMPLES: usize = 128;

/// The seams of `board` at which more than a quarter of some other tiles would fit better.
pub(crate) fn poor_seams(tiles: &dyn Tiles, overlap: usize, board: &Board, budget: &Budget) -> Vec<Seam> {
    let reader = Reader { tiles, overlap, samples: SAMPLES, wear: Wear::LOSSY };
    let laid: Vec<_> = board.cells.iter().flatten().collect();
    let poor = budget.map_each(board.seams().collect::<Vec<_>>().into_iter().enumerate(), |(index, seam)| {
        let edge = |side, placed: Placed| Edge::facing(side, placed.tile.index(), placed.orientation);
        let own = edge(seam.side.opposite(), seam.host);
        let host = reader.guesses(Edge { clockwise: !own.clockwise, ..own }, Role::Host);
        let cost = |guest| disagreement(&host, &reader.guesses(edge(seam.side, guest), Role::Guest));
        let step = laid.len().div_ceil(STRANGERS);
        let sample = laid.iter().skip(index % step).step_by(step);
        let strangers: Vec<_> = sample.filter(|other| ![seam.host, seam.guest].contains(other)).collect();
        let present = cost(seam.guest);
        let better = strangers.iter().filter(|&&&&other| cost(other) < present).count();
        (4 * better > strangers.len()).then_some(seam)
    });
    poor.into_iter().flatten().collect()
}
