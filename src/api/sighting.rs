//! Where a puzzle lies in its screenshot, and what was guessed there: what a front end needs to draw on the picture.

use serde::Serialize;

use crate::engine::vision::Lattice;
use crate::{Size, lights, tetravex};

#[derive(Serialize)]
pub(super) struct Sighting {
    size: Size,
    board: Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    tray: Option<Grid>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<Place>,
    guessed: Vec<Guess>,
}

/// An area in pixels, which its cells share equally.
#[derive(Serialize)]
struct Grid {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    columns: usize,
    rows: usize,
}

#[derive(Serialize)]
struct Cell {
    row: usize,
    column: usize,
}

#[derive(Serialize)]
struct Place {
    #[serde(flatten)]
    cell: Cell,
    on_board: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Guess {
    Cell(Cell),
    Digit { tile: usize, side: &'static str },
}

impl Grid {
    fn of(&Lattice { size, origin, pitch, .. }: &Lattice) -> Self {
        let [x, y] = [0, 1].map(|axis| (origin[axis] - pitch[axis] / 2.0).round() as i32);
        let length = |cells: usize, pitch: f32| (cells as f32 * pitch).round() as i32;
        let (columns, rows) = (size.width, size.height);
        Self { x, y, width: length(columns, pitch[0]), height: length(rows, pitch[1]), columns, rows }
    }
}

impl Cell {
    fn of(board: Size, cell: usize) -> Self {
        Self { row: cell / board.width + 1, column: cell % board.width + 1 }
    }
}

impl Sighting {
    pub(super) fn of_lights(shot: &lights::Screenshot) -> Self {
        Self {
            size: shot.picture.size(),
            board: Grid::of(&shot.lattice),
            tray: None,
            tiles: Vec::new(),
            guessed: shot
                .guessed
                .iter()
                .map(|&cell| Guess::Cell(Cell::of(shot.lattice.size, cell)))
                .collect(),
        }
    }

    pub(super) fn of_tetravex(shot: &tetravex::Screenshot) -> Self {
        let ([board, tray], size) = (&shot.halves, shot.table.size);
        let place =
            |place| Place { cell: Cell::of(size, place % size.cells()), on_board: place < size.cells() };
        Self {
            size: shot.picture.size(),
            board: Grid::of(board),
            tray: Some(Grid::of(tray)),
            tiles: shot.table.numbering().into_iter().map(place).collect(),
            guessed: shot
                .guessed
                .iter()
                .map(|&(tile, side)| Guess::Digit { tile, side: side.name() })
                .collect(),
        }
    }
}
