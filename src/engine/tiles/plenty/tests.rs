//! The local searches against brute force. Left to itself, a board that small never gets to them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::stock::Stock;
use super::super::tests::{brute_force, problems};
use super::*;

#[test]
fn local_searches_find_only_true_boards_and_most_that_there_are() {
    let config = ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    };
    let (budget, scores) = (Budget::default(), std::cell::RefCell::new([(0, 0); 2]));
    proptest!(config, |(problem in problems())| {
        let stock = Stock::new(&problem);
        let Some((all, task)) = brute_force(&problem).zip(Task::new(&stock, &problem.clues)) else { return Ok(()) };
        // Any color that meets itself will do for a ground, however rare it is.
        let colors = task.tiles_left().flat_map(|(edges, _)| edges);
        let ground = stock.rim.filter(|_| !task.is_framed()).or(colors.filter(|&color| Some(color) != stock.rim).min()).filter(|&color| color == color.mate() && !task.has_clues());
        for (method, (found, solvable)) in [Some(Method::Swaps), ground.map(Method::Islands)].into_iter().zip(&mut *scores.borrow_mut()) {
            let Some(method) = method else { continue };
            let mut effort = Effort::new(&budget, 0, &|| false).unwrap();
            effort.spend(effort::SLICE - 20_000);
            let board = method.attempt(&task, 1, &mut effort).map(|poses| stock.board(&poses, &problem.clues));
            prop_assert!(board.as_ref().is_none_or(|board| all.binary_search(board).is_ok()));
            (*found, *solvable) = (*found + usize::from(board.is_some()), *solvable + usize::from(!all.is_empty()));
        }
    });
    for (found, solvable) in scores.into_inner() {
        assert!(solvable > 60 && 2 * found > solvable, "{found} of {solvable}");
    }
}
