//! Makes a puzzle of pictures: cuts a sheet, brings tiles to one shape and color type, and refuses what can't
//! be.

use rustc_hash::FxHashMap;

use super::color::common_color;
use super::lattice::Lattice;
use super::sheet::Sheet;
use super::uneven::Line;
use super::{Error, Overlap, Picture};
use crate::engine::seams::Pin;
use crate::grid::{Orientation, Size};
use crate::puzzle::tiles::Fix;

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
    /// The pixels between the tiles of a sheet.
    pub gap: Option<usize>,
    /// The pixels around the tiles of a sheet.
    pub margin: Option<usize>,
    /// Tiles that must lie in these cells.
    pub fixes: Vec<Fix>,
}

/// Image tiles to be put together.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// All of one size and color type.
    pub(super) tiles: Vec<Picture>,
    /// How each was turned to give it that size.
    pub(super) first_turns: Vec<Orientation>,
    /// The one picture that they came in.
    pub(super) sheet: Option<Sheet>,
    /// If they stand in for strips of unequal widths: the line that those make, and the strips.
    pub(super) uneven: Option<(Size, Vec<Picture>)>,
    pub(super) pins: Vec<Pin>,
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
    /// If the tiles differ in size and are no strips, a sheet doesn't divide into tiles, the options don't suit
    /// the tiles, or a limit is passed.
    pub fn new(pictures: Vec<Picture>, options: &Options) -> Result<Self, Error> {
        let [picture] = &pictures[..] else { return Self::of_tiles(pictures, None, options) };
        let sheet = Sheet::of(picture, options).map_err(|error| error.in_picture(0))?;
        let tiles = sheet.cut(picture, options.size.map(Size::cells));
        drop(pictures);
        Self::of_tiles(tiles, Some(sheet), options)
    }

    pub(super) fn of_tiles(
        pictures: Vec<Picture>,
        sheet: Option<Sheet>,
        options: &Options,
    ) -> Result<Self, Error> {
        if pictures.is_empty() {
            return Err(Error::new("there are no pictures", "give the tiles, or one picture of them"));
        }
        if sheet.is_none() && (options.gap.or(options.margin)).is_some() {
            let cause = "‹gap› and ‹margin› are for one picture of all the tiles, and these are a file each";
            return Err(Error::new(cause, "leave them out"));
        }
        Lattice::check_count(pictures.len())?;
        let line = Line::of(&pictures, options);
        let first_turns: Vec<_> = if let Some(line) = line {
            line.check(pictures.len(), options)?;
            pictures.iter().map(|strip| line.first_turn(strip.size())).collect()
        } else {
            let size = common_size(&pictures, options)?;
            Lattice::check_overlap(size, options.overlap.unwrap_or(0))?;
            options.overlaps.map_or(Ok(()), |overlaps| overlaps.check(size))?;
            options.size.map_or(Ok(()), |board| check_board(board, pictures.len()))?;
            pictures
                .iter()
                .map(|tile| if tile.size() == size { Orientation::UPRIGHT } else { QUARTER })
                .collect()
        };
        let color = pictures.iter().map(Picture::color).fold(pictures[0].color(), common_color);
        let pixels = pictures.iter().map(|tile| tile.size().cells()).fold(0, usize::saturating_add);
        Picture::length(Size::new(pixels, 1), color).map_err(|_| {
            Error::new("the tiles together are over the limit on a picture's size", "use smaller tiles")
        })?;
        let alike = |(tile, &way): (Picture, &Orientation)| {
            if way == Orientation::UPRIGHT { tile } else { tile.turned(way) }.in_color(color)
        };
        let tiles: Vec<_> = pictures.into_iter().zip(&first_turns).map(alike).collect::<Result<_, _>>()?;
        let (tiles, uneven) = match line {
            Some(line) => {
                let stand_ins = tiles.iter().map(|strip| line.stand_in(strip)).collect::<Result<_, _>>()?;
                (stand_ins, Some((line.board(tiles.len()), tiles)))
            }
            None => (tiles, None),
        };
        let mut puzzle =
            Self { tiles, first_turns, sheet, uneven, pins: Vec::new(), options: options.clone() };
        puzzle.pin().map(|()| puzzle)
    }

    /// The number of tiles, and the sizes of the smallest and the largest.
    pub(crate) fn tiles(&self) -> (usize, [Size; 2]) {
        let mut sizes: Vec<_> = self.pictures().iter().map(Picture::size).collect();
        sizes.sort_by_key(|size| size.cells());
        (sizes.len(), [sizes[0], sizes[sizes.len() - 1]])
    }

    /// The sheet that the tiles came in, if it has gaps or a margin.
    pub(crate) fn spaced_sheet(&self) -> Option<Sheet> {
        self.sheet.filter(|sheet| sheet.is_spaced())
    }

    /// The tiles side by side, in their order.
    pub(crate) fn contact_sheet(&self) -> Result<Picture, Error> {
        if let Some((line, strips)) = &self.uneven {
            return Ok(super::uneven::join(&strips.iter().collect::<Vec<_>>(), *line)?.0);
        }
        let columns = (self.tiles.len() - 1).isqrt() + 1;
        let board = self.sheet.map_or(Size::new(columns, self.tiles.len().div_ceil(columns)), Sheet::board);
        Lattice { board, tile: self.tile_size(), overlap: 0 }
            .join(&self.tiles.iter().map(Some).collect::<Vec<_>>())
    }

    /// The tiles as they came, which is how a layout means them.
    #[cfg(feature = "pdf")]
    pub(crate) fn given_tiles(&self) -> Vec<Picture> {
        self.pictures()
            .iter()
            .zip(&self.first_turns)
            .map(|(tile, first)| tile.turned(first.inverse()))
            .collect()
    }

    /// What the picture is made of: the tiles, or the strips that they stand in for.
    pub(super) fn pictures(&self) -> &[Picture] {
        self.uneven.as_ref().map_or(&self.tiles, |(_, strips)| strips)
    }

    /// The board's size, if there is no choice but to turn it.
    pub(super) fn known_board(&self) -> Option<Size> {
        self.uneven.as_ref().map(|(line, _)| *line).or(self.options.size)
    }

    pub(super) fn tile_size(&self) -> Size {
        self.tiles[0].size()
    }

    pub(super) fn orientations(&self) -> Vec<Orientation> {
        self.orientations_if(self.options.rotate, self.options.flips)
    }

    pub(super) fn orientations_if(&self, rotate: bool, flips: bool) -> Vec<Orientation> {
        // Strips are oblong, even where their stand-ins are square.
        let shape = self.uneven.as_ref().map_or(self.tile_size(), |(line, _)| *line);
        orientations(shape, rotate, flips)
    }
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
        "all tiles must have one size, unless they are strips of one length: leave this one out, or crop or pad it"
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
