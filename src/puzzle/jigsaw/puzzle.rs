//! Makes a puzzle of pictures: cuts a sheet, brings tiles to one shape and color type, and refuses what can't
//! be.

use rustc_hash::FxHashMap;

use super::color::common_color;
use super::lattice::Lattice;
use super::view::View;
use super::{Error, Overlap, Picture};
use crate::engine::seams::likely_tile_size;
use crate::grid::{Orientation, Size};

pub(super) const QUARTER: Orientation = Orientation::new(1, false);

/// What is known of the tiles. What is left out is worked out.
///
/// ```
/// let mut options = ninefold::jigsaw::Options::default();
/// options.rotate = true;
/// options.size = Some(ninefold::Size::new(24, 18));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// A tile's size in pixels.
    pub tile: Option<Size>,
    /// The pixels that neighbors share.
    pub overlap: Option<usize>,
    /// About how many they share across and down, where those differ. It counts only without `overlap`.
    pub overlaps: Option<Overlap>,
    /// The board's columns and rows. Cells that no tile is left for become holes.
    pub size: Option<Size>,
    /// Tiles may be turned.
    pub rotate: bool,
    /// Tiles may be mirrored, left to right or top to bottom.
    pub flips: bool,
}

/// Image tiles to be put together.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// All of one size and color type.
    pub(super) tiles: Vec<Picture>,
    /// How each was turned to give it that size.
    pub(super) first_turns: Vec<Orientation>,
    /// The columns and rows of the one picture that they came in.
    pub(super) sheet: Option<Size>,
    pub(super) options: Options,
}

/// The ways that a tile may lie and keep its shape. They start with upright, and any two make a third.
pub(super) fn orientations(tile: Size, rotate: bool, flips: bool) -> Vec<Orientation> {
    let allowed = |way: &Orientation| match way.turns() {
        0 => true,
        2 => rotate || flips,
        _ => rotate && tile.width == tile.height,
    };
    Orientation::first(if flips { 8 } else { 4 }).filter(allowed).collect()
}

impl Puzzle {
    /// A puzzle of these tiles. A single picture is a sheet of shuffled tiles, which count row by row.
    ///
    /// # Errors
    /// If the tiles differ in size, a sheet doesn't divide into tiles, the options don't suit the tiles, or
    /// a limit is passed.
    pub fn new(mut pictures: Vec<Picture>, options: &Options) -> Result<Self, Error> {
        let mut sheet = None;
        match &pictures[..] {
            [] => return Err(Error::new("there are no pictures", "give the tiles, or one picture of them")),
            [picture] => {
                let lattice = sheet_lattice(picture, options.tile).map_err(|error| error.in_picture(0))?;
                (sheet, pictures) = (Some(lattice.board), lattice.cut(picture));
            }
            _ => Lattice::check_count(pictures.len())?,
        }
        let size = common_size(&pictures, options)?;
        Lattice::check_overlap(size, options.overlap.unwrap_or(0))?;
        options.size.map_or(Ok(()), |board| check_board(board, pictures.len()))?;
        let color = pictures.iter().map(Picture::color).fold(pictures[0].color(), common_color);
        Picture::length(Size::new(size.width.saturating_mul(pictures.len()), size.height), color).map_err(
            |_| Error::new("the tiles together are over the limit on a picture's size", "use smaller tiles"),
        )?;
        let first_turn = |tile: &Picture| if tile.size() == size { Orientation::UPRIGHT } else { QUARTER };
        let first_turns = pictures.iter().map(first_turn).collect();
        let alike =
            |tile: Picture| if tile.size() == size { tile } else { tile.turned(QUARTER) }.in_color(color);
        let tiles = pictures.into_iter().map(alike).collect::<Result<_, _>>()?;
        Ok(Self { tiles, first_turns, sheet, options: options.clone() })
    }

    /// The number of tiles, and the size of each.
    pub(crate) fn tiles(&self) -> (usize, Size) {
        (self.tiles.len(), self.tile_size())
    }

    /// The tiles side by side, in their order.
    pub(crate) fn contact_sheet(&self) -> Result<Picture, Error> {
        let columns = (self.tiles.len() - 1).isqrt() + 1;
        let board = self.sheet.unwrap_or(Size::new(columns, self.tiles.len().div_ceil(columns)));
        Lattice { board, tile: self.tile_size(), overlap: 0 }
            .join(&self.tiles.iter().map(Some).collect::<Vec<_>>())
    }

    pub(super) fn tile_size(&self) -> Size {
        self.tiles[0].size()
    }

    pub(super) fn orientations(&self) -> Vec<Orientation> {
        orientations(self.tile_size(), self.options.rotate, self.options.flips)
    }
}

fn sheet_lattice(sheet: &Picture, tile: Option<Size>) -> Result<Lattice, Error> {
    let size = sheet.size();
    let seen = || likely_tile_size(&View::new(std::slice::from_ref(sheet)));
    let Some(tile) = tile.or_else(seen) else {
        let cause = format!("no grid of shuffled tiles shows in this picture of {size} pixels");
        return Err(Error::new(cause, "give the tile size with ‹tile›, or name a folder of tiles"));
    };
    let lattice = Lattice::within(size, tile, 0)?;
    if lattice.picture_size() != size {
        let remedy = match seen() {
            Some(seen) => format!("its tiles look like {seen}: give ‹tile {seen}›, or leave ‹tile› out"),
            None => "give a ‹tile› that divides its width and height, or crop it".into(),
        };
        return Err(Error::new(
            format!("tiles of {tile} don't divide this picture of {size} pixels"),
            remedy,
        ));
    }
    Ok(lattice)
}

/// The size of all tiles, once oblong ones are turned one way. The tile at fault is one that is in a
/// minority.
fn common_size(tiles: &[Picture], options: &Options) -> Result<Size, Error> {
    let mut counts = FxHashMap::<_, usize>::default();
    tiles.iter().for_each(|tile| *counts.entry(tile.size()).or_default() += 1);
    let commonest = tiles.iter().rev().map(Picture::size).max_by_key(|size| counts[size]);
    let size = options.tile.or(commonest).expect("there are tiles");
    let fits = |tile: &Picture| tile.size() == size || options.rotate && tile.size() == QUARTER.size_of(size);
    let Some(odd) = tiles.iter().position(|tile| !fits(tile)) else { return Ok(size) };
    let own = tiles[odd].size();
    let cause = match (options.tile, counts.get(&size)) {
        (None, Some(count)) => {
            format!("this tile is {own} pixels, but {count} of the {} are {size}", tiles.len())
        }
        _ => format!("this tile is {own} pixels, but ‹tile› says {size}"),
    };
    let remedy = if own == QUARTER.size_of(size) {
        "add ‹rotate› if tiles may be turned"
    } else if counts.len() == 1 {
        "leave ‹tile› out: each file is one tile"
    } else {
        "all tiles must have one size: leave this one out, or crop or pad it"
    };
    Err(Error::new(cause, remedy).in_picture(odd))
}

fn check_board(board: Size, tiles: usize) -> Result<(), Error> {
    let fault = match board.cells() {
        cells if cells < tiles => "has no room for",
        cells if cells > 2 * tiles => "would be more than half empty, the limit, with",
        _ => return Ok(()),
    };
    let remedy = "‹size› counts tiles, not pixels; leave it out to have it worked out";
    Err(Error::new(format!("a board of {board} {fault} {tiles} tiles"), remedy))
}
