//! Reads a screenshot of GNOME Tetravex, at its start or in mid-game.

use super::table::Table;
use super::{Options, Puzzle};
use crate::engine::vision::Lattice;
use crate::engine::vision::tray::{self, Doubt};
use crate::jigsaw::Picture;
use crate::puzzle::Cases;
use crate::puzzle::screenshot::{RETAKE, decode, if_cut_up};
use crate::text::ReadError;

/// A picture, and where the game is in it.
pub(crate) struct Screenshot {
    pub(crate) picture: Picture,
    /// The board, and the tray.
    pub(crate) halves: [Lattice; 2],
    pub(crate) table: Table,
}

impl Screenshot {
    /// The notes show what was read.
    pub(crate) fn read(file: &[u8], options: &Options) -> Result<(Cases<Puzzle>, Self), ReadError> {
        let (picture, raster) = decode(file)?;
        let tray::Found { halves, places } = tray::find(&raster).map_err(refusal)?;
        let table = Table { size: halves[0].size, places };
        Ok((table.cases("the screenshot", options)?, Self { picture, halves, table }))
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
