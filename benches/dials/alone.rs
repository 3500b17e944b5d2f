//! Targets that need no peer.

use ninefold::{Budget, Generate, Goal, Seed, Size, Solvable, lights, rubiks_clock};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::{Report, file_of, ninefold, time, timed, timed_in_turns};
use crate::tools::{Equations, board_text, scrambled, timed_command, timed_solve};

/// The proven shortest answer on every square board up to 78x78, on one thread.
pub fn squares(report: &mut Report) {
    let all_on =
        |side| lights::Puzzle::new(Size::new(side, side), vec![1; side * side], &Default::default()).unwrap();
    let mut slowest = (0.0, 0);
    for side in 1..=78 {
        for (name, puzzle) in [("all on", all_on(side)), ("scrambled", scrambled(side, 2))] {
            let (seconds, _) = timed_solve(&puzzle, Goal::Best, 1);
            slowest = if seconds > slowest.0 { (seconds, side) } else { slowest };
            if let Some((_, most)) = [(39, 0.009), (65, 0.43)].into_iter().find(|target| target.0 == side) {
                report.within(&format!("{side}x{side}, {name}"), seconds, most);
            }
        }
    }
    report.within(&format!("the slowest, {0}x{0}", slowest.1), slowest.0, 1.0);
}

/// Puzzles with no structure, on one thread and on all.
pub fn searches(report: &mut Report) {
    for (modulus, dials, moves) in [(2, 600, 632), (3, 100, 118), (4, 20, 40), (6, 8, 40)] {
        let puzzle = Equations::random(modulus, dials, moves).puzzle();
        let [(one, answer), (all, same)] = [1, 0].map(|threads| timed_solve(&puzzle, Goal::Best, threads));
        assert_eq!(answer, same);
        let name = format!("{moves} moves on {dials} dials modulo {modulus}");
        report.figure(&name, &format!("{} on one thread, {} on all", time(one), time(all)));
        if modulus == 2 {
            let rate = puzzle.count().solutions.to_u64().unwrap() as f64 / one / 1e9;
            report.target(
                "  solutions a second, one thread",
                &format!("{rate:.1} billion"),
                "3",
                rate >= 3.0,
            );
        }
    }
}

/// Boards with holes and of hexagons, each beside the plain board that is nearest in its number of cells.
pub fn shapes(report: &mut Report) {
    for (side, holes, hexagons, plain_side, states) in
        [(15, 25, false, 15, 2), (15, 25, false, 15, 6), (7, 0, true, 6, 2), (7, 0, true, 6, 6)]
    {
        let mut recipe = lights::Recipe::default();
        (recipe.size, recipe.holes, recipe.rules.states) = (Size::new(side, side), holes, states);
        recipe.rules.pattern = if hexagons { lights::Pattern::Hex } else { lights::Pattern::Plus };
        let shaped = lights::Puzzle::generate_with(&recipe, Seed::new(1), &Budget::default()).unwrap().puzzle;
        let (plain, solutions) = (scrambled(plain_side, states), shaped.count().solutions);
        let [ours, yardstick] = [&shaped, &plain].map(|puzzle| timed_solve(puzzle, Goal::Best, 1).0);

        let files = [&shaped, &plain].map(|puzzle| file_of(&puzzle.to_string()));
        let solve = format!("solve lights --threads 1 --states {states}");
        let pattern = if hexagons { "hex" } else { "plus" };
        let [whole, plain_whole] = timed_in_turns([
            ninefold(&format!("{solve} --pattern {pattern}"), &files[0]),
            ninefold(&solve, &files[1]),
        ]);
        let shape = if hexagons { "37 hexagons".into() } else { format!("{side}x{side} with {holes} holes") };
        report.at_most(&format!("{shape}, {states} states"), whole, plain_whole, 10.0);
        let figure = format!("{} against {}: {:.1}x as long", time(ours), time(yardstick), ours / yardstick);
        report.figure(&format!("  solving alone, among {solutions} solutions"), &figure);
    }
}

/// Whole commands on one thread, reading and printing included.
pub fn large_boards(report: &mut Report) {
    for (side, states, most) in
        [(1000, 2, Some(0.021)), (4000, 2, Some(1.2)), (1000, 3, None), (1000, 6, None)]
    {
        let puzzle = scrambled(side, states);
        timed_solve(&puzzle, Goal::Any, 1);
        let file = file_of(&board_text(&puzzle));
        for verb in ["solve lights --any", "count lights"] {
            let seconds = timed_command(ninefold(&format!("{verb} --threads 1 --states {states}"), &file));
            let name = format!("{verb}, {side}x{side}, {states} states");
            match most {
                Some(most) => report.within(&name, seconds, most),
                None => report.figure(&name, &time(seconds)),
            }
        }
    }
}

pub fn rubiks_clock(report: &mut Report) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut position = || rubiks_clock::Puzzle::from_hours([(); 14].map(|()| (random.next_u32() % 12) as u8));
    let puzzles: Vec<_> = (0..200).map(|_| position()).collect();
    let (seconds, answers) =
        timed(|| puzzles.iter().map(|puzzle| puzzle.solve().solved().unwrap()).collect::<Vec<_>>());
    assert!(puzzles.iter().zip(&answers).all(|(puzzle, answer)| puzzle.check(answer).is_right()));
    report.within("a random position", seconds / puzzles.len() as f64, 0.001);
}

/// The peak memory of whole commands.
pub fn memory(report: &mut Report) {
    for (arguments, side, states, most) in [
        ("solve lights --any", 4000, 2, 128),
        ("solve lights", 65, 2, 1000),
        ("solve lights --time-limit 3", 79, 2, 1000),
        ("solve lights --time-limit 8", 1279, 2, 1000),
        ("solve lights --time-limit 8 --states 3", 1025, 3, 1000),
    ] {
        let file = file_of(&board_text(&scrambled(side, states)));
        report.memory(&format!("{arguments}, {side}x{side}"), &ninefold(arguments, &file), most.into());
    }
}
