//! Boards for the tests. They need no crate, so that the kernel's tests can be built alone for another processor.

use std::hash::Hasher;

use super::fingerprint::Fingerprint;
use super::problem::{Color, Freedom, Problem};
use crate::grid::{Side, Size};

/// A board of scattered colors, cut into tiles.
pub(super) fn cut_board(
    width: usize,
    height: usize,
    colors: u32,
    freedom: Freedom,
    is_framed: bool,
) -> Problem {
    let size = Size::new(width, height);
    let color = |cell: usize, side: Side| match size.neighbor(cell, side) {
        None if is_framed => Color::plain(0),
        other => {
            let mut hasher = Fingerprint::default();
            hasher.write_u64(
                other.map_or(4 * cell + side as usize, |other| (cell.min(other) + 1) * 1000 + cell.max(other))
                    as u64,
            );
            Color::plain(1 + (hasher.finish() >> 20) as u32 % colors)
        }
    };
    let mut problem = Problem::new(
        size,
        (0..size.cells()).rev().map(|cell| Side::ALL.map(|side| color(cell, side))).collect(),
        freedom,
    );
    problem.rim = is_framed.then_some(Color::plain(0));
    problem
}

/// Boards too large for brute force, which reach the wide states and long candidate lists.
pub(super) fn wide_boards() -> impl Iterator<Item = Problem> {
    let boards = [
        (13, 12, 30, Freedom::Upright, false),
        (8, 7, 40, Freedom::Turning, false),
        (14, 12, 60, Freedom::Turning, true),
        (20, 2, 30, Freedom::Upright, false),
        (5, 4, 20, Freedom::Turning, false),
        (44, 4, 120, Freedom::Upright, false),
    ];
    boards.into_iter().map(|(width, height, colors, freedom, is_framed)| {
        cut_board(width, height, colors, freedom, is_framed)
    })
}
