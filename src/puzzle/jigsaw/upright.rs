//! Chooses which way up the whole picture goes. Tiles that may turn can't tell, so this is a guess.

use super::Puzzle;
use super::puzzle::orientations;
use crate::engine::seams::{Board, Tiles};
use crate::grid::{Orientation, Size};

/// The pixels of a tile that its brightness is taken from.
const SAMPLES: usize = 61;

/// In order: the way that gives the size asked for, that leaves nearly all tiles unturned, that gives the
/// shapes of the input, that has the light at the top (most pictures being wide), and that mirrors the fewest
/// tiles.
pub(super) fn best_way(puzzle: &Puzzle, tiles: &dyn Tiles, board: &Board) -> Orientation {
    if !puzzle.pins.is_empty() {
        return Orientation::UPRIGHT;
    }
    let (options, tile) = (&puzzle.options, puzzle.tile_size());
    let brightness: Vec<i64> = (0..tiles.count())
        .map(|index| {
            let pixels = (0..tile.cells()).step_by(tile.cells().div_ceil(SAMPLES));
            pixels.map(|pixel| tiles.pixel(index, pixel)[0] as i64).sum()
        })
        .collect();
    let merit = |&way: &Orientation| {
        let Board { size, cells } = board.turned(way);
        let (mut unturned, mut unflipped, mut light) = (0, 0, 0);
        for (cell, placed) in cells.iter().enumerate().filter_map(|(cell, placed)| Some((cell, (*placed)?))) {
            let orientation = puzzle.first_turns[placed.tile.index()].then(placed.orientation);
            unturned += usize::from(orientation.turns() == 0);
            unflipped += usize::from(!orientation.is_flipped());
            light +=
                brightness[placed.tile.index()] * (size.height as i64 - 1 - 2 * (cell / size.width) as i64);
        }
        let as_given = options.tile.is_none_or(|given| way.size_of(tile) == given);
        let as_sheet = puzzle.sheet.is_some_and(|sheet| sheet.board() == size && way.size_of(tile) == tile);
        let nearly_all = 4 * unturned > 3 * tiles.count();
        let pixels = way.size_of(tile);
        let is_wide = size.width * pixels.width > size.height * pixels.height;
        let light = light / size.height as i64 * if is_wide { 4 } else { 1 };
        (options.size == Some(size), nearly_all, as_given, as_sheet, light, unflipped)
    };
    let ways = orientations(Size::new(1, 1), options.rotate, options.flips);
    ways.into_iter().rev().max_by_key(merit).unwrap_or_default()
}
