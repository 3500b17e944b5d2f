//! Makes small puzzles at the edge of what can be solved, each from a seed.

use ninefold::jigsaw::{self, Cut, Format, Layout, Options, Picture};
use ninefold::{Seed, Size};

use crate::common::boards::Dice;
use crate::{landscape, page};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hardship {
    SmallTiles,
    Jpeg,
    Noise,
    WornBorders,
    Jitter,
    Strips,
    Sky,
    Print,
    PrintStrips,
    /// Given sizes that are right or wrong, narrow boards, and turned tiles with no leave to turn them.
    Shapes,
    Missing,
}

use Hardship::*;

pub const HARDSHIPS: [Hardship; 11] =
    [SmallTiles, Jpeg, Noise, WornBorders, Jitter, Strips, Sky, Print, PrintStrips, Shapes, Missing];

pub struct Case {
    pub original: Picture,
    pub cut: Cut,
    pub layout: Layout,
    /// The tiles as they were cut, and as the solver gets them. Any that are missing are the last.
    pub clean: Vec<Picture>,
    pub tiles: Vec<Picture>,
    pub options: Options,
}

impl Case {
    pub fn new(hardship: Hardship, photos: &[Picture], seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let source = match hardship {
            Print | PrintStrips => &page::draw(Size::new(480, 400), dice.pick(&[6, 9, 12]), dice),
            Sky if dice.below(3) == 0 => &landscape::draw(Size::new(240 + dice.below(80), 200)),
            _ => &photos[dice.below(photos.len())],
        };
        let (tile, board) = shape(hardship, source.size(), dice);
        let size = Size::new(tile.width * board.width, tile.height * board.height);
        let left = dice.below(source.size().width - size.width + 1);
        let top = if hardship == Sky { 0 } else { dice.below(source.size().height - size.height + 1) };
        let original = crop(source, size, |_, _| (left as isize, top as isize));
        let mut cut = Cut::new(tile);
        (cut.rotate, cut.flips) =
            (dice.below(3) == 0 && hardship != Missing, dice.below(12) == 0 && hardship != Missing);
        let shuffle = |picture: &Picture| jigsaw::generate(picture, &cut, Seed::new(seed)).unwrap().tiles;
        let mut clean = shuffle(&original);
        let whole = clean.clone();
        if hardship == Missing {
            clean.truncate(clean.len() - 1 - dice.below(1 + clean.len() / 12));
        }
        let tiles = if hardship == Jitter {
            let most = dice.pick(&[1, 1, 2]);
            let mut astray = |start: usize| (start + dice.below(2 * most + 1)) as isize - most as isize;
            let corners: Vec<_> = clean.iter().map(|_| (astray(left), astray(top))).collect();
            shuffle(&crop(source, size, |x, y| corners[y / tile.height * board.width + x / tile.width]))
        } else {
            damaged(hardship, &clean, dice)
        };
        let mut options = Options::default();
        (options.rotate, options.flips) = (cut.rotate, cut.flips);
        options.size = (dice.below(4) == 0).then_some(board);
        if hardship == Shapes {
            let count = clean.len();
            let widths: Vec<_> = (1..=count).filter(|width| count.is_multiple_of(*width)).collect();
            let width = dice.pick(&widths);
            options.size = (dice.below(2) == 0).then_some(Size::new(width, count / width));
            options.rotate &= dice.below(3) > 0;
        }
        Self {
            layout: jigsaw::generate(&original, &cut, Seed::new(seed)).unwrap().layout,
            original,
            cut,
            clean: whole,
            tiles,
            options,
        }
    }
}

/// A tile's size, and a board of such tiles that fits the picture.
fn shape(hardship: Hardship, picture: Size, dice: &mut Dice) -> (Size, Size) {
    let fitting = |tile: Size, columns: usize, rows: usize| {
        (tile, Size::new(columns.min(picture.width / tile.width), rows.min(picture.height / tile.height)))
    };
    let sides: &[usize] = match hardship {
        Strips | PrintStrips => {
            let (width, length) = (dice.pick(&[1, 2, 3, 4, 6, 10, 16]), dice.pick(&[48, 80, 120, 200, 400]));
            let (count, rows) = (8 + dice.below(70), if width > 3 { dice.pick(&[1, 1, 1, 2, 3]) } else { 1 });
            let length = length.min(picture.height / rows).min(picture.width / rows);
            return match dice.below(4) {
                0 => fitting(Size::new(length, width), rows, count / rows),
                _ => fitting(Size::new(width, length), count / rows, rows),
            };
        }
        SmallTiles => &[4, 5, 6, 8, 10],
        Print => &[24, 32, 48, 64, 80],
        WornBorders | Jitter => &[20, 28, 40, 56],
        _ => &[12, 16, 20, 28, 40],
    };
    let (side, fewest) = (dice.pick(sides), if hardship == Shapes { 1 } else { 3 });
    fitting(Size::new(side, side), 3 + dice.below(10), fewest + dice.below(7))
}

/// A picture of `size` whose pixels come from as far into `source` as `offset` says.
fn crop(source: &Picture, size: Size, offset: impl Fn(usize, usize) -> (isize, isize)) -> Picture {
    let (bytes, Size { width, height }) = (source.to_rgba(), source.size());
    let pixel = |index: usize| {
        let (x, y) = (index % size.width, index / size.width);
        let (right, down) = offset(x, y);
        let [x, y] =
            [x.saturating_add_signed(right).min(width - 1), y.saturating_add_signed(down).min(height - 1)];
        bytes.as_chunks::<4>().0[y * width + x]
    };
    Picture::from_rgba(size, (0..size.width * size.height).flat_map(pixel).collect()).unwrap()
}

fn damaged(hardship: Hardship, tiles: &[Picture], dice: &mut Dice) -> Vec<Picture> {
    let (quality, grain) = (dice.pick(&[40, 60, 75, 90]), dice.pick(&[3, 6, 12, 24]));
    let (depth, manner) = (dice.pick(&[1, 1, 2]), dice.below(3));
    let is_jpeg =
        hardship == Jpeg || matches!(hardship, Strips | PrintStrips | Sky | Missing) && dice.below(4) == 0;
    let damage = |tile: &Picture| {
        if is_jpeg {
            return Picture::decode(&tile.encode(Format::Jpeg { quality }).unwrap()).unwrap();
        }
        let (mut bytes, Size { width, height }) = (tile.to_rgba(), tile.size());
        for (index, pixel) in bytes.chunks_mut(4).enumerate() {
            let (x, y) = (index % width, index / width);
            let is_worn = hardship == WornBorders && x.min(y).min(width - 1 - x).min(height - 1 - y) < depth;
            let mut noisy = |level: u8, most: usize| {
                (usize::from(level) + dice.below(2 * most + 1)).saturating_sub(most).min(255) as u8
            };
            for level in &mut pixel[..3] {
                *level = match (is_worn, manner) {
                    (true, 0) => 0,
                    (true, 1) => noisy(*level / 4 * 3, grain),
                    (true, _) => noisy(*level, 4 * grain),
                    _ if hardship == Noise => noisy(*level, grain),
                    _ => *level,
                };
            }
        }
        Picture::from_rgba(tile.size(), bytes).unwrap()
    };
    tiles.iter().map(damage).collect()
}
