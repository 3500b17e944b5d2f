//! How far to trust a board, and what the user could do about it.

use super::view::View;
use super::{Picture, Puzzle};
use crate::budget::Budget;
use crate::engine::seams::{Board, Seam, Trust, likely_orientations};
use crate::grid::Orientation;

/// A board is probably wrong below this confidence,
const LEAST_CONFIDENCE: f64 = 0.6;
/// or if its largest sure patch has less than this share of the tiles that aren't blank,
const LEAST_PATCH: f64 = 0.4;
/// or if clear matches are torn apart along half its side, and in more than one of so many seams.
const SEAMS_PER_TEAR: usize = 50;

/// A board, and what is known of it.
pub(super) struct Laid {
    pub(super) board: Board,
    pub(super) doubtful: Vec<Seam>,
    pub(super) confidence: f64,
    pub(super) probably_wrong: bool,
}

impl Laid {
    pub(super) fn judge(puzzle: &Puzzle, board: Board, trust: Trust) -> Self {
        let Trust { mut doubtful, torn, largest_patch } = trust;
        let plain: Vec<_> = puzzle.tiles.iter().map(Picture::is_plain).collect();
        // Blank tiles of one color make the same picture in any order.
        let matters = |seam: &Seam| {
            let [a, b] = [seam.host, seam.guest].map(|placed| placed.tile.index());
            !plain[a] || puzzle.tiles[a] != puzzle.tiles[b]
        };
        doubtful.retain(matters);
        let seams = board.seams().filter(matters).count();
        let confidence = 1.0 - doubtful.len() as f64 / seams.max(1) as f64;
        let is_scattered =
            (largest_patch as f64) < LEAST_PATCH * plain.iter().filter(|&&plain| !plain).count() as f64;
        let is_torn = (2 * torn).saturating_pow(2) > seams && torn * SEAMS_PER_TEAR > seams;
        let probably_wrong = confidence < LEAST_CONFIDENCE || is_scattered || is_torn;
        Self { board, doubtful, confidence, probably_wrong }
    }

    /// Whether many edges at doubtful seams have a clear partner that is turned, and whether many have one
    /// that is mirrored, in ways that the options rule out.
    pub(super) fn advice(
        &self,
        puzzle: &Puzzle,
        view: &View,
        overlap: usize,
        budget: &Budget,
    ) -> (bool, bool) {
        let (rotate, flips) = (puzzle.options.rotate, puzzle.options.flips);
        if rotate && flips || self.doubtful.is_empty() {
            return (false, false);
        }
        let partners = likely_orientations(view, overlap, &self.doubtful, budget);
        let many = |is_so: &dyn Fn(Orientation) -> bool| {
            let count = partners.iter().flatten().filter(|&&way| is_so(way)).count();
            count >= 2 && 8 * count > partners.len() && 4 * count > partners.iter().flatten().count()
        };
        let try_flips = !flips && many(&Orientation::is_flipped);
        // Mirroring both ways is a half turn.
        let is_turned = |way: Orientation| way.turns() % 2 == 1 || way.turns() == 2 && !flips && !try_flips;
        (!rotate && many(&is_turned), try_flips)
    }
}
