//! A careful player of tiles, and the wrong guesses that such a one makes on average.
//!
//! A tile fits a cell if it matches the tiles and the frame around it, and each of its edges that faces an empty
//! cell has a mate on another loose tile. The player takes the cell or the tile with the fewest such fits. One fit
//! is a forced step, none is a dead end, and several are guesses, tried in random order. Like the `backtracker`,
//! this is apart from the engine: what a seed gives must not change.

use rustc_hash::FxHashMap;

use crate::budget::Budget;
use crate::engine::tiles::{Color, Edges, Placed, Problem, TileId};
use crate::grid::Side;

/// A way to lay a loose tile in an empty cell.
#[derive(Clone, Copy)]
struct Fit {
    cell: usize,
    tile: usize,
    edges: Edges,
}

struct Player<'a> {
    problem: &'a Problem,
    board: Vec<Option<Edges>>,
    is_loose: Vec<bool>,
}

/// What it costs to play on from a position: in all if it leads nowhere, or else on average until the board is full.
struct Course {
    is_solvable: bool,
    wrong_guesses: f64,
}

/// What is left of the patience for one board.
struct Patience<'a> {
    wrong_guesses: usize,
    solutions: usize,
    budget: &'a Budget,
}

/// `None` if they are sure to be over `most`, if the board has several solutions, or if stopped.
pub(super) fn wrong_guesses(problem: &Problem, most: f64, budget: &Budget) -> Option<f64> {
    // The whole search meets each turn of the solution, and all the guesses of which a player makes half.
    let solutions = problem.orientation_count();
    let mut patience = Patience { wrong_guesses: 2 * solutions * most as usize, solutions, budget };
    Player::new(problem).play(&mut patience).map(|course| course.wrong_guesses)
}

impl<'a> Player<'a> {
    fn new(problem: &'a Problem) -> Self {
        let cells = problem.size.cells();
        Self { problem, board: vec![None; cells], is_loose: vec![true; cells] }
    }

    fn play(&mut self, patience: &mut Patience<'_>) -> Option<Course> {
        let Some(choices) = self.choices() else {
            patience.solutions = patience.solutions.checked_sub(1)?;
            return Some(Course { is_solvable: true, wrong_guesses: 0.0 });
        };
        let is_guess = choices.len() > 1;
        if is_guess && patience.budget.should_stop() {
            return None;
        }
        let (mut right, mut after_right, mut after_wrong) = (0.0, 0.0, 0.0);
        for fit in choices {
            let course = self.with(fit, |player| player.play(patience))?;
            if course.is_solvable {
                (right, after_right) = (right + 1.0, after_right + course.wrong_guesses);
            } else {
                patience.wrong_guesses = patience.wrong_guesses.checked_sub(is_guess.into())?;
                after_wrong += f64::from(is_guess) + course.wrong_guesses;
            }
        }
        // A wrong choice comes before all of k right ones once in k + 1 times.
        let wrong_guesses = after_wrong / (right + 1.0) + after_right / f64::max(right, 1.0);
        Some(Course { is_solvable: right > 0.0, wrong_guesses })
    }

    fn with<R>(&mut self, fit: Fit, then: impl FnOnce(&mut Self) -> R) -> R {
        (self.board[fit.cell], self.is_loose[fit.tile]) = (Some(fit.edges), false);
        let result = then(self);
        (self.board[fit.cell], self.is_loose[fit.tile]) = (None, true);
        result
    }

    /// The fits of the cell or the tile that has fewest; `None` if the board is full.
    fn choices(&self) -> Option<Vec<Fit>> {
        let (mut fits, cells) = (self.fits(), self.board.len());
        // Cells, and then tiles.
        let mut counts = vec![0_usize; 2 * cells];
        fits.iter().flat_map(|fit| [fit.cell, cells + fit.tile]).for_each(|item| counts[item] += 1);
        let is_open = self.board.iter().map(Option::is_none).chain(self.is_loose.iter().copied());
        let (fewest, _) = is_open.enumerate().filter(|item| item.1).min_by_key(|item| counts[item.0])?;
        fits.retain(|fit| [fit.cell, cells + fit.tile].contains(&fewest));
        Some(fits)
    }

    fn fits(&self) -> Vec<Fit> {
        let (problem, size) = (self.problem, self.problem.size);
        let loose = (0..).map(TileId).zip(&self.is_loose).filter(|tile| *tile.1);
        let placings = loose.flat_map(|(tile, _)| {
            problem.orientations().map(move |orientation| Placed { tile, orientation })
        });
        let poses: Vec<_> = placings.map(|placed| (placed.tile.index(), problem.edges(placed))).collect();
        // For a color on a side, a tile that can show it, and whether there is another.
        let mut showing = FxHashMap::<(Color, usize), (usize, bool)>::default();
        for &(tile, edges) in &poses {
            for (side, color) in edges.into_iter().enumerate() {
                let (first, is_shared) = showing.entry((color, side)).or_insert((tile, false));
                *is_shared |= *first != tile;
            }
        }
        let around = |cell| {
            let neighbors = Side::ALL.map(|side| (side, size.neighbor(cell, side)));
            let needs = neighbors.map(|(side, other)| match other {
                Some(other) => self.board[other].map(|edges| edges[side.opposite() as usize].mate()),
                None => problem.rim,
            });
            (cell, needs, neighbors.map(|(_, other)| other.is_some()))
        };
        let empty: Vec<_> =
            (0..size.cells()).filter(|&cell| self.board[cell].is_none()).map(around).collect();
        let mut fits = Vec::new();
        for (tile, edges) in poses {
            let has_mate = Side::ALL.map(|side| {
                let color = edges[side as usize];
                let mates = showing.get(&(color.mate(), side.opposite() as usize));
                Some(color) != problem.rim
                    && mates.is_some_and(|&(first, is_shared)| is_shared || first != tile)
            });
            for &(cell, needs, is_inside) in &empty {
                let suits = |side: usize| {
                    needs[side].map_or(has_mate[side] || !is_inside[side], |need| need == edges[side])
                };
                fits.extend((0..4).all(suits).then_some(Fit { cell, tile, edges }));
            }
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::tiles::tiling::Tiled;
    use crate::random::{Seed, SeededRng};
    use crate::{Difficulty, Generate, edges, tetravex};

    /// Plays one game, in a random order, and says whether the board was filled.
    fn game(player: &mut Player<'_>, wrong: &mut u32, rng: &mut SeededRng) -> bool {
        let Some(choices) = player.choices() else { return true };
        rng.permutation(choices.len()).into_iter().any(|index| {
            let is_right = player.with(choices[index], |player| game(player, wrong, rng));
            *wrong += u32::from(!is_right && choices.len() > 1);
            is_right
        })
    }

    #[test]
    fn the_measure_is_the_mean_of_many_games() {
        let (difficulty, budget) = (Some(Difficulty::Medium), Budget::default());
        for seed in (0..3).map(Seed::new) {
            let upright = tetravex::Recipe { difficulty, ..Default::default() };
            let upright = tetravex::Puzzle::generate_with(&upright, seed, &budget).unwrap();
            let turning = edges::Recipe { difficulty, ..Default::default() };
            let turning = edges::Puzzle::generate_with(&turning, seed, &budget).unwrap();
            for (problem, measure) in [
                (upright.puzzle.likeliest_problem(), upright.wrong_guesses().unwrap()),
                (turning.puzzle.likeliest_problem(), turning.wrong_guesses().unwrap()),
            ] {
                let (mut wrong, mut rng) = (0, SeededRng::new(seed));
                assert!((0..500).all(|_| game(&mut Player::new(problem), &mut wrong, &mut rng)));
                let mean = f64::from(wrong) / 500.0;
                assert!((mean / measure - 1.0).abs() < 0.15, "{mean} in play, {measure} by the measure");
            }
        }
    }

    #[test]
    fn edges_without_a_mate_leave_nothing_to_guess() {
        let puzzle: tetravex::Puzzle = "1 2 3 4\n5 6 7 2\n3 8 9 10\n7 11 12 8".parse().unwrap();
        assert_eq!(wrong_guesses(puzzle.likeliest_problem(), 0.0, &Budget::default()), Some(0.0));
    }
}
