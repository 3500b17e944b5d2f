//! How far to trust a board, and what the user could do about it.

use super::view::View;
use super::{Picture, Puzzle};
use crate::budget::Budget;
use crate::engine::seams::{Board, Seam, Trust, likely_orientations};
use crate::grid::Orientation;

/// A board is probably wrong below this confidence, or with more than one clear match torn in so many seams.
const LEAST_CONFIDENCE: f64 = 0.6;
const SEAMS_PER_TEAR: usize = 50;

/// A board, and what is known of it.
pub(super) struct Laid {
    pub(super) board: Board,
    pub(super) doubtful: Vec<Seam>,
    pub(super) confidence: f64,
    pub(super) probably_wrong: bool,
}

impl Laid {
    pub(super) fn judge(puzzle: &Puzzle, board: Board, Trust { mut doubtful, torn }: Trust) -> Self {
        let plain: Vec<_> = puzzle.tiles.iter().map(Picture::is_plain).collect();
        // Blank tiles of one color make the same picture in any order.
        let matters = |seam: &Seam| {
            let [a, b] = [seam.host, seam.guest].map(|placed| placed.tile.index());
            !plain[a] || puzzle.tiles[a] != puzzle.tiles[b]
        };
        doubtful.retain(matters);
        let seams = board.seams().filter(matters).count();
        let confidence = 1.0 - doubtful.len() as f64 / seams.max(1) as f64;
        let probably_wrong = confidence < LEAST_CONFIDENCE || torn * SEAMS_PER_TEAR > seams;
        Self { board, doubtful, confidence, probably_wrong }
    }

    /// Whether many edges at doubtful seams have a clear partner that is turned, and whether many have one
    /// that is mirrored, in ways that the options rule out.
    pub(super) fn advice(&self, puzzle: &Puzzle, view: &View, overlap: usize, budget: &Budget) -> (bool, bool) {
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
