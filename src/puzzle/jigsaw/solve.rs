//! The course of a solve: find the overlap, lay the tiles exactly or by best fit, and judge the result.

use super::exact::Exact;
use super::lattice::Lattice;
use super::mosaic::on_lattice;
use super::strips::lossless_overlap;
use super::upright::best_way;
use super::verdict::Laid;
use super::view::View;
use super::{Answer, Error, Layout, Overlap, Picture, Puzzle, Seam};
use crate::budget::Budget;
use crate::engine::seams::{Frame, Table, Trust, likely_overlap, search};
use crate::outcome::Outcome;

/// The most memory for the table of seam costs.
const MAX_TABLE_GIB: u64 = 4;
/// Tiles count as lossless if no more than this share of a board's seams fail to match.
const FEW_MISFITS: f64 = 0.1;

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
        let view = View::new(&self.tiles);
        let Some((laid, overlap)) = self.lay_at_best_overlap(&view, budget)? else {
            return Ok(Outcome::stopped(None));
        };
        let stopped = budget.should_stop();
        let answer = self.answer(laid, &view, overlap, budget)?;
        Ok(if stopped { Outcome::stopped(Some(answer)) } else { Outcome::Solved(answer) })
    }

    fn lay_at_best_overlap(&self, view: &View, budget: &Budget) -> Result<Option<(Laid, usize)>, Error> {
        let mut unproven = None;
        // Many overlaps may match by chance, or because JPEG blocks line up. Only a whole board shows more.
        if let Some(overlap) = lossless_overlap(&self.tiles, self.options.overlap, budget) {
            let exact = Exact::new(self, overlap);
            let Some(laid) = self.lay(view, overlap, Some(&exact), budget)? else { return Ok(None) };
            if exact.misfits(&laid.board) <= FEW_MISFITS {
                return Ok(Some((laid, overlap)));
            }
            unproven = Some((laid, overlap));
        }
        let most = self.tile_size().width.min(self.tile_size().height) * 3 / 4;
        let overlap = self.options.overlap.unwrap_or_else(|| likely_overlap(view, most, budget));
        Ok(self.lay(view, overlap, None, budget)?.map(|laid| (laid, overlap)).or(unproven))
    }

    /// The frames to try, in order. A sheet most likely has its picture's shape, but need not.
    fn frames(&self) -> Vec<Frame> {
        let known = if self.options.rotate { Frame::EitherWay } else { Frame::Known };
        match (self.options.size, self.sheet) {
            (Some(size), _) => vec![known(size)],
            (None, Some(sheet)) => vec![known(sheet), Frame::Unknown],
            (None, None) => vec![Frame::Unknown],
        }
    }

    /// The best board, unless the search was stopped before it had any.
    fn lay(
        &self,
        view: &View,
        overlap: usize,
        exact: Option<&Exact>,
        budget: &Budget,
    ) -> Result<Option<Laid>, Error> {
        let mut table = None;
        let mut best: Option<Laid> = None;
        for frame in self.frames() {
            let matching = exact.and_then(|exact| exact.solve(frame, budget));
            if let Some(board) =
                matching.clone().filter(|board| exact.is_some_and(|exact| exact.leaves_no_choice(board)))
            {
                return Ok(Some(Laid::judge(self, board, Trust::whole(self.tiles.len()))));
            }
            if table.is_none() {
                table = self.weigh(view, overlap, exact, budget)?;
            }
            let Some(table) = &table else { break };
            let mut board = search(table, frame, matching.clone(), budget);
            if let Some(exact) = exact.filter(|exact| exact.misfits(&board) > 0.0) {
                board = exact.repair(&board, budget).or(matching).unwrap_or(board);
            }
            let trust = Trust::of(&board, table);
            let laid = Laid::judge(self, board, trust);
            if !laid.probably_wrong || budget.should_stop() && best.is_none() {
                return Ok(Some(laid));
            }
            best = best.or(Some(laid));
        }
        Ok(best)
    }

    /// The cost of every seam, unless the search was stopped first.
    fn weigh(
        &self,
        view: &View,
        overlap: usize,
        exact: Option<&Exact>,
        budget: &Budget,
    ) -> Result<Option<Table>, Error> {
        let (tiles, orientations) = (self.tiles.len(), self.orientations());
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
        let mut table = Table::new(tiles, &orientations).ok_or_else(|| too_many("more than there is"))?;
        table.weigh(view, overlap, budget);
        if budget.should_stop() {
            return Ok(None);
        }
        exact.inspect(|exact| exact.constrain(&mut table));
        Ok(Some(table))
    }

    fn answer(&self, laid: Laid, view: &View, overlap: usize, budget: &Budget) -> Result<Answer, Error> {
        let way = best_way(self, view, &laid.board);
        let mut board = laid.board.turned(way);
        let lattice = Lattice { board: board.size, tile: way.size_of(self.tile_size()), overlap };
        let tiles: Vec<_> = board
            .cells
            .iter()
            .map(|cell| cell.map(|placed| self.tiles[placed.tile.index()].turned(placed.orientation)))
            .collect();
        let picture = lattice.join(&tiles.iter().map(Option::as_ref).collect::<Vec<_>>())?;
        let shows = |(cell, tile): (usize, &Option<Picture>)| {
            tile.as_ref().is_none_or(|tile| picture.part(lattice.corner(cell), lattice.tile) == *tile)
        };
        let exact = overlap > 0 && tiles.iter().enumerate().all(shows);
        for placed in board.cells.iter_mut().flatten() {
            placed.orientation = self.first_turns[placed.tile.index()].then(placed.orientation);
        }
        let moved = |cell| way.move_cell(laid.board.size, cell);
        let doubtful = laid.doubtful.iter().map(|seam| Seam::between(seam.cells.map(moved), board.size));
        let mut doubtful_seams: Vec<_> = doubtful.collect();
        doubtful_seams.sort_unstable();
        let (try_rotate, try_flips) = if exact || budget.should_stop() {
            (false, false)
        } else {
            laid.advice(self, view, overlap, budget)
        };
        Ok(Answer {
            picture,
            tile: lattice.tile,
            overlap,
            overlaps: Overlap { x: overlap, y: overlap },
            positions: on_lattice(&board, lattice, self.tiles.len()),
            exact,
            confidence: laid.confidence,
            probably_wrong: laid.probably_wrong,
            try_rotate,
            try_flips,
            layout: Layout(board),
            doubtful_seams,
        })
    }
}
