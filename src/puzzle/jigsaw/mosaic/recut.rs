//! Tiles on a lattice whose overlap differs across and down, or whose last row and column were moved back to end
//! where the picture does, as tilers for maps and machine learning cut them.
//!
//! Such tiles may not overlap at all elsewhere, which leaves the mosaic engine nothing to hold on to. So they are cut
//! again to what they would have been with one overlap, for the seams engine to lay.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHasher};

use super::choose::best_of;
use super::{Overlap, Position};
use crate::budget::Budget;
use crate::engine::seams::Board;
use crate::grid::Size;
use crate::puzzle::jigsaw::{Answer, Error, Options, Picture, Puzzle};

/// The pixels of a line that are hashed, and the shortest side that has enough of them.
const SAMPLES: usize = 12;

/// How tiles follow each other along one axis.
#[derive(Clone, Default)]
struct Axis {
    overlap: usize,
    /// How much more the last line of tiles overlaps, and those that are known to be in it.
    extra: usize,
    last: Vec<usize>,
}

/// Across, and down.
pub(super) struct Recut([Axis; 2]);

impl Recut {
    /// For overlaps that the user gave.
    pub(super) fn given(puzzle: &Puzzle) -> Option<Self> {
        let Overlap { x, y } =
            puzzle.options.overlaps.filter(|_| puzzle.options.overlap.is_none() && suits(puzzle))?;
        Some(Self([x, y].map(|overlap| Axis { overlap, ..Axis::default() })))
    }

    /// For lossless tiles, if they show more than one overlap, and the options don't say otherwise.
    pub(super) fn find(puzzle: &Puzzle) -> Option<Self> {
        let (Size { width, height }, options) = (puzzle.tile_size(), &puzzle.options);
        if !suits(puzzle) || width.min(height) < SAMPLES {
            return None;
        }
        let (across, down) = (Axis::find(&puzzle.tiles, true)?, Axis::find(&puzzle.tiles, false)?);
        let found = Overlap { x: across.overlap, y: down.overlap };
        let given = options.overlap.map(|overlap| Overlap { x: overlap, y: overlap }).or(options.overlaps);
        let is_odd = found.x != found.y || across.extra + down.extra > 0;
        (is_odd && given.is_none_or(|given| given == found)).then_some(Self([across, down]))
    }

    /// `None` if the search was stopped before it had a board, or tiles of the last row or column came to lie elsewhere.
    pub(super) fn solve(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Answer>, Error> {
        let ([across, down], tile) = (&self.0, puzzle.tile_size());
        let (overlap, step) = (
            across.overlap.min(down.overlap),
            Size::new(tile.width - across.overlap, tile.height - down.overlap),
        );
        let size = Size::new(step.width + overlap, step.height + overlap);
        let recut = puzzle.tiles.iter().enumerate().map(|(index, picture)| {
            let [left, top] =
                [across, down].map(|axis| if axis.last.contains(&index) { axis.extra } else { 0 });
            let (mut part, length) = (Picture::blank(size, picture.color())?, picture.pixel(0).len());
            // Beyond the picture, its last pixels repeat.
            for (cell, pixel) in part.bytes_mut().chunks_mut(length).enumerate() {
                let (x, y) = (left + cell % size.width, top + cell / size.width);
                pixel.copy_from_slice(
                    picture.pixel(y.min(tile.height - 1) * tile.width + x.min(tile.width - 1)),
                );
            }
            Ok(part)
        });
        let plain = Puzzle {
            tiles: recut.collect::<Result<_, Error>>()?,
            first_turns: puzzle.first_turns.clone(),
            uneven: None,
            pins: puzzle.pins.clone(),
            options: Options { overlap: Some(overlap), ..puzzle.options.clone() },
            ..*puzzle
        };
        let Some(found) = best_of(plain.solve_by_seams(budget)?) else { return Ok(None) };
        let board = puzzle.own(&found);
        let Some(positions) = self.positions(&board, puzzle) else { return Ok(None) };
        puzzle.blended(board, positions, &found, budget).map(Some)
    }

    /// `None` if the board has tiles of the last row or column elsewhere.
    pub(super) fn positions(&self, board: &Board, puzzle: &Puzzle) -> Option<Vec<Position>> {
        let (([across, down], tile), size) = ((&self.0, puzzle.tile_size()), board.size);
        let mut positions = vec![Position::default(); puzzle.tiles.len()];
        for (cell, placed) in
            board.cells.iter().enumerate().filter_map(|(cell, placed)| Some((cell, (*placed)?)))
        {
            let x = across.start(placed.tile.index(), cell % size.width, size.width, tile.width)?;
            let y = down.start(placed.tile.index(), cell / size.width, size.height, tile.height)?;
            positions[placed.tile.index()] = Position { x, y };
        }
        Some(positions)
    }
}

/// Tiles that may turn don't tell across from down, or first from last.
fn suits(puzzle: &Puzzle) -> bool {
    puzzle.uneven.is_none() && !puzzle.options.rotate && !puzzle.options.flips
}

impl Axis {
    /// From the tiles that start with what another one ends with. `None` if they do so in too many ways.
    fn find(tiles: &[Picture], is_across: bool) -> Option<Self> {
        let Size { width, height } = tiles[0].size();
        let ((length, stride), (breadth, aside)) =
            if is_across { ((width, 1), (height, width)) } else { ((height, width), (width, 1)) };
        let pixel = |tile: usize, line: usize, along: usize| tiles[tile].pixel(line * stride + along * aside);
        let hash = |tile: usize, line: usize| {
            let mut hasher = FxHasher::default();
            (0..SAMPLES).for_each(|sample| hasher.write(pixel(tile, line, sample * breadth / SAMPLES)));
            hasher.finish()
        };
        let mut starts = FxHashMap::default();
        for tile in (0..tiles.len()).filter(|&tile| hash(tile, 0) != hash(tile, 1)) {
            starts.entry(hash(tile, 0)).and_modify(|owner| *owner = None).or_insert(Some(tile));
        }
        // For each tile, the most that it shares with one before it.
        let mut shared = vec![0; tiles.len()];
        for (host, step) in (0..tiles.len()).flat_map(|host| (1..length).map(move |step| (host, step))) {
            let Some(&Some(guest)) = starts.get(&hash(host, step)) else { continue };
            let agrees =
                |line| (0..breadth).all(|along| pixel(host, line, along) == pixel(guest, line - step, along));
            if guest != host && shared[guest] < length - step && (step..length).all(agrees) {
                shared[guest] = length - step;
            }
        }
        let mut overlaps: Vec<_> = shared.iter().copied().filter(|&overlap| overlap > 0).collect();
        let is_common = 5 * overlaps.len() >= 2 * starts.values().flatten().count();
        // Among many tiles, one or two may share a line by chance.
        let is_line = 16 * overlaps.len().pow(2) >= tiles.len();
        overlaps.sort_unstable();
        overlaps.dedup();
        let (overlap, most) = match overlaps[..] {
            [] => (0, 0),
            [one] if is_common => (one, one),
            [one] if is_line && one > 1 => (0, one),
            [less, more] if is_common => (less, more),
            _ => return None,
        };
        let last = (0..tiles.len()).filter(|&tile| shared[tile] > overlap).collect();
        Some(Self { overlap, extra: most - overlap, last })
    }

    /// Where a tile starts that lies in one of so many `lines`, if it may lie there.
    fn start(&self, tile: usize, line: usize, lines: usize, length: usize) -> Option<usize> {
        let step = length - self.overlap;
        if line + 1 == lines {
            (line * step).checked_sub(self.extra)
        } else {
            (!self.last.contains(&tile)).then_some(line * step)
        }
    }
}
