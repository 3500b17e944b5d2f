//! Finds a puzzle's tiles on a link's board, by their colors: its numbers may be those of another file.

use super::super::Placement;
use super::super::partial::{FILL_OR_SCORE, Partial};
use super::{Alphabet, Cell, Link};
use crate::engine::tiles::{Board, Placed, Problem, TileId};
use crate::text::{ReadError, quoted};

impl Link<'_> {
    /// The puzzle's tiles that show these colors, or else a cell that no tile can.
    pub(crate) fn board_of(&self, problem: &Problem) -> Result<Result<Partial, String>, ReadError> {
        if let Some(order) = self.unknown_order {
            let cause = format!("the colors of the order {} are unknown", quoted(order));
            return Err(self.source.error(
                order,
                cause,
                "give a link in the viewer's usual order, or in jblackwood's",
            ));
        }
        let alphabet =
            Alphabet::of(problem).map_err(|error| self.error(error.cause(), "give the board as text"))?;
        let mut is_used = vec![false; problem.tiles.len()];
        problem.clues.iter().for_each(|clue| is_used[clue.placed.tile.index()] = true);
        let mut lying = rustc_hash::FxHashMap::<_, Vec<_>>::default();
        for placed in (0..problem.tiles.len() as u32).flat_map(|tile| {
            problem.orientations().map(move |orientation| Placed { tile: TileId(tile), orientation })
        }) {
            lying.entry(alphabet.letters(problem, placed)).or_default().push(placed);
        }
        let mut place = |cell: usize, Cell { colors, number }: Cell| {
            let ways = lying.get(&colors).ok_or_else(|| {
                format!("no tile has the colors that the link has at {}", self.size.place(cell))
            })?;
            let clue = problem.clues.iter().find(|clue| clue.cell == cell && ways.contains(&clue.placed));
            let mut unused = ways.iter().filter(|placed| !is_used[placed.tile.index()]);
            let named = unused.clone().find(|placed| Some(placed.tile.0 + 1) == number);
            let placed = *clue.map(|clue| &clue.placed).or(named).or(unused.next()).unwrap_or(&ways[0]);
            is_used[placed.tile.index()] = true;
            Ok(Placement::new(placed.tile.0 + 1, placed.orientation))
        };
        let cells =
            self.cells.iter().enumerate().map(|(cell, tile)| tile.map(|tile| place(cell, tile)).transpose());
        Ok(cells.collect::<Result<_, _>>().map(|cells| Partial { size: self.size, cells }))
    }

    /// As [`Self::board_of`], where a board must be full.
    pub(crate) fn full_board_of(&self, problem: &Problem) -> Result<Board, ReadError> {
        let board = self
            .board_of(problem)?
            .map_err(|fault| self.error(fault, "give a link to a board of this puzzle"))?;
        let placed = |cell: Option<Placement>| {
            cell.map(|cell| Placed { tile: TileId(cell.tile - 1), orientation: cell.orientation })
        };
        board
            .cells
            .into_iter()
            .map(placed)
            .collect::<Option<_>>()
            .ok_or_else(|| self.error("this board has empty cells", FILL_OR_SCORE))
    }
}
