//! The smallest changes that would give a puzzle a solution.
//!
//! A board with one mismatch shows a side that may be mistyped: either of the two. A board with one hole shows
//! what the tile that is left over should have been. A change is the likelier, the more boards it would make.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::super::problem::{Color, Placed, Problem, TileId};
use super::super::stock::{Pose, Stock};
use super::branch_and_bound::{Flaws, Tree};
use super::frame::Frame;
use super::patch::Patch;
use super::record::Record;
use super::worker::Worker;
use crate::budget::Budget;
use crate::grid::{Orientation, Side};
use crate::random::{Seed, SeededRng};

/// For each search: a few tenths of a second.
const STEPS: u64 = 12_000_000;
const BEAM_WORK: u64 = 3_000_000;
const BEAM_MEMORY: usize = 32 << 20;
/// Past so many tiles, even the narrowest beam takes longer than that.
const MOST_BEAMED: usize = 1024;
const MOST_BOARDS: usize = 2000;

/// A mistake on one tile. Sides are numbered as the tile is listed, clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    /// This side should have this color.
    Color(usize, Color),
    /// These two sides should change places.
    Swap(usize, usize),
    /// It repeats another, and should have these colors. `None` is a side on a free rim.
    Repeat([Option<Color>; 4]),
}

/// The slips that, put right together, give a solution.
pub(crate) type Correction = Vec<(TileId, Slip)>;

/// The simplest corrections that a short search finds, from the likeliest. None if it finds a solution.
pub(crate) fn corrections(problem: &Problem, budget: &Budget) -> Vec<Correction> {
    let stock = Stock::new(problem);
    let Some(tree) = Tree::new(&stock, &problem.clues) else { return by_beam(problem, &stock, budget) };
    for (mismatches, has_hole) in [(1, false), (0, true), (2, false)] {
        let (mut votes, mut boards) = (BTreeMap::<Correction, usize>::new(), 0);
        let mut is_solvable = false;
        let mut visit = |poses: &[Pose], flaws| {
            is_solvable |= flaws == 0 && !poses.contains(&Pose::NONE);
            let found =
                if has_hole { filling_hole(problem, &stock, poses) } else { mending(problem, &stock, poses) };
            boards += usize::from(!found.is_empty());
            found.into_iter().for_each(|correction| *votes.entry(correction).or_default() += 1);
            (boards < MOST_BOARDS && !is_solvable).then_some(mismatches)
        };
        // If the rim has just the sides that it needs, none of those is mistyped.
        let is_whole = tree
            .search(
                Flaws { mismatches, is_rim_loose: tree.rim_surplus != 0, has_hole },
                STEPS,
                budget,
                &mut visit,
            )
            .is_ok();
        if is_solvable {
            break;
        }
        if votes.is_empty() && !is_whole && mismatches == 1 {
            return by_beam(problem, &stock, budget);
        }
        if !votes.is_empty() {
            let mut ranked: Vec<_> = votes.into_iter().collect();
            ranked.sort_by_cached_key(|&(_, votes)| Reverse(votes));
            return ranked.into_iter().map(|(correction, _)| correction).collect();
        }
    }
    Vec::new()
}

/// For a board whose tree is too large: the corrections of the best board that narrow beams find.
fn by_beam(problem: &Problem, stock: &Stock, budget: &Budget) -> Vec<Correction> {
    let Some(frame) = Frame::new(stock, &problem.clues).filter(|_| problem.tiles.len() <= MOST_BEAMED) else {
        return Vec::new();
    };
    let Some(board) = frame.fill(frame.pinned.clone()) else { return Vec::new() };
    let (whole, mut ignore) = (Patch::new(&frame, frame.pinned.clone()), |_: &[Pose]| ());
    let (record, quiet) = (Record::new(stock, board, 1, &mut ignore), budget.clone().with_progress(|_| ()));
    let mut worker = Worker::new(&frame, whole.as_ref(), BEAM_MEMORY, 0.0, SeededRng::new(Seed::new(0)));
    while worker.work() < BEAM_WORK && !record.is_proven() && worker.run_once(&record, &quiet).is_some() {}
    mending(problem, stock, &record.board())
}

/// What the neighbor or the frame needs at each side of a cell, with the sides as its tile is listed.
fn needs(problem: &Problem, board: &[Placed], cell: usize, orientation: Orientation) -> [Option<Color>; 4] {
    let mut needs = Side::ALL.map(|side| match problem.size.neighbor(cell, side) {
        Some(other) => Some(problem.edges(board[other])[side.opposite() as usize].mate()),
        None => problem.rim,
    });
    needs.rotate_left(orientation.turns().into());
    needs
}

/// The tile in a cell, and then those just like it that could lie there instead.
fn twins<'a>(problem: &'a Problem, stock: &'a Stock, placed: Placed) -> impl Iterator<Item = Placed> + 'a {
    let is_pinned = |tile: TileId| problem.clues.iter().any(|clue| clue.placed.tile == tile);
    let pose = stock.pose(placed);
    let others = stock.members(pose.class()).iter();
    let others =
        others.filter(move |&&tile| tile != placed.tile && !is_pinned(tile) && !is_pinned(placed.tile));
    std::iter::once(placed).chain(others.map(move |&tile| stock.lay(tile, pose)))
}

/// The ways to change a color for each mismatch.
fn mending(problem: &Problem, stock: &Stock, poses: &[Pose]) -> Vec<Correction> {
    let board = stock.board(poses, &problem.clues);
    let mut by_edge = BTreeMap::<_, Vec<_>>::new();
    for (cell, &placed) in board.iter().enumerate() {
        let needs = needs(problem, &board, cell, placed.orientation);
        for (listed, needed) in needs.into_iter().enumerate() {
            let Some(color) = needed.filter(|&color| color != problem.tiles[placed.tile.index()][listed])
            else {
                continue;
            };
            let side = Side::ALL[(listed + usize::from(placed.orientation.turns())) % 4];
            let edge = problem
                .size
                .neighbor(cell, side)
                .filter(|&other| other < cell)
                .map(|other| (other, side.opposite() as usize));
            by_edge.entry(edge.unwrap_or((cell, side as usize))).or_default().push((placed, side, color));
        }
    }
    let slip = |placed: Placed, side: Side, color| {
        (placed.tile, Slip::Color((side as usize + 4 - usize::from(placed.orientation.turns())) % 4, color))
    };
    match &by_edge.into_values().collect::<Vec<_>>()[..] {
        [only] => {
            let each_twin = |&(placed, side, color)| {
                twins(problem, stock, placed).map(move |twin| vec![slip(twin, side, color)])
            };
            only.iter().flat_map(each_twin).collect()
        }
        [first, second] => {
            let pairs = first.iter().flat_map(|&one| second.iter().map(move |&other| [one, other]));
            let slips = pairs.map(|pair| pair.map(|(placed, side, color)| slip(placed, side, color)));
            slips.map(|[one, other]| vec![one.min(other), one.max(other)]).collect()
        }
        _ => Vec::new(),
    }
}

/// The ways in which the tile that is left over could be a slip for one that fits the hole.
fn filling_hole(problem: &Problem, stock: &Stock, poses: &[Pose]) -> Vec<Correction> {
    let Some(hole) = poses.iter().position(|&pose| pose == Pose::NONE) else { return Vec::new() };
    let laid = |class| poses.iter().filter(|&&pose| pose != Pose::NONE && pose.class() == class).count();
    let class =
        stock.classes().find(|&class| laid(class) < stock.members(class).len()).expect("a tile is left");
    let mut poses = poses.to_vec();
    poses[hole] = Pose::upright(class);
    let board = stock.board(&poses, &problem.clues);
    let mut found = Vec::new();
    for Placed { tile, .. } in twins(problem, stock, board[hole]) {
        let needs = problem.orientations().map(|way| needs(problem, &board, hole, way));
        // Swapping top and bottom gives the same tile, turned, as swapping left and right.
        let swaps = [(1, 3), (0, 1), (0, 3), (1, 2), (2, 3), (0, 2)].into_iter().take(if stock.ways == 1 {
            6
        } else {
            5
        });
        for (one, other) in swaps {
            let mut swapped = problem.tiles[tile.index()];
            swapped.swap(one, other);
            if needs
                .clone()
                .any(|needs| (0..4).all(|side| needs[side].is_none_or(|color| color == swapped[side])))
            {
                found.push(vec![(tile, Slip::Swap(one, other))]);
            }
        }
        if stock.members(class).len() > 1 {
            found.extend(needs.max().map(|needs| vec![(tile, Slip::Repeat(needs))]));
        }
    }
    found
}
