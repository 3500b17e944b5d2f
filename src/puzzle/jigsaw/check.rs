//! Measures a rebuilt picture against the original. It looks at pixels alone, and shares nothing with the
//! search.
//!
//! Each rebuilt tile is traced to the original tile, in any of its eight orientations, that it looks most
//! like. Tiles that look the same are the same here, since no one could tell them apart. After lossy
//! compression, a tile also counts as the one that belongs in its place if it is nearly as near to that,
//! and nearer than the median tile is to its original.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::color::common_color;
use super::lattice::Lattice;
use super::{Cut, Error, Picture};
use crate::grid::{Orientation, Side, Size};

/// A tile that differs from all the original's by more than this many levels of 255, as a root mean square,
/// is none of them.
const STRANGER: f32 = 20.0;
/// How much further than its nearest original a noisy tile may be from the one that belongs in its place.
const NEARLY_AS_NEAR: f32 = 1.25;

/// How much of a rebuilt picture is right. Turning or mirroring all of it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Accuracy {
    /// The original's tiles.
    pub tiles: usize,
    /// Those that are in their place, the right way round.
    pub right_tiles: usize,
    /// The original's pairs of neighbors.
    pub seams: usize,
    /// Those that touch in the same way, wherever they are.
    pub right_seams: usize,
}

impl Accuracy {
    /// The share of tiles that are in their place, from 0 to 1.
    pub fn direct(&self) -> f64 {
        self.right_tiles as f64 / self.tiles as f64
    }

    /// The share of neighbors that are together, from 0 to 1.
    pub fn neighbor(&self) -> f64 {
        if self.seams == 0 { self.direct() } else { self.right_seams as f64 / self.seams as f64 }
    }

    /// Whether every tile is in its place.
    pub fn is_perfect(&self) -> bool {
        self.right_tiles == self.tiles
    }
}

/// A tile's look in each orientation, as a hash of its pixels.
type Looks = [u64; 8];

struct Grid {
    size: Size,
    cells: Vec<Option<Looks>>,
}

/// Compares `rebuilt` with `original`, both cut by the tile size and overlap of `cut`.
///
/// # Errors
/// If either picture can't be cut that way. The original is picture 0.
pub fn check(original: &Picture, rebuilt: &Picture, cut: &Cut) -> Result<Accuracy, Error> {
    let color = common_color(original.color(), rebuilt.color());
    let pieces = |picture: &Picture, tile| {
        let lattice = Lattice::within(picture.size(), tile, cut.overlap)?;
        let tiles: Result<Vec<_>, _> =
            lattice.cut(picture).into_iter().map(|tile| tile.in_color(color)).collect();
        Ok::<_, Error>((lattice.board, tiles?))
    };
    let (size, tiles) = pieces(original, cut.tile).map_err(|error| error.in_picture(0))?;
    let originals = Originals::new(size, tiles);
    let measure =
        |tile| pieces(rebuilt, tile).map(|(rebuilt_size, tiles)| originals.measure(rebuilt_size, &tiles));
    // A picture of oblong tiles that is turned a quarter has them the other way round.
    let across = Size::new(cut.tile.height, cut.tile.width);
    match (measure(cut.tile), (across != cut.tile).then(|| measure(across))) {
        (Ok(first), Some(Ok(second))) if first.right_seams >= second.right_seams => Ok(first),
        (_, Some(Ok(accuracy))) | (Ok(accuracy), _) => Ok(accuracy),
        (Err(error), _) => Err(error.in_picture(1)),
    }
}

fn look(picture: &Picture) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(picture)
}

fn all_ways(picture: &Picture) -> [Picture; 8] {
    std::array::from_fn(|index| picture.turned(Orientation::new(index as u8, index >= 4)))
}

struct Originals {
    size: Size,
    tiles: Vec<Picture>,
    looks: Vec<Looks>,
    upright: FxHashMap<u64, usize>,
    means: Vec<f32>,
}

/// The original that a tile shows once it is turned `way`, and the sum of their squared differences.
#[derive(Clone, Copy)]
struct Trace {
    original: usize,
    way: Orientation,
    distance: f32,
}

impl Originals {
    fn new(size: Size, tiles: Vec<Picture>) -> Self {
        let looks: Vec<Looks> = tiles.iter().map(|tile| all_ways(tile).each_ref().map(look)).collect();
        let upright = looks.iter().enumerate().map(|(tile, looks)| (looks[0], tile)).collect();
        Self { size, means: tiles.iter().map(mean).collect(), tiles, looks, upright }
    }

    fn measure(&self, size: Size, tiles: &[Picture]) -> Accuracy {
        let traces: Vec<_> = tiles.iter().map(|tile| self.trace(tile)).collect();
        let mut distances: Vec<_> = traces.iter().flatten().map(|trace| trace.distance).collect();
        distances.sort_by(f32::total_cmp);
        let noise = distances.get(distances.len() / 2).copied().unwrap_or(0.0);
        let truth = Grid { size: self.size, cells: self.looks.iter().copied().map(Some).collect() };
        let accuracy = |way: Option<Orientation>| {
            let in_place = |cell: usize| {
                let (way, original) = (way?, way?.move_cell(size, cell));
                let bound =
                    noise.min(NEARLY_AS_NEAR * traces[cell]?.distance + tiles[cell].size().cells() as f32);
                let distance = distance_below(bound, &self.tiles[original], &tiles[cell].turned(way))?;
                Some(Trace { original, way, distance })
            };
            let looks = |cell| in_place(cell).or(traces[cell]).map(|trace| self.looks_of(trace));
            compare(&truth, &Grid { size, cells: (0..tiles.len()).map(looks).collect() }, way)
        };
        let ways = Orientation::first(8).filter(|way| way.size_of(size) == self.size);
        let best =
            ways.map(|way| accuracy(Some(way))).max_by_key(|found| (found.right_tiles, found.right_seams));
        best.unwrap_or_else(|| accuracy(None))
    }

    fn looks_of(&self, Trace { original, way, .. }: Trace) -> Looks {
        let mut looks = [0; 8];
        for next in Orientation::first(8) {
            looks[next.index()] = self.looks[original][way.inverse().then(next).index()];
        }
        looks
    }

    fn trace(&self, tile: &Picture) -> Option<Trace> {
        let ways = all_ways(tile);
        let same = |way: Orientation| {
            self.upright.get(&look(&ways[way.index()])).map(|&original| Trace {
                original,
                way,
                distance: 0.0,
            })
        };
        Orientation::first(8).find_map(same).or_else(|| self.nearest(&ways))
    }

    /// Tries tiles in order of their means, since two tiles differ by no less than their means do.
    fn nearest(&self, ways: &[Picture; 8]) -> Option<Trace> {
        let (own_mean, samples) = (mean(&ways[0]), 3.0 * ways[0].size().cells() as f32);
        let mut gaps: Vec<_> = self.means.iter().map(|mean| (mean - own_mean).abs()).zip(0..).collect();
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut best, mut least) = (None, STRANGER * STRANGER * samples);
        for (gap, tile) in gaps {
            if gap * gap * samples > least {
                break;
            }
            for way in Orientation::first(8) {
                if let Some(distance) = distance_below(least, &self.tiles[tile], &ways[way.index()]) {
                    (best, least) = (Some(Trace { original: tile, way, distance }), distance);
                }
            }
        }
        best
    }
}

fn mean(picture: &Picture) -> f32 {
    let levels =
        (0..picture.size().cells()).map(|index| f64::from(picture.levels(index)[..3].iter().sum::<f32>()));
    (levels.sum::<f64>() / (3 * picture.size().cells()) as f64) as f32
}

/// The sum of squared differences, if the sizes agree and it is less than `bound`.
fn distance_below(bound: f32, a: &Picture, b: &Picture) -> Option<f32> {
    (a.size() == b.size()).then_some(())?;
    (0..a.size().cells()).try_fold(0.0, |sum, index| {
        let squares = a.levels(index).into_iter().zip(b.levels(index)).map(|(a, b)| (a - b) * (a - b));
        Some(sum + squares.sum::<f32>()).filter(|&sum| sum < bound)
    })
}

/// `way` lays the rebuilt grid over the true one, if they have one shape.
fn compare(truth: &Grid, rebuilt: &Grid, way: Option<Orientation>) -> Accuracy {
    let in_place = |way: Orientation| {
        let is_right = |&(cell, looks): &(usize, &Option<Looks>)| {
            let true_look = truth.cells[way.move_cell(rebuilt.size, cell)].map(|looks| looks[0]);
            looks.map(|looks| looks[way.index()]) == true_look
        };
        rebuilt.cells.iter().enumerate().filter(is_right).count()
    };
    let mut wanted = FxHashMap::<_, usize>::default();
    truth.pairs().for_each(|pair| *wanted.entry(pair).or_default() += 1);
    let seams: usize = wanted.values().sum();
    for pair in rebuilt.pairs() {
        wanted.entry(pair).and_modify(|count| *count = count.saturating_sub(1));
    }
    let right_seams = seams - wanted.values().sum::<usize>();
    Accuracy { tiles: truth.cells.len(), right_tiles: way.map_or(0, in_place), seams, right_seams }
}

impl Grid {
    /// Each two neighbors, as the least of the four ways in which they can lie side by side.
    fn pairs(&self) -> impl Iterator<Item = [u64; 2]> {
        let sides = [(Side::Right, Size::new(2, 1)), (Side::Bottom, Size::new(1, 2))];
        (0..self.cells.len()).flat_map(move |cell| sides.map(|side| (cell, side))).filter_map(
            |(cell, (side, shape))| {
                let two = [self.cells[cell]?, self.cells[self.size.neighbor(cell, side)?]?];
                let level = Orientation::first(8).filter(|way| way.size_of(shape).width == 2);
                level
                    .map(|way| {
                        [0, 1].map(|at| two[way.inverse().move_cell(Size::new(2, 1), at)][way.index()])
                    })
                    .min()
            },
        )
    }
}
