//! Dials that may end anywhere, go backward or have a limit on uses, named positions, and button lines.

use ninefold::dials::{Puzzle, Recipe};
use ninefold::{Budget, Generate, Goal, Outcome, Seed, Size, Solutions, Solvable};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::{check, run};

const NAMED: &str = r#"positions = ["up", "right", "down", "left"]
start = ["right", "right", "down"]
goal = ["up", "up", "?"]
backward = true
uses = 1
[moves]
a = [1, 2]
b = [2, 3]
"#;

/// The TOML of moves that are each a list of steps.
fn moves_table(moves: &[Vec<u32>]) -> String {
    let steps = |steps: &Vec<u32>| {
        steps.iter().zip(1..).map(|(by, dial)| format!("{dial} = {by}")).collect::<Vec<_>>()
    };
    let lines =
        moves.iter().enumerate().map(|(index, own)| format!("\nm{index} = {{ {} }}", steps(own).join(", ")));
    format!("[moves]{}", lines.collect::<String>())
}

/// Each way to use the moves that the rules allow: where it leaves the dials, and its length.
fn every_end(
    positions: &[u32],
    start: &[u32],
    moves: &[Vec<u32>],
    backward: bool,
    most: u32,
) -> Vec<(Vec<u32>, u32)> {
    moves.iter().fold(vec![(start.to_vec(), 0)], |ends, steps| {
        let turned = |from: &[u32], times: u32| -> Vec<u32> {
            (0..from.len()).map(|dial| (from[dial] + times * steps[dial]) % positions[dial]).collect()
        };
        let order = (1..).find(|&times| turned(start, times) == start).unwrap();
        let costs = (0..order).map(|times| (times, if backward { times.min(order - times) } else { times }));
        let allowed = costs.filter(|&(_, cost)| cost <= most);
        allowed
            .flat_map(|(times, cost)| {
                ends.iter().map(move |(end, length)| (turned(end, times), length + cost))
            })
            .collect()
    })
}

#[test]
fn every_mix_of_rules_agrees_with_trying_every_list_of_moves() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |end: u32| random.next_u32() % end;
    let shapes: [(&[u32], u32); 6] =
        [(&[2], 10), (&[3], 7), (&[5], 5), (&[6], 5), (&[2, 3, 4], 4), (&[8, 12], 3)];
    let (mut by_sum, mut by_limit) = (0, 0);
    for round in 0..1080 {
        let ((sizes, moves), dials) = (shapes[round % 6], 1 + below(3));
        let (backward, most, form) =
            (round / 6 % 2 == 1, [None, Some(1), Some(2)][round / 12 % 3], round / 36 % 3);
        let positions: Vec<_> = (0..dials).map(|_| sizes[below(sizes.len() as u32) as usize]).collect();
        let count = 1 + below(moves);
        let mut state = || positions.iter().map(|&size| below(size)).collect::<Vec<_>>();
        let (start, wanted, moves) = (state(), state(), (0..count).map(|_| state()).collect::<Vec<_>>());
        let wanted: Vec<_> =
            wanted.into_iter().map(|at| (form == 0 || below(2) == 0).then_some(at)).collect();
        let goal = match form {
            2 => "\"equal\"".into(),
            _ => format!("{wanted:?}").replace("None", "\"?\"").replace("Some(", "").replace(')', ""),
        };
        let limit = most.map(|most| format!("uses = {most}\n")).unwrap_or_default();
        let text = format!(
            "positions = {positions:?}\nstart = {start:?}\ngoal = {goal}\nbackward = {backward}\n{limit}{}",
            moves_table(&moves)
        );
        let puzzle: Puzzle = text.parse().unwrap();
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));

        let is_goal = |end: &[u32]| {
            (0..end.len())
                .all(|dial| end[dial] == if form == 2 { end[0] } else { wanted[dial].unwrap_or(end[dial]) })
        };
        let ends = every_end(&positions, &start, &moves, backward, most.unwrap_or(u32::MAX));
        let lengths: Vec<_> =
            ends.iter().filter(|(end, _)| is_goal(end)).map(|&(_, length)| u64::from(length)).collect();
        assert_eq!(puzzle.count().solutions, (lengths.len() as u64).into(), "{text}");
        assert_eq!(
            puzzle.count_with(Some(2), &Budget::default()).solutions,
            (lengths.len().min(2) as u64).into(),
            "{text}"
        );
        let [best, any] = [Goal::Best, Goal::Any].map(|goal| puzzle.solve_with(goal, &Budget::default()));
        if let (Outcome::Solved(best), Outcome::Solved(any)) = (&best, &any) {
            assert_eq!(Some(best.length()), lengths.into_iter().min(), "{text}");
            assert!(
                puzzle.check(best).is_right()
                    && puzzle.check_with(Some(any), Goal::Any, &Budget::default()).is_right(),
                "{text}"
            );
            assert!(
                is_goal(puzzle.after(best.moves()).unwrap().start()) && puzzle.why_unsolvable().is_none(),
                "{text}"
            );
            continue;
        }
        assert!(best == Outcome::NoSolution && any == best && lengths.is_empty(), "{text}");
        let (reason, unlimited) =
            (puzzle.why_unsolvable().unwrap(), every_end(&positions, &start, &moves, false, u32::MAX));
        let sums = |state: &[u32]| -> Vec<u32> {
            let sum =
                |weights: &[u32]| weights.iter().zip(state).map(|(weight, at)| weight * at).sum::<u32>();
            reason.sums().map(|(modulus, weights)| sum(weights) % modulus).collect()
        };
        if sums(&start).is_empty() {
            assert!(unlimited.iter().any(|(end, _)| is_goal(end)), "{text}");
            by_limit += 1;
        } else {
            let singles: Vec<Vec<_>> =
                (0..dials).map(|own| (0..dials).map(|dial| u32::from(dial == own)).collect()).collect();
            let all = every_end(&positions, &start, &singles, false, u32::MAX);
            assert!(unlimited.iter().all(|(end, _)| sums(end) == sums(&start)), "{text}");
            assert!(all.iter().all(|(end, _)| !is_goal(end) || sums(end) != sums(&start)), "{text}");
            by_sum += 1;
        }
    }
    assert!(by_sum > 40 && by_limit > 40, "{by_sum} {by_limit}");
}

#[test]
fn a_tight_limit_on_large_dials_is_searched_by_what_it_allows() {
    // Subset sum: 2^16 lists keep the limit, among some 10^80 solutions without it.
    let moves: Vec<_> = (0..16).map(|bit| vec![1 << bit, 3 << bit]).collect();
    let puzzle = |sum: u32| -> Puzzle {
        let text = format!(
            "positions = 400009\nstart = 0\ngoal = [{sum}, {}]\nuses = 1\n{}",
            3 * sum,
            moves_table(&moves)
        );
        text.parse().unwrap()
    };
    assert_eq!(puzzle(0b1011_0001).solve().solved().unwrap().to_string(), "m0 m4 m5 m7");
    assert_eq!(puzzle(0b1011_0001).count().solutions, 1.into());
    assert_eq!(puzzle(1 << 16).solve(), Outcome::NoSolution);
}

#[test]
fn a_search_that_is_stopped_never_gives_an_answer_over_the_limit() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let moves: Vec<Vec<_>> = (0..90).map(|_| (0..20).map(|_| random.next_u32() % 101).collect()).collect();
    let puzzle: Puzzle =
        format!("positions = 101\nstart = 1\nuses = 1\n{}", moves_table(&moves)).parse().unwrap();
    let budget = Budget::default().with_stop(|| true);
    assert!(
        matches!(puzzle.solve_with(Goal::Any, &budget), Outcome::Stopped(stopped) if stopped.best.is_none())
    );
    assert!(puzzle.why_unsolvable_with(&budget).is_none());
}

#[test]
fn generated_puzzles_keep_their_word_under_every_mix_of_rules() {
    for features in 0..16 {
        for solutions in [Solutions::AtLeastOne, Solutions::One, Solutions::None] {
            let mut recipe = Recipe::default();
            (recipe.size, recipe.positions, recipe.demands.solutions) = (Size::new(3, 2), 5, solutions);
            (recipe.backward, recipe.uses, recipe.free_dials) =
                (features & 1 != 0, (features & 2 != 0).then_some(1), features >> 1 & 2);
            recipe.position_names =
                ["a", "b", "c"].into_iter().filter(|_| features & 8 != 0).map(String::from).collect();
            recipe.moves = (solutions != Solutions::None).then_some(2);
            let puzzle = Puzzle::generate_with(&recipe, Seed::new(features as u64), &Budget::default())
                .unwrap()
                .puzzle;
            assert_eq!(puzzle.solve().solved().map(|answer| answer.length()), recipe.moves, "{puzzle}");
            assert!(solutions != Solutions::One || puzzle.count().solutions == 1.into(), "{puzzle}");
            assert_eq!((puzzle.allows_backward(), puzzle.most_uses()), (recipe.backward, recipe.uses));
            assert_eq!(puzzle.to_string().matches('?').count(), recipe.free_dials);
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn named_positions_and_undone_moves_read_and_print() {
    assert_eq!(run("solve dials", NAMED).ok(), "a'\n");
    assert_eq!(check("dials", NAMED, "a’").ok(), "right\n");
    for (answer, reason) in
        [("a", "ends at down, not at up"), ("a a a", "`uses` allows 1"), ("b a' b'", "used 2 times")]
    {
        let verdict = check("dials", NAMED, answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
    }
    let forwards = NAMED.replace("true", "false");
    assert!(check("dials", &forwards, "a'").out.contains("backward = true"));
    let unsolvable = &run("solve dials --json", &forwards).json()[0];
    assert!(unsolvable["status"] == "no_solution" && unsolvable["uses"] == 1, "{unsolvable}");
    // Names that are numbers are not places in the list, and the new keys still name moves.
    assert_eq!(
        run("solve dials", "positions = [\"3\", \"2\", \"1\"]\nstart = [1]\n[moves]\nbackward = [1]").ok(),
        "backward\n"
    );
}

#[test]
fn one_start_stands_for_all_dials() {
    for (lists, note) in
        [("dials = [\"x\", \"y\"]\ngoal = 0", ""), ("goal = [0, 0]", ""), ("", "read as 2 dials")]
    {
        let solved = run("solve dials", format!("positions = 3\nstart = 2\n{lists}\n[moves]\na = [1, 2]"));
        assert!(
            solved.out == "a\n" && solved.err.contains(note) && solved.err.is_empty() == note.is_empty(),
            "{solved:?}"
        );
    }
    run("solve dials", "positions = 3\nstart = 2\n[moves]\na = [\"x\"]").refused(&["2:9", "`dials` list"]);
}

#[test]
fn mistakes_in_the_rules_are_refused_at_their_place() {
    for (from, to, parts) in [
        ("\"right\", \"down\"]", "\"rihgt\", \"down\"]", ["2:19", "`up`, `right`"]),
        ("\"right\", \"down\"]", "\"?\", \"down\"]", ["2:19", "not a position"]),
        ("\"up\", \"?\"]", "\"?\"]", ["3:8", "2 positions for 3 dials"]),
        ("\"left\"]", "\"up\"]", ["1:37", "new name"]),
        ("\"left\"]", "\"equal\"]", ["1:37", "cannot name a position"]),
        ("true", "\"yes\"", ["4:12", "true or false"]),
        ("uses = 1", "uses = 0", ["5:8", "from 1"]),
        ("b = ", "\"a'\" = ", ["8:1", "undoing"]),
        ("b = [2, 3]", "uses = 2", ["8:1", "above `[moves]`"]),
    ] {
        run("solve dials", NAMED.replace(from, to)).refused(&parts);
    }
}

#[test]
fn each_button_line_is_a_case() {
    let lines = "# Two machines\n[#.#] (0,1) (1,2) {4,6,5}\n\n[..] (0) (1)\r\n[.#] (0,1) (0) () # spare\n";
    let solved = run("solve dials", lines);
    assert!(solved.out == "1 2\n\n1 2\n" && solved.err.matches("braces").count() == 1, "{solved:?}");
    assert_eq!(check("dials", lines, &solved.out).code, 0);
    let puzzles = Puzzle::read_cases(lines, &Default::default()).unwrap().puzzles;
    assert_eq!(
        puzzles.iter().map(Puzzle::to_string).collect::<Vec<_>>(),
        ["[#.#] (0,1) (1,2)", "[..] (0) (1)", "[.#] (0,1) (0) ()"]
    );
    assert!(run("solve dials", "[#.] (0,1)").err.contains("(dial 0 + dial 1)"));
    for (line, parts) in [
        ("[#.#] (0,3)", ["2:10", "no dial `3`"]),
        ("[#x#] (0)", ["2:3", "`x`"]),
        ("[#.#] (0,1 (2)", ["2:7", "no `)`"]),
        ("[#.#] (0,0)", ["2:10", "twice"]),
        ("[#.#] (0) 1", ["2:11", "left over"]),
        ("(0,1) (2)", ["2:1", "brackets"]),
    ] {
        run("solve dials", format!("[#] (0)\n{line}")).refused(&parts);
    }
}
