//! Help for a player of tiles: hints against a brute force, and the data that explains "no solution".

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ninefold::tiles::{Fix, Hint, Placement, Play};
use ninefold::{Budget, Orientation, Size, Solvable, edges, tetravex};
use serde_json::{Value, json};

use crate::common::boards::{Dice, Grid, text};
use crate::common::run;

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];

/// A tile from 0, and its turns, for each cell.
type Board = Vec<(usize, usize)>;

struct Rules {
    width: usize,
    tiles: Grid,
    ways: usize,
    is_framed: bool,
}

impl Rules {
    fn solutions(&self, board: &mut Board, found: &mut Vec<Board>) {
        let (cell, cells, width) = (board.len(), self.tiles.len(), self.width);
        if cell == cells {
            return found.push(board.clone());
        }
        let shows = |(tile, turns): (usize, usize), side: usize| self.tiles[tile][(side + 4 - turns) % 4];
        let on_rim = [cell < width, cell % width == width - 1, cell + width >= cells, cell % width == 0];
        for next in (0..cells).flat_map(|tile| (0..self.ways).map(move |turns| (tile, turns))) {
            if board.iter().all(|laid| laid.0 != next.0)
                && (on_rim[0] || shows(board[cell - width], 2) == shows(next, 0))
                && (on_rim[3] || shows(board[cell - 1], 1) == shows(next, 3))
                && !(self.is_framed && (0..4).any(|side| on_rim[side] && shows(next, side) != 0))
            {
                board.push(next);
                self.solutions(board, found);
                board.pop();
            }
        }
    }

    fn fix(&self, cell: usize, (tile, turns): (usize, usize)) -> Fix {
        let placement = Placement::new(tile as u32 + 1, Orientation::new(turns as u8, false));
        Fix::new(cell / self.width + 1, cell % self.width + 1, placement)
    }

    fn hint(&self, clues: &[Fix], placed: &[Fix], budget: &Budget) -> Hint {
        let (size, text) = (Some(Size::new(self.width, self.tiles.len() / self.width)), text(&self.tiles));
        if self.ways == 1 {
            let mut options = tetravex::Options::default();
            (options.size, options.fixes) = (size, clues.to_vec());
            return hint_of::<tetravex::Puzzle>(&text, &options, placed, budget);
        }
        let mut options = edges::Options::default();
        let frame = if self.is_framed { edges::Frame::Color("0".into()) } else { edges::Frame::None };
        (options.size, options.fixes, options.frame) = (size, clues.to_vec(), frame);
        hint_of::<edges::Puzzle>(&text, &options, placed, budget)
    }
}

fn hint_of<P: Play>(text: &str, options: &P::Options, placed: &[Fix], budget: &Budget) -> Hint {
    P::read_cases(text, options).unwrap().only().unwrap().hint(placed, budget).unwrap()
}

/// A game at random: its rules, its clues, the tiles that a player laid, and all its solutions.
fn game(seed: u64) -> (Rules, Vec<Fix>, Vec<Fix>, Vec<Vec<Fix>>) {
    let mut dice = Dice::new(seed);
    let (width, mut tiles, ways, is_framed) = match seed % 5 {
        0 => (3, dice.tiles(3, 3, 2), 1, false),
        1 => (4, dice.tiles(4, 3, 4), 1, false),
        2 => (3, dice.tiles(3, 2, 4), 4, false),
        3 => (3, dice.tiles(3, 3, 7), 4, false),
        _ => (3, dice.framed_tiles(3, 2), 4, true),
    };
    if dice.below(8) == 0 {
        tiles[0].swap(0, 1);
    }
    let (cells, rules, mut boards) = (tiles.len(), Rules { width, tiles, ways, is_framed }, Vec::new());
    rules.solutions(&mut Vec::new(), &mut boards);
    let mut board = boards.last().cloned().unwrap_or_else(|| (0..cells).map(|tile| (tile, 0)).collect());
    for _ in 0..dice.below(cells) {
        let (one, other) = (dice.below(cells), dice.below(cells));
        board.swap(one, other);
        board[one].1 = dice.below(ways);
    }
    let fixes = |board: &Board| (0..cells).map(|cell| rules.fix(cell, board[cell])).collect::<Vec<_>>();
    let mut placed = fixes(&board);
    dice.shuffle(&mut placed);
    placed.truncate(cells - dice.below(4));
    let clues = placed[..usize::from(dice.below(4) == 0)].to_vec();
    let solutions =
        boards.iter().map(fixes).filter(|all| clues.iter().all(|clue| all.contains(clue))).collect();
    (rules, clues, placed, solutions)
}

fn fewest_lifts(placed: &[Fix], solutions: &[Vec<Fix>]) -> Option<usize> {
    solutions.iter().map(|solution| placed.iter().filter(|fix| !solution.contains(fix)).count()).min()
}

fn without(placed: &[Fix], tiles: &[u32]) -> Vec<Fix> {
    placed.iter().copied().filter(|fix| !tiles.contains(&fix.placement().tile)).collect()
}

#[test]
fn a_hint_lifts_as_few_tiles_as_a_brute_force() {
    let mut most_lifted = 0;
    for seed in 0..200 {
        let (rules, clues, placed, solutions) = game(seed);
        let fewest = fewest_lifts(&placed, &solutions);
        match rules.hint(&clues, &placed, &Budget::default().with_threads(1)) {
            Hint::Lift { tiles, is_fewest } => {
                assert_eq!((Some(tiles.len()), is_fewest), (fewest, true), "seed {seed}");
                assert_eq!(fewest_lifts(&without(&placed, &tiles), &solutions), Some(0), "seed {seed}");
                most_lifted = most_lifted.max(tiles.len());
            }
            Hint::Place(fix) => {
                assert_eq!(fewest_lifts(&[&placed[..], &[fix]].concat(), &solutions), Some(0), "seed {seed}");
            }
            Hint::AlreadySolved => assert_eq!((fewest, placed.len()), (Some(0), rules.tiles.len())),
            hint => assert_eq!((hint, fewest), (Hint::NoSolution, None), "seed {seed}"),
        }
    }
    assert!(most_lifted >= 6);
}

#[test]
fn a_stopped_hint_claims_no_more_than_it_knows() {
    let (mut unknown, mut unproven) = (0, 0);
    for (seed, patience) in (0..20).flat_map(|seed| [0, 8, 24, 64].map(|patience| (seed, patience))) {
        let (rules, clues, placed, solutions) = game(seed);
        let asked = AtomicUsize::new(0);
        let budget =
            Budget::default().with_threads(1).with_stop(move || asked.fetch_add(1, Relaxed) >= patience);
        match rules.hint(&clues, &placed, &budget) {
            Hint::Lift { tiles, is_fewest } => {
                assert_eq!(fewest_lifts(&without(&placed, &tiles), &solutions), Some(0), "seed {seed}");
                assert!(!is_fewest || Some(tiles.len()) == fewest_lifts(&placed, &solutions), "seed {seed}");
                unproven += usize::from(!is_fewest);
            }
            Hint::NoSolution => assert!(solutions.is_empty(), "seed {seed}"),
            hint => unknown += usize::from(hint == Hint::Stopped),
        }
    }
    assert!(unknown > 0 && unproven > 0, "{unknown}, {unproven}");
}

#[test]
fn one_early_tile_goes_rather_than_eight_later_ones() {
    let puzzle: edges::Puzzle = include_str!("../../puzzles/animals.csv").parse().unwrap();
    let solution = puzzle.solve().solved().unwrap();
    let mut placed: Vec<Fix> =
        (0..9).map(|cell| Fix::new(cell / 3 + 1, cell % 3 + 1, solution.cells()[cell])).collect();
    // With its middle tile turned, the board could still be that solution, turned as a whole.
    let Placement { tile, orientation, .. } = placed.remove(4).placement();
    placed.insert(0, Fix::new(2, 2, Placement::new(tile, Orientation::new(orientation.turns() + 1, false))));
    assert_eq!(
        puzzle.hint(&placed, &Budget::default()),
        Ok(Hint::Lift { tiles: vec![tile], is_fewest: true })
    );
}

fn report(flags: &str, text: &str) -> Value {
    run(&format!("solve {flags} --json"), text).json().remove(0)
}

#[test]
fn each_correction_gives_a_solution() {
    let mut corrections = 0;
    for seed in 0..16 {
        let mut dice = Dice::new(seed);
        let (flags, mut tiles) = match seed % 2 {
            0 => ("tetravex", dice.tiles(3, 3, 9)),
            _ => ("edges --frame 0", dice.framed_tiles(4, 6)),
        };
        match seed / 2 % 3 {
            0 => tiles[2][dice.below(4)] += 1,
            1 => tiles[2].swap(1, 3),
            _ => tiles[2] = tiles[3].clone(),
        }
        for correction in report(flags, &text(&tiles))["corrections"].as_array().into_iter().flatten() {
            let mut corrected = tiles.clone();
            for change in correction["changes"].as_array().unwrap() {
                let side = SIDES.iter().position(|&side| change["side"] == side).unwrap();
                corrected[change["tile"].as_u64().unwrap() as usize - 1][side] =
                    change["color"].as_str().unwrap().parse().unwrap();
            }
            assert_eq!(report(flags, &text(&corrected))["status"], "solved", "seed {seed}: {correction}");
            corrections += 1;
        }
    }
    assert!(corrections >= 16, "{corrections}");
}

#[test]
fn a_cause_comes_with_its_edges_and_counts() {
    let edge = |tile, side| json!({ "tile": tile, "side": side });
    let tops = report("tetravex", "1000 1000 1000 1010");
    assert_eq!(tops["counts"], json!(["color 1 is on 4 top edges and 1 bottom edge, so 3 are left over"]));
    assert_eq!(tops["edges"], json!([1, 2, 3, 4].map(|tile| edge(tile, "top"))));

    let odd = report("edges", "0 1 1 0\n0 1 1 0\n0 1 1 0\n0 1 2 0");
    assert_eq!(odd["counts"][1], "color 1 is on 7 edges, which meet in pairs, so 1 is left over");
    let misfit = report("tetravex", "0000 0000 0000 7080");
    assert_eq!(misfit["edges"], json!([edge(4, "top"), edge(4, "bottom")]));
    let clash = report("edges --fix 1,1=1/1 --fix 1,2=2", "1 2 2 2\n1 2 2 2\n2 2 2 2\n2 2 2 2");
    assert_eq!(clash["edges"], json!([edge(1, "top"), edge(2, "left")]));
}

#[test]
fn a_wrong_pin_or_option_is_named() {
    let sample = "6513 7908 7709 4671 1177 5217 1556 9045 8510";
    assert_eq!(report("tetravex --fix 1,1=1 --fix 3,3=8", sample)["unpin"], json!([8]));
    let reordered = sample.split(' ').map(|tile| [0, 2, 3, 1].map(|side| &tile[side..=side]).concat());
    let reordered = reordered.collect::<Vec<_>>().join(" ");
    assert_eq!(report("tetravex", &reordered)["try_options"], json!({ "sides": "tblr" }));
}
