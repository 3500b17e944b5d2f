//! TetraVex, end to end and against brute force.

use crate::common::boards::{Dice, Grid, text};
use crate::common::{check, run};

const SAMPLE: &str = include_str!("../samples/tetravex.in");
const UNSOLVABLE: &str = "1111\n2222\n3333\n4444\n5555\n6666\n7777\n8888\n9999\n";

fn sample_tiles() -> &'static str {
    SAMPLE.split_once('\n').unwrap().1
}

/// The first permutation that fits, as the contest prints it.
fn brute_force(tiles: &Grid, width: usize) -> String {
    fn extend(tiles: &Grid, width: usize, board: &mut Vec<usize>) -> bool {
        let cell = board.len();
        cell == tiles.len()
            || (0..tiles.len()).any(|tile| {
                let fits = !board.contains(&tile)
                    && (cell.is_multiple_of(width) || tiles[board[cell - 1]][1] == tiles[tile][3])
                    && (cell < width || tiles[board[cell - width]][2] == tiles[tile][0]);
                // A copy of a tile that failed here fails too.
                let fits = fits && (0..tile).all(|twin| tiles[twin] != tiles[tile] || board.contains(&twin));
                board.push(tile);
                (fits && extend(tiles, width, board)) || board.pop().is_none()
            })
    }
    let mut board = Vec::new();
    if !extend(tiles, width, &mut board) {
        return "no solution".into();
    }
    board.iter().map(|tile| (tile + 1).to_string()).collect::<Vec<_>>().join(if tiles.len() > 9 {
        " "
    } else {
        ""
    })
}

fn agrees_with_brute_force(width: usize, height: usize, cases: usize, colors: impl Fn(usize) -> usize) {
    let mut dice = Dice::new(width as u64);
    let (mut input, mut expected) = (format!("{cases}\n"), String::new());
    for case in 0..cases {
        let mut tiles = dice.tiles(width, height, colors(case));
        if case % 3 == 0 {
            tiles[0] = dice.grid(4, 1, colors(case)).remove(0);
        }
        input += &text(&tiles);
        expected += &(brute_force(&tiles, width) + "\n");
    }
    let flags = format!("tetravex --size {width}x{height}");
    for threads in [1, 3] {
        let solved = run(&format!("solve {flags} --threads {threads}"), &input);
        assert_eq!((solved.code, &solved.out), (expected.contains("no solution").into(), &expected));
    }
    check(&flags, &input, &expected).ok();
    check(&format!("{flags} --any"), &input, &run(&format!("solve {flags} --any"), &input).out).ok();
}

#[test]
fn the_sample() {
    assert_eq!(run("solve tetravex", SAMPLE).ok(), include_str!("../samples/tetravex.ans"));
}

#[test]
fn thousands_of_contest_cases_agree_with_brute_force() {
    agrees_with_brute_force(3, 3, 9000, |case| 1 + case % 10);
}

#[test]
fn other_boards_agree_with_brute_force() {
    agrees_with_brute_force(5, 4, 60, |case| 4 + case % 5);
    agrees_with_brute_force(9, 2, 60, |case| 7 + case % 5);
    agrees_with_brute_force(1, 7, 60, |case| 1 + case % 5);
    agrees_with_brute_force(4, 4, 60, |_| 2);
}

#[test]
fn large_boards_need_no_corner_to_start_from() {
    for (side, colors) in [(12, 25), (30, 100), (60, 500), (30, 1), (12, 2)] {
        let input = format!("1\n{}", text(&Dice::new(1).tiles(side, side, colors)));
        check("tetravex --any", &input, &run("solve tetravex --any", &input).ok()).ok();
    }
}

#[test]
fn files_as_people_bring_them() {
    let spaced = |gap: &str| {
        sample_tiles()
            .lines()
            .map(|tile| tile.split_inclusive(|_| true).collect::<Vec<_>>().join(gap) + "\n")
            .collect::<String>()
    };
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let mut files: Vec<Vec<u8>> = vec![
        utf16(&format!("\u{FEFF}{SAMPLE}")),
        utf16(SAMPLE),
        spaced("\u{A0}").chars().map(|c| c as u8).collect(),
    ];
    files.extend(
        [
            sample_tiles().into(),
            SAMPLE.replace('\n', "\r\n"),
            SAMPLE.replace('\n', "\r"),
            SAMPLE.replace('\n', " "),
            SAMPLE.replace('\n', "  # a remark\n\n"),
            SAMPLE.trim_end().into(),
            format!("\u{FEFF}SPOJ PCPC12C\n\nInput:\n{SAMPLE}"),
            format!("Input: {SAMPLE}"),
            format!("1\nCase 1:\n{}", sample_tiles()),
            format!("1\n{}", spaced(" ")),
            format!("1 {}", spaced(" ").replace('\n', " ")),
            format!("top;right;bottom;left\n{}", spaced(";")),
            format!("1,,,\n{},,,\n", spaced(",")),
            format!(
                "id,left,top,right,bottom\n{}",
                spaced(",").lines().map(|row| format!("7,{},{}\n", &row[6..], &row[..5])).collect::<String>()
            ),
            spaced("\t"),
            spaced("\u{A0}"),
        ]
        .map(String::into_bytes),
    );
    for file in files {
        assert_eq!(run("solve tetravex", &file).ok(), "189547236\n", "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn leading_zeros_are_colors_and_four_digits_may_be_a_count() {
    assert_eq!(run("solve tetravex", "0001\n0000\n0000\n0000").ok(), "1234\n");
    assert_eq!(
        run("solve tetravex", format!("1000\n{}", sample_tiles().repeat(1000))).ok().lines().count(),
        1000
    );
}

#[test]
fn bad_input_is_pointed_at() {
    let refused = |input: String, parts: &[&str]| run("solve tetravex", input).refused(parts);
    refused(SAMPLE.replace("7709", "77o9"), &["<stdin>:4:1", "`77o9`"]);
    refused(SAMPLE.replace("7709", "709"), &["<stdin>:4:1", "leading zeros"]);
    refused(SAMPLE.replace("7709", "7 7 0"), &["<stdin>:4:6", "3 numbers"]);
    refused(SAMPLE.replace("7709", "7 7 -1 9"), &["<stdin>:4:5", "`-1`"]);
    refused(sample_tiles().replace("6513", "65l3"), &["<stdin>:1:1"]);
    refused(SAMPLE.replace("8510\n", ""), &["<stdin>:9:5", "8 tiles"]);
    refused(format!("{SAMPLE}1234\n"), &["<stdin>:11:1", "10 tiles"]);
    refused(format!("{SAMPLE}Output:\n189547236\n"), &["<stdin>:11:1"]);
    refused(format!("2\n{}", sample_tiles()), &["2 cases"]);
    refused(format!("9\n{}", sample_tiles()), &["9 cases"]);
    refused(format!("1000000000000000000\n{}", sample_tiles()), &["<stdin>:1:1"]);
    refused(format!("#N/A\n{}", sample_tiles()).replace("N/A", "DIV/0!"), &["<stdin>:1:1"]);
    refused(String::new(), &["no tiles"]);
    run("solve tetravex --size 100x100", SAMPLE).refused(&["9 tiles"]);
}

#[test]
fn later_cases_run_after_one_with_no_solution() {
    let input = format!("2\n{UNSOLVABLE}{}", sample_tiles());
    let solved = run("solve tetravex", &input);
    assert_eq!((solved.code, solved.out.as_str()), (1, "no solution\n189547236\n"));
    assert!(solved.err.contains("case 1: 9 tiles can't go anywhere"), "{}", solved.err);

    let json = run("solve tetravex --json", &input).json();
    assert_eq!(
        (&json[0]["status"], &json[1]["status"], &json[1]["tiles"][1]),
        (&"no_solution".into(), &"solved".into(), &8.into())
    );
    assert_eq!(run("count tetravex", &input).ok(), "0\n1\n");

    assert_eq!(run("solve tetravex --yes-no", &input).ok(), "Case 1: NO\nCase 2: YES\n");
    check("tetravex --yes-no", &input, "Case 1: NO\nCase 2: YES\n").ok();
    for wrong in ["Case 1: YES\nCase 2: YES\n", "Case 1: NO\nCase 2: NO\n"] {
        assert_eq!(check("tetravex --yes-no", &input, wrong).code, 1);
    }
}

#[test]
fn the_checker_says_what_is_wrong() {
    let blank = "0000\n".repeat(9);
    for (puzzle, answer, fault) in [
        (SAMPLE, "189547263", "tile 6 (row 3, column 2) has 5 on its top"),
        (SAMPLE, "189547233", "tile 6 is unused"),
        (SAMPLE, "189547230", "no tile 0"),
        (SAMPLE, "18954723", "length is 8"),
        (SAMPLE, "no solution", "one exists"),
        (&blank, "123456798", "smaller answer exists"),
    ] {
        let checked = check("tetravex", puzzle, answer);
        assert!(checked.code == 1 && checked.out.contains(fault), "{checked:?}");
    }
    check("tetravex --any", &blank, "123456798").ok();
    check("tetravex", SAMPLE, "1 8 9\n5 4 7\n2 3 6\n").ok();
    check("tetravex", SAMPLE, "189547236\n189547236\n").refused(&[":2:1", "left over"]);
    check("tetravex", SAMPLE, "").refused(&["ends after 0 answers"]);
}

#[test]
fn clues_say_whether_a_partial_board_can_be_finished() {
    assert_eq!(run("solve tetravex --fix 2,2=4 --fix 1,1=1/0", SAMPLE).ok(), "189547236\n");
    assert_eq!(run("solve tetravex --fix 2,2=1", "0000\n".repeat(9)).ok(), "234516789\n");
    assert_eq!(run("solve tetravex --fix 2,2=5", SAMPLE).code, 1);
    assert!(run("solve tetravex --fix 1,1=1 --fix 1,2=2", SAMPLE).err.contains("recheck tiles 1, 2"));
    assert!(check("tetravex --any --fix 2,2=1", &"0000\n".repeat(9), "123456789").out.contains("clue"));
    for (fix, part) in [
        ("4,1=1", "off the board"),
        ("1,1=10", "no tile"),
        ("1,1=1/1", "forbids"),
        ("1,1=1 --fix 1,2=1", "contradicts"),
        ("1=1", "ROW,COL"),
    ] {
        run(&format!("solve tetravex --fix {fix}"), SAMPLE).refused(&[part]);
    }
}

/// The planner probes orders whose states differ in size, in the same buffers.
#[test]
fn boards_that_need_a_plan_get_an_estimate() {
    for seed in [7, 15, 23, 25] {
        let board = run(&format!("generate tetravex --size 8 --colors 8 --seed {seed}"), "").ok();
        assert!(
            run("count tetravex --estimate --threads 1", board).ok().trim().parse::<f64>().unwrap() > 64.0
        );
    }
}
