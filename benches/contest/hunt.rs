//! Hill-climbs toward the 3x3 cases that take the search the most steps, and rewrites the `worst-` files.
//! Clocks has none: every grid takes the same work.

use ninefold::{Budget, Goal, Size, Solvable, photos, tetravex};

use crate::common::boards::{Dice, Grid, text};

const CLIMBS: u64 = 9;
const CHANGES: usize = 5000;

pub fn hunt() {
    let tetravex = |rows: &Grid| {
        let tiles: Vec<[u32; 4]> = rows.iter().map(|row| row[..].try_into().unwrap()).collect();
        effort(&tetravex::Puzzle::new(Size::new(3, 3), &tiles).unwrap())
    };
    climb("tetravex", 9, tetravex);
    climb("photos", 36, |rows| effort(&photos::Puzzle::new(4, rows.concat(), &Default::default()).unwrap()));
}

/// Whether there is a solution, and the steps that it took to find out.
fn effort(puzzle: &impl Solvable) -> (bool, u64) {
    let budget = Budget::default();
    (puzzle.solve_with(Goal::Best, &budget).solved().is_some(), budget.steps())
}

fn climb(kind: &str, rows: usize, effort: impl Fn(&Grid) -> (bool, u64)) {
    for (name, is_solvable) in [("solvable", true), ("unsolvable", false)] {
        let score = |rows: &Grid| {
            Some(effort(rows)).filter(|&(solved, _)| solved == is_solvable).map(|(_, steps)| steps)
        };
        let summit = |seed| {
            let (mut dice, mut best) = (Dice::new(seed), (None, vec![vec![0; 4]; rows]));
            for _ in 0..CHANGES {
                let mut changed = best.1.clone();
                for _ in 0..=dice.below(3) {
                    changed[dice.below(rows)][dice.below(4)] =
                        (dice.below(2) * dice.below(2 + seed as usize % 9)) as u32;
                }
                let changed = (score(&changed), changed);
                if changed.0 >= best.0 {
                    best = changed;
                }
            }
            best
        };
        let (steps, rows) = (0..CLIMBS).map(summit).max().unwrap();
        println!("{kind}, {name}: {} steps", steps.unwrap());
        std::fs::write(format!("benches/contest/worst-{kind}-{name}.txt"), text(&rows)).unwrap();
    }
}
