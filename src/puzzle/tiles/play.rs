//! Laying tiles by hand: what is wrong with the board so far, and a hint that keeps as many as it can.

use super::tiling::Tiled;
use super::{Fix, Layout, Placement, clues, fixes, seams};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Clue, Placed, Problem};
use crate::grid::Side;
use crate::outcome::{Goal, Outcome, Stopped};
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
/// assert_eq!(puzzle.hint(&placed, &Budget::default())?, Hint::Lift { tiles: vec![2], is_fewest: true });
/// assert_eq!(puzzle.hint(&placed[..1], &Budget::default())?, Hint::Place("1,2=8".parse()?));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub trait Play: Solvable {
    /// Finds what is wrong with the tiles that are placed.
    ///
    /// # Errors
    /// If a tile is off the board, placed twice, or on another.
    fn review(&self, placed: &[Fix]) -> Result<Review, ReadError>;

    /// What to do next. `placed` is in the order of placing, and a hint favors the earlier tiles where it can choose.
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
    /// No solution has all that are placed, and some solution has all but these.
    Lift {
        /// Their numbers, in rising order.
        tiles: Vec<u32>,
        /// Whether it is proven that no fewer would do. If not, the stop signal came first.
        is_fewest: bool,
    },
    /// Every tile is in place.
    AlreadySolved,
    /// No way of placing the tiles is a solution.
    NoSolution,
    /// The stop signal came before any solution was found.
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
    let all = clues(problem, &fixes(problem).chain(placed.iter().copied()).collect::<Vec<_>>())?;
    let pinned = Problem { clues: all, ..problem.clone() };
    Ok(match tiles::solve(&pinned, Goal::Any, budget) {
        Outcome::Solved(solution) => next_tile(&pinned, &solution).map_or(Hint::AlreadySolved, Hint::Place),
        Outcome::Stopped(_) => Hint::Stopped,
        Outcome::NoSolution => lift(problem, &laid(&pinned, problem, placed), budget),
    })
}

/// The tile for the empty cell with the most tiles around it, whose hint is the easiest to follow.
fn next_tile(pinned: &Problem, solution: &Board) -> Option<Fix> {
    let (cells, size) = (cells(pinned, &pinned.clues), pinned.size);
    let around =
        |&cell: &usize| Side::ALL.iter().filter_map(|&side| cells[size.neighbor(cell, side)?]).count();
    let cell = (0..cells.len()).rev().filter(|&cell| cells[cell].is_none()).max_by_key(around)?;
    let Placed { tile, orientation } = solution[cell];
    Some(Fix::new(cell / size.width + 1, cell % size.width + 1, Placement::new(tile.0 + 1, orientation)))
}

/// The tiles that are `pinned` but no clues of the `problem`, each once, in the order in which they were `placed`.
fn laid(pinned: &Problem, problem: &Problem, placed: &[Fix]) -> Vec<Clue> {
    let mut cells = cells(pinned, &pinned.clues);
    problem.clues.iter().for_each(|clue| cells[clue.cell] = None);
    let in_order = placed.iter().map(|fix| (fix.row() - 1) * problem.size.width + fix.column() - 1);
    in_order.filter_map(|cell| Some(Clue { cell, placed: cells[cell].take()? })).collect()
}

fn lift(problem: &Problem, laid: &[Clue], budget: &Budget) -> Hint {
    let (lifts, is_fewest) = match tiles::fewest_lifts(problem, laid, budget) {
        Outcome::Solved(lifts) => (lifts, true),
        // Lifting none is known not to do.
        Outcome::Stopped(Stopped { best: Some(lifts), .. }) => (lifts.clone(), lifts.len() == 1),
        Outcome::Stopped(_) => return Hint::Stopped,
        Outcome::NoSolution => return Hint::NoSolution,
    };
    Hint::Lift { tiles: numbers(laid, &lifts), is_fewest }
}

/// The numbers of the tiles at some places in a list, in rising order.
pub(super) fn numbers(laid: &[Clue], places: &[usize]) -> Vec<u32> {
    let mut numbers: Vec<u32> = places.iter().map(|&place| laid[place].placed.tile.0 + 1).collect();
    numbers.sort_unstable();
    numbers
}
