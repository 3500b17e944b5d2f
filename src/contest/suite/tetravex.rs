//! The tests of TetraVex. Most have as many cases as a file may.

use super::{Maker, Plan, Texts, solved};
use crate::contest::inputs::{BOARD, MOST_CASES};
use crate::tetravex::{Puzzle, Recipe};
use crate::{Demands, Goal, Solutions, Solvable, Unmet};

type Tiles = Vec<[u32; 4]>;

const SAMPLE: [u32; 9] = [6513, 7908, 7709, 4671, 1177, 5217, 1556, 9045, 8510];

/// The boards of `hard` are much alike and slow to find, so a file repeats a few.
const HARD_BOARDS: usize = 5;

pub(super) const PLANS: &[Plan] = &[
    ("sample", "the statement's example", |maker| {
        file(maker, 1, |_, _| Ok(SAMPLE.map(|tile| [1000, 100, 10, 1].map(|unit| tile / unit % 10)).into()))
    }),
    ("nothing-to-do", "the tiles are in their places", |maker| file(maker, 1, |maker, _| in_place(maker))),
    ("reversed", "the largest answer, 987654321", |maker| {
        file(maker, 1, |maker, _| Ok(in_place(maker)?.into_iter().rev().collect()))
    }),
    ("all-alike", "nine equal tiles, so every order fits", |maker| {
        file(maker, MOST_CASES, |_, case| Ok(vec![[case / 10, case % 10, case / 10, case % 10]; 9]))
    }),
    ("equal-tiles", "two kinds of tile, with a tie to break", |maker| full(maker, checkerboard)),
    ("shifted", "the board fits around its edges too, so any tile can come first", |maker| {
        full(maker, torus)
    }),
    ("two-colors", "many solutions, with a tie to break", |maker| full(maker, |maker| in_colors(maker, 2))),
    ("three-colors", "near misses and a few solutions", |maker| full(maker, |maker| in_colors(maker, 3))),
    ("unique", "four colors and one solution", |maker| {
        full(maker, |maker| of_recipe(maker, &Recipe { colors: Some(4), ..unique() }))
    }),
    ("random", "ten colors", |maker| full(maker, |maker| in_colors(maker, 10))),
    ("random", "from one color to ten", |maker| {
        let cases = 20 + maker.rng.below(60);
        file(maker, cases, |maker, case| in_colors(maker, 1 + case % 10))
    }),
    ("slow-by-rows", "equal tiles, against a backtracker that tries them all", |maker| {
        let hard = Recipe { demands: Demands { hard: true, ..Demands::default() }, ..Recipe::default() };
        let boards = (0..HARD_BOARDS).map(|_| of_recipe(maker, &hard)).collect::<Result<Vec<_>, _>>()?;
        file(maker, MOST_CASES, |maker, case| Ok(recolored(maker, &boards[case as usize % HARD_BOARDS])))
    }),
    ("slow-in-any-order", "against backtrackers in any fill order, even if they skip equal tiles", |maker| {
        full(maker, |maker| of_recipe(maker, &Recipe { adversarial: true, ..Recipe::default() }))
    }),
];

fn full(maker: &mut Maker<'_>, tiles: fn(&mut Maker<'_>) -> Result<Tiles, Unmet>) -> Texts {
    file(maker, MOST_CASES, |maker, _| tiles(maker))
}

fn file(
    maker: &mut Maker<'_>,
    cases: u32,
    tiles: impl Fn(&mut Maker<'_>, u32) -> Result<Tiles, Unmet>,
) -> Texts {
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for case in 0..cases {
        let puzzle = Puzzle::new(BOARD, &tiles(maker, case)?)?;
        answers.push(solved(puzzle.solve_with(Goal::Best, maker.budget))?);
        puzzles.push(puzzle);
    }
    Ok((Puzzle::file_of(&puzzles), answers.join("\n")))
}

fn unique() -> Recipe {
    Recipe { demands: Demands { solutions: Solutions::One, ..Demands::default() }, ..Recipe::default() }
}

fn of_recipe(maker: &mut Maker<'_>, recipe: &Recipe) -> Result<Tiles, Unmet> {
    Ok(maker.generate::<Puzzle>(recipe)?.puzzle.tiles().collect())
}

fn in_colors(maker: &mut Maker<'_>, colors: u32) -> Result<Tiles, Unmet> {
    of_recipe(maker, &Recipe { colors: Some(colors), ..Recipe::default() })
}

/// The tiles of a board with one solution, in the order of that.
fn in_place(maker: &mut Maker<'_>) -> Result<Tiles, Unmet> {
    let made = maker.generate::<Puzzle>(&unique())?;
    let answer = made.answer(maker.budget).solved().ok_or_else(Unmet::stopped)?;
    let tiles: Tiles = made.puzzle.tiles().collect();
    Ok(answer.tiles().iter().map(|&number| tiles[number as usize - 1]).collect())
}

fn checkerboard(maker: &mut Maker<'_>) -> Result<Tiles, Unmet> {
    let [top, right, bottom, left] = [(); 4].map(|()| maker.rng.below(10));
    let kinds = [[top, right, bottom, left], [bottom, left, top, right]];
    Ok(maker.rng.permutation(9).into_iter().map(|cell| kinds[cell % 2]).collect())
}

fn torus(maker: &mut Maker<'_>) -> Result<Tiles, Unmet> {
    let [tops, lefts] = [(); 2].map(|()| [(); 9].map(|()| maker.rng.below(10)));
    let tile = |cell: usize| {
        [tops[cell], lefts[cell - cell % 3 + (cell + 1) % 3], tops[(cell + 3) % 9], lefts[cell]]
    };
    Ok(maker.rng.permutation(9).into_iter().map(tile).collect())
}

/// The same puzzle in other digits. Upright seams never meet level ones, so each sort gets its own.
fn recolored(maker: &mut Maker<'_>, tiles: &Tiles) -> Tiles {
    let digits = [(); 2].map(|()| maker.rng.permutation(10));
    let recolor = |tile: &[u32; 4]| std::array::from_fn(|side| digits[side % 2][tile[side] as usize] as u32);
    tiles.iter().map(recolor).collect()
}
