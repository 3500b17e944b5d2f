//! Every search against a plain brute force, on seeded small boards.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::batch::testing;
use super::found::{Ending, Found};
use super::samples::{cut_board, wide_boards};
use super::smallest::smallest_of_any_size;
use super::stock::Pose;
use super::*;
use crate::grid::{Orientation, Side, Size};
use crate::outcome::CountStatus;
use crate::shard::Shard;

/// Every placement, in lexicographic order; `None` if there are too many to keep.
pub(super) fn brute_force(problem: &Problem) -> Option<Vec<Board>> {
    fn extend(problem: &Problem, board: &mut Board, all: &mut Vec<Board>, steps: &mut u32) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        let cell = board.len();
        if cell == problem.tiles.len() {
            all.push(board.clone());
            return Some(());
        }
        for tile in (0..problem.tiles.len() as u32).map(TileId) {
            for placed in problem.orientations().map(|orientation| Placed { tile, orientation }) {
                let fits = |side: Side| match problem.size.neighbor(cell, side) {
                    None => problem.rim.is_none_or(|rim| problem.edges(placed)[side as usize] == rim),
                    Some(other) if other > cell => true,
                    Some(other) => {
                        problem.edges(board[other])[side.opposite() as usize].mate()
                            == problem.edges(placed)[side as usize]
                    }
                };
                let meets_clues = problem.clues.iter().all(|clue| clue.cell != cell || clue.placed == placed);
                if meets_clues
                    && board.iter().all(|used| used.tile != tile)
                    && Side::ALL.into_iter().all(fits)
                {
                    board.push(placed);
                    extend(problem, board, all, steps)?;
                    board.pop();
                }
            }
        }
        Some(())
    }
    let mut all = Vec::new();
    extend(problem, &mut Vec::new(), &mut all, &mut 30_000).map(|()| all)
}

/// A board cut into tiles, which are shuffled and turned, and now and then damaged or given clues.
pub(super) fn problems() -> impl Strategy<Value = Problem> {
    (1..=4usize, 1..=3usize, 1..=6u32, 0..3usize, any::<[bool; 2]>(), 0..8u32).prop_perturb(
        |(width, height, colors, freedom, [has_halves, is_sparse], extra), mut rng| {
            let (size, ways) = (Size::new(width, height), [1, 4, 8][freedom]);
            let mut below = |bound: usize| rng.next_u32() as usize % bound;
            let color = |number: usize| {
                let name = (number / 2) as u32 * if is_sparse { 99_991 } else { 1 };
                if has_halves && name > 0 { Color::half(name, number % 2 == 1) } else { Color::plain(name) }
            };
            let rim =
                (ways == 4 && extra % 2 == 1).then(|| color(2 * usize::from(extra == 7) * colors as usize));
            let mut solved = vec![Edges::default(); size.cells()];
            for cell in 0..size.cells() {
                for side in Side::ALL {
                    let fresh = color(below(2 * colors as usize));
                    solved[cell][side as usize] = match size.neighbor(cell, side) {
                        Some(other) if other < cell => solved[other][side.opposite() as usize].mate(),
                        Some(_) => fresh,
                        None => rim.unwrap_or(fresh),
                    };
                }
            }
            if below(5) == 0 {
                solved[below(size.cells())][below(4)] = color(below(2 * colors as usize));
            }
            let mut cells: Vec<usize> = (0..size.cells()).collect();
            (1..cells.len()).for_each(|last| cells.swap(last, below(last + 1)));
            let turns: Vec<u8> = cells.iter().map(|_| below(ways.min(4)) as u8).collect();
            let tiles: Vec<Edges> = cells
                .iter()
                .zip(&turns)
                .map(|(&cell, &turns)| problem::turned(solved[cell], turns))
                .collect();
            let mirrored = tiles
                .iter()
                .map(|&[top, right, bottom, left]| [top, left, bottom, right].map(Color::mate))
                .collect();
            let mut problem = Problem::new(
                size,
                tiles,
                [Freedom::Upright, Freedom::Turning, Freedom::Flipping(mirrored)][freedom].clone(),
            );
            problem.rim = rim;
            for tile in 0..if ways < 8 && below(2) == 0 { below(3).min(cells.len()) } else { 0 } {
                let orientation =
                    Orientation::new(4 - turns[tile] + u8::from(ways > 1 && below(8) == 0), false);
                problem.clues.push(Clue {
                    cell: cells[tile],
                    placed: Placed { tile: TileId(tile as u32), orientation },
                });
            }
            problem
        },
    )
}

fn colors_of(problem: &Problem, board: &[Placed]) -> Vec<Edges> {
    board.iter().map(|&placed| problem.edges(placed)).collect()
}

/// The least of a board's images under whole-board turns and mirrors.
fn least_image(problem: &Problem, board: &[Placed]) -> Vec<Edges> {
    let image = |way: Orientation| {
        let mut image = board.to_vec();
        (0..board.len()).for_each(|cell| image[way.move_cell(problem.size, cell)] = board[cell].then(way));
        colors_of(problem, &image)
    };
    problem.orientations().filter(|way| way.size_of(problem.size) == problem.size).map(image).min().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, max_global_rejects: 500, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_verbs_agree_with_brute_force(problem in problems()) {
        let all = brute_force(&problem).ok_or(TestCaseError::reject("too many placements"))?;
        let budget = Budget::default();
        let boards: BTreeSet<_> = all.iter().map(|board| colors_of(&problem, board)).collect();
        let different: BTreeSet<_> = all.iter().map(|board| least_image(&problem, board)).collect();

        let counted = count(&problem, None, None, &budget);
        prop_assert_eq!(counted.status, CountStatus::Exact);
        prop_assert_eq!(counted.placements.unwrap().to_u64(), Some(all.len() as u64));
        prop_assert_eq!(counted.boards.unwrap().to_u64(), Some(boards.len() as u64));
        prop_assert_eq!(counted.solutions.to_u64(), Some(different.len() as u64));
        for limit in [1, 2, 5] {
            let counted = count(&problem, None, Some(limit), &budget);
            prop_assert_eq!(counted.solutions.to_u64(), Some(limit.min(different.len() as u64)));
            prop_assert_eq!(counted.status == CountStatus::Exact, (different.len() as u64) < limit);
        }

        let mut listed = Vec::new();
        for_each_board(&problem, None, &budget, &mut |board| {
            assert!(all.binary_search(&board).is_ok());
            listed.push(least_image(&problem, &board));
            ControlFlow::Continue(())
        });
        listed.sort();
        prop_assert_eq!(listed, Vec::from_iter(different));

        match solve(&problem, Goal::Best, &budget) {
            Outcome::Solved(board) => prop_assert!(all.binary_search(&board).is_ok()),
            outcome => prop_assert!(all.is_empty() && outcome == Outcome::NoSolution),
        }
        if problem.orientation_count() == 1 {
            prop_assert_eq!(smallest(&problem, &budget).solved(), all.first().cloned());
            prop_assert_eq!(smallest_of_any_size(&problem, 1, &budget).solved(), all.first().cloned());
        }
        prop_assert!(all.is_empty() || obstacle(&problem).is_none());
    }

    #[test]
    fn each_search_finds_every_board_once(problem in problems()) {
        let all = brute_force(&problem).ok_or(TestCaseError::reject("too many placements"))?;
        let stock = Stock::new(&problem);
        let expected: BTreeSet<Vec<Pose>> = all.iter().map(|board| board.iter().map(|&placed| stock.pose(placed)).collect()).collect();
        let Some(task) = Task::new(&stock, &problem.clues) else {
            prop_assert!(all.is_empty());
            return Ok(());
        };
        let check = |search: &mut dyn FnMut(&mut found::Sink<'_>) -> Ending| {
            let (mut seen, mut weight) = (BTreeSet::new(), 0);
            let ending = search(&mut |found: Found<'_>| {
                assert!(expected.contains(found.poses) && seen.insert(found.poses.to_vec()));
                weight += found.weight;
                ControlFlow::Continue(())
            });
            assert_eq!((ending, weight), (Ending::Exhausted, expected.len() as u64));
        };
        check(&mut |sink| propagation::search(&task, u64::MAX, &Budget::default(), sink));
        testing::check_every_plan(&task, expected.len() as u64, check);
    }
}

#[test]
fn plans_agree_with_propagation_on_wide_boards() {
    for problem in wide_boards() {
        let stock = Stock::new(&problem);
        let task = Task::new(&stock, &[]).unwrap();
        let boards = |search: &mut dyn FnMut(&mut found::Sink<'_>) -> Ending| {
            let mut boards = 0;
            let ending = search(&mut |found| {
                boards += found.weight;
                ControlFlow::Continue(())
            });
            assert_eq!(ending, Ending::Exhausted);
            boards
        };
        let expected = boards(&mut |sink| propagation::search(&task, u64::MAX, &Budget::default(), sink));
        assert!(expected > 0);
        testing::check_every_plan(&task, expected, |search| assert_eq!(boards(search), expected));
    }
}

#[test]
fn a_work_limit_stops_at_the_same_step_however_often_the_signal_is_asked() {
    let problem = cut_board(9, 9, 9, Freedom::Turning, false);
    let steps = |slices, questions| {
        let budget = Budget::default().with_threads(1).with_work_limit(slices);
        (0..questions).for_each(|_| assert!(!budget.should_stop()));
        assert!(matches!(solve(&problem, Goal::Any, &budget), Outcome::Stopped(_)));
        budget.steps()
    };
    assert_eq!(steps(8, 0), steps(8, 100));
    assert!(steps(8, 0) < steps(12, 0));
}

/// With solutions in every job, all threads but one are waiting for their turn when the callback panics.
#[test]
fn a_panic_in_an_ordered_run_wakes_the_threads_that_wait() {
    for culprit in ["stop", "progress", "sink"] {
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let problem = cut_board(5, 5, 3, Freedom::Upright, false);
            let stock = Stock::new(&problem);
            let task = Task::new(&stock, &[]).unwrap();
            let planner = batch::Planner::new(&task).unwrap();
            let strategy = batch::Strategy::choose(&planner, f64::INFINITY, &Budget::default());
            let boards = Arc::new(AtomicU32::new(0));
            let fail = move |callback: &str| {
                let boards_so_far = boards.fetch_add((callback == "sink").into(), Relaxed);
                if callback == culprit && (200..1 << 30).contains(&boards_so_far) {
                    boards.store(1 << 30, Relaxed);
                    std::panic::resume_unwind(Box::new(culprit));
                }
                false
            };
            let (stop, progress) = (fail.clone(), fail.clone());
            let budget = Budget::default().with_threads(4).with_stop(move || stop("stop"));
            let budget = budget.with_progress(move |_| _ = progress("progress"));
            let run = batch::Run::new(&planner, &strategy, Shard::WHOLE, &budget);
            let mut sink =
                |_: Found<'_>| if fail("sink") { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            sender.send(catch_unwind(AssertUnwindSafe(|| run.visit(true, &mut sink))))
        });
        let ending = receiver.recv_timeout(Duration::from_secs(120)).expect("the run hangs");
        assert_eq!(ending.unwrap_err().downcast_ref(), Some(&culprit));
    }
}
