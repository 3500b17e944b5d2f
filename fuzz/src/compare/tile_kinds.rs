//! Small puzzles of the kinds whose tiles must match: cut from a board, and then perhaps damaged.

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use ninefold::tiles::{Fix, Placement};
use ninefold::{Orientation, Size, edges, photos, tetravex};

use super::tiles::{Board, Grid, Table, laid};
use super::{joined, numbers, read};

/// The four edges of a tile in its 3×3 grid, clockwise from the top.
const MIDDLES: [(usize, usize); 4] = [(0, 1), (1, 2), (2, 1), (1, 0)];

fn size(dice: &mut Unstructured) -> Result<Size> {
    Ok(Size::new(dice.int_in_range(1..=5)?, dice.int_in_range(1..=4)?))
}

/// Shuffles and turns tiles, and gives each in all its ways.
fn table(dice: &mut Unstructured, size: Size, mut tiles: Vec<Grid>, ways: usize) -> Result<Table> {
    for last in 0..tiles.len() {
        tiles[last] = laid(&tiles[last], dice.choose_index(ways)?);
        tiles.swap(last, dice.choose_index(last + 1)?);
    }
    let faces = tiles.iter().map(|tile| (0..ways).map(|way| laid(tile, way)).collect()).collect();
    Ok(Table { size, faces, overlap: 1, meets: |a, b| a == b, rim: None, fixes: Vec::new() })
}

/// In halves, colors 2 and 3 meet each other, as do 4 and 5. Color 0 meets itself.
fn other_half(color: u32) -> u32 {
    if color == 0 { 0 } else { color ^ 1 }
}

fn edged(dice: &mut Unstructured, ways: usize, in_halves: bool, is_framed: bool) -> Result<Table> {
    let (size, colors) = (size(dice)?, dice.int_in_range(1..=9)?);
    let color = |dice: &mut Unstructured| Ok(dice.int_in_range(0..=colors - 1)? + 2 * u32::from(in_halves));
    let mut tiles: Vec<Grid> = Vec::new();
    for (y, x) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (y, x))) {
        let (mut tile, cell) = (vec![vec![0; 3]; 3], tiles.len());
        let is_outer = [y == 0, x == size.width - 1, y == size.height - 1, x == 0];
        let mate = |color| if in_halves { other_half(color) } else { color };
        for (side, (row, column)) in MIDDLES.into_iter().enumerate() {
            tile[row][column] = match (side, is_outer[side]) {
                (_, true) if is_framed => 0,
                (0, false) => mate(tiles[cell - size.width][2][1]),
                (3, false) => mate(tiles[cell - 1][1][2]),
                _ => color(dice)?,
            };
        }
        tiles.push(tile);
    }
    if dice.ratio(1, 4)? {
        let (tile, &(row, column)) = (dice.choose_index(tiles.len())?, dice.choose(&MIDDLES)?);
        tiles[tile][row][column] = color(dice)?;
    }
    let mut table = Table { rim: is_framed.then_some(0), ..table(dice, size, tiles, ways)? };
    if in_halves {
        table.meets = |a, b| a == other_half(b);
    }
    if dice.ratio(1, 4)? {
        let way = Orientation::new(dice.choose_index(ways)? as u8, false);
        let placement = Placement::new(dice.choose_index(table.faces.len())? as u32 + 1, way);
        table.fixes.push(Fix::new(
            dice.int_in_range(1..=size.height)?,
            dice.int_in_range(1..=size.width)?,
            placement,
        ));
    }
    Ok(table)
}

fn tile_lines(table: &Table, name: impl Fn(u32) -> String) -> String {
    let line = |faces: &Vec<Grid>| joined(MIDDLES.map(|(row, column)| name(faces[0][row][column])), " ");
    joined(table.faces.iter().map(line), "\n")
}

fn layout(board: &Board, size: Size) -> String {
    let cell = |&(tile, way): &(usize, usize)| format!("{}/{}{}", tile + 1, way % 4, ["", "f"][way / 4]);
    joined(board.chunks(size.width).map(|row| joined(row.iter().map(cell), " ")), "\n")
}

pub fn tetravex(dice: &mut Unstructured) -> Result<()> {
    let table = edged(dice, 1, false, false)?;
    let mut options = tetravex::Options::default();
    (options.size, options.fixes) = (Some(table.size), table.fixes.clone());
    let puzzle: tetravex::Puzzle = read(&tile_lines(&table, |color| color.to_string()), &options);
    let write =
        |board: &Board| joined(board.iter().map(|cell| cell.0 + 1), if board.len() > 9 { " " } else { "" });
    table.compare(&puzzle, write, dice)
}

pub fn edges(dice: &mut Unstructured) -> Result<()> {
    let (in_halves, is_framed) = dice.arbitrary()?;
    let table = edged(dice, 4, in_halves, is_framed)?;
    let mut options = edges::Options::default();
    options.frame = if is_framed { edges::Frame::Color("0".into()) } else { edges::Frame::None };
    (options.size, options.fixes) = (Some(table.size), table.fixes.clone());
    let name = |color: u32| match in_halves && color > 0 {
        true => format!("c{}/{}", color / 2, ["head", "tail"][color as usize % 2]),
        false => color.to_string(),
    };
    let puzzle: edges::Puzzle = read(&tile_lines(&table, name), &options);
    table.compare(&puzzle, |board| layout(board, table.size), dice)
}

pub fn photos(dice: &mut Unstructured) -> Result<()> {
    let (size, side, colors) = (size(dice)?, dice.int_in_range(2..=4)?, dice.int_in_range(1..=5)?);
    let mut options = photos::Options::default();
    (options.size, options.overlap) = (Some(size), dice.int_in_range(1..=side - 1)?);
    (options.flips, options.layout) = (dice.arbitrary()?, true);
    let stride = side - options.overlap;
    let row = |_| numbers(dice, size.width * stride + options.overlap, colors);
    let picture: Grid = (0..size.height * stride + options.overlap).map(row).collect::<Result<_>>()?;
    let photo = |cell: usize| {
        let rows = &picture[cell / size.width * stride..][..side];
        rows.iter().map(|row| row[cell % size.width * stride..][..side].to_vec()).collect()
    };
    let mut photos: Vec<Grid> = (0..size.width * size.height).map(photo).collect();
    photos[0][dice.choose_index(side)?][dice.choose_index(side)?] += u32::from(dice.ratio(1, 4)?);

    let ways = if options.flips { 8 } else { 4 };
    let table = Table { overlap: options.overlap, ..table(dice, size, photos, ways)? };
    let written = |faces: &Vec<Grid>| joined(faces[0].iter().map(|row| joined(row, " ")), "\n");
    let puzzle: photos::Puzzle = read(&joined(table.faces.iter().map(written), "\n\n"), &options);
    table.compare(&puzzle, |board| layout(board, size), dice)
}
