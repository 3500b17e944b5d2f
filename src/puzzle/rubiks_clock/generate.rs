//! Makes positions of Rubik's Clock.

use super::{Notation, Puzzle, Step};
use crate::budget::Budget;
use crate::puzzle::Solvable;
use crate::puzzle::Unmet;
use crate::puzzle::dials::scramble::refuse_conflicts;
use crate::puzzle::generate::{Demands, Generate, Generated, Known, Solutions};
use crate::random::{Seed, SeededRng};

/// No position needs more (Tomas Rokicki's census).
const MOST_MOVES: u64 = 12;
/// Of 10^15 positions only 39,248 need 12 moves, which is too few to draw. A search of symmetric ones found these.
const FARTHEST: [[u8; 14]; 4] = [
    [1, 1, 2, 3, 7, 9, 1, 1, 2, 11, 3, 5, 9, 11],
    [8, 3, 8, 4, 1, 4, 2, 3, 2, 9, 8, 11, 8, 9],
    [6, 9, 5, 5, 7, 3, 6, 9, 5, 3, 9, 5, 7, 3],
    [5, 3, 5, 5, 11, 5, 8, 0, 8, 9, 7, 1, 7, 0],
];

/// The position to make. Left as it is, every position is as likely, as in a competition.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// The length of the shortest answer, up to 12.
    pub moves: Option<u64>,
    /// A hard position needs 11 moves. Every position has many solutions.
    pub demands: Demands,
    /// How its answers are written.
    pub notation: Notation,
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        refuse_conflicts(recipe.moves, recipe.demands)?;
        if recipe.demands.solutions != Solutions::AtLeastOne {
            return Err(Unmet::impossible(
                "every position has many solutions",
                "ask for a number of moves instead",
            ));
        }
        let rng = &mut SeededRng::new(seed);
        let Some(moves) = recipe.moves.or(recipe.demands.hard.then_some(MOST_MOVES - 1)) else {
            return Ok(Generated::new(any_position(rng).in_notation(recipe.notation), Known::Nothing));
        };
        if moves > MOST_MOVES {
            return Err(Unmet::impossible(
                format!("no position needs over {MOST_MOVES} moves"),
                "ask for fewer moves",
            ));
        }
        // At worst, for 11 moves, about one try in 40 succeeds.
        loop {
            Unmet::unless_stopped(budget)?;
            let puzzle = match moves {
                ..9 => after_random_moves(moves, rng),
                9..MOST_MOVES => any_position(rng),
                _ => far_position(rng),
            }
            .in_notation(recipe.notation);
            if let Some(answer) = puzzle.solve().solved().filter(|answer| answer.length() == moves) {
                return Ok(Generated::new(puzzle, Known::Best(answer)));
            }
        }
    }
}

fn any_position(rng: &mut SeededRng) -> Puzzle {
    Puzzle::from_hours(std::array::from_fn(|_| rng.below(12) as u8))
}

fn after_random_moves(moves: u64, rng: &mut SeededRng) -> Puzzle {
    (0..moves).fold(Puzzle::default(), |puzzle, _| {
        let turn = Step::turn(1 + rng.index(15), 1 + rng.below(11) as i8);
        puzzle.after(rng.one_in(2).then_some(Step::TurnOver).into_iter().chain([turn]))
    })
}

/// Turning the puzzle round or over keeps its distance, and so does multiplying all hours by 5, 7 or 11.
fn far_position(rng: &mut SeededRng) -> Puzzle {
    let factor = rng.pick(&[1, 5, 7, 11]);
    let mut puzzle = Puzzle::from_hours(rng.pick(&FARTHEST).map(|hour| hour * factor));
    for _ in 0..rng.below(4) {
        puzzle = puzzle.rotated();
    }
    puzzle.after(rng.one_in(2).then_some(Step::TurnOver))
}
