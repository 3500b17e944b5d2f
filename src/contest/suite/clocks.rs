//! The tests of The Clocks, a grid each.

use super::{Maker, Plan, Texts, solved};
use crate::Solvable;
use crate::clocks::{Puzzle, Recipe};
use crate::contest::Problem;

pub(super) const PLANS: &[Plan] = &[
    ("sample", "the statement's example", |maker| grid(maker, [3, 3, 0, 2, 2, 2, 2, 1, 2])),
    ("nothing-to-do", "every clock is at 12, so the answer is an empty line", |maker| grid(maker, [0; 9])),
    ("one-move", "a single move", |maker| of_length(maker, 1)),
    ("last-move", "move 9 three times, and no other", |maker| grid(maker, [0, 0, 0, 0, 1, 1, 0, 1, 1])),
    ("every-move", "each move once", |maker| grid(maker, [1, 0, 1, 0, 3, 0, 1, 0, 1])),
    ("longest", "each move three times, the longest answer", |maker| of_length(maker, 27)),
    ("all-at-three", "all clocks alike", |maker| grid(maker, [1; 9])),
    ("all-at-six", "all clocks alike", |maker| grid(maker, [2; 9])),
    ("one-clock-off", "eight clocks are right, and must be turned away", |maker| {
        let off = maker.rng.index(9);
        grid(maker, std::array::from_fn(|clock| u8::from(clock == off)))
    }),
    ("random", "6 moves", |maker| of_length(maker, 6)),
    ("random", "9 moves", |maker| of_length(maker, 9)),
    ("random", "12 moves", |maker| of_length(maker, 12)),
    ("random", "15 moves", |maker| of_length(maker, 15)),
    ("random", "18 moves", |maker| of_length(maker, 18)),
    ("random", "21 moves", |maker| of_length(maker, 21)),
    ("slow", "24 moves", |maker| of_length(maker, 24)),
    ("slow", "25 moves", |maker| of_length(maker, 25)),
    ("slow", "26 moves", |maker| of_length(maker, 26)),
];

fn of_length(maker: &mut Maker<'_>, moves: u64) -> Texts {
    let made = maker.generate::<Puzzle>(&Recipe { moves: Some(moves), ..Recipe::default() })?;
    grid(maker, made.puzzle.quarters())
}

fn grid(maker: &Maker<'_>, quarters: [u8; 9]) -> Texts {
    let puzzle = Puzzle::from_quarters(quarters);
    let input = match maker.problem {
        Problem::IoiClocks => quarters
            .chunks(3)
            .map(|row| format!("{} {} {}", row[0], row[1], row[2]))
            .collect::<Vec<_>>()
            .join("\n"),
        _ => puzzle.to_string(),
    };
    Ok((input, solved(puzzle.solve())?))
}
