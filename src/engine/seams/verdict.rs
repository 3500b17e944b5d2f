//! Whether a board is right, by logistic regression on a few signs.
//!
//! No one sign will do. A board of the wrong shape may have only sure seams, and a right one in a sky few.
//! The weights were fitted to the puzzles of the benchmark's section `tuning`, and `verdicts` tests them.

use super::board::{Board, Seam};
use super::features::Wear;
use super::improve::Attempt;
use super::pins::Pin;
use super::search::fit_frames;
use super::shape::Frame;
use super::strips::are_strips;
use super::table::Table;
use super::trust::{patches_with, torn_edges};
use crate::budget::Budget;
use crate::grid::{Orientation, Side, Size};

/// A seam of 28 pixels is clear this far below zero. Longer ones are less noisy.
const CLEAR: f64 = 50.0;
/// Other shapes are tried for up to so many tiles, and for more if the board is in parts.
const FEW_TILES: usize = 200;
/// No other shape can take away odds as high as these, so none is tried.
const BEYOND_RIVALS: f64 = 2.7;

/// How far to trust a board.
pub(crate) struct Verdict {
    pub(crate) doubtful: Vec<Seam>,
    /// The share of the seams that are sure.
    pub(crate) sure: f64,
    /// Below zero, the board is probably wrong.
    pub(crate) log_odds: f64,
    /// The best other shape that the tiles would fill, if others were tried.
    pub(crate) runner_up: Option<Size>,
    /// What was assumed of the board and the tiles.
    pub(super) frame: Frame,
    pub(super) wear: Wear,
}

impl Verdict {
    pub(crate) fn of(board: &Board, table: &Table, frame: Frame, pins: &[Pin], budget: &Budget) -> Self {
        let mut is_pinned = vec![false; table.tiles];
        pins.iter().for_each(|pin| is_pinned[pin.placed.tile.index()] = true);
        let is_given = |seam: &Seam| is_pinned[seam.host.tile.index()] && is_pinned[seam.guest.tile.index()];
        // Blank tiles of one color make the same picture in any order.
        let is_blank = |seam: &Seam| {
            let [a, b] = [seam.host, seam.guest].map(|placed| table.blanks[placed.tile.index()]);
            a.is_some() && a == b
        };
        let seams: Vec<_> = board.seams().filter(|seam| !is_given(seam) && !is_blank(seam)).collect();
        if seams.is_empty() {
            // Nothing tells the shape of a picture that is all blank.
            let is_guess =
                frame == Frame::Unknown && table.tiles > 1 && !board.seams().all(|seam| is_given(&seam));
            return Self {
                doubtful: Vec::new(),
                sure: 1.0,
                log_odds: if is_guess { -1.0 } else { f64::INFINITY },
                runner_up: None,
                frame,
                wear: table.wear,
            };
        }
        let share = |count: usize| count as f64 / seams.len() as f64;
        let clear = -(CLEAR * (28.0 / table.tile.width.max(table.tile.height) as f64).sqrt()) as i32;
        let patches = patches_with(board, table, 0, |seam| seam.cost(table) < clear || is_given(seam));
        let doubtful: Vec<_> =
            seams.iter().copied().filter(|seam| patches[seam.cells[0]] != patches[seam.cells[1]]).collect();
        let (unsure, loose) = (share(doubtful.len()), loose_tiles(board, table, &patches));
        let ranks: Vec<_> = seams.iter().map(|seam| seam.rank(table)).collect();
        let below = |rank: f64| share(ranks.iter().filter(|&&own| own >= rank).count());
        let mut costs: Vec<_> = seams.iter().map(|seam| seam.cost(table)).collect();
        let typical = (*costs.select_nth_unstable(seams.len() / 2).1).min(-30);
        let torn = if are_strips(table.tile) { 0 } else { torn_edges(board, table, typical / 2) };
        let signs = [
            // No loop vouches for a seam in a single line, so even a right one falls into parts.
            (if board.size.width.min(board.size.height) == 1 { -3.5 } else { -4.6 }, loose.sqrt()),
            (-2.0, f64::from(board.cells.contains(&None))),
            (-3.3, weakest_line(board, &seams, &ranks).min(0.3) / 0.3),
            (-1.0, (torn as f64 / (2 * table.tiles) as f64).min(1.0)),
            (-3.5, below(0.05).sqrt()),
        ];
        let log_odds = 3.3 + signs.iter().map(|(weight, sign)| weight * sign).sum::<f64>();
        let verdict =
            Self { sure: 1.0 - unsure, doubtful, log_odds, runner_up: None, frame, wear: table.wear };
        let is_open = log_odds < BEYOND_RIVALS && (table.tiles <= FEW_TILES || loose > 0.1);
        if is_open && !are_strips(table.tile) && !budget.should_stop() {
            verdict.beside(&other_shapes(board, table, pins, budget), board, table)
        } else {
            verdict.beside(&[], board, table)
        }
    }

    /// Adds the signs that come from `rivals`: by how much the seams of `board` fit better than theirs, and
    /// whether a full one would have won the search.
    fn beside(self, rivals: &[Attempt], board: &Board, table: &Table) -> Self {
        let fit = |board: &Board| board.seams().map(|seam| i64::from(seam.cost(table))).sum::<i64>();
        let lead = rivals.iter().map(|rival| fit(&rival.board) - fit(board)).min().unwrap_or(i64::MAX);
        let full = rivals
            .iter()
            .filter(|rival| rival.board.size.cells() == table.tiles)
            .min_by_key(|rival| rival.cost);
        let is_beaten = full.is_some_and(|rival| rival.cost < board.cost(table));
        let change = 0.2 * lead.clamp(-1000, 2000) as f64 / 1000.0 - 2.5 * f64::from(is_beaten);
        Self { log_odds: self.log_odds + change, runner_up: full.map(|rival| rival.board.size), ..self }
    }
}

/// The share of the tiles that aren't blank which lie outside the largest patch.
fn loose_tiles(board: &Board, table: &Table, patches: &[usize]) -> f64 {
    let mut sizes = vec![0; patches.len()];
    for (&patch, placed) in patches.iter().zip(&board.cells) {
        sizes[patch] += usize::from(placed.is_some_and(|placed| table.blanks[placed.tile.index()].is_none()));
    }
    let (largest, all) = sizes.iter().fold((0, 0), |(most, sum), &size| (size.max(most), sum + size));
    (all - largest) as f64 / all.max(1) as f64
}

/// The highest mean rank of the seams between two rows or two columns. Where a picture is wrapped around or
/// folded, strangers meet all along such a line.
fn weakest_line(board: &Board, seams: &[Seam], ranks: &[f64]) -> f64 {
    let width = board.size.width;
    let mut lines = vec![(0.0, 0.0); width + board.size.height];
    for (seam, rank) in seams.iter().zip(ranks) {
        let line =
            if seam.side == Side::Right { seam.cells[0] % width } else { width + seam.cells[0] / width };
        lines[line] = (lines[line].0 + rank, lines[line].1 + 1.0);
    }
    lines.into_iter().filter(|line| line.1 > 0.0).map(|(sum, count)| sum / count).fold(0.0, f64::max)
}

/// Boards of other shapes, grown from the largest patch of `board`.
fn other_shapes(board: &Board, table: &Table, pins: &[Pin], budget: &Budget) -> Vec<Attempt> {
    let quarter = Orientation::new(1, false);
    let is_own = |size| {
        size == board.size || table.orientations.contains(&quarter) && size == quarter.size_of(board.size)
    };
    let mut rivals = fit_frames(table, std::slice::from_ref(board), Frame::Unknown, pins, budget);
    rivals.retain(|rival| !is_own(rival.board.trimmed().size));
    rivals
}
