//! The course of a solve: find the overlap, lay the tiles exactly or by best fit, and judge the result.

use super::exact::Exact;
use super::strips::lossless_overlap;
use super::upright::best_way;
use super::verdict::Laid;
use super::view::View;
use super::{Answer, Error, Puzzle};
use crate::budget::Budget;
use crate::engine::seams::{Board, Frame, Opinion, Pin, Table, Verdict, likely_overlap, reconsider, search};
use crate::grid::{Orientation, Size};
use crate::outcome::Outcome;

/// The most memory for the table of seam costs.
const MAX_TABLE_GIB: u64 = 4;
/// Tiles count as lossless if no more than this share of a board's seams fail to match.
const FEW_MISFITS: f64 = 0.1;
/// Below this confidence, an overlap that was guessed is tried against none.
const CONVINCING: f64 = 0.6;

impl Puzzle {
    /// Puts the tiles together, on all cores and with no limit.
    ///
    /// # Errors
    /// If there are too many tiles to weigh every seam, or the picture would be over the limit.
    pub fn solve(&self) -> Result<Answer, Error> {
        Ok(self.solve_with(&Budget::default())?.solved().expect("nothing stops the search"))
    }

    /// As [`Self::solve`], within a budget. Tiles can always be laid somehow, so `Solved` means only that the
    /// search ran its course; the answer says how far to trust it. It is the same for any number of threads.
    ///
    /// # Errors
    /// As [`Self::solve`].
    pub fn solve_with(&self, budget: &Budget) -> Result<Outcome<Answer>, Error> {
        self.solve_by_either(budget)
    }

    /// Solves with all seams alike.
    pub(super) fn solve_by_seams(&self, budget: &Budget) -> Result<Outcome<Answer>, Error> {
        let view = View::new(&self.tiles);
        let Some((laid, overlap)) = self.lay_at_best_overlap(&view, budget)? else {
            return Ok(Outcome::stopped(None));
        };
        let laid = if overlap == 0 { self.reconsidered(laid, &view, budget) } else { laid };
        let stopped = budget.should_stop();
        let way = best_way(self, &view, &laid.board);
        let mut answer = self.assemble(laid.board.turned(way), overlap)?;
        if !answer.exact && !stopped {
            (answer.try_rotate, answer.try_flips) = self.advice(&laid, &view, overlap, budget);
        }
        let answer = laid.into_answer(answer, way);
        Ok(if stopped { Outcome::stopped(Some(answer)) } else { Outcome::Solved(answer) })
    }

    fn reconsidered(&self, mut laid: Laid, view: &View, budget: &Budget) -> Laid {
        let orientations = self.orientations_if(self.options.rotate, self.options.flips);
        let first = laid.verdict.take().map(|verdict| Opinion { board: laid.board.clone(), verdict });
        let second = first.and_then(|first| reconsider(first, view, &orientations, &self.pins, budget));
        second.map_or(laid, |Opinion { board, verdict }| Laid::judged(board, verdict))
    }

    /// How far tiles seem to overlap that don't match exactly.
    pub(super) fn likely_overlap(&self, view: &View, budget: &Budget) -> usize {
        let most = self.tile_size().width.min(self.tile_size().height) * 3 / 4;
        self.options.overlap.unwrap_or_else(|| likely_overlap(view, most, budget))
    }

    fn lay_at_best_overlap(&self, view: &View, budget: &Budget) -> Result<Option<(Laid, usize)>, Error> {
        let moves = (self.options.rotate, self.options.flips);
        if self.uneven.is_some() {
            return Ok(self.lay(view, 0, None, moves, budget)?.map(|laid| (laid, 0)));
        }
        let mut unproven = None;
        // Many overlaps may match by chance, or because JPEG blocks line up. Only a whole board shows more.
        if let Some(overlap) = lossless_overlap(&self.tiles, self.options.overlap, budget) {
            let exact = Exact::new(self, overlap);
            let Some(laid) = self.lay(view, overlap, Some(&exact), moves, budget)? else { return Ok(None) };
            if exact.misfits(&laid.board) <= FEW_MISFITS {
                return Ok(Some((laid, overlap)));
            }
            unproven = Some((laid, overlap));
        }
        let overlap = self.likely_overlap(view, budget);
        let Some(laid) = self.lay(view, overlap, None, moves, budget)? else { return Ok(unproven) };
        // Print and other patterns repeat, which can look like an overlap.
        if laid.confidence < CONVINCING && overlap > 0 && self.options.overlap.is_none() {
            let touching =
                self.lay(view, 0, None, moves, budget)?.filter(|other| other.confidence >= laid.confidence);
            return Ok(Some(touching.map_or((laid, overlap), |touching| (touching, 0))));
        }
        Ok(Some((laid, overlap)))
    }

    /// The frames to try, in order. A sheet most likely has its picture's shape, but need not.
    fn frames(&self, rotate: bool) -> Vec<Frame> {
        let may_turn = rotate && self.pins.is_empty() && self.uneven.is_none();
        let known = if may_turn { Frame::EitherWay } else { Frame::Known };
        let is_likely = |&board: &Size| board.cells() == self.tiles.len() && Pin::fit(&self.pins, board);
        match (self.known_board(), self.sheet.map(|sheet| sheet.board()).filter(is_likely)) {
            (Some(size), _) => vec![known(size)],
            (None, Some(sheet)) => vec![known(sheet), Frame::Unknown],
            (None, None) => vec![Frame::Unknown],
        }
    }

    /// The best board if tiles may be turned and mirrored so, unless the search was stopped before it had any.
    pub(super) fn lay(
        &self,
        view: &View,
        overlap: usize,
        exact: Option<&Exact>,
        (rotate, flips): (bool, bool),
        budget: &Budget,
    ) -> Result<Option<Laid>, Error> {
        let mut table = None;
        let mut best: Option<Laid> = None;
        for frame in self.frames(rotate) {
            let matching = exact.and_then(|exact| exact.solve(frame, budget));
            let keeps_pins = |board: &Board| board.keeps(&self.pins);
            let is_forced = |board: &Board| exact.is_some_and(|exact| exact.leaves_no_choice(board));
            if let Some(board) = matching.clone().filter(keeps_pins).filter(is_forced) {
                return Ok(Some(Laid::given(board, Vec::new())));
            }
            if table.is_none() {
                table = self.weigh(view, overlap, exact, &self.orientations_if(rotate, flips), budget)?;
            }
            let Some(table) = &table else { break };
            let mut board = search(table, frame, &self.pins, matching.clone(), budget);
            if let Some(exact) = exact.filter(|exact| exact.misfits(&board) > 0.0) {
                board = exact
                    .repair(&board, budget)
                    .into_iter()
                    .chain(matching)
                    .find(keeps_pins)
                    .unwrap_or(board);
            }
            let laid = self.judge(board, table, frame, budget);
            if !laid.probably_wrong || budget.should_stop() && best.is_none() {
                return Ok(Some(laid));
            }
            best = best.or(Some(laid));
        }
        Ok(best)
    }

    /// A doubtful board with holes makes way for a full one of another shape, if that is less doubtful.
    fn judge(&self, board: Board, table: &Table, frame: Frame, budget: &Budget) -> Laid {
        let verdict = Verdict::of(&board, table, frame, &self.pins, budget);
        let is_suspect = frame == Frame::Unknown && verdict.log_odds < 0.0 && board.cells.contains(&None);
        if let Some(size) = verdict.runner_up.filter(|_| is_suspect) {
            let full = search(table, Frame::Known(size), &self.pins, None, budget);
            let other = Verdict::of(&full, table, frame, &self.pins, budget);
            if other.log_odds > verdict.log_odds {
                return Laid::judged(full, other);
            }
        }
        Laid::judged(board, verdict)
    }

    /// The cost of every seam, unless the search was stopped first.
    fn weigh(
        &self,
        view: &View,
        overlap: usize,
        exact: Option<&Exact>,
        orientations: &[Orientation],
        budget: &Budget,
    ) -> Result<Option<Table>, Error> {
        let tiles = self.tiles.len();
        let bytes = Table::bytes(tiles, orientations.len());
        let too_many = |limit: &str| {
            let cause = format!("weighing the seams of {tiles} tiles takes {} MiB, {limit}", bytes >> 20);
            Error::new(
                cause,
                "use fewer, larger tiles; ‹rotate› takes four times the memory, ‹flips› twice that",
            )
        };
        if bytes > MAX_TABLE_GIB << 30 {
            return Err(too_many(&format!("over the limit of {MAX_TABLE_GIB} GiB")));
        }
        let mut table = Table::new(tiles, orientations).ok_or_else(|| too_many("more than there is"))?;
        table.weigh(view, overlap, budget);
        if budget.should_stop() {
            return Ok(None);
        }
        exact.inspect(|exact| exact.constrain(&mut table));
        Ok(Some(table))
    }
}
