//! Reads a saved layout: the text that a solve prints, or its JSON, which also tells how the tiles were cut.

use std::str::FromStr;

use serde::Deserialize;

use super::{Answer, Layout};
use crate::engine::seams::Board;
use crate::engine::tiles::{Placed, TileId};
use crate::grid::{Orientation, Size};
use crate::puzzle::tiles::Placement;
use crate::puzzle::tiles::read_layout::not_a_cell;
use crate::text::{ReadError, Source, Syntax, parse_number, plural, read_pasted};

const CELLS: &Syntax = &Syntax::keeping(b"/");

/// A layout to [`apply`](super::apply) to other tiles. It comes from an [`Answer`], a [`Layout`], or a text:
/// a layout as it prints, or the JSON of a solve.
#[derive(Clone, Debug)]
pub struct Saved {
    pub(super) board: Board,
    /// A tile's size as it lies in the picture.
    pub(super) tile: Option<Size>,
    pub(super) overlap: Option<usize>,
    pub(super) gap: Option<usize>,
    pub(super) margin: Option<usize>,
    /// The `x` and `y` of each tile.
    pub(super) positions: Option<Vec<[f64; 2]>>,
}

impl From<Layout> for Saved {
    fn from(layout: Layout) -> Self {
        Self { board: layout.0, tile: None, overlap: None, gap: None, margin: None, positions: None }
    }
}

impl From<&Answer> for Saved {
    fn from(answer: &Answer) -> Self {
        let positions = Some(answer.positions.iter().map(|at| [at.x as f64, at.y as f64]).collect());
        Self {
            tile: Some(answer.tile),
            overlap: Some(answer.overlap),
            positions,
            ..answer.layout.clone().into()
        }
    }
}

impl FromStr for Saved {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{FEFF}');
        if text.trim_start().starts_with('{') { from_json(text) } else { read_pasted(text, from_rows) }
    }
}

fn from_rows(text: &str) -> Result<Saved, ReadError> {
    let source = Source::new(text, CELLS);
    let (mut words, mut cells, mut width) = (Vec::new(), Vec::new(), None);
    for line in source.lines() {
        for word in line.words() {
            let upright = || Some(Placement::new(parse_number(word)?, Orientation::UPRIGHT));
            let placement = || Placement::parse(word).or_else(upright).ok_or_else(|| not_a_cell(line, word));
            cells.push((word != "-").then(placement).transpose()?);
            words.push(word);
        }
        let (own, first) = (line.words().count(), *width.get_or_insert(cells.len()));
        if own != first {
            return Err(
                line.error_at_end(uneven_row(own, first), "give every row one length, with - for a hole")
            );
        }
    }
    let refuse = |cell: Option<usize>, cause, remedy: &str| match cell {
        Some(cell) => source.error(words[cell], cause, remedy),
        None => source.error_at_end(cause, remedy),
    };
    Ok(layout(&cells, width.unwrap_or(1), refuse)?.into())
}

fn uneven_row(own: usize, first: usize) -> String {
    format!("this row has {}, and the first has {first}", plural(own, "cell"))
}

/// The layout of `cells`, if they have the tiles from 1 up once each.
fn layout(
    cells: &[Option<Placement>],
    width: usize,
    refuse: impl Fn(Option<usize>, String, &str) -> ReadError,
) -> Result<Layout, ReadError> {
    let (size, tiles) = (Size::new(width, cells.len() / width), cells.iter().flatten().count());
    if tiles == 0 {
        return Err(refuse(
            None,
            "this layout has no tiles".into(),
            "give a layout that a solve has printed",
        ));
    }
    let mut homes = vec![None; tiles];
    for (cell, tile) in cells.iter().enumerate().filter_map(|(cell, own)| Some((cell, (*own)?.tile))) {
        let cause = match homes.get_mut((tile as usize).wrapping_sub(1)).map(|home| home.replace(cell)) {
            Some(None) => continue,
            Some(Some(earlier)) => format!("tile {tile} lies at {} already", size.place(earlier)),
            None => format!("there is no tile {tile} in a layout of {}", plural(tiles, "tile")),
        };
        let mut used: Vec<_> = cells.iter().flatten().map(|own| own.tile).collect();
        used.sort_unstable();
        let unused = (1..).find(|tile| used.binary_search(tile).is_err()).expect("the tiles are finite");
        return Err(refuse(
            Some(cell),
            cause,
            &format!("use each of 1 to {tiles} once; tile {unused} is unused"),
        ));
    }
    let placed = |own: Placement| Placed { tile: TileId(own.tile - 1), orientation: own.orientation };
    Ok(Layout(Board { size, cells: cells.iter().map(|own| own.map(placed)).collect() }))
}

#[derive(Deserialize)]
struct Report {
    layout: Vec<Vec<Option<Cell>>>,
    tile: Option<Extent>,
    overlap: Option<usize>,
    gap: Option<usize>,
    margin: Option<usize>,
    positions: Option<Vec<Point>>,
}

#[derive(Deserialize)]
struct Cell {
    tile: u32,
    #[serde(default)]
    turns: u8,
    #[serde(default)]
    flipped: bool,
}

#[derive(Deserialize)]
struct Extent {
    width: usize,
    height: usize,
}

#[derive(Deserialize)]
struct Point {
    x: f64,
    y: f64,
}

fn from_json(text: &str) -> Result<Saved, ReadError> {
    let Report { layout: rows, tile, overlap, gap, margin, positions } =
        serde_json::from_str(text).map_err(|error| not_a_report(text, &error))?;
    let width = rows.first().map_or(0, Vec::len);
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        let cause = format!("in `layout`, row {}: {}", row + 1, uneven_row(rows[row].len(), width));
        return Err(ReadError::new(cause, "give every row one length, with null for a hole"));
    }
    let refuse = |cell: Option<usize>, cause: String, remedy: &str| {
        let place = cell.map(|cell| format!("in `layout`, {}: ", Size::new(width, rows.len()).place(cell)));
        ReadError::new(place.unwrap_or_default() + &cause, remedy)
    };
    let cells = || rows.iter().flatten().map(Option::as_ref);
    if let Some(cell) = cells().position(|cell| cell.is_some_and(|cell| cell.turns > 3)) {
        return Err(refuse(Some(cell), "there are too many turns".into(), "turns are quarters, from 0 to 3"));
    }
    let placement = |cell: &Cell| Placement::new(cell.tile, Orientation::new(cell.turns, cell.flipped));
    let cells: Vec<_> = cells().map(|cell| cell.map(placement)).collect();
    let board = layout(&cells, width.max(1), refuse)?.0;
    let tiles = cells.iter().flatten().count();
    if let Some(count) = positions.as_ref().map(Vec::len).filter(|&count| count != tiles) {
        let cause = format!("there are {} for {}", plural(count, "position"), plural(tiles, "tile"));
        return Err(ReadError::new(cause, "give one for each tile, or leave `positions` out"));
    }
    let positions = positions.map(|all| all.into_iter().map(|Point { x, y }| [x, y]).collect());
    Ok(Saved {
        board,
        tile: tile.map(|tile| Size::new(tile.width, tile.height)),
        overlap,
        gap,
        margin,
        positions,
    })
}

fn not_a_report(text: &str, error: &serde_json::Error) -> ReadError {
    let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let near = (line + error.column().saturating_sub(1)).min(text.len());
    let at = (0..=near).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let message = error.to_string();
    let what = message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what);
    let cause = format!("this is not the JSON of a solved jigsaw: {what}");
    ReadError::at(text, at..at, cause, "give one object as ‹json› prints it, or the layout as text")
}
