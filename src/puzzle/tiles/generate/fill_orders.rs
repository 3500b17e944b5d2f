//! Counts the tiles that backtrackers place, in each of the orders in which people fill a board.
//!
//! They try tiles in file order, pass over a tile that equals one tried in that cell, and stop at the first full
//! board. One that tries equal tiles too, or goes on to other boards, places at least as many. Tiles don't turn.

use crate::engine::tiles::Edges;
use crate::grid::{Side, Size};

pub(super) const MAX_TILES: usize = u32::BITS as usize;

/// For each step, the earlier steps whose cells touch its cell, each with the side that it touches.
pub(super) struct FillOrder(Vec<Vec<(usize, Side)>>);

/// Sets of tiles, a bit each.
pub(super) struct Matches {
    /// For each tile and side: those that can have the tile on that side of them.
    beside: Vec<[u32; 4]>,
    /// For each tile: the earlier ones that equal it.
    twins: Vec<u32>,
}

struct Backtracker<'a> {
    order: &'a FillOrder,
    matches: &'a Matches,
    laid: [usize; MAX_TILES],
    placements: u64,
    most: u64,
}

/// By rows and by columns, from each corner; to and fro; by diagonals; in growing squares; and from the middle,
/// in a spiral, in rings, by rows and by columns.
pub(super) fn fill_orders(size: Size) -> Vec<FillOrder> {
    let sorted = |key: &dyn Fn(usize, usize) -> (usize, usize)| {
        let mut cells: Vec<_> = (0..size.cells()).collect();
        cells.sort_by_key(|cell| key(cell / size.width, cell % size.width));
        cells
    };
    let reversed = |cells: &[usize]| cells.iter().copied().rev().collect::<Vec<_>>();
    let (rows, columns) = (sorted(&|row, column| (row, column)), sorted(&|row, column| (column, row)));
    let upward_rows = sorted(&|row, column| (size.height - row, column));
    let upward_columns = sorted(&|row, column| (column, size.height - row));
    let from_middle =
        |row: usize, column: usize| row.abs_diff(size.height / 2) + column.abs_diff(size.width / 2);
    let orders = [
        reversed(&spiral(size)),
        reversed(&rows),
        reversed(&columns),
        reversed(&upward_rows),
        reversed(&upward_columns),
        upward_rows,
        upward_columns,
        rows,
        columns,
        sorted(&|row, column| (row, if row % 2 == 0 { column } else { size.width - column })),
        sorted(&|row, column| (row + column, row)),
        sorted(&|row, column| (row.max(column), row)),
        sorted(&|row, column| (from_middle(row, column), row)),
        sorted(&|row, _| (row.abs_diff(size.height / 2), row)),
        sorted(&|_, column| (column.abs_diff(size.width / 2), column)),
    ];
    orders.iter().map(|cells| FillOrder::new(size, cells)).collect()
}

/// Clockwise and inwards, from the top left.
fn spiral(size: Size) -> Vec<usize> {
    let (mut cells, mut heading) = (vec![0], Side::Right as usize);
    while let Some((cell, side)) = (heading..heading + 2).find_map(|side| {
        let cell = size.neighbor(cells[cells.len() - 1], Side::ALL[side % 4])?;
        (!cells.contains(&cell)).then_some((cell, side))
    }) {
        cells.push(cell);
        heading = side;
    }
    cells
}

impl FillOrder {
    fn new(size: Size, cells: &[usize]) -> Self {
        let touching = |step: usize| {
            let earlier =
                |side| cells[..step].iter().position(|&cell| size.neighbor(cells[step], side) == Some(cell));
            Side::ALL.into_iter().filter_map(|side| Some((earlier(side)?, side))).collect()
        };
        Self((0..cells.len()).map(touching).collect())
    }

    /// Counts no further than `most`.
    pub(super) fn placements(&self, matches: &Matches, most: u64) -> u64 {
        let mut search = Backtracker { order: self, matches, laid: [0; MAX_TILES], placements: 0, most };
        search.ends_from(0, u32::MAX >> (MAX_TILES - self.0.len()));
        search.placements
    }
}

impl Matches {
    pub(super) fn of(tiles: &[Edges]) -> Self {
        let those = |tiles: &[Edges], test: &dyn Fn(&Edges) -> bool| {
            tiles.iter().rev().fold(0, |set, tile| set << 1 | u32::from(test(tile)))
        };
        let beside = |tile: &Edges| {
            Side::ALL
                .map(|side| those(tiles, &|other| other[side as usize] == tile[side.opposite() as usize]))
        };
        let twins = (0..tiles.len()).map(|tile| those(&tiles[..tile], &|other| *other == tiles[tile]));
        Self { beside: tiles.iter().map(beside).collect(), twins: twins.collect() }
    }
}

impl Backtracker<'_> {
    /// Whether the search ends below here, rather than backing up.
    fn ends_from(&mut self, step: usize, free: u32) -> bool {
        if free == 0 || self.placements >= self.most {
            return true;
        }
        let mut fitting = free;
        for &(earlier, side) in &self.order.0[step] {
            fitting &= self.matches.beside[self.laid[earlier]][side as usize];
        }
        while fitting != 0 {
            let tile = fitting.trailing_zeros() as usize;
            fitting &= fitting - 1;
            if self.matches.twins[tile] & free == 0 {
                (self.laid[step], self.placements) = (tile, self.placements + 1);
                if self.ends_from(step + 1, free & !(1 << tile)) {
                    return true;
                }
            }
        }
        false
    }
}
