//! The Clocks, through the library and the command.

use crate::common::{check, run, run_args};
use ninefold::{Solvable, clocks};

const SAMPLE: &str = "9 9 12\n6 6 6\n6 3 6\n";
const SOLVED: &str = "12 12 12\n12 12 12\n12 12 12\n";

#[test]
fn every_list_of_moves_is_the_answer_to_the_grid_that_it_undoes() {
    let turned: [&[usize]; 9] = [
        &[0, 1, 3, 4],
        &[0, 1, 2],
        &[1, 2, 4, 5],
        &[0, 3, 6],
        &[1, 3, 4, 5, 7],
        &[2, 5, 8],
        &[3, 4, 6, 7],
        &[6, 7, 8],
        &[4, 5, 7, 8],
    ];
    for list in 0..1 << 18 {
        let moves: Vec<u32> = (0..9).flat_map(|index| vec![index + 1; list >> (2 * index) & 3]).collect();
        let mut quarters = [0; 9];
        for &clock in moves.iter().flat_map(|&number| turned[number as usize - 1]) {
            quarters[clock] = (quarters[clock] + 3) % 4;
        }
        assert_eq!(clocks::Puzzle::from_quarters(quarters).solve().solved().unwrap().moves(), moves);
    }
}

#[test]
fn the_sample_reads_in_every_layout() {
    for input in [
        SAMPLE,
        "9 9 12 / 6 6 6 / 6 3 6",
        "3 3 0\n2 2 2\n2 1 2",
        "The Clocks\r\nInput:\r\n9,9,12\r\n\r\n6;6;6\r\n6\t3\t6 # last\r\n",
        "[[9, 9, 12], [6, 6, 6], [6, 3, 6]]",
        "9\n9\n12\n6\n6\n6\n6\n3\n6\n",
    ] {
        assert_eq!(run("solve clocks", input).ok(), "4 5 8 9\n", "{input}");
    }
    assert_eq!(run("solve clocks puzzles/clocks.txt --json", "").json()[0]["moves"][3], 9);
    assert_eq!(run("count clocks", SAMPLE).ok(), "1\n");
}

#[test]
fn each_grid_gets_a_line() {
    let input = format!("Case 1:\n{SOLVED}Case 2:\n{SAMPLE}\n{SOLVED}");
    assert_eq!(run("solve clocks", input).ok(), "\n4 5 8 9\n\n");
}

#[test]
fn a_grid_of_threes_is_in_hours_unless_told() {
    let threes = run("solve clocks", "3 3 3 3 3 3 3 3 3");
    assert!(threes.err.contains("--quarters"));
    assert_eq!(threes.ok(), run("solve clocks", "1 1 1 1 1 1 1 1 1").ok());
    let nines = run("solve clocks", "9 9 9 9 9 9 9 9 9").ok();
    assert_eq!(run("solve clocks --quarters", "3 3 3 3 3 3 3 3 3").ok(), nines);
    assert_eq!(run("solve clocks", "0 3 3 3 3 3 3 3 3").ok(), run("solve clocks", "12 9 9 9 9 9 9 9 9").ok());
}

#[test]
fn damaged_grids_are_refused_at_the_fault() {
    for (input, parts) in [
        ("9 9 12\n6 6\n6 6 3 6\n", ["2:4", "2 clocks"]),
        ("9 9 12 6\n6 6\n6 3 6\n", ["1:8", "4 clocks"]),
        ("9 9 / 12 6 6 6 / 6 3 6", ["1:4", "2 clocks"]),
        ("9 9 12\n6 6 6\n", ["2:6", "6 of a grid's 9"]),
        ("9 9 l2\n6 6 6\n6 3 6\n", ["1:5", "`l2`"]),
        ("9 9 12\n6 5 6\n6 3 6\n", ["2:3", "`5`"]),
        ("9 9 12\n6 6 6\n6 1 6\n", ["3:3", "mix hours"]),
        ("9 9 12 6 6 6 6 3 6 3", ["1:20", "too many"]),
        ("", ["1:1", "0 of a grid's 9"]),
    ] {
        run("solve clocks", input).refused(&parts);
    }
    run("solve clocks --quarters", SAMPLE).refused(&["1:1", "--quarters"]);
}

#[test]
fn wrong_answers_are_told_why() {
    assert_eq!(check("clocks", SAMPLE, "4 5 8 9").ok(), "right\n");
    for (answer, reason, is_valid) in [
        ("4 5 8", "clock E", false),
        ("", "clock A", false),
        ("4 5 8 10", "no move 10", false),
        ("no solution", "one exists", false),
        ("5 4 8 9", "ascending", true),
        ("1 1 1 1 4 5 8 9", "shorter", true),
    ] {
        let verdict = check("clocks", SAMPLE, answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
        assert_eq!(check("clocks --any", SAMPLE, answer).code, i32::from(!is_valid));
    }
    check("clocks", SAMPLE, "4 5 x 9").refused(&["1:5"]);
    check("clocks", SOLVED, "banana").refused(&["1:1"]);
}

#[test]
fn empty_lines_answer_solved_grids() {
    for answer in ["", "\n", "\r\n\r\n"] {
        assert_eq!(check("clocks", SOLVED, answer).ok(), "right\n");
    }
    let cases = [SOLVED, SAMPLE, SOLVED, SAMPLE, SOLVED].concat();
    for answer in ["\n4 5 8 9\n\n4 5 8 9\n\n", "\n4 5 8 9\n\n4 5 8 9", "\n\n4 5 8 9\n\n\n4 5 8 9\n\n\n"] {
        assert_eq!(check("clocks", &cases, answer).code, 0, "{answer:?}");
    }
    assert_eq!(check("clocks", &cases, "4 5 8 9\n\n\n4 5 8 9\n\n").code, 1);
    assert_eq!(check("clocks", &SAMPLE.repeat(2), "4 5 8 9\n\n4 5 8 9\n").code, 0);
    check("clocks", &SAMPLE.repeat(2), "4 5 8 9\n").refused(&["ends after 1 answer"]);
    check("clocks", SAMPLE, "4 5 8 9\n4\n").refused(&["2:1", "left over"]);
}

#[test]
fn the_ioi_form_takes_a_shortest_list_in_any_order_spaced_or_not() {
    const IOI: &str = "3 3 0\n2 2 2\n2 1 2\n";
    for answer in ["5849", "5 8 4 9", "4589\n", "58 49"] {
        assert_eq!(check("clocks", IOI, answer).ok(), "right\n");
    }
    assert_eq!(check("clocks", &IOI.repeat(2), "5849\n9854\n").code, 0);
    for (puzzle, answer, reason) in [
        (IOI, "584", "clock E"),
        (IOI, "58490", "no move 0"),
        (IOI, "584911112222", "shorter"),
        (SAMPLE, "4589", "spaces"),
    ] {
        let verdict = check("clocks", puzzle, answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
    }
}

#[test]
fn a_count_or_a_size_that_does_not_fit_is_named() {
    assert_eq!(run("solve clocks", format!("2\n{SAMPLE}{SOLVED}")).ok(), "4 5 8 9\n\n");
    for (input, parts) in [
        (format!("2\n{SAMPLE}"), [":1:1:", "says 2, which is a wrong count of the 1 grid"]),
        (format!("3 3\n{SAMPLE}"), [":1:1:", "size"]),
        (format!("1\n{}", SAMPLE.replace(' ', "\n")), [":1:1:", "count"]),
        (format!("1\n{SAMPLE}2\n{SAMPLE}"), [":5:1:", "number alone"]),
        ("9 9 12\n6\n6 3 6\n".into(), [":2:2:", "the one above has 3"]),
    ] {
        run("solve clocks", input).refused(&parts);
    }
}

#[test]
fn a_judge_takes_the_ioi_form_too() {
    let folder = tempfile::tempdir().unwrap();
    for (puzzle, output, code) in [
        ("3 3 0 2 2 2 2 1 2", "5849", 0),
        ("3 3 0 2 2 2 2 1 2", "9 8 5 4", 0),
        ("3 3 0 2 2 2 2 1 2", "584", 1),
        (SAMPLE, "5849", 1),
    ] {
        let paths = [("in", puzzle), ("out", output), ("ans", "4 5 8 9")].map(|(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name).display().to_string()
        });
        let ruling =
            run_args(&["check", "clocks", "--judge", "testlib", &paths[0], &paths[1], &paths[2]], "");
        assert_eq!(ruling.code, code, "{ruling:?}");
    }
}

#[test]
fn generate_writes_the_same_grid_in_quarters() {
    let [hours, quarters] =
        ["", "--quarters"].map(|flag| run(&format!("generate clocks --seed 7 {flag}"), "").ok());
    let in_quarters = |hour: &str| (hour.parse::<u8>().unwrap() / 3 % 4).to_string();
    assert!(hours.split_whitespace().map(in_quarters).eq(quarters.split_whitespace()), "{hours}{quarters}");
}
