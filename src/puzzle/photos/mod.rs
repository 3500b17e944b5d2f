//! Photos: square grids that overlap their neighbors, in unknown order and rotation.
//!
//! ```
//! use ninefold::{Solvable, photos};
//!
//! let puzzle: photos::Puzzle = "ab\nde\n\neb\nfc\n\nde\ngh\n\nef\nhi".parse()?;
//! let answer = puzzle.solve().solved().unwrap();
//! assert_eq!(answer.to_string(), "abc\ndef\nghi");
//! assert!(puzzle.check(&answer).is_right());
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod album;
mod answer;
mod check;
mod generate;
mod insides;
mod picture;
mod read;
mod rows;
mod verbs;

use std::fmt;

pub use answer::Answer;
pub use generate::Recipe;
pub use picture::Picture;

use self::album::Album;
use self::picture::Style;
use super::tiles::{Layout, refuse_too_many_tiles, shapes};
use crate::engine::tiles::{self, Problem, TileId};
use crate::grid::Size;
use crate::text::ReadError;

/// The photos of one picture.
#[derive(Clone, Debug)]
pub struct Puzzle {
    album: Album,
    /// The tiles, on the likeliest board.
    problem: Problem,
    given_size: Option<Size>,
    /// The boards to try, in order.
    shapes: Vec<Size>,
    wants_layout: bool,
    /// The trimmed photos, if pictures are made of those.
    insides: Option<Album>,
}

/// What a file of photos doesn't say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The board, in photos. Left out, it is the squarest that the photos make.
    pub size: Option<Size>,
    /// The rows or columns that a photo shares with its neighbor; 1 by default.
    pub overlap: usize,
    /// Whether photos may be mirrored. Those headed `Tile 1234:` always may.
    pub flips: bool,
    /// Whether answers are written and read as layouts, rather than pictures.
    pub layout: bool,
    /// The cells to drop from every side of every photo. An answer's picture is then their insides, side by side.
    pub trim: Option<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: None, overlap: 1, flips: false, layout: false, trim: None }
    }
}

impl Puzzle {
    /// A puzzle of photos that are `side` cells wide and high, given one after another, each row by row.
    ///
    /// # Errors
    /// If the cells aren't whole photos, or the options don't suit them.
    pub fn new(side: usize, cells: Vec<u32>, options: &Options) -> Result<Self, ReadError> {
        let photos = side
            .checked_pow(2)
            .filter(|&area| area > 0 && cells.len().is_multiple_of(area))
            .map(|area| cells.len() / area);
        if photos.is_none_or(|photos| photos == 0 || options.size.is_some_and(|size| size.cells() != photos))
        {
            return Err(ReadError::new(
                "the cells don't make a board of whole photos",
                "give side × side cells for each photo",
            ));
        }
        Self::of(
            Album {
                side,
                overlap: options.overlap,
                flips: options.flips,
                cells,
                labels: Vec::new(),
                style: Style::Numbers,
            },
            options,
        )
    }

    /// The photos in file order, each with its number: its label, or its place from 1.
    pub fn photos(&self) -> impl Iterator<Item = (u32, Picture)> {
        let Album { side, style, .. } = self.album;
        let picture =
            move |cells: &[u32]| Picture { size: Size::new(side, side), cells: cells.to_vec(), style };
        (0..).map(|tile| self.album.number(TileId(tile))).zip(self.album.photos().map(picture))
    }

    /// The rows or columns that a photo shares with its neighbor.
    pub fn overlap(&self) -> usize {
        self.album.overlap
    }

    /// Whether photos may be mirrored.
    pub fn may_flip(&self) -> bool {
        self.album.flips
    }

    /// The board in photos, if it was given; or else the first that a search tries.
    pub fn size(&self) -> Size {
        self.problem.size
    }

    /// The picture that the whole photos make when laid this way; `None` unless the layout has each photo once.
    pub fn picture(&self, layout: &Layout) -> Option<Picture> {
        let numbers = (0..self.album.len() as u32).map(|tile| self.album.number(TileId(tile)));
        let board = layout.board(layout.size(), "photo", numbers).ok()?;
        let is_allowed = board.iter().all(|placed| self.album.flips || !placed.orientation.is_flipped());
        (is_allowed && board.len() == self.album.len()).then(|| self.album.picture(layout.size(), &board))
    }

    /// The options that the printed puzzle reads back by, with none that it could do without.
    pub(crate) fn options(&self) -> Options {
        // Left to itself, the reader tries other boards for photos with too many outer edges for a square.
        let is_found = |size: &Size| {
            size.width == size.height && tiles::unmatched_edges(&self.problem) <= size.perimeter()
        };
        Options {
            size: self.given_size.filter(|size| !is_found(size)),
            overlap: self.album.overlap,
            flips: self.album.flips && self.album.labels.is_empty(),
            layout: self.wants_layout,
            trim: self.trim(),
        }
    }

    /// The cells that an answer's picture drops from every side of every photo.
    pub(crate) fn trim(&self) -> Option<usize> {
        self.insides.as_ref().map(|insides| (self.album.side - insides.side) / 2)
    }

    /// The photos as an answer's picture shows them.
    fn shown(&self) -> &Album {
        self.insides.as_ref().unwrap_or(&self.album)
    }

    fn of(album: Album, options: &Options) -> Result<Self, ReadError> {
        refuse_bad_overlap(album.side, album.overlap)?;
        if let Some(trim) = options.trim.filter(|&trim| trim >= album.side.div_ceil(2)) {
            let cause =
                format!("trimming {trim} from every side leaves nothing of photos of {0}x{0}", album.side);
            return Err(ReadError::new(cause, "‹trim› must be less than half a photo's width"));
        }
        let insides = options.trim.map(|trim| album.insides(trim));
        let mut shapes: Vec<Size> =
            options.size.map_or_else(|| shapes(album.len()).collect(), |size| vec![size]);
        refuse_too_many_tiles(shapes[0])?;
        let problem = album.problem(shapes[0]);
        if shapes.len() > 1 && shapes[0].width == shapes[0].height {
            // Photos that could make a square are meant to, unless they have more outer edges than it.
            let outer = tiles::unmatched_edges(&problem);
            let square = shapes[0];
            shapes.retain(|size| {
                *size == square
                    || (outer > square.perimeter() && (size.height > 1 || outer == size.perimeter()))
            });
        }
        Ok(Self { album, problem, given_size: options.size, shapes, wants_layout: options.layout, insides })
    }
}

fn refuse_bad_overlap(side: usize, overlap: usize) -> Result<(), ReadError> {
    if (1..side).contains(&overlap) {
        return Ok(());
    }
    let cause = format!("photos of {side}x{side} can't overlap by {overlap}");
    Err(ReadError::new(cause, "‹overlap› must be at least 1, and less than a photo's width"))
}

/// The photos, with an empty line between them.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (number, photo)) in self.photos().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n\n" })?;
            if !self.album.labels.is_empty() {
                writeln!(f, "Tile {number}:")?;
            }
            photo.fmt(f)?;
        }
        Ok(())
    }
}
