//! The beam, the bound and the typo search against a plain brute force, on seeded small boards.

use std::collections::BTreeSet;

use super::super::problem::{Clue, Color, Edges, Freedom, TileId, turned};
use super::super::solve;
use super::beam::Beam;
use super::branch_and_bound::{Flaws, Tree};
use super::order::Order;
use super::*;
use crate::grid::{Orientation, Side, Size};
use crate::outcome::Goal;

/// A board cut into tiles, of which some sides are then changed and some are pinned.
fn problem(size: Size, colors: u32, typos: usize, random: &mut SeededRng) -> Problem {
    let (turns, has_halves) = (!random.one_in(3), random.one_in(3));
    let color = |number: u32| {
        if has_halves && number > 0 {
            Color::half(number.div_ceil(2), number % 2 == 1)
        } else {
            Color::plain(number)
        }
    };
    let rim = (turns && random.one_in(2)).then(|| color(0));
    let least = u32::from(rim.is_some() && !random.one_in(3));
    let mut tiles = vec![Edges::default(); size.cells()];
    for (cell, side) in (0..size.cells()).flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
        let fresh = color(least + random.below(colors));
        tiles[cell][side as usize] = match size.neighbor(cell, side) {
            Some(other) if other < cell => tiles[other][side.opposite() as usize].mate(),
            other => rim.filter(|_| other.is_none()).unwrap_or(fresh),
        };
    }
    for _ in 0..typos {
        let side = &mut tiles[random.index(size.cells())][random.index(4)];
        *side = if Some(*side) == rim && !random.one_in(4) {
            *side
        } else {
            color(least + random.below(colors + 1))
        };
    }
    let mut problem =
        Problem::new(size, tiles.clone(), if turns { Freedom::Turning } else { Freedom::Upright });
    problem.rim = rim;
    for (tile, cell) in random.permutation(size.cells()).into_iter().enumerate() {
        let orientation = Orientation::new(if turns { random.below(4) as u8 } else { 0 }, false);
        problem.tiles[tile] = turned(tiles[cell], orientation.inverse().turns());
        if random.one_in(10) {
            problem.clues.push(Clue { cell, placed: Placed { tile: TileId(tile as u32), orientation } });
        }
    }
    problem
}

fn small_problems(count: u64) -> impl Iterator<Item = (Problem, SeededRng)> {
    (0..count).map(|seed| {
        let mut random = SeededRng::new(Seed::new(seed));
        let (width, height) = random.pick(&[(1, 1), (1, 2), (4, 1), (2, 2), (3, 2), (2, 3), (2, 4), (3, 3)]);
        let (colors, typos) = (1 + random.below(6), random.index(5));
        (
            problem(
                Size::new(width, height),
                colors.max(width as u32 * height as u32 / 2),
                typos,
                &mut random,
            ),
            random,
        )
    })
}

/// The mismatches of the last tile with those before it; `None` if it breaks a rule.
fn faults(problem: &Problem, board: &[Placed]) -> Option<usize> {
    let (&placed, before) = board.split_last().unwrap();
    let (cell, edges, mut faults) = (before.len(), problem.edges(placed), 0);
    let breaks_clue = problem.clues.iter().any(|clue| clue.cell == cell && clue.placed != placed);
    if breaks_clue || before.iter().any(|other| other.tile == placed.tile) {
        return None;
    }
    for side in Side::ALL {
        match problem.size.neighbor(cell, side) {
            None if problem.rim.is_some_and(|rim| rim != edges[side as usize]) => return None,
            Some(other) if other < cell => {
                faults += usize::from(
                    problem.edges(board[other])[side.opposite() as usize].mate() != edges[side as usize],
                );
            }
            _ => {}
        }
    }
    Some(faults)
}

fn mismatches(problem: &Problem, board: &[Placed]) -> usize {
    assert_eq!(board.len(), problem.tiles.len());
    (1..=board.len()).map(|length| faults(problem, &board[..length]).expect("the board is legal")).sum()
}

/// The colors on every legal board with no more than so many mismatches.
fn brute_force(problem: &Problem, board: &mut Board, allowed: usize, found: &mut BTreeSet<Vec<Edges>>) {
    if board.len() == problem.tiles.len() {
        found.insert(board.iter().map(|&placed| problem.edges(placed)).collect());
        return;
    }
    for tile in (0..problem.tiles.len() as u32).map(TileId) {
        for orientation in problem.orientations() {
            board.push(Placed { tile, orientation });
            if let Some(left) = faults(problem, board).and_then(|faults| allowed.checked_sub(faults)) {
                brute_force(problem, board, left, found);
            }
            board.pop();
        }
    }
}

/// The fewest mismatches, and the boards that have no more.
fn fewest(problem: &Problem) -> Option<(usize, BTreeSet<Vec<Edges>>)> {
    (0..=problem.size.inner_edges()).find_map(|allowed| {
        let mut found = BTreeSet::new();
        brute_force(problem, &mut Vec::new(), allowed, &mut found);
        (!found.is_empty()).then_some((allowed, found))
    })
}

fn limited(steps: u64) -> Budget {
    let budget = Budget::default().with_threads(1);
    let watched = budget.clone();
    budget.with_stop(move || watched.steps() > steps)
}

#[test]
fn small_boards_get_the_best_with_a_proof() {
    let mut seen = BTreeSet::new();
    for (problem, mut random) in small_problems(150) {
        let (mut scores, budget) = (Vec::new(), Budget::default().with_threads(1 + random.index(2)));
        let outcome =
            best(&problem, 1, None, &budget, &mut |board| scores.push(mismatches(&problem, &board)));
        let expected = fewest(&problem);
        let least = expected.as_ref().map(|found| found.0);
        assert!(!matches!(outcome, Outcome::Stopped(_)));
        assert_eq!(outcome.solved().map(|board| mismatches(&problem, &board)), least, "{problem:?}");
        assert!(scores.is_sorted_by(|a, b| a > b) && scores.last().copied() == least);
        seen.insert(least);

        let Some((allowed, expected)) = expected else { continue };
        let (stock, mut found) = (Stock::new(&problem), BTreeSet::new());
        let mut visit = |poses: &[Pose], count| {
            assert!(
                count == allowed
                    && found.insert(poses.iter().map(|&pose| stock.edges(pose)).collect::<Vec<_>>())
            );
            Some(allowed)
        };
        let flaws = Flaws { mismatches: allowed, is_rim_loose: false, has_hole: false };
        assert!(
            Tree::new(&stock, &problem.clues).unwrap().search(flaws, u64::MAX, &budget, &mut visit).is_ok()
        );
        assert_eq!(found.len(), expected.len(), "{problem:?}");
    }
    assert!([None, Some(0), Some(1), Some(2), Some(3)].iter().all(|least| seen.contains(least)));
}

#[test]
fn a_beam_is_legal_at_any_width_and_exact_if_it_drops_nothing() {
    let (mut beam, budget) = (Beam::new(64 << 20), Budget::default());
    for (problem, mut random) in small_problems(200) {
        let stock = Stock::new(&problem);
        let Some(frame) =
            Frame::new(&stock, &problem.clues).filter(|frame| frame.fill(frame.pinned.clone()).is_some())
        else {
            continue;
        };
        let Some(patch) = Patch::new(&frame, frame.pinned.clone()) else { continue };
        let order = Order {
            corner: Orientation::new(random.below(4) as u8, random.one_in(2)),
            strip: random.index(4),
        };
        let recipe = tuner::untuned(&patch, order, &mut random);
        let mut score = |width| {
            let poses = beam.search(&patch, &recipe, width, &mut random, &|| false, &budget).unwrap();
            mismatches(&problem, &stock.board(&poses, &problem.clues))
        };
        let narrow = [1, 3, 70].map(&mut score);
        if patch.cells.len() * stock.ways <= 16 {
            let least = fewest(&problem).unwrap().0;
            assert!(score(1 << 20) == least && narrow.iter().all(|&score| score >= least), "{problem:?}");
        }
    }
}

#[test]
fn larger_boards_improve_until_they_are_stopped() {
    for (seed, (width, height, colors)) in
        [(12, 12, 11), (7, 19, 9), (1, 90, 5), (2, 40, 12), (14, 14, 300), (9, 9, 2)].into_iter().enumerate()
    {
        let mut random = SeededRng::new(Seed::new(seed as u64));
        let problem = problem(Size::new(width, height), colors, 0, &mut random);
        let mut scores = Vec::new();
        let outcome =
            best(&problem, 0, None, &limited(30_000), &mut |board| scores.push(mismatches(&problem, &board)));
        assert!(4 * scores[scores.len() - 1] < problem.size.inner_edges(), "{seed}: {scores:?}");
        assert_eq!(outcome.solved().is_some(), scores.last() == Some(&0));
    }
}

#[test]
fn a_board_too_large_for_one_beam_is_laid_in_windows() {
    let mut random = SeededRng::new(Seed::new(3));
    let mut problem = problem(Size::new(65, 65), 3, 0, &mut random);
    // Colors that no other tile has leave no perfect board to find.
    problem.tiles.iter_mut().take(300).zip(100..).for_each(|(tile, name)| {
        tile[0] = if Some(tile[0]) == problem.rim { tile[0] } else { Color::plain(name) }
    });
    problem.clues.clear();
    let mut scores = Vec::new();
    let _ = best(&problem, 0, None, &limited(8_000), &mut |board| scores.push(mismatches(&problem, &board)));
    assert!(scores[scores.len() - 1] + 300 < scores[0], "{scores:?}");
}

#[test]
fn branch_and_bound_alone_finds_and_proves_the_best() {
    for (problem, _) in small_problems(60) {
        let stock = Stock::new(&problem);
        let Some(board) =
            Frame::new(&stock, &problem.clues).and_then(|frame| frame.fill(frame.pinned.clone()))
        else {
            continue;
        };
        let mut ignore = |_: &[Pose]| ();
        let record = Record::new(&stock, board, 0, &mut ignore);
        let mut better = Better::new(&problem, &stock);
        (0..3).for_each(|turn| better.take_turn_if_due(&record, 1e9 * f64::from(turn), &Budget::default()));
        assert_eq!((record.mismatches(), record.bound()), (fewest(&problem).unwrap().0, record.mismatches()));
    }
}

#[test]
fn a_seed_gives_the_same_board_again() {
    let problem = problem(Size::new(12, 12), 12, 30, &mut SeededRng::new(Seed::new(1)));
    let [first, again, other] =
        [5, 5, 6].map(|seed| best(&problem, seed, None, &limited(3_000), &mut |_| ()));
    assert!(first == again && first != other);
}

#[test]
fn a_wrong_side_is_found_on_a_board_too_large_for_the_tree() {
    let mut problem = problem(Size::new(21, 21), 300, 0, &mut SeededRng::new(Seed::new(1)));
    let is_inner = |tile: &Edges| tile.iter().all(|&color| Some(color) != problem.rim);
    let tile = problem.tiles.iter().position(is_inner).unwrap();
    let right = std::mem::replace(&mut problem.tiles[tile][2], Color::plain(999));
    assert!(
        corrections(&problem, &Budget::default())
            .contains(&vec![(TileId(tile as u32), Slip::Color(2, right))])
    );
}

#[test]
fn corrections_work_and_no_wrong_side_is_missed() {
    let is_solvable = |problem: &Problem| solve(problem, Goal::Any, &Budget::default()).solved().is_some();
    let mut kinds = BTreeSet::new();
    for (mut problem, mut random) in small_problems(400) {
        let [tile, other] = [(); 2].map(|()| random.index(problem.tiles.len()));
        match random.below(4) {
            0 => problem.tiles[tile].swap(random.index(4), random.index(4)),
            1 => problem.tiles[tile] = problem.tiles[other],
            _ => {}
        }
        let found = corrections(&problem, &Budget::default());
        if is_solvable(&problem) {
            assert!(found.is_empty() || problem.tiles.len() > 4);
            continue;
        }
        let corrected = |correction: &[(TileId, Slip)]| {
            let mut problem = problem.clone();
            for &(tile, slip) in correction {
                let edges = &mut problem.tiles[tile.index()];
                match slip {
                    Slip::Color(side, color) => edges[side] = color,
                    Slip::Swap(one, other) => edges.swap(one, other),
                    Slip::Repeat(colors) => *edges = colors.map(Option::unwrap_or_default),
                }
            }
            problem
        };
        for correction in found.iter().take(12) {
            assert!(is_solvable(&corrected(correction)), "{correction:?} of {problem:?}");
            kinds.insert((correction.len(), format!("{:?}", correction[0].1)[..4].to_owned()));
        }
        let colors: BTreeSet<_> = problem.colors().flat_map(|color| [color, color.mate()]).collect();
        for tile in (0..problem.tiles.len() as u32).map(TileId).take(3) {
            let mut slips = colors.iter().flat_map(|&color| (0..4).map(move |side| Slip::Color(side, color)));
            let is_named = found
                .iter()
                .any(|correction| matches!(correction[..], [(named, Slip::Color(..))] if named == tile));
            assert_eq!(
                slips.any(|slip| is_solvable(&corrected(&[(tile, slip)]))),
                is_named,
                "{tile:?} of {problem:?}"
            );
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}
