//! Which seams of a board to believe, by loop constraints.
//!
//! One seam that fits may be chance, but four that close a loop around a corner hardly ever are. Such
//! loops, and single seams that are far ahead of every rival, knit tiles into rigid patches. A seam is
//! sure if it lies inside a patch, however poor it looks itself.

use super::board::{Board, Seam};
use super::grow::Guide;
use super::table::Table;
use crate::grid::Side;

/// A seam this far below zero needs no loop to vouch for it.
const CLEAR: i32 = 300;

/// For each cell, a number that it shares with the others of its patch. Four seams knit their tiles if
/// three of them, and all together, cost less than `bar`.
pub(super) fn patches(board: &Board, table: &Table, bar: i32) -> Vec<usize> {
    patches_with(board, table, bar, |seam| seam.cost(table) < 2 * bar.min(0) - CLEAR)
}

/// As [`patches`], where a seam that `is_clear` needs no loop.
pub(super) fn patches_with(
    board: &Board,
    table: &Table,
    bar: i32,
    is_clear: impl Fn(&Seam) -> bool,
) -> Vec<usize> {
    let mut leaders: Vec<_> = (0..board.cells.len()).collect();
    let mut knit = |seam: Seam| {
        let [a, b] = seam.cells.map(|cell| leader(&mut leaders, cell));
        leaders[a.max(b)] = a.min(b);
    };
    for seams in (0..board.cells.len()).filter_map(|cell| square_at(board, cell)) {
        let costs = seams.map(|seam| seam.cost(table));
        if costs.iter().filter(|&&cost| cost < bar).count() >= 3 && costs.iter().sum::<i32>() < 4 * bar {
            seams.into_iter().for_each(&mut knit);
        }
    }
    board.seams().filter(is_clear).for_each(knit);
    (0..leaders.len()).map(|cell| leader(&mut leaders, cell)).collect()
}

fn leader(leaders: &mut [usize], mut cell: usize) -> usize {
    while leaders[cell] != cell {
        leaders[cell] = leaders[leaders[cell]];
        cell = leaders[cell];
    }
    cell
}

/// The seams of the four tiles that have `cell` at their top left.
fn square_at(board: &Board, cell: usize) -> Option<[Seam; 4]> {
    let (top, left) = (board.seam(cell, Side::Right)?, board.seam(cell, Side::Bottom)?);
    Some([top, left, board.seam(top.cells[1], Side::Bottom)?, board.seam(left.cells[1], Side::Right)?])
}

pub(super) fn largest_patch(board: &Board, table: &Table) -> Board {
    let patches = patches(board, table, 0);
    let mut sizes = vec![0; patches.len()];
    patches
        .iter()
        .zip(&board.cells)
        .for_each(|(&patch, placed)| sizes[patch] += usize::from(placed.is_some()));
    let largest = (0..sizes.len()).max_by_key(|&patch| sizes[patch]);
    board.keeping(|cell| Some(patches[cell]) == largest).trimmed()
}

/// The edges whose favorite costs less than `bar` and lies elsewhere.
pub(super) fn torn_edges(board: &Board, table: &Table, bar: i32) -> usize {
    let guide = Guide::new(board, table);
    let edges = board.cells.iter().flatten().flat_map(|&host| Side::ALL.map(|side| (host, side)));
    let torn = edges.filter(|&(host, side)| {
        let (favorite, cost) = table.favorite(host, side);
        cost < bar && guide.guest(host, side) != Some(favorite)
    });
    torn.count()
}

/// Whether the board is one patch, and no clear match lies apart. Then there is nothing to improve.
pub(super) fn is_whole(board: &Board, table: &Table) -> bool {
    let patches = patches(board, table, 0);
    board.seams().all(|seam| patches[seam.cells[0]] == patches[seam.cells[1]])
        && torn_edges(board, table, -CLEAR) < 2
}
