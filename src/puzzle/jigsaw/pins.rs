//! Checks the tiles that the user pins against the puzzle.

use rustc_hash::FxHashMap;

use super::puzzle::{QUARTER, orientations};
use super::{Error, Puzzle};
use crate::engine::seams::Pin;
use crate::engine::tiles::{Placed, TileId};
use crate::grid::{Orientation, Size};
use crate::puzzle::tiles::Fix;

impl Puzzle {
    /// Makes pins of the options' fixes. Oblong tiles are first turned to lie as the first pinned one does.
    pub(super) fn pin(&mut self) -> Result<(), Error> {
        let (mut by_cell, mut by_tile) = (FxHashMap::default(), FxHashMap::default());
        for fix in self.options.fixes.clone() {
            let refuse = |cause: &str, remedy: &str| Err(Error::new(format!("‹fix {fix}› {cause}"), remedy));
            let (tile, given) = (fix.placement().tile as usize, fix.placement().orientation);
            if !(1..=self.tiles.len()).contains(&tile) {
                return refuse(
                    "names no tile",
                    &format!("tiles are numbered from 1 to {}", self.tiles.len()),
                );
            }
            if !orientations(Size::new(1, 1), self.options.rotate, self.options.flips).contains(&given) {
                let remedy = match given.is_flipped() && !self.options.flips {
                    true => "add ‹flips› if tiles may be mirrored",
                    false => "add ‹rotate› if tiles may be turned",
                };
                return refuse("lays a tile in a way that the options rule out", remedy);
            }
            let own = |puzzle: &Self| puzzle.first_turns[tile - 1].inverse().then(given);
            if self.pins.is_empty() && !self.orientations().contains(&own(self)) {
                self.turn_all(QUARTER);
            }
            let orientation = own(self);
            if !self.orientations().contains(&orientation) {
                return refuse("lays an oblong tile across an earlier one", "turn one of them by a quarter");
            }
            let earlier = [by_cell.insert((fix.row(), fix.column()), fix), by_tile.insert(tile, fix)];
            if earlier.into_iter().flatten().any(|earlier| earlier != fix) {
                return refuse("contradicts an earlier one", "pin each cell and each tile once at most");
            }
            let (row, column) = (fix.row().wrapping_sub(1), fix.column().wrapping_sub(1));
            self.pins.push(Pin {
                row,
                column,
                placed: Placed { tile: TileId(tile as u32 - 1), orientation },
            });
            self.check_room(fix)?;
        }
        Ok(())
    }

    /// Refuses `fix`, the last of the pins, if no board that may be tried has room for them all.
    fn check_room(&self, fix: Fix) -> Result<(), Error> {
        let (tiles, board) = (self.tiles.len(), self.known_board());
        let most = board.unwrap_or(Size::new(2 * tiles, 2 * tiles));
        let is_on = (1..=most.height).contains(&fix.row()) && (1..=most.width).contains(&fix.column());
        let remedy = match board {
            Some(board) if !is_on => {
                format!("rows run from 1 to {}, and columns from 1 to {}", board.height, board.width)
            }
            None if !is_on || Pin::reach(&self.pins).cells() > 2 * tiles => {
                format!("rows and columns count from 1, and {tiles} tiles must fill half of a board at least")
            }
            _ => return Ok(()),
        };
        Err(Error::new(format!("‹fix {fix}› is off the board"), remedy))
    }

    fn turn_all(&mut self, way: Orientation) {
        let strips = self.uneven.iter_mut().flat_map(|(_, strips)| strips);
        self.tiles.iter_mut().chain(strips).for_each(|tile| *tile = tile.turned(way));
        self.first_turns.iter_mut().for_each(|first| *first = first.then(way));
        self.uneven.iter_mut().for_each(|(board, _)| *board = way.size_of(*board));
    }
}
