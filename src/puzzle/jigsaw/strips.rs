//! The bands that lossless tiles share: how deep they are, and a color for each.
//!
//! A band is hashed twice, line by line: from the edge inwards as its own tile has it, and from the inside
//! outwards as a neighbor would. Both hashes grow by one line at a time, so one pass tries every depth,
//! and a band of any size takes 16 bytes. Whether a picture is exact is checked on its pixels in the end.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::Picture;
use crate::budget::Budget;
use crate::engine::seams::along_side;
use crate::engine::tiles::{Color, Edges};
use crate::grid::Side;

/// The pixels of a line that are hashed in the search for the overlap.
const SAMPLES: usize = 128;
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The hashes of a band, read in one direction along its side.
#[derive(Clone, Copy)]
struct Band {
    inwards: u64,
    outwards: u64,
    /// Whether the lines differ, up to the one past the band. If not, it would match at any depth.
    tells_depth: bool,
}

/// The bands of a side that are 1, 2, 3, ... pixels deep.
fn bands(tile: &Picture, side: Side, clockwise: bool, samples: usize) -> impl Iterator<Item = Band> {
    let line = move |depth: usize| {
        let (pixels, mut hasher) = (along_side(tile.size(), side, depth), FxHasher::default());
        let step = pixels.len().div_ceil(samples);
        pixels.len().hash(&mut hasher);
        let add = |index| hasher.write(tile.pixel(index));
        if clockwise {
            pixels.step_by(step).for_each(add)
        } else {
            pixels.rev().step_by(step).for_each(add)
        }
        hasher.finish()
    };
    let (mut band, mut power) = (Band { inwards: 0, outwards: 0, tells_depth: false }, 1u64);
    let mut last = line(0);
    (1..tile.size().width.min(tile.size().height)).map(move |depth| {
        band.inwards = band.inwards.wrapping_mul(BASE).wrapping_add(last);
        band.outwards = band.outwards.wrapping_add(last.wrapping_mul(power));
        power = power.wrapping_mul(BASE);
        let next = line(depth);
        band.tells_depth |= std::mem::replace(&mut last, next) != next;
        band
    })
}

/// The overlap at which most sides match one other tile exactly, if there is one. Only `given` is tried, if
/// any.
pub(super) fn lossless_overlap(tiles: &[Picture], given: Option<usize>, budget: &Budget) -> Option<usize> {
    let size = tiles[0].size();
    let deepest = given.unwrap_or(size.width.min(size.height) - 1);
    let sides = budget.map_each(tiles.iter(), |tile| {
        let read = |side, clockwise| bands(tile, side, clockwise, SAMPLES).take(deepest).collect::<Vec<_>>();
        Side::ALL.map(|side| [read(side, true), read(side, false)])
    });
    let overlaps = given.unwrap_or(1).max(1)..deepest + 1;
    let scores = budget.map_each(overlaps, |overlap| {
        // For each hash, the first two tiles that show it, and whether there are more.
        let mut shown = FxHashMap::<u64, ([usize; 2], bool)>::default();
        shown.reserve(8 * tiles.len());
        for (tile, sides) in sides.iter().enumerate() {
            for reading in sides.as_flattened() {
                let (two, more) = shown.entry(reading[overlap - 1].outwards).or_insert(([tile; 2], false));
                *more |= two[0] != two[1] && two[1] != tile;
                two[1] = tile;
            }
        }
        let (mut paired, mut single) = (0, 0);
        for (tile, sides) in sides.iter().enumerate() {
            for band in sides.iter().map(|[clockwise, _]| clockwise[overlap - 1]) {
                match shown.get(&band.inwards) {
                    Some((_, true)) if given.is_some() => paired += usize::from(band.tells_depth),
                    _ if !band.tells_depth && given.is_none() => {}
                    Some((_, true)) => {}
                    Some((two, _)) if *two != [tile; 2] => paired += 1,
                    _ => single += 1,
                }
            }
        }
        // Even two tiles alone have a partner for a quarter of their sides.
        (paired > 0 && 3 * paired >= single).then_some((paired, overlap))
    });
    scores.into_iter().flatten().max().map(|(_, overlap)| overlap)
}

/// Each tile's colors, and its colors once it is mirrored left to right. Unless `quarter_turns`, level and
/// upright bands never meet.
pub(super) fn colors(tiles: &[Picture], overlap: usize, quarter_turns: bool) -> (Vec<Edges>, Vec<Edges>) {
    let mut names = FxHashMap::default();
    let mut color = |side: Side, own: u64, mate: u64| {
        let next = names.len() as u32;
        let name = *names.entry((own.min(mate), !quarter_turns && side as usize % 2 == 1)).or_insert(next);
        if own == mate { Color::plain(name) } else { Color::half(name, own > mate) }
    };
    let both = tiles.iter().map(|tile| {
        let [top, right, bottom, left] = Side::ALL.map(|side| {
            let band = |clockwise| bands(tile, side, clockwise, usize::MAX).nth(overlap - 1);
            let (with, against) = band(true).zip(band(false)).expect("the overlap is less than a tile");
            (color(side, with.inwards, against.outwards), color(side, against.inwards, with.outwards))
        });
        ([top.0, right.0, bottom.0, left.0], [top.1, left.1, bottom.1, right.1])
    });
    both.unzip()
}
