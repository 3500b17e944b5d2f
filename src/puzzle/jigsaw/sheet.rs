//! One picture of shuffled tiles, perhaps with gaps between them, a margin, and empty cells at its end.

use super::lattice::Lattice;
use super::view::View;
use super::{Error, Options, Picture};
use crate::engine::seams::{Given, Ruling, likely_rulings};
use crate::grid::Size;

/// An empty cell differs from the sheet's background by no more levels than this, on average.
const NOISE: f32 = 2.0;

/// Where the tiles of a sheet lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheet {
    across: Ruling,
    down: Ruling,
    pixels: Size,
}

impl Sheet {
    pub(super) fn of(picture: &Picture, options: &Options) -> Result<Self, Error> {
        if let Some(tile) = options.tile {
            Lattice::check_tile(picture.size(), tile)?;
        }
        let sheet = Self::find(picture, options).ok_or_else(|| refusal(picture, options))?;
        Lattice::check_count(sheet.board().cells()).map(|()| sheet)
    }

    fn find(picture: &Picture, &Options { tile, gap, margin, .. }: &Options) -> Option<Self> {
        let given = [tile.map(|tile| tile.width), tile.map(|tile| tile.height)];
        let view = View::new(std::slice::from_ref(picture));
        let [across, down] = likely_rulings(&view, given.map(|tile| Given { tile, gap, margin }))?;
        Some(Self { across, down, pixels: picture.size() })
    }

    pub(crate) fn board(self) -> Size {
        Size::new(self.across.count, self.down.count)
    }

    fn tile(self) -> Size {
        Size::new(self.across.tile, self.down.tile)
    }

    /// The gaps across and down, where there are two tiles to part.
    pub(crate) fn gaps(self) -> Vec<usize> {
        let both = [self.across, self.down].into_iter();
        one_if_alike(both.filter(|ruling| ruling.count > 1).map(|ruling| ruling.gap).collect())
    }

    /// The margins, clockwise from the top.
    pub(crate) fn margins(self) -> Vec<usize> {
        let Self { across, down, pixels } = self;
        one_if_alike(vec![down.start, pixels.width - across.end(), pixels.height - down.end(), across.start])
    }

    /// Whether the tiles leave any pixel uncovered.
    pub(crate) fn is_spaced(self) -> bool {
        self.board().cells() * self.tile().cells() < self.pixels.cells()
    }

    /// The tiles, row by row. Cells at the end that show only the background are left out: down to `wanted`
    /// tiles if that is known, and otherwise unless the picture has other such tiles.
    pub(super) fn cut(self, picture: &Picture, wanted: Option<usize>) -> Vec<Picture> {
        let Self { across, down, .. } = self;
        let corner = |cell| (across.start_of(cell % across.count), down.start_of(cell / across.count));
        let mut tiles: Vec<_> =
            (0..self.board().cells()).map(|cell| picture.part(corner(cell), self.tile())).collect();
        if let Some(background) = self.background(picture) {
            let is_empty = |tile: &Picture| shows_only(tile, background);
            let filled = tiles.iter().rposition(|tile| !is_empty(tile)).map_or(1, |last| last + 1);
            let likely = || if tiles[..filled].iter().any(is_empty) { tiles.len() } else { filled };
            tiles.truncate(wanted.unwrap_or_else(likely).max(filled));
        }
        tiles
    }

    /// The color in the middle of the first gap, or else of the margin.
    fn background(self, picture: &Picture) -> Option<[f32; 4]> {
        let middle = |ruling: Ruling| match ruling.count > 1 && ruling.gap > 0 {
            true => Some(ruling.start + ruling.tile + ruling.gap / 2),
            false => (ruling.start > 0).then_some(ruling.start / 2),
        };
        let (x, y) = (middle(self.across), middle(self.down));
        x.or(y)?;
        Some(
            picture.levels(y.unwrap_or(self.down.start) * self.pixels.width + x.unwrap_or(self.across.start)),
        )
    }
}

fn one_if_alike(mut lengths: Vec<usize>) -> Vec<usize> {
    if lengths.windows(2).all(|pair| pair[0] == pair[1]) {
        lengths.resize(1, 0);
    }
    lengths
}

fn shows_only(tile: &Picture, color: [f32; 4]) -> bool {
    let mut allowance = 3.0 * NOISE * tile.size().cells() as f32;
    (0..tile.size().cells()).all(|index| {
        allowance -=
            tile.levels(index).iter().zip(color).map(|(own, level)| (own - level).abs()).sum::<f32>();
        allowance >= 0.0
    })
}

/// Why a picture can't be cut as `options` say.
fn refusal(picture: &Picture, options: &Options) -> Error {
    let size = picture.size();
    let spacing = [("gap", options.gap), ("margin", options.margin)];
    let spacing: Vec<_> =
        spacing.iter().filter_map(|(name, pixels)| Some(format!("‹{name} {}›", (*pixels)?))).collect();
    let with = if spacing.is_empty() { String::new() } else { format!(", with {}", spacing.join(" and ")) };
    let cause = match options.tile {
        Some(tile) => format!("tiles of {tile} don't divide this picture of {size} pixels{with}"),
        None => format!("no grid of shuffled tiles shows in this picture of {size} pixels{with}"),
    };
    let remedy = match Sheet::find(picture, &Options::default()) {
        Some(seen) if seen.is_spaced() || !spacing.is_empty() => format!(
            "its tiles look like {}, {} apart: leave out ‹tile›, ‹gap› and ‹margin›",
            seen.tile(),
            seen.gaps()[0]
        ),
        Some(seen) => format!("its tiles look like {0}: give ‹tile {0}›, or leave ‹tile› out", seen.tile()),
        None if options.tile.is_some() => {
            "give a ‹tile› that divides its width and height, and any ‹gap› and ‹margin›, or crop it".into()
        }
        None => {
            "give the tile size with ‹tile›, and any ‹gap› and ‹margin›, or name a folder of tiles".into()
        }
    };
    Error::new(cause, remedy)
}
