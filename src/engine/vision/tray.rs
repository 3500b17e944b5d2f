//! Finds a game of TetraVex in a picture: a square board, and half a tile to its right a tray of the same size.
//!
//! Every size and position of the two on the tiles' ruling is scored by the tiles and empty sockets that it takes in.

use std::array::from_fn;
use std::collections::HashMap;

use super::correlation::{Font, Glyph};
use super::diamonds::{Ruling, has_bare_wedges, rulings};
use super::guesses::Guesses;
use super::lattice::Lattice;
use super::raster::{Point, Raster, WAYS, least, moved};
use super::voting;
use crate::grid::{Side, Size};

const LONGEST_SIDE: i32 = 8;
/// How many tiles the font is fitted to.
const SAMPLE: usize = 4;
/// The least contrast of a digit, and the least mean score of a tile's four.
const FAINTEST: f32 = 4.0;
const LEGIBLE: f32 = 0.62;
/// A change of color that is a socket's wall.
const WALL: f32 = 6.0;
/// The most that the middle of an empty socket varies in color.
const BARE: f32 = 20.0;

pub(crate) struct Found {
    /// The board, and the tray.
    pub(crate) halves: [Lattice; 2],
    /// Those of the board row by row, then those of the tray.
    pub(crate) places: Vec<Option<[u8; 4]>>,
    /// The places and sides whose digit is only the likeliest.
    pub(crate) guessed: Vec<(usize, Side)>,
}

/// Why a picture was not read.
#[derive(Debug, PartialEq)]
pub(crate) enum Doubt {
    NoTiles,
    Count { size: Size, found: usize, suspect: Option<usize> },
    Digit { size: Size, place: usize, side: Side },
}

/// What is at a place of the ruling.
enum Spot {
    Tile(Box<[(Glyph, [f32; 10]); 4]>),
    /// With how much ink there is where digits would be.
    Socket(f32),
    /// Within walls, but neither empty nor legible.
    Blot,
    Nothing,
    OffPicture,
}

struct Survey<'a> {
    raster: &'a Raster,
    ruling: &'a Ruling,
    font: Font,
    /// By half columns and rows from the anchor.
    spots: HashMap<[i32; 2], Spot>,
}

pub(crate) fn find(raster: &Raster, may_guess: bool) -> Result<Found, Doubt> {
    let (mut doubt, mut by_guessing) = (Doubt::NoTiles, None);
    for ruling in rulings(raster).iter().take(3) {
        match read(raster, ruling, may_guess) {
            Ok(found) if found.guessed.is_empty() => return Ok(found),
            Ok(found) => by_guessing = by_guessing.or(Some(found)),
            Err(other) if doubt == Doubt::NoTiles => doubt = other,
            _ => {}
        }
    }
    by_guessing.ok_or(doubt)
}

fn glyph(raster: &Raster, ruling: &Ruling, center: Point, side: usize) -> Glyph {
    Glyph::new(raster, [0, 1].map(|axis| center[axis] + ruling.offsets[side][axis]), ruling.digit_height)
}

/// The places of the board and then of the tray, for a side and the board's first place.
fn places(side: i32, [left, top]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> + Clone {
    let half =
        move |left: i32| (0..side * side).map(move |cell| [left + 2 * (cell % side), top + cell / side]);
    half(left).chain(half(left + 2 * side + 1))
}

fn read(raster: &Raster, ruling: &Ruling, may_guess: bool) -> Result<Found, Doubt> {
    let sample = ruling
        .known
        .iter()
        .take(SAMPLE)
        .flat_map(|&center| (0..4).map(move |side| glyph(raster, ruling, center, side)));
    let mut survey =
        Survey { raster, ruling, font: Font::fit(&sample.collect::<Vec<_>>()), spots: HashMap::new() };
    // The anchor is at one of the places. Of equals, the smallest is taken, and the one with the anchor in the tray.
    let layouts = (2..=LONGEST_SIDE).flat_map(|side| {
        let corners: Vec<_> = places(side, [0, 0]).map(|[x, y]| (side, [-x, -y])).collect();
        corners.into_iter().rev()
    });
    let cost = |&(side, corner): &(i32, [i32; 2])| places(side, corner).map(|place| survey.cost(place)).sum();
    let (side, corner) = least(layouts, cost).ok_or(Doubt::NoTiles)?;

    let size = Size::new(side as usize, side as usize);
    let half = |left| Lattice {
        size,
        origin: survey.center([left, corner[1]]),
        pitch: [ruling.pitch; 2],
        extent: [ruling.pitch; 2],
    };
    let halves = [half(corner[0]), half(corner[0] + 2 * side + 1)];
    let spots: Vec<_> = places(side, corner).map(|place| &survey.spots[&place]).collect();
    let tiles: Vec<_> = (0..)
        .zip(&spots)
        .filter_map(|(place, spot)| if let Spot::Tile(sides) = spot { Some((place, sides)) } else { None })
        .collect();
    if 3 * tiles.len() < size.cells() {
        return Err(Doubt::NoTiles);
    }
    let mut guesses = if may_guess { Guesses::among(4 * size.cells()) } else { Guesses::default() };
    let (mut found, suspects) = (vec![None; spots.len()], suspects(&spots));
    let miscount = || Doubt::Count { size, found: tiles.len(), suspect: suspects.first().copied() };
    let covered = size.cells().checked_sub(tiles.len()).and_then(|lacking| suspects.get(..lacking));
    for &place in covered.ok_or_else(miscount)? {
        guesses.make(4 * place..4 * (place + 1), miscount())?;
        let center = halves[place / size.cells()].center(place % size.cells());
        let scores = |side| survey.font.scores(&glyph(raster, ruling, center, side));
        found[place] = Some(from_fn(|side| voting::likeliest(&scores(side))));
    }
    let sides: Vec<_> = tiles.iter().flat_map(|(_, sides)| sides.iter()).collect();
    for (at, digit) in voting::digits(&sides).into_iter().enumerate() {
        let (place, side) = (tiles[at / 4].0, at % 4);
        if digit.is_none() {
            guesses.make([4 * place + side], Doubt::Digit { size, place, side: Side::ALL[side] })?;
        }
        found[place].get_or_insert_default()[side] = digit.unwrap_or_else(|| voting::likeliest(&sides[at].1));
    }
    let guessed = guesses.parts().into_iter().map(|at| (at / 4, Side::ALL[at % 4])).collect();
    Ok(Found { halves, places: found, guessed })
}

/// The places that may hold a tile which can't be read, the likeliest first.
fn suspects(spots: &[&Spot]) -> Vec<usize> {
    let suspicion = |place: usize| match *spots[place] {
        Spot::Tile(_) => 0.0,
        Spot::Socket(ink) => ink,
        Spot::Blot => f32::MAX,
        Spot::Nothing | Spot::OffPicture => 255.0,
    };
    let mut places: Vec<_> = (0..spots.len()).rev().filter(|&place| suspicion(place) > FAINTEST).collect();
    places.sort_by(|&a, &b| suspicion(b).total_cmp(&suspicion(a)));
    places
}

impl Survey<'_> {
    fn center(&self, [half_columns, rows]: [i32; 2]) -> Point {
        let Ruling { anchor: [x, y], pitch, .. } = *self.ruling;
        [x + half_columns as f32 * pitch / 2.0, y + rows as f32 * pitch]
    }

    /// What speaks against a layout that takes in this place.
    fn cost(&mut self, place: [i32; 2]) -> f32 {
        if !self.spots.contains_key(&place) {
            self.spots.insert(place, self.look_at(self.center(place)));
        }
        match self.spots[&place] {
            Spot::Tile(_) => -3.0,
            Spot::Socket(_) => -1.0,
            Spot::Blot => 0.5,
            Spot::Nothing => 1.0,
            Spot::OffPicture => 0.125,
        }
    }

    fn look_at(&self, center: Point) -> Spot {
        let (raster, pitch) = (self.raster, self.ruling.pitch);
        if !raster.holds(center) {
            return Spot::OffPicture;
        }
        let (mut sides, mut ink) = (Vec::new(), 0.0f32);
        for side in 0..4 {
            let glyph = glyph(raster, self.ruling, center, side);
            ink = ink.max(glyph.contrast);
            if glyph.contrast < FAINTEST {
                break;
            }
            sides.push(glyph);
        }
        if let Ok(glyphs) = <[Glyph; 4]>::try_from(sides)
            && has_bare_wedges(raster, center, pitch)
        {
            let sides =
                glyphs.map(|glyph| (self.font.scores(&glyph), glyph)).map(|(scores, glyph)| (glyph, scores));
            let score = sides
                .iter()
                .map(|(_, scores)| scores.iter().fold(0.0, |best, score| score.max(best)))
                .sum::<f32>()
                / 4.0;
            if score > LEGIBLE {
                return Spot::Tile(Box::new(sides));
            }
        }
        // A little aside, since sockets in the shape of diamonds touch at their tips.
        let has_wall = |(axis, way): (usize, f32)| {
            raster.wall(moved(center, 1 - axis, 0.14 * pitch), axis, way * pitch) > WALL
        };
        if !WAYS.into_iter().all(has_wall) {
            Spot::Nothing
        } else if raster.unevenness(center, 0.3 * pitch) > BARE {
            Spot::Blot
        } else {
            Spot::Socket(ink)
        }
    }
}
