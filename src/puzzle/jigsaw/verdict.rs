//! How far to trust a board.

use super::Answer;
use crate::engine::seams::{Board, Seam, Verdict};
use crate::grid::Orientation;

/// A layout that the user gave is probably wrong if fewer of its seams than this fit.
const LEAST_FIT: f64 = 0.6;

/// A board, and what is known of it.
pub(super) struct Laid {
    pub(super) board: Board,
    pub(super) doubtful: Vec<Seam>,
    pub(super) confidence: f64,
    pub(super) probably_wrong: bool,
    /// For a board that was searched for.
    pub(super) verdict: Option<Verdict>,
}

impl Laid {
    pub(super) fn judged(board: Board, verdict: Verdict) -> Self {
        let Verdict { sure, log_odds, .. } = verdict;
        let probably_wrong = log_odds < 0.0;
        // Sure seams count for little on a board that is wrong as a whole.
        let confidence = if probably_wrong { sure.min(0.5 / (1.0 - log_odds / 4.0)) } else { sure };
        Self { board, doubtful: verdict.doubtful.clone(), confidence, probably_wrong, verdict: Some(verdict) }
    }

    /// A board that the user gave or that left no choice, of which these seams fit poorly.
    pub(super) fn given(board: Board, doubtful: Vec<Seam>) -> Self {
        let confidence = 1.0 - doubtful.len() as f64 / board.seams().count().max(1) as f64;
        Self { board, doubtful, confidence, probably_wrong: confidence < LEAST_FIT, verdict: None }
    }

    /// Adds the verdict to `answer`, which has the board turned `way`.
    pub(super) fn into_answer(self, answer: Answer, way: Orientation) -> Answer {
        let Self { board, doubtful, confidence, probably_wrong, .. } = self;
        let (moved, size) = (|cell| way.move_cell(board.size, cell), way.size_of(board.size));
        let mut doubtful_seams: Vec<_> =
            doubtful.iter().map(|seam| super::Seam::between(seam.cells.map(moved), size)).collect();
        doubtful_seams.sort_unstable();
        Answer { confidence, probably_wrong, doubtful_seams, ..answer }
    }
}
