//! Overlapping grids of numbers or characters.

use ninefold::photos::{Answer, Puzzle};
use serde::Serialize;
use tsify::Tsify;

use crate::verbs::Kind;

/// The most photos, and the most cells in them all, that are drawn.
const MAX_PHOTOS: usize = 400;
const MAX_CELLS: usize = 40_000;

pub struct Photos;

#[derive(Serialize, Tsify)]
pub struct PhotosBoard {
    side: usize,
    overlap: usize,
    /// The different cells as the text writes them, in ascending order.
    symbols: Vec<String>,
    /// Each photo's number, and its cells row by row as places in `symbols`.
    photos: Vec<(u32, Vec<usize>)>,
}

#[derive(Default, Serialize, Tsify)]
pub struct PhotosSolution {
    width: usize,
    height: usize,
    /// For each photo in file order.
    spots: Vec<Spot>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Spot {
    row: usize,
    column: usize,
    turns: u8,
    is_flipped: bool,
}

impl Kind for Photos {
    type Puzzle = Puzzle;
    type Board = PhotosBoard;
    type Solution = PhotosSolution;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        puzzle.photos().nth(MAX_PHOTOS).is_none()
            && puzzle.photos().map(|(_, photo)| photo.cells().len()).sum::<usize>() <= MAX_CELLS
    }

    fn board(puzzle: &Puzzle) -> PhotosBoard {
        let photos: Vec<_> = puzzle.photos().collect();
        let mut values: Vec<u32> = photos.iter().flat_map(|(_, photo)| photo.cells()).copied().collect();
        values.sort_unstable();
        values.dedup();
        let first = &photos[0].1;
        let symbol = |&value: &u32| match char::from_u32(value).filter(|_| first.is_characters()) {
            Some(character) => character.to_string(),
            None => value.to_string(),
        };
        let rank = |cell: &u32| values.partition_point(|value| value < cell);
        PhotosBoard {
            side: first.size().width,
            overlap: puzzle.overlap(),
            symbols: values.iter().map(symbol).collect(),
            photos: photos
                .iter()
                .map(|(number, photo)| (*number, photo.cells().iter().map(rank).collect()))
                .collect(),
        }
    }

    fn solution(puzzle: &Puzzle, answer: &Answer) -> PhotosSolution {
        let Some(layout) = answer.layout() else { return PhotosSolution::default() };
        let (width, height) = (layout.size().width, layout.size().height);
        let spot = |(number, _)| {
            let cell = layout.cells().iter().position(|placement| placement.tile == number)?;
            let way = layout.cells()[cell].orientation;
            Some(Spot {
                row: cell / width,
                column: cell % width,
                turns: way.turns(),
                is_flipped: way.is_flipped(),
            })
        };
        PhotosSolution { width, height, spots: puzzle.photos().filter_map(spot).collect() }
    }
}
