//! Which seams of a mosaic to believe.
//!
//! Seams that registered knit tiles into patches, and so do those whose tones fit far better than any rival's. Outside
//! the largest patch, a tile is excused if it is blank, since blank tiles make the same picture in any order, or if it
//! fills the only cells that were left. Anything else there is a guess, and so is the shape if blank rows could as well
//! lie on the other side.

use std::iter::successors;

use super::Hints;
use super::adjust::Joint;
use super::arrange::Misfits;
use super::link::Linked;
use super::offset::{Meeting, guest_side, median, meeting, placed};
use super::stage::Stage;
use crate::engine::seams::{Board, Seam};
use crate::engine::tiles::Placed;
use crate::grid::Side;

/// A tile that is less busy than this is blank.
const BLANK: f32 = 0.04;
/// Tones knit a seam if their misfit is this far below every rival's, and speak against it above `POOR`.
const CLEAR_LEAD: f32 = 0.35;
const POOR: f32 = 1.5;
/// A mosaic is probably wrong below this confidence, or if more than one in so many tiles are guesses.
const LEAST_CONFIDENCE: f64 = 0.9;
const TILES_PER_GUESS: usize = 50;
/// So it is if more than one in so many seams clash: then the tiles may not overlap at all.
const SEAMS_PER_CLASH: usize = 4;

pub(crate) struct Verdict {
    pub(crate) doubtful: Vec<Seam>,
    /// The share of the seams that are sure, leaving out those between blank tiles.
    pub(crate) confidence: f64,
    pub(crate) probably_wrong: bool,
    /// The share of the seams that registered.
    pub(crate) registered: f64,
}

/// For each cell, the lowest cell that it is knit to.
fn patches(cells: usize, knit: &[[usize; 2]]) -> Vec<usize> {
    let mut patches: Vec<_> = (0..cells).collect();
    while knit.iter().any(|&[a, b]| patches[a] != patches[b]) {
        for &[a, b] in knit.iter().chain(knit.iter().rev()) {
            let lowest = patches[a].min(patches[b]);
            (patches[a], patches[b]) = (lowest, lowest);
        }
    }
    patches
}

/// Whether each cell is in the patch with the most tiles, and how many each patch has.
fn largest(patches: &[usize], board: &Board) -> (Vec<bool>, Vec<usize>) {
    let mut sizes = vec![0; patches.len()];
    patches
        .iter()
        .zip(&board.cells)
        .for_each(|(&patch, placed)| sizes[patch] += usize::from(placed.is_some()));
    let largest = (0..sizes.len()).max_by_key(|&patch| sizes[patch]);
    (patches.iter().map(|&patch| Some(patch) == largest).collect(), sizes)
}

/// How much better a seam fits than any other guest would at either of its sides.
fn lead(misfits: &Misfits, (host, side, guest): Meeting, tiles: usize, hints: &Hints) -> f32 {
    let back =
        (guest.tile.index(), guest_side(side, guest.orientation), placed(host, guest.orientation.inverse()));
    let rivals = [(host, side, guest), back].into_iter().flat_map(|(host, side, guest)| {
        let all = (0..tiles).flat_map(|tile| hints.ways.iter().map(move |&way| placed(tile, way)));
        all.filter(move |&other| other != guest).map(move |other| misfits.of((host, side, other)))
    });
    rivals.fold(POOR, f32::min) - misfits.of((host, side, guest))
}

impl Verdict {
    pub(super) const SURE: Self =
        Self { doubtful: Vec::new(), confidence: 1.0, probably_wrong: false, registered: 1.0 };

    pub(super) fn of(
        board: &Board,
        joints: &[Joint],
        stage: &Stage,
        linked: &Linked,
        misfits: &Misfits,
        hints: &Hints,
    ) -> Self {
        let (tiles, size) = (linked.details.tiles.len(), board.size);
        // Where all is evenly grainy, nothing stands out, and yet no tile is blank.
        let grouped = linked.groups.largest().iter().map(|&tile| linked.details.busyness[tile]);
        let blank = BLANK.min(median(grouped).unwrap_or(0.0) / 4.0);
        let is_blank = |cell: usize| {
            board.cells[cell].is_none_or(|placed| linked.details.busyness[placed.tile.index()] < blank)
        };
        let pinned: Vec<_> = hints.pins.iter().map(|pin| pin.row * size.width + pin.column).collect();
        let (firm, loose): (Vec<&Joint>, Vec<_>) =
            joints.iter().partition(|joint| joint.is_firm(stage, linked.details.size));
        let mut knit: Vec<_> = firm.iter().map(|joint| joint.seam.cells).collect();
        knit.extend(pinned.iter().map(|&cell| [cell, pinned[0]]));
        let (core, _) = largest(&patches(size.cells(), &knit), board);
        let is_framed = Side::ALL.into_iter().all(|side| ends_at(side, board, &core, misfits));
        let is_clear = |seam: &Seam| lead(misfits, meeting(*seam), tiles, hints) > CLEAR_LEAD;
        knit.extend(loose.iter().map(|joint| joint.seam).filter(is_clear).map(|seam| seam.cells));
        let patches = patches(size.cells(), &knit);
        let (main, sizes) = largest(&patches, board);
        let filled = || (0..size.cells()).filter(|&cell| board.cells[cell].is_some());
        let is_held = |cell: usize| main[cell] || pinned.contains(&cell);

        let outside: Vec<_> = filled().filter(|&cell| !is_held(cell)).collect();
        let is_poor = |seam: Seam| misfits.of(meeting(seam)) > POOR;
        let free: Vec<_> = (0..size.cells()).filter(|&cell| !is_held(cell)).collect();
        let is_forced = |cell: usize| {
            is_framed && sizes[patches[cell]] == 1 && fits_only_there(board, cell, &free, misfits, hints)
        };
        let guessed: Vec<_> =
            outside.into_iter().filter(|&cell| !is_blank(cell) && !is_forced(cell)).collect();
        let is_guess = |cell: usize| guessed.binary_search(&cell).is_ok();

        let matters = |seam: &Seam| !seam.cells.into_iter().all(is_blank);
        let is_doubtful = |joint: &&Joint| {
            let (seam, [a, b]) = (joint.seam, joint.seam.cells);
            let is_torn = joint.merit.is_none() && misfits.is_ruled_out(meeting(seam));
            is_torn
                || !is_framed && core[a] != core[b]
                || patches[a] != patches[b] && (is_guess(a) || is_guess(b) || is_poor(seam))
        };
        let doubtful: Vec<_> =
            joints.iter().filter(is_doubtful).map(|joint| joint.seam).filter(matters).collect();
        let confidence = 1.0 - doubtful.len() as f64 / board.seams().filter(matters).count().max(1) as f64;
        let guesses = guessed.len();
        let torn = linked.groups.torn_on(board);
        let is_unlike = joints.iter().filter(|joint| joint.clashes).count() * SEAMS_PER_CLASH > joints.len();
        let probably_wrong = is_unlike
            || confidence < LEAST_CONFIDENCE
            || !is_framed
            || (guesses + torn) * TILES_PER_GUESS > tiles;
        let registered =
            joints.iter().filter(|joint| joint.merit.is_some()).count() as f64 / joints.len().max(1) as f64;
        Self { doubtful, confidence, probably_wrong, registered }
    }
}

/// Whether the tile in `cell` fits clearly worse if it is turned, or changes places with what is in a `free` cell.
fn fits_only_there(board: &Board, cell: usize, free: &[usize], misfits: &Misfits, hints: &Hints) -> bool {
    let Some(own) = board.cells[cell] else { return false };
    let cost = |other: usize, here: Option<Placed>, there: Option<Placed>| {
        let tile_in = |at: usize| {
            if at == cell {
                here
            } else if at == other {
                there
            } else {
                board.cells[at]
            }
        };
        let seams = [cell, other].into_iter().flat_map(|at| Side::ALL.map(|side| (at, side))).filter_map(
            |(at, side)| {
                let next = board.size.neighbor(at, side)?;
                Some(Seam { cells: [at, next], side, host: tile_in(at)?, guest: tile_in(next)? })
            },
        );
        seams.map(|seam| misfits.of(meeting(seam)) - 1.0).sum::<f32>()
    };
    free.iter().all(|&other| {
        let (theirs, present) = (board.cells[other], cost(other, Some(own), board.cells[other]));
        let mut moved =
            hints.ways.iter().map(|&way| Some(Placed { orientation: own.orientation.then(way), ..own }));
        moved.all(|moved| match other == cell {
            true => moved == Some(own) || cost(cell, moved, None) > present + 4.0 * CLEAR_LEAD,
            false => cost(other, theirs, moved) > present + 2.0 * CLEAR_LEAD,
        })
    })
}

/// Whether the picture surely ends at `side` of the board: the `core` reaches it, or else each line of tiles beyond the
/// core fits where it is clearly better than the board's two ends would fit each other.
fn ends_at(side: Side, board: &Board, core: &[bool], misfits: &Misfits) -> bool {
    let (size, inward) = (board.size, side.opposite());
    let rim = (0..size.cells()).filter(|&cell| size.neighbor(cell, side).is_none());
    let lines: Vec<Vec<_>> =
        rim.map(|cell| successors(Some(cell), |&cell| size.neighbor(cell, inward)).collect()).collect();
    let misfit = |host: usize, guest: usize| {
        let ends = |line: &Vec<usize>| Some((board.cells[line[host]]?, board.cells[line[guest]]?));
        let seams = lines.iter().filter_map(ends).map(|(host, guest)| Seam {
            cells: [0; 2],
            side: inward,
            host,
            guest,
        });
        let all: Vec<_> = seams.map(|seam| misfits.of(meeting(seam))).collect();
        (all.len() == lines.len()).then(|| all.iter().sum::<f32>() / all.len() as f32)
    };
    let last = lines[0].len() - 1;
    let mut beyond = (0..last).take_while(|&depth| !lines.iter().any(|line| core[line[depth]]));
    beyond.all(|depth| {
        misfit(depth, depth + 1).zip(misfit(last, 0)).is_some_and(|(own, rival)| own + CLEAR_LEAD < rival)
    })
}
