//! A game in progress, as a screenshot or a save file has it: a board and a tray, with each tile on one of them.

use std::fmt::Write;

use super::{Options, Puzzle};
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::puzzle::tiles::clues;
use crate::text::ReadError;

/// The places are those of the board row by row, then those of the tray. Half of them hold a tile.
pub(crate) struct Table {
    pub(crate) size: Size,
    pub(crate) places: Vec<Option<[u8; 4]>>,
}

impl Table {
    /// The place of each tile, in the order of their numbers. That is the tray's, and the tiles on the board take the
    /// numbers of its gaps, so a tile keeps its number while it stays in the tray.
    pub(crate) fn numbering(&self) -> Vec<usize> {
        let cells = self.size.cells();
        let mut on_board = (0..cells).filter(|&place| self.places[place].is_some());
        (cells..2 * cells)
            .filter_map(|place| self.places[place].map(|_| place).or_else(|| on_board.next()))
            .collect()
    }

    /// "row 2, column 3 of the tray".
    pub(super) fn place(size: Size, place: usize) -> String {
        let half = if place < size.cells() { "board" } else { "tray" };
        format!("{} of the {half}", size.place(place % size.cells()))
    }

    /// The puzzle, with notes that show it. `source` is such as "the screenshot".
    pub(super) fn cases(&self, source: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
        let (size, numbering) = (self.size, self.numbering());
        if let Some(given) = options.size.filter(|&given| given != size) {
            return Err(ReadError::new(
                format!("{source} has a {size} board, not {given}"),
                "leave out ‹size›",
            ));
        }
        if options.sides.is_some() {
            return Err(ReadError::new(format!("{source} has its own order of sides"), "leave out ‹sides›"));
        }
        let tiles: Vec<_> = numbering
            .iter()
            .filter_map(|&place| self.places[place])
            .map(|tile| tile.map(u32::from))
            .collect();
        let mut puzzle = Puzzle::new(size, &tiles)?;
        puzzle.problem.clues = clues(&puzzle.problem, &options.fixes)?;

        let mut shown =
            format!("{source} was read as these tiles, numbered row by row, each clockwise from its top:");
        for (tile, [top, right, bottom, left]) in tiles.iter().enumerate() {
            let gap = if tile % size.width == 0 { "\n  " } else { " " };
            write!(shown, "{gap}{top}{right}{bottom}{left}").expect("a string takes any write");
        }
        let moved = (1..).zip(numbering).filter(|&(_, place)| place < size.cells());
        let moved: Vec<_> = moved
            .map(|(tile, place)| format!("{},{}={tile}", place / size.width + 1, place % size.width + 1))
            .collect();
        let moved = (!moved.is_empty()).then(|| {
            format!(
                "tiles on the board took the numbers of the tray's gaps, and may be moved again; to keep one in its row \
                 and column, give ‹fix› with it: {}",
                moved.join(" ")
            )
        });
        Ok(Cases { puzzles: vec![puzzle], notes: [shown].into_iter().chain(moved).collect() })
    }
}
