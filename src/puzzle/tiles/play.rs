//! Laying tiles by hand: what is wrong with the board so far, and a hint that keeps what can be kept.

use super::tiling::Tiled;
use super::{Fix, Layout, Placement, clues, fixes, seams};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Clue, Placed, Problem};
use crate::grid::Side;
use crate::outcome::{Goal, Outcome};
use crate::puzzle::{Solvable, edges, tetravex};
use crate::text::ReadError;

/// A puzzle whose tiles a player lays one by one: [`tetravex`] or [`edges`].
///
/// ```
/// use ninefold::tiles::{Hint, Play};
/// use ninefold::{Budget, tetravex};
///
/// let puzzle: tetravex::Puzzle = "6513 7908 7709 4671 1177 5217 1556 9045 8510".parse()?;
/// let placed = ["1,1=1".parse()?, "1,2=2".parse()?];
/// assert_eq!(puzzle.hint(&placed, &Budget::default())?, Hint::Lift(vec![2]));
/// assert_eq!(puzzle.hint(&placed[..1], &Budget::default())?, Hint::Place("1,2=8".parse()?));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub trait Play: Solvable {
    /// Finds what is wrong with the tiles that are placed.
    ///
    /// # Errors
    /// If a tile is off the board, placed twice, or on another.
    fn review(&self, placed: &[Fix]) -> Result<Review, ReadError>;

    /// What to do next. `placed` is in the order of placing, and a hint keeps the earlier tiles where it can choose.
    ///
    /// # Errors
    /// As [`Self::review`], and if a tile contradicts a clue.
    fn hint(&self, placed: &[Fix], budget: &Budget) -> Result<Hint, ReadError>;
}

/// The state of a board that may be partly filled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// For each cell, row by row, whether its top, right, bottom and left fail to meet what they face.
    pub clashes: Vec<[bool; 4]>,
    /// Whether the board is full and keeps every rule.
    pub is_solved: bool,
}

/// A player's next step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Some solution has this tile here, and all that are placed.
    Place(Fix),
    /// Some solution has all the other tiles, and none has those and one of these.
    Lift(Vec<u32>),
    /// Every tile is in place.
    AlreadySolved,
    /// No way of placing the tiles is a solution.
    NoSolution,
    /// The stop signal came first.
    Stopped,
}

macro_rules! playable {
    ($($puzzle:ty),*) => {$(
        impl Play for $puzzle {
            fn review(&self, placed: &[Fix]) -> Result<Review, ReadError> {
                review(self.likeliest_problem(), placed)
            }

            fn hint(&self, placed: &[Fix], budget: &Budget) -> Result<Hint, ReadError> {
                hint(self.likeliest_problem(), placed, budget)
            }
        }
    )*};
}

playable!(tetravex::Puzzle, edges::Puzzle);

fn cells(problem: &Problem, clues: &[Clue]) -> Vec<Option<Placed>> {
    let mut cells = vec![None; problem.tiles.len()];
    clues.iter().for_each(|clue| cells[clue.cell] = Some(clue.placed));
    cells
}

fn review(problem: &Problem, placed: &[Fix]) -> Result<Review, ReadError> {
    let cells = cells(problem, &clues(problem, placed)?);
    let color = |cell: usize, side: Side| Some(problem.edges(cells[cell]?)[side as usize]);
    let clashes = |cell: usize, side: Side| {
        let wanted = match problem.size.neighbor(cell, side) {
            Some(other) => color(other, side.opposite())?.mate(),
            None => problem.rim?,
        };
        Some(color(cell, side)? != wanted)
    };
    let keeps_rules = |board: Board| {
        let layout = Layout::of(problem.size, &board, |tile| tile.0 + 1);
        seams::broken_rule(problem, &layout, |_| String::new()).is_none()
    };
    Ok(Review {
        clashes: (0..cells.len())
            .map(|cell| Side::ALL.map(|side| clashes(cell, side) == Some(true)))
            .collect(),
        is_solved: cells.iter().copied().collect::<Option<_>>().is_some_and(keeps_rules),
    })
}

fn hint(problem: &Problem, placed: &[Fix], budget: &Budget) -> Result<Hint, ReadError> {
    let with_clues =
        |kept: &[Fix]| clues(problem, &fixes(problem).chain(kept.iter().copied()).collect::<Vec<_>>());
    let finish = |kept: &[Fix]| {
        let pinned = Problem { clues: with_clues(kept)?, ..problem.clone() };
        Ok::<_, ReadError>(tiles::solve(&pinned, Goal::Any, budget))
    };
    let width = problem.size.width;
    let fix_at = |solution: &Board, cell: usize| {
        let Placed { tile, orientation } = solution[cell];
        Fix::new(cell / width + 1, cell % width + 1, Placement::new(tile.0 + 1, orientation))
    };

    let mut solution = match finish(placed)? {
        Outcome::Solved(solution) => {
            let cells = cells(problem, &with_clues(placed)?);
            // The cell with the most tiles around it is the one whose hint is easiest to follow.
            let around = |&cell: &usize| {
                Side::ALL.iter().filter_map(|&side| cells[problem.size.neighbor(cell, side)?]).count()
            };
            let best = (0..cells.len()).rev().filter(|&cell| cells[cell].is_none()).max_by_key(around);
            return Ok(best.map_or(Hint::AlreadySolved, |cell| Hint::Place(fix_at(&solution, cell))));
        }
        Outcome::Stopped(_) => return Ok(Hint::Stopped),
        Outcome::NoSolution => match finish(&[])? {
            Outcome::Solved(solution) => solution,
            Outcome::NoSolution => return Ok(Hint::NoSolution),
            Outcome::Stopped(_) => return Ok(Hint::Stopped),
        },
    };
    let (mut kept, mut lifted) = (Vec::new(), Vec::new());
    for &next in placed {
        kept.push(next);
        if fix_at(&solution, (next.row() - 1) * width + next.column() - 1) != next {
            match finish(&kept)? {
                Outcome::Solved(other) => solution = other,
                Outcome::NoSolution => lifted.extend(kept.pop().map(|fix| fix.placement().tile)),
                Outcome::Stopped(_) => return Ok(Hint::Stopped),
            }
        }
    }
    Ok(Hint::Lift(lifted))
}
