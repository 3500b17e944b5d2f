//! The rules for a layout of tiles with named colors. This shares no logic with the search.

use serde::Serialize;

use super::Layout;
use super::partial::Partial;
use crate::engine::tiles::{Color, Placed, Problem};
use crate::grid::Side;

/// A board that keeps the clues, with some of the puzzle's tiles or all.
pub(crate) struct Laid<'p> {
    problem: &'p Problem,
    pub(crate) board: Vec<Option<Placed>>,
}

/// How well a board matches. An edge beside an empty cell is neither matched nor a mismatch.
#[derive(Serialize)]
pub(crate) struct Score {
    pub(crate) matched: usize,
    pub(crate) inner_edges: usize,
    pub(crate) mismatches: Vec<Mismatch>,
}

/// A cell, counted from 1, that doesn't match the one below it or else the one to its right.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Mismatch {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) below: bool,
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {} edges match", self.matched, self.inner_edges)
    }
}

/// The first rule that a layout breaks.
pub(crate) fn broken_rule(
    problem: &Problem,
    layout: &Layout,
    name: impl Fn(Color) -> String,
) -> Option<String> {
    let laid = match Laid::new(problem, &layout.into()) {
        Ok(laid) => laid,
        Err(fault) => return Some(fault),
    };
    let seam = laid.seams().find(|seam| !seam.1).map(|((cell, side, other), _)| {
        let [one, other] = [laid.shows(cell, side, &name), laid.shows(other, side.opposite(), &name)];
        format!("a seam doesn't match: {one}, and {other}")
    });
    seam.or_else(|| laid.broken_rim(name))
}

impl<'p> Laid<'p> {
    pub(crate) fn full(problem: &'p Problem, board: &[Placed]) -> Self {
        Self { problem, board: board.iter().copied().map(Some).collect() }
    }

    /// The board, or else which rule other than those on colors it breaks.
    pub(crate) fn new(problem: &'p Problem, layout: &Partial) -> Result<Self, String> {
        let laid =
            Self { problem, board: layout.board(problem.size, "tile", 1..=problem.tiles.len() as u32)? };
        if let Some(cell) =
            laid.board.iter().position(|cell| cell.is_some_and(|placed| placed.orientation.is_flipped()))
        {
            return Err(format!("{} is mirrored, which these tiles can't be", laid.describe(cell)));
        }
        for clue in &problem.clues {
            let is_elsewhere = || laid.board.iter().flatten().any(|placed| placed.tile == clue.placed.tile);
            if laid.board[clue.cell].map_or_else(is_elsewhere, |placed| placed != clue.placed) {
                let (number, turns) = (clue.placed.tile.0 + 1, clue.placed.orientation);
                return Err(format!("{} must hold the clue {number}/{turns}", problem.size.place(clue.cell)));
            }
        }
        Ok(laid)
    }

    fn color(&self, cell: usize, side: Side) -> Option<Color> {
        let Placed { tile, orientation } = self.board[cell]?;
        Some(self.problem.tiles[tile.index()][(side as usize + 4 - usize::from(orientation.turns())) % 4])
    }

    fn describe(&self, cell: usize) -> String {
        let number = self.board[cell].map_or(0, |placed| placed.tile.0 + 1);
        format!("tile {number} ({})", self.problem.size.place(cell))
    }

    fn shows(&self, cell: usize, side: Side, name: impl Fn(Color) -> String) -> String {
        let color = self.color(cell, side).map(name).unwrap_or_default();
        format!("{} has {color} on its {}", self.describe(cell), side.name())
    }

    /// The seams between two tiles, and whether each matches.
    fn seams(&self) -> impl Iterator<Item = ((usize, Side, usize), bool)> {
        self.problem.size.seams().filter_map(|seam @ (cell, side, other)| {
            Some((seam, self.color(cell, side)?.mate() == self.color(other, side.opposite())?))
        })
    }

    pub(crate) fn broken_rim(&self, name: impl Fn(Color) -> String) -> Option<String> {
        let (rim, size) = (self.problem.rim?, self.problem.size);
        let mut sides = (0..size.cells()).flat_map(|cell| Side::ALL.map(|side| (cell, side)));
        let (cell, side) = sides.find(|&(cell, side)| {
            size.neighbor(cell, side).is_none() && self.color(cell, side).is_some_and(|color| color != rim)
        })?;
        Some(format!("the rim must be {}, but {}", name(rim), self.shows(cell, side, &name)))
    }

    pub(crate) fn score(&self) -> Score {
        let size = self.problem.size;
        let mismatch = |((cell, side, _), _): ((usize, Side, usize), bool)| Mismatch {
            row: cell / size.width + 1,
            column: cell % size.width + 1,
            below: side == Side::Bottom,
        };
        Score {
            matched: self.seams().filter(|seam| seam.1).count(),
            inner_edges: size.inner_edges(),
            mismatches: self.seams().filter(|seam| !seam.1).map(mismatch).collect(),
        }
    }
}
