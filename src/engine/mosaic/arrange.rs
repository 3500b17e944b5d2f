//! Makes a board of the groups.
//!
//! If one group has all tiles, its neighbors are the board. Otherwise the seams engine lays it, from a table in which
//! linked seams cost next to nothing, and the rest what their tones say. That finds the frame, and leaves blank tiles
//! to the cells that nothing else wants.

use rustc_hash::FxHashMap;

use super::Hints;
use super::groups::Groups;
use super::link::Linked;
use super::offset::{Meeting, Offset, guest_side, placed};
use super::stage::Stage;
use super::tone::Tones;
use crate::budget::Budget;
use crate::engine::seams::{Board, Frame, Pin, Table, search};
use crate::grid::{Orientation, Side, Size};

/// The misfit of neighbors in a group, and of a seam that a group rules out.
const LINKED: f32 = -6.0;
const RULED_OUT: f32 = 7.0;
/// A link that is too weak to join tiles still counts, from this merit on.
const HINT_MERIT: f32 = -0.1;
/// The table's cost for a misfit of one.
const COST: f32 = 500.0;

/// How badly any two sides go together.
pub(super) struct Misfits<'a> {
    groups: &'a Groups,
    tones: &'a Tones,
    hints: FxHashMap<(usize, Side, usize, Orientation), f32>,
}

impl<'a> Misfits<'a> {
    pub(super) fn new(linked: &'a Linked, tones: &'a Tones, stage: &Stage) -> Self {
        let mut hints = FxHashMap::default();
        for link in &linked.links {
            if link.merit > HINT_MERIT && stage.admits(link.pose.at, linked.details.size) {
                let [(host, side), (guest, other)] = link.sides();
                let bonus = (4.0 * (link.merit - HINT_MERIT)).min(2.0);
                hints.insert((host, side, guest, link.pose.way), bonus);
                hints.insert((guest, other, host, link.pose.way.inverse()), bonus);
            }
        }
        Self { groups: &linked.groups, tones, hints }
    }

    /// Whether either side has another neighbor in its group.
    pub(super) fn is_ruled_out(&self, meeting: Meeting) -> bool {
        self.of(meeting) == RULED_OUT
    }

    pub(super) fn of(&self, (host, side, guest): Meeting) -> f32 {
        let (groups, other) = (self.groups, guest.tile.index());
        if groups.are_neighbors((host, side, guest)) {
            LINKED
        } else if host == other
            || !groups.is_open(host, side)
            || !groups.is_open(other, guest_side(side, guest.orientation))
        {
            RULED_OUT
        } else {
            let hint = self.hints.get(&(host, side, other, guest.orientation)).unwrap_or(&0.0);
            (self.tones.misfit((host, side, guest)) - hint).clamp(-2.0, 4.0)
        }
    }
}

/// The board that the neighbors in the largest group make, without any tile whose cell is taken.
pub(super) fn largest_board(groups: &Groups) -> Board {
    let first = groups.largest()[0];
    let (mut cells, mut queue) = (FxHashMap::from_iter([((0, 0), first)]), vec![(first, Offset::default())]);
    let mut is_laid = vec![false; groups.poses.len()];
    is_laid[first] = true;
    let mut next = 0;
    while let Some(&(tile, cell)) = queue.get(next) {
        next += 1;
        for other in groups.neighbors[tile].into_iter().flatten() {
            let side = (groups.poses[other].at - groups.poses[tile].at).side();
            let cell = cell + Offset::toward(side);
            if !is_laid[other] && *cells.entry((cell.x, cell.y)).or_insert(other) == other {
                is_laid[other] = true;
                queue.push((other, cell));
            }
        }
    }
    let extreme = |pick: fn(i32, i32) -> i32| {
        queue.iter().fold(Offset::default(), |most, (_, cell)| {
            Offset::new(pick(most.x, cell.x), pick(most.y, cell.y))
        })
    };
    let (corner, far) = (extreme(i32::min), extreme(i32::max));
    let mut board = Board::empty(Size::new((far.x - corner.x) as usize + 1, (far.y - corner.y) as usize + 1));
    for &(tile, cell) in &queue {
        let Offset { x, y } = cell - corner;
        board.cells[y as usize * board.size.width + x as usize] = Some(placed(tile, groups.poses[tile].way));
    }
    board
}

/// The tiles that the largest group is better off without: those whose cell is taken, and those that stick out of a
/// frame that is too large in ones and twos.
pub(super) fn strays(groups: &Groups) -> Vec<usize> {
    let (board, tiles) = (largest_board(groups), groups.poses.len());
    let mut is_stray = vec![false; tiles];
    groups.largest().iter().for_each(|&tile| is_stray[tile] = true);
    board.cells.iter().flatten().for_each(|placed| is_stray[placed.tile.index()] = false);
    for side in Side::ALL.into_iter().filter(|_| board.size.cells() > tiles) {
        let rim: Vec<_> =
            (0..board.size.cells()).filter(|&cell| board.size.neighbor(cell, side).is_none()).collect();
        let laid: Vec<_> =
            rim.iter().filter_map(|&cell| board.cells[cell]).map(|placed| placed.tile.index()).collect();
        if laid.len() <= 2 && 2 * laid.len() <= rim.len() && board.size.cells() - rim.len() >= tiles {
            laid.into_iter().for_each(|tile| is_stray[tile] = true);
        }
    }
    (0..tiles).filter(|&tile| is_stray[tile]).collect()
}

/// The largest group's board, if it has all tiles and can be turned to suit the hints.
pub(super) fn whole(board: &Board, tiles: usize, hints: &Hints) -> Option<Board> {
    let suits = |board: &Board| {
        board.keeps(hints.pins)
            && match hints.frame {
                Frame::Known(size) => board.size == size,
                Frame::EitherWay(size) => [size, Size::new(size.height, size.width)].contains(&board.size),
                Frame::Unknown => true,
            }
    };
    let ways = hints.ways.iter().filter(|_| board.cells.iter().flatten().count() == tiles);
    ways.map(|&way| board.turned(way)).find(suits)
}

/// The best board for all tiles, if there is memory for the search.
pub(super) fn fill(largest: &Board, misfits: &Misfits, hints: &Hints, budget: &Budget) -> Option<Board> {
    let tiles = misfits.groups.poses.len();
    let mut table = Table::new(tiles, hints.ways)?;
    table.fill_with(|host, side, guest| (COST * misfits.of((host, side, guest))) as i16, budget);
    let has_room = (tiles..2 * tiles).contains(&largest.size.cells()) && Pin::fit(hints.pins, largest.size);
    let frame = match hints.frame {
        Frame::Unknown if has_room && hints.ways.len() == 1 => Frame::Known(largest.size),
        frame => frame,
    };
    Some(search(&table, frame, hints.pins, None, &budget.clone().with_progress(|_| ())))
}
