//! Chooses the engine: that of seams for tiles cut on a lattice, and that of mosaics for photographs.
//!
//! A glance at a few edges says which to try first. Each falls back on the other, so a wrong guess costs only time.

use super::recut::Recut;
use super::stitch::{Pictures, Stitched};
use crate::budget::Budget;
use crate::engine::mosaic::rigid_depth;
use crate::engine::seams::Board;
use crate::outcome::Outcome;
use crate::puzzle::jigsaw::{Answer, Error, Puzzle};

/// Tiles with a side shorter than this are hardly ever photographs, and are tried as such only if they are few.
const SMALL_SIDE: usize = 32;
const FEW_TILES: usize = 150;
/// From this side on, tiles are tried as photographs even if they seem only to touch.
const LARGE_SIDE: usize = 96;
/// From this side on, a few tiles that overlap are laid sooner as photographs, even on a lattice.
const PHOTO_SIDE: usize = 256;
/// With this share of its seams registered, a doubtful mosaic beats any lattice; and with this, a doubtful one.
const MOSTLY_REGISTERED: f64 = 0.55;
const PARTLY_REGISTERED: f64 = 0.15;

impl Puzzle {
    pub(in crate::puzzle::jigsaw) fn solve_by_either(
        &self,
        budget: &Budget,
    ) -> Result<Outcome<Answer>, Error> {
        let answer = self.best_answer(budget)?;
        Ok(match answer {
            Some(answer) if !budget.should_stop() => Outcome::Solved(answer),
            best => Outcome::stopped(best),
        })
    }

    /// `None` if the search was stopped before it had any.
    fn best_answer(&self, budget: &Budget) -> Result<Option<Answer>, Error> {
        if let Some(recut) = Recut::find(self)
            && let Some(answer) =
                recut.solve(self, budget)?.filter(|answer| answer.exact && !answer.probably_wrong)
        {
            return Ok(Some(answer));
        }
        let Some(side) =
            self.mosaic_side().filter(|&side| side >= SMALL_SIDE || self.tiles.len() <= FEW_TILES)
        else {
            return self.on_lattice(budget);
        };
        let depth = (side >= SMALL_SIDE).then(|| rigid_depth(&Pictures(&self.tiles))).flatten();
        let (only_touch, mut lattice) = (depth == Some(0), None);
        let is_photo_sized = side >= PHOTO_SIDE && self.tiles.len() <= FEW_TILES && depth > Some(side / 32);
        if depth.is_some() && !is_photo_sized || side < SMALL_SIDE {
            let Some(answer) = self.on_lattice(budget)? else { return Ok(None) };
            let is_clean = !answer.probably_wrong && (answer.overlap == 0 && only_touch || side < SMALL_SIDE);
            if answer.exact || is_clean || only_touch && side < LARGE_SIDE || budget.should_stop() {
                return Ok(Some(answer));
            }
            lattice = Some(answer);
        }
        let likely = lattice
            .as_ref()
            .filter(|answer| answer.overlap > 0 && !answer.probably_wrong)
            .map(|answer| (self.own(answer), answer.overlap));
        let mosaic = self.stitch(likely.as_ref().map(|(board, overlap)| (board, *overlap)), None, budget)?;
        let stands_alone = |found: &Stitched| {
            let is_sure = is_photo_sized && !found.answer.probably_wrong && found.registered == 1.0;
            is_sure
                || !found.is_lattice
                    && found.registered >= MOSTLY_REGISTERED
                    && !(only_touch && found.answer.probably_wrong)
        };
        if lattice.is_none() && !mosaic.as_ref().is_some_and(stands_alone) && !budget.should_stop() {
            lattice = self.on_lattice(budget)?;
        }
        let beats = |found: &Stitched, lattice: &Answer| {
            let is_surer = !found.answer.probably_wrong
                && (lattice.probably_wrong || lattice.overlap > 0 || found.registered >= MOSTLY_REGISTERED);
            let is_no_worse = lattice.probably_wrong && found.registered >= PARTLY_REGISTERED;
            !lattice.exact && (stands_alone(found) || !only_touch && (is_surer || is_no_worse))
        };
        if let Some((found, lattice)) = mosaic.as_ref().zip(lattice.as_ref())
            && found.is_lattice
            && found.answer.overlap == lattice.overlap
            && !(lattice.exact || lattice.probably_wrong)
        {
            // The lattice is surer of faint seams than they are themselves, and only lacks the blending.
            return self.blended(self.own(lattice), lattice.positions.clone(), lattice, budget).map(Some);
        }
        let registered = mosaic.as_ref().map_or(0.0, |found| found.registered);
        let mosaic = mosaic.filter(|found| lattice.as_ref().is_none_or(|lattice| beats(found, lattice)));
        let mut answer = mosaic.map(|found| found.answer).or(lattice);
        let lacks_advice =
            |answer: &&mut Answer| answer.probably_wrong && !answer.try_rotate && !answer.try_flips;
        if let Some(answer) = answer.as_mut().filter(lacks_advice)
            && registered < MOSTLY_REGISTERED
            && !only_touch
            && side >= SMALL_SIDE
        {
            (answer.try_rotate, answer.try_flips) = self.mosaic_advice(budget);
        }
        Ok(answer)
    }

    /// For a board that the user gave: its tiles at positions of their own, if those are better than its `lattice`.
    pub(in crate::puzzle::jigsaw) fn refine(
        &self,
        board: &Board,
        lattice: Answer,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let is_clean = || {
            lattice.overlap == 0 && !lattice.probably_wrong && rigid_depth(&Pictures(&self.tiles)) == Some(0)
        };
        if lattice.exact {
            return Ok(lattice);
        }
        if self.mosaic_side().is_some()
            && !is_clean()
            && let Some(found) = self.stitch(None, Some(board), budget)?
            && !found.is_lattice
            && found.registered >= PARTLY_REGISTERED
        {
            return Ok(found.answer);
        }
        let recut = Recut::find(self).or_else(|| Recut::given(self));
        match recut.and_then(|recut| recut.positions(board, self)) {
            Some(positions) => {
                let answer = self.answer_at(board.clone(), positions, budget)?;
                Ok(if answer.exact || self.options.overlaps.is_some() { answer } else { lattice })
            }
            None => Ok(lattice),
        }
    }

    /// The best answer that has all seams of an axis alike.
    fn on_lattice(&self, budget: &Budget) -> Result<Option<Answer>, Error> {
        match Recut::given(self) {
            Some(recut) => recut.solve(self, budget),
            None => self.solve_by_seams(budget).map(best_of),
        }
    }
}

pub(super) fn best_of(outcome: Outcome<Answer>) -> Option<Answer> {
    match outcome {
        Outcome::Stopped(stopped) => stopped.best,
        other => other.solved(),
    }
}
