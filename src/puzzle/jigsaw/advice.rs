//! Whether tiles were turned or mirrored though the options say not: known by solving again with leave to.

use super::verdict::Laid;
use super::view::View;
use super::{Options, Puzzle};
use crate::budget::Budget;
use crate::engine::seams::likely_orientations;
use crate::grid::Orientation;

/// Up to so many tiles show too few signs, so a picture that is probably wrong is tried in all ways.
const FEW_TILES: usize = 48;
/// A trial has helped if its board has no more than this share of the doubt.
const LESS_DOUBT: f64 = 0.5;

impl Puzzle {
    /// Whether allowing turns, and allowing mirror images, gave a better board than `laid`.
    pub(super) fn advice(&self, laid: &Laid, view: &View, overlap: usize, budget: &Budget) -> (bool, bool) {
        let Options { rotate, flips, .. } = self.options;
        if rotate && flips || laid.doubtful.is_empty() {
            return (false, false);
        }
        let signs = self.signs(laid, view, overlap, budget);
        let is_blind = signs == (false, false);
        if is_blind && !(laid.probably_wrong && self.tiles.len() <= FEW_TILES) {
            return signs;
        }
        let moves = if is_blind { (true, true) } else { (rotate || signs.0, flips || signs.1) };
        let trial = self.lay(view, overlap, None, moves, &budget.clone().with_progress(|_| ()));
        let helps = |trial: &Laid| {
            !trial.probably_wrong && 1.0 - trial.confidence <= LESS_DOUBT * (1.0 - laid.confidence)
        };
        let Some(trial) = trial.ok().flatten().filter(helps) else { return (false, false) };
        // The whole board may have come out turned, so what counts is how tiles lie beside their neighbors.
        let ways =
            trial.board.seams().map(|seam| seam.guest.orientation.then(seam.host.orientation.inverse()));
        let ways: Vec<_> = ways.collect();
        self.lacking(|is_so| 8 * ways.iter().filter(|&&way| is_so(way)).count() > ways.len())
    }

    /// Which of the two options are needed and not given, if `many` tells of which ways there are many.
    fn lacking(&self, many: impl Fn(&dyn Fn(Orientation) -> bool) -> bool) -> (bool, bool) {
        let Options { rotate, flips, .. } = self.options;
        let are_mirrored = !flips && many(&Orientation::is_flipped);
        // Mirroring both ways is a half turn.
        let is_turned =
            |way: Orientation| way.turns() % 2 == 1 || way.turns() == 2 && !flips && !are_mirrored;
        (!rotate && many(&is_turned), are_mirrored)
    }

    /// Whether many edges at doubtful seams have a clear partner that is turned, and whether many have one
    /// that is mirrored, in ways that the options rule out.
    fn signs(&self, laid: &Laid, view: &View, overlap: usize, budget: &Budget) -> (bool, bool) {
        let partners = likely_orientations(view, overlap, &laid.doubtful, budget);
        self.lacking(|is_so| {
            let count = partners.iter().flatten().filter(|&&way| is_so(way)).count();
            count >= 2 && 8 * count > partners.len() && 4 * count > partners.iter().flatten().count()
        })
    }
}
