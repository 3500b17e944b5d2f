//! Puzzles of dials in TOML, through the library and the command.

use std::collections::{HashMap, VecDeque};

use crate::common::{check, run};
use ninefold::dials::{Puzzle, Target};
use ninefold::{Outcome, Solvable};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SAMPLE: &str = r#"dials = ["left", "middle", "right"]
positions = 4
start = [1, 3, 2]
[moves]
b = { left = 1, middle = -1, right = 2 }
a = ["left", "middle"]
"#;

/// The fewest moves to each state that can be reached.
fn distances(positions: &[u32], start: &[u32], moves: &[Vec<i64>]) -> HashMap<Vec<u32>, u64> {
    let (mut reached, mut queue) = (HashMap::from([(start.to_vec(), 0)]), VecDeque::from([start.to_vec()]));
    while let Some(state) = queue.pop_front() {
        for steps in moves {
            let turn = |dial: usize| {
                (i64::from(state[dial]) + steps[dial]).rem_euclid(positions[dial].into()) as u32
            };
            let next: Vec<_> = (0..state.len()).map(turn).collect();
            if !reached.contains_key(&next) {
                reached.insert(next.clone(), reached[&state] + 1);
                queue.push_back(next);
            }
        }
    }
    reached
}

#[test]
fn random_puzzles_agree_with_a_search_of_all_states() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |end: u32| random.next_u32() % end;
    let sizes: [&[u32]; 6] = [&[2], &[4], &[6], &[2, 3, 4], &[4, 6, 9], &[1, 5, 8]];
    let mut unsolvable = 0;
    for round in 0..400 {
        let (sizes, dials) = (sizes[round % 6], 1 + below(4));
        let positions: Vec<_> = (0..dials).map(|_| sizes[below(sizes.len() as u32) as usize]).collect();
        let [start, goal] = [(); 2].map(|()| positions.iter().map(|&size| below(size)).collect::<Vec<_>>());
        let count = if round % 5 == 0 { 30 } else { below(5) };
        let moves: Vec<Vec<_>> =
            (0..count).map(|_| (0..dials).map(|_| i64::from(below(9)) - 4).collect()).collect();
        let (target, goals) = match below(2) {
            0 => (Target::Positions(goal.clone()), vec![goal]),
            _ => (
                Target::Equal,
                (0..*positions.iter().min().unwrap()).map(|at| vec![at; start.len()]).collect(),
            ),
        };
        let reached = distances(&positions, &start, &moves);
        let reachable: Vec<_> = goals.iter().filter_map(|goal| reached.get(goal).copied()).collect();
        let named = moves.iter().enumerate().map(|(index, steps)| (format!("m{index}"), steps.clone()));
        let puzzle = Puzzle::new(positions.clone(), start.clone(), target, named).unwrap();

        if count < 5 {
            // Every reachable state has an equal share of the lists of moves.
            let order = |steps: &Vec<i64>| distances(&positions, &start, std::slice::from_ref(steps)).len();
            let lists: usize = moves.iter().map(order).product();
            assert_eq!(puzzle.count().solutions, ((lists / reached.len() * reachable.len()) as u64).into());
        }
        match puzzle.solve() {
            Outcome::Solved(answer) => {
                assert_eq!(Some(answer.length()), reachable.into_iter().min(), "{puzzle:?}");
                assert!(puzzle.check(&answer).is_right() && puzzle.why_unsolvable().is_none());
            }
            outcome => {
                assert!(outcome == Outcome::NoSolution && reachable.is_empty(), "{puzzle:?}");
                unsolvable += 1;
                let reason = puzzle.why_unsolvable().unwrap();
                let sums = |state: &[u32]| -> Vec<u32> {
                    let sum = |weights: &[u32]| {
                        weights.iter().zip(state).map(|(weight, at)| weight * at).sum::<u32>()
                    };
                    reason.sums().map(|(modulus, weights)| sum(weights) % modulus).collect()
                };
                assert!(reached.keys().all(|state| sums(state) == sums(&start)), "{puzzle:?}");
                assert!(goals.iter().all(|goal| sums(goal) != sums(&start)), "{puzzle:?}");
            }
        }
    }
    assert!(unsolvable > 50);
}

#[test]
fn a_long_row_of_dials_is_proven_among_3_to_the_119_solutions() {
    // A move turns one dial or two neighbors, so each of the 30 runs of three dials takes two.
    let turning = |first: usize, count: usize| {
        (0..120).map(|dial| i64::from((first..first + count).contains(&dial))).collect()
    };
    let moves = (1..=2).flat_map(|count| {
        (0..=120 - count).map(move |first| (format!("{first}+{count}"), turning(first, count)))
    });
    let start = (0..120).map(|dial| if dial % 4 == 3 { 0 } else { 2 }).collect();
    let puzzle = Puzzle::new(vec![3; 120], start, Target::Positions(vec![0; 120]), moves).unwrap();
    let answer = puzzle.solve().solved().unwrap();
    assert!(answer.length() == 60 && puzzle.check(&answer).is_right());
}

#[test]
fn answers_name_moves_in_file_order() {
    let puzzle = SAMPLE.replace("[1, 3, 2]", "[2, 0, 2]");
    assert_eq!(run("solve dials", &puzzle).ok(), "b a\n");
    assert_eq!(run("solve dials --json", &puzzle).json()[0]["moves"], serde_json::json!(["b", "a"]));
    let numbered = "positions = [2, 3]\nstart = [1, 1]\ngoal = [0, 2]\nmoves = { x = [1], y = { 2 = -1 } }";
    assert_eq!(run("solve dials", numbered).ok(), "x y y\n");
}

#[test]
fn the_examples_are_solved() {
    assert_eq!(run("solve dials puzzles/clocks.toml", "").ok(), "4 5 8 9\n");
    assert_eq!(run("count dials puzzles/hexagon.toml", "").ok(), "3888\n");
    for file in ["puzzles/four-cubes.toml", "puzzles/hexagon.toml"] {
        let answer = run(&format!("solve dials {file}"), "").ok();
        assert_eq!(run(&format!("check dials {file} -"), answer).ok(), "right\n");
    }
}

#[test]
fn pasted_toml_reads_like_the_clean_file() {
    for input in [
        SAMPLE.to_string(),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace(' ', "\u{A0}").replace("-1", "−1"),
        SAMPLE.replace("\"left\"", "“left”"),
        format!("\u{FEFF}My puzzle\n=========\nInput:\n```toml\n{SAMPLE}```\n"),
    ] {
        assert_eq!(run("solve dials", &input).ok(), "b b b\n", "{input}");
    }
}

#[test]
fn mistakes_are_refused_at_their_place() {
    for (from, to, parts) in [
        ("[\"left\", \"middle\"]\n", "[\"left\", \"midle\"]\n", ["6:14", "no dial `midle`"]),
        ("right = 2", "rihgt = 2", ["5:30", "no dial `rihgt`"]),
        ("[\"left\", \"middle\"]\n", "[\"left\", \"left\"]\n", ["6:14", "twice"]),
        ("[\"left\", \"middle\"]\n", "[4]\n", ["6:6", "no dial `4`"]),
        ("[1, 3, 2]", "[1, 3]", ["3:9", "2 numbers for 3 dials"]),
        ("[1, 3, 2]", "[1, 4, 2]", ["3:13", "0 to 3"]),
        ("[1, 3, 2]", "[1, -3, 2]", ["3:13", "`-3`"]),
        ("[1, 3, 2]", "[1, 3 2]", ["3:", "TOML"]),
        ("positions", "postions", ["2:1", "`postions`"]),
        ("= 4", "= 0", ["2:13", "0 positions"]),
        ("= 4", "= [999983, 999979, 999961]", ["5:1", "limit"]),
        ("= 4", "= 4\ngoal = \"same\"", ["3:8", "equal"]),
        ("dials =", "goal 1\ndials =", ["1:", "TOML"]),
        ("a = ", "goal = [1, 2, 3]\na = ", ["6:1", "above `[moves]`"]),
        ("a = ", "\"a b\" = ", ["6:1", "cannot name a move"]),
        ("\"right\"]", "\"left\"]", ["1:28", "new name"]),
        ("-1", "1.5", ["5:26", "`1.5`"]),
        ("start = [1, 3, 2]\n", "", ["5:", "no `start`"]),
    ] {
        run("solve dials", SAMPLE.replace(from, to)).refused(&parts);
    }
}

#[test]
fn an_unsolvable_puzzle_says_why() {
    let solved = run("solve dials", SAMPLE.replace("[1, 3, 2]", "[0, 0, 1]"));
    assert_eq!((solved.code, &*solved.out), (1, "no solution\n"));
    assert!(solved.err.contains("(right) modulo 2, which is 1 at the start and 0 at the goal"), "{solved:?}");
}

#[test]
fn wrong_answers_are_told_why() {
    for (answer, reason) in
        [("b", "dial left"), ("", "dial left"), ("b c", "no move `c`"), ("b b b a a a a", "shorter")]
    {
        let verdict = check("dials", SAMPLE, answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
    }
    assert_eq!(check("dials --any", SAMPLE, "a b b a a b a").code, 0);
    assert_eq!(check("dials", &SAMPLE.replace("[1, 3, 2]", "[0, 0, 0]"), "").code, 0);
}
