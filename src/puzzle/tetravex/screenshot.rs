//! Reads a screenshot of GNOME Tetravex, at its start or in mid-game.

use super::table::Table;
use super::{Options, Puzzle};
use crate::engine::vision::Lattice;
use crate::engine::vision::tray::{self, Doubt};
use crate::grid::Side;
use crate::jigsaw::Picture;
use crate::puzzle::Cases;
use crate::puzzle::screenshot::{RETAKE, decode, guesses_note, if_cut_up};
use crate::text::ReadError;

/// A picture, and where the game is in it.
pub(crate) struct Screenshot {
    pub(crate) picture: Picture,
    /// The board, and the tray.
    pub(crate) halves: [Lattice; 2],
    pub(crate) table: Table,
    /// Tiles by their numbers, each with a side whose digit was guessed.
    pub(crate) guessed: Vec<(usize, Side)>,
}

impl Screenshot {
    /// The notes show what was read.
    pub(crate) fn read(
        file: &[u8],
        options: &Options,
        may_guess: bool,
    ) -> Result<(Cases<Puzzle>, Self), ReadError> {
        let (picture, raster) = decode(file)?;
        let tray::Found { halves, places, guessed } = tray::find(&raster, may_guess).map_err(refusal)?;
        let table = Table { size: halves[0].size, places };
        let mut cases = table.cases("the screenshot", options)?;
        let sides_at = |place| guessed.iter().filter(move |guess| guess.0 == place).map(|guess| guess.1);
        let guessed: Vec<_> = (1..)
            .zip(table.numbering())
            .flat_map(|(tile, place)| sides_at(place).map(move |side| (tile, side)))
            .collect();
        let named = |(tile, side): &(usize, Side)| format!("the {} of tile {tile}", side.name());
        cases.notes.extend(guesses_note(guessed.iter().map(named)));
        Ok((cases, Self { picture, halves, table, guessed }))
    }
}

fn refusal(doubt: Doubt) -> ReadError {
    let cause = match doubt {
        Doubt::NoTiles => {
            let remedy =
                format!("give a screenshot of GNOME Tetravex that is not paused; {}", if_cut_up("tetravex"));
            return ReadError::new("no TetraVex tiles were found in the picture", remedy);
        }
        Doubt::Count { size, found, suspect } => {
            let place = suspect.map(|place| format!(": {} can't be read", Table::place(size, place)));
            format!(
                "{found} tiles were found, and a {size} board has {} cells{}",
                size.cells(),
                place.unwrap_or_default()
            )
        }
        Doubt::Digit { size, place, side } => {
            format!("the {} digit of the tile at {} is unclear", side.name(), Table::place(size, place))
        }
    };
    ReadError::new(cause, RETAKE)
}
