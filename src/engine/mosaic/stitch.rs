//! The course of a solve: link the tiles, make a board of them, find their positions, and judge the result.

use std::sync::LazyLock;

use super::Photos;
use super::adjust::{joints, positions};
use super::arrange::{Misfits, fill, largest_board, whole};
use super::link::link;
use super::periodic::Aperiodic;
use super::stage::Stage;
use super::tone::Tones;
use super::verdict::Verdict;
use crate::budget::Budget;
use crate::engine::seams::{Board, Frame, Pin};
use crate::grid::{Orientation, Size};

/// Tiles are taken to overlap only if one in so many of them is linked.
const TILES_PER_LINKED: usize = 5;

/// What the caller knows.
pub(crate) struct Hints<'a> {
    /// The ways that a tile may lie. They start with upright, keep its shape, and any two make a third.
    pub(crate) ways: &'a [Orientation],
    pub(crate) frame: Frame,
    pub(crate) pins: &'a [Pin],
    /// About the pixels that neighbors share across and down.
    pub(crate) overlap: Option<Size>,
    /// A board that may well be right, and about the pixels that its neighbors share.
    pub(crate) likely: Option<(&'a Board, usize)>,
    /// The board, if only the positions are wanted.
    pub(crate) board: Option<&'a Board>,
    /// How a finished board should be turned as a whole.
    pub(crate) way_up: &'a dyn Fn(&Board) -> Orientation,
}

pub(crate) struct Mosaic {
    pub(crate) board: Board,
    /// Each tile's top left corner.
    pub(crate) positions: Vec<[usize; 2]>,
    pub(crate) verdict: Verdict,
}

/// `None` if the tiles don't seem to overlap, or the budget stops the search before that shows. Tiles must have
/// sides of 16 pixels at least.
pub(crate) fn stitch(photos: &dyn Photos, hints: &Hints, budget: &Budget) -> Option<Mosaic> {
    let (mut plain, is_ambiguous) = stitch_once(photos, hints, budget)?;
    let is_suspect = plain.verdict.probably_wrong || is_ambiguous;
    let Some(aperiodic) = is_suspect.then(|| Aperiodic::of(photos, budget)).flatten() else {
        return Some(plain);
    };
    let other = stitch_once(&aperiodic, hints, &budget.clone().with_progress(|_| ())).map(|(other, _)| other);
    // Two looks at the tiles that differ so much hardly make the same mistake.
    plain.verdict.probably_wrong |= other.as_ref().is_none_or(|other| other.board != plain.board);
    other.filter(|other| !other.verdict.probably_wrong).or(Some(plain))
}

/// With the mosaic: whether many good links contradict it.
fn stitch_once(photos: &dyn Photos, hints: &Hints, budget: &Budget) -> Option<(Mosaic, bool)> {
    let (tiles, size) = (photos.count(), photos.size());
    let mut linked = link(photos, hints, budget)?;
    if (0..tiles).filter(|&tile| linked.groups.size_of(tile) > 1).count() * TILES_PER_LINKED < tiles {
        return None;
    }
    let largest = largest_board(&linked.groups);
    let known: Vec<_> = linked.groups.meetings().collect();
    let stage = Stage::of(&linked.groups.offsets(), size, hints.ways);
    let [across, down] = stage.overlap;
    let tones = LazyLock::new(|| Tones::new(photos, Size::new(across, down), &known, budget));
    let board = match (hints.board, whole(&largest, tiles, hints)) {
        (Some(given), _) => given.clone(),
        (None, whole) => {
            let board =
                whole.or_else(|| fill(&largest, &Misfits::new(&linked, &tones, &stage), hints, budget))?;
            board.turned((hints.way_up)(&board))
        }
    };
    let way = board.cells.iter().flatten().next()?.orientation;
    let (tile, overlap) = (way.size_of(size), way.size_of(Size::new(across, down)));
    let mut joints = joints(&board, &mut linked, tile, overlap, budget);
    let positions = positions(&board, &mut joints, tiles, tile, overlap);
    let verdict = match joints.iter().all(|joint| joint.is_firm(&stage, size))
        && linked.groups.largest().len() == tiles
        && linked.groups.torn_on(&board) == 0
    {
        true => Verdict::SURE,
        false => Verdict::of(&board, &joints, &stage, &linked, &Misfits::new(&linked, &tones, &stage), hints),
    };
    Some((Mosaic { board, positions, verdict }, 2 * linked.groups.rivals(&linked.links) > tiles))
}
