//! Lights, through the library and the command.

use std::collections::{BTreeSet, HashMap};

use crate::common::{check, run};
use ninefold::lights::{self, Pattern};
use ninefold::{Budget, Goal, Outcome, Size, Solvable, dials};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const PATTERNS: [Pattern; 4] = [Pattern::Plus, Pattern::X, Pattern::Block, Pattern::RowColumn];
const BOARD: &str = "110\n100\n000\n000\n";
const PRESSES: &str = "1 0 0\n0 0 0\n0 0 0\n0 0 0\n";

fn rules(states: u8, pattern: Pattern, wrap: bool) -> lights::Options {
    let mut options = lights::Options::default();
    (options.states, options.pattern, options.wrap) = (states, pattern, wrap);
    options
}

/// The cells that a press changes, straight from the rules.
fn reach(size: Size, rules: &lights::Options, cell: usize) -> BTreeSet<usize> {
    let (width, height) = (size.width as i64, size.height as i64);
    let (x, y, far) = (cell as i64 % width, cell as i64 / width, width.max(height));
    let far = if rules.pattern == Pattern::RowColumn { far } else { 1 };
    let steps = (-far..=far).flat_map(|dx| (-far..=far).map(move |dy| (dx, dy)));
    let steps = steps.filter(|&(dx, dy)| match rules.pattern {
        Pattern::X => dx.abs() == dy.abs(),
        Pattern::Block => true,
        _ => dx == 0 || dy == 0,
    });
    let places = steps.map(|(dx, dy)| (x + dx, y + dy));
    let places = places.filter(|(x, y)| rules.wrap || (0..width).contains(x) && (0..height).contains(y));
    places.map(|(x, y)| (y.rem_euclid(height) * width + x.rem_euclid(width)) as usize).collect()
}

/// The board that `presses` solve.
fn undone(size: Size, rules: &lights::Options, presses: &[u8]) -> Vec<u8> {
    let mut cells = vec![rules.goal; presses.len()];
    for (cell, &times) in presses.iter().enumerate().filter(|&(_, &times)| times > 0) {
        for other in reach(size, rules, cell) {
            cells[other] = (cells[other] + (rules.states - times)) % rules.states;
        }
    }
    cells
}

fn random_cells(random: &mut ChaCha8Rng, size: Size, states: u8) -> Vec<u8> {
    (0..size.width * size.height).map(|_| (random.next_u32() % u32::from(states)) as u8).collect()
}

fn assert_reason_holds(puzzle: &lights::Puzzle, rules: &lights::Options) {
    let reason = puzzle.why_unsolvable().unwrap();
    let weigh = |cells: &mut dyn Iterator<Item = (usize, u8)>| {
        cells.map(|(cell, state)| u32::from(reason.weights()[cell]) * u32::from(state)).sum::<u32>()
            % reason.modulus()
    };
    let cells = 0..puzzle.cells().len();
    assert_eq!(u32::from(rules.states) % reason.modulus(), 0);
    for cell in cells.clone() {
        assert_eq!(weigh(&mut reach(puzzle.size(), rules, cell).into_iter().map(|other| (other, 1))), 0);
    }
    assert_ne!(
        weigh(&mut puzzle.cells().iter().copied().enumerate()),
        weigh(&mut cells.map(|cell| (cell, rules.goal)))
    );
}

#[test]
fn small_boards_agree_with_trying_every_grid_of_presses() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let shapes = [
        (1, 1, 5),
        (1, 2, 6),
        (2, 1, 3),
        (1, 5, 4),
        (7, 1, 2),
        (2, 2, 6),
        (2, 3, 4),
        (5, 2, 2),
        (3, 3, 2),
        (4, 3, 2),
    ];
    for ((width, height, states), wrap) in
        shapes.into_iter().flat_map(|shape| [(shape, false), (shape, true)])
    {
        for pattern in PATTERNS {
            let (size, mut rules) = (Size::new(width, height), rules(states, pattern, wrap));
            rules.goal = (random.next_u32() % u32::from(states)) as u8;
            let power = |exponent: usize| u32::from(states).pow(exponent as u32);
            let mut lengths: HashMap<Vec<u8>, Vec<u64>> = HashMap::new();
            for index in 0..power(width * height) {
                let presses: Vec<_> =
                    (0..width * height).map(|cell| (index / power(cell) % u32::from(states)) as u8).collect();
                lengths
                    .entry(undone(size, &rules, &presses))
                    .or_default()
                    .push(presses.into_iter().map(u64::from).sum());
            }
            for round in 0..8 {
                let cells = random_cells(random, size, states);
                let cells = if round % 2 == 0 { undone(size, &rules, &cells) } else { cells };
                let lengths = lengths.get(&cells).cloned().unwrap_or_default();
                let puzzle = lights::Puzzle::new(size, cells, &rules).unwrap();
                assert_eq!(puzzle.count().solutions, (lengths.len() as u64).into(), "{puzzle:?}");
                let answer = puzzle.solve().solved();
                assert_eq!(
                    answer.as_ref().map(lights::Answer::length),
                    lengths.into_iter().min(),
                    "{puzzle:?}"
                );
                match answer {
                    Some(answer) => assert!(puzzle.check(&answer).is_right(), "{puzzle:?}"),
                    None => assert_reason_holds(&puzzle, &rules),
                }
            }
        }
    }
}

#[test]
fn chasing_agrees_with_the_same_moves_listed_as_dials() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let (mut solved, mut unsolvable) = (0, 0);
    for round in 0..160 {
        let mut below = |end: u32| (random.next_u32() % end) as usize;
        let (size, states) = (Size::new(1 + below(7), 1 + below(7)), [2, 2, 3, 4, 6, 128][below(6)]);
        let (rules, cells) = (rules(states, PATTERNS[round % 4], below(2) == 1), size.width * size.height);
        let start = undone(size, &rules, &random_cells(random, size, states));
        let moves = (0..cells).map(|cell| {
            let reach = reach(size, &rules, cell);
            (format!("m{cell}"), (0..cells).map(|other| reach.contains(&other).into()).collect())
        });
        let (positions, goal) = (vec![states.into(); cells], dials::Target::Positions(vec![0; cells]));
        let listed =
            dials::Puzzle::new(positions, start.iter().map(|&state| state.into()).collect(), goal, moves)
                .unwrap();
        let board = lights::Puzzle::new(size, start, &rules).unwrap();
        assert_eq!(board.count(), listed.count(), "{board:?}");
        if board.count().solutions < 100_000.into() {
            solved += 1;
            assert_eq!(board.solve().solved().unwrap().length(), listed.solve().solved().unwrap().length());
        }
        let other = lights::Puzzle::new(size, random_cells(random, size, states), &rules).unwrap();
        if other.count().solutions == 0.into() {
            unsolvable += 1;
            assert_reason_holds(&other, &rules);
        }
    }
    assert!(solved >= 100 && unsolvable >= 40, "{solved} {unsolvable}");
}

#[test]
fn boards_with_many_slabs_of_seeds_are_solved() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for (width, height, states, pattern, wrap) in [
        (290, 270, 2, Pattern::Plus, false),
        (140, 150, 2, Pattern::X, true),
        (44, 35, 6, Pattern::Block, false),
        (40, 45, 4, Pattern::Plus, true),
        (20, 23, 3, Pattern::RowColumn, false),
    ] {
        let (size, rules) = (Size::new(width, height), rules(states, pattern, wrap));
        let cells = undone(size, &rules, &random_cells(random, size, states));
        let puzzle = lights::Puzzle::new(size, cells.clone(), &rules).unwrap();
        let answer = puzzle.solve_with(Goal::Any, &Budget::default()).solved().unwrap();
        assert!(undone(size, &rules, answer.presses()) == cells);
    }
}

#[test]
fn the_shortest_answer_is_the_same_on_any_number_of_threads() {
    for side in [19, 30, 39] {
        let puzzle =
            lights::Puzzle::new(Size::new(side, side), vec![1; side * side], &Default::default()).unwrap();
        let [one, three] =
            [1, 3].map(|threads| puzzle.solve_with(Goal::Best, &Budget::default().with_threads(threads)));
        assert!(one == three && matches!(one, Outcome::Solved(_)));
    }
}

#[test]
fn a_short_answer_is_proven_among_2_to_the_64_solutions() {
    let (size, rules) = (Size::new(79, 79), lights::Options::default());
    let presses: Vec<_> = (0..79 * 79).map(|cell| u8::from(cell % 83 < 2)).collect();
    let puzzle = lights::Puzzle::new(size, undone(size, &rules, &presses), &rules).unwrap();
    assert_eq!(puzzle.count().solutions.to_string(), "18446744073709551616");
    assert_eq!(puzzle.solve().solved().unwrap().presses(), presses);
}

#[test]
fn a_stopped_search_gives_a_valid_answer_and_a_bound() {
    let board = format!("{}\n", "1".repeat(79)).repeat(79);
    let stopped = run("solve lights --time-limit 0.2", &board);
    assert!(
        stopped.code == 3 && stopped.err.contains("unproven") && stopped.err.contains("lower bound"),
        "{stopped:?}"
    );
    assert_eq!(check("lights --any", &board, &stopped.out).code, 0);
    let json = &run("solve lights --time-limit 0.2 --json", &board).json()[0];
    assert!((1249..json["length"].as_u64().unwrap()).contains(&json["lower_bound"].as_u64().unwrap()));

    let large = lights::Puzzle::new(Size::new(2000, 2000), vec![1; 4_000_000], &Default::default()).unwrap();
    let budget = Budget::default().with_stop(|| true);
    assert!(
        matches!(large.solve_with(Goal::Any, &budget), Outcome::Stopped(stopped) if stopped.best.is_none())
    );
    assert_eq!(large.count_with(None, &budget).status, ninefold::CountStatus::Stopped);

    let mut cells = vec![0; 599 * 599];
    cells[0] = 1;
    let unsolvable = lights::Puzzle::new(Size::new(599, 599), cells, &Default::default()).unwrap();
    assert!(unsolvable.why_unsolvable().is_some() && unsolvable.why_unsolvable_with(&budget).is_none());
}

#[test]
fn a_board_reads_in_every_layout() {
    for input in [
        BOARD,
        "1 1 0\n1 0 0\n0 0 0\n0 0 0",
        "Level 3\r\n1,1,0\r\n1,0,0 # note\r\n0,0,0\r\n0.0,0.0,0.0\r\n",
        "##.\n#..\n...\n...\n",
        "# a comment\nMy board.\n# # . # top row\n# . .\n. . .\n#comment\n. . .\n",
        "110 100 000 000",
        "##./#../.../...",
        "[[1,1,0],[1,0,0],[0,0,0],[0,0,0]]",
    ] {
        assert_eq!(run("solve lights", input).ok(), PRESSES, "{input}");
    }
    assert_eq!(run("solve lights --size 3x4", "1 1 0 1 0 0 0 0 0 0 0 0").ok(), PRESSES);
    assert_eq!(run("solve lights --goal 1", "001\n011\n111\n111\n").ok(), PRESSES);
    assert_eq!(run("solve lights --states 12", "1 1 0\n1 0 0\n0 0 0").ok(), "11 0 0\n0 0 0\n0 0 0\n");
    assert_eq!(run("solve lights --states 12", "11\n11\n0\n").ok(), "1\n0\n0\n");
    assert_eq!(run("solve lights", "#").ok(), "1\n");
    assert!(run("solve lights", format!("{BOARD}\n{BOARD}")).err.contains("one board"));
}

#[test]
fn damaged_boards_are_refused_at_the_fault() {
    for (input, parts) in [
        ("110\n10\n000\n", ["2:1", "row 2 has 2 cells"]),
        ("110\n120\n000\n", ["2:2", "--states"]),
        ("OO1\n100\n000\n", ["1:1", "`O`"]),
        ("#x.\n#..\n...\n", ["1:2", "`x`"]),
        ("##.\n# o .\n...\n", ["2:3", "`o`"]),
        ("##.\n100\n...\n", ["2:1", "`1`"]),
        ("1 1 0\n1 00 0\n", ["2:3", "`00`"]),
        ("Lights\n", ["1:7", "no board"]),
        ("2x2:edb7", ["1:9", "before its grid"]),
        ("2x2:edb,f", ["1:8", "needs 4"]),
        ("2x2:edg7,f", ["1:7", "`g`"]),
        ("1x1:8,c", ["1:7", "past its end"]),
        ("5x5c#12345", ["1:1", "random seed"]),
        ("100000x100000:00,0", ["1:1", "limit"]),
    ] {
        run("solve lights", input).refused(&parts);
    }
    run("solve lights --goal 2", BOARD).refused(&["goal 2"]);
    run("solve lights --size 4", BOARD).refused(&["3x4"]);
    run("solve lights --wrap", "2x2:edb7,f").refused(&["own rules"]);
    run("solve lights --pattern block", "0\n".repeat(20_001).replace('0', "00")).refused(&["limit"]);
}

#[test]
fn a_game_id_of_flip_lists_what_each_press_toggles() {
    // Pressing the first cell toggles both; pressing the second toggles only itself.
    assert_eq!(run("solve lights", "2x1:d,8").ok(), "1 1\n");
    assert_eq!(run("solve lights --goal 1", "2x1:d,8").ok(), "0 1\n");
    assert_eq!(check("lights", "2x1:d,8", "1 0").code, 1);
    assert_eq!(run("solve lights --json", "2x1:f,8").json()[0]["weights"], serde_json::json!([[1, 1]]));
}

#[test]
fn an_unsolvable_board_says_why() {
    let board = "10000\n00000\n00000\n00000\n00000\n";
    let solved = run("solve lights", board);
    assert_eq!((solved.code, &*solved.out), (1, "no solution\n"));
    assert!(solved.err.contains("modulo 2, which is 1 at the start and 0 at the goal"), "{solved:?}");
    assert_eq!(run("count lights", board).ok(), "0\n");
    assert_eq!(check("lights", board, "no solution").ok(), "right\n");
}

#[test]
fn wrong_answers_are_told_why() {
    for answer in [PRESSES, "100\n000\n000\n000", "100000000000"] {
        assert_eq!(check("lights", BOARD, answer).ok(), "right\n");
    }
    for (answer, reason, is_valid) in [
        ("0 1 0\n0 0 0\n0 0 0\n0 0 0", "row 1, column 3", false),
        ("1 0 0\n0 0 0\n0 0 0", "3 rows", false),
        ("1 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0", "5 rows", false),
        ("1 0 0\n0 0\n0 0 0 0\n0 0 0", "row 2 has 2", false),
        ("3 0 0\n0 0 0\n0 0 0\n0 0 0", "shorter", true),
    ] {
        let verdict = check("lights", BOARD, answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
        assert_eq!(check("lights --any", BOARD, answer).code, i32::from(!is_valid));
    }
    check("lights", BOARD, "1 0 0\n0 x 0").refused(&["2:3"]);
}
