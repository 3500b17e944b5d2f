//! Edge matching, end to end. The engine's own tests compare it with brute force.

use std::collections::BTreeSet;

use crate::common::{check, run};

const FRAMED: &str = include_str!("../../puzzles/framed.txt");
const ANIMALS: &str = include_str!("../../puzzles/animals.csv");
const MACMAHON: &str = include_str!("../../puzzles/macmahon.txt");
const LETTERS: &str = "xABx\nxxCa\nbDxx\ncxxd\n";
/// A 3x2 frame.
const SMALL: &str = "0 1 5 0\n0 2 6 1\n0 0 7 2\n5 3 0 0\n6 4 0 3\n7 0 0 4\n";

fn counts(flags: &str, input: &str) -> [u64; 3] {
    let json = &run(&format!("count edges --json {flags}"), input).json()[0];
    ["count", "boards", "placements"].map(|field| json[field].as_u64().unwrap())
}

#[test]
fn one_solution_is_not_reported_as_four() {
    for puzzle in [ANIMALS, LETTERS] {
        assert_eq!(counts("", puzzle), [1, 4, 4]);
        check("edges", puzzle, &run("solve edges --all", puzzle).ok()).ok();
    }
    assert_eq!(counts("", SMALL), [1, 2, 2]);
    assert_eq!(counts("", &"1 1 1 1\n".repeat(4)), [1, 1, 24 * 256]);
}

#[test]
fn macmahons_squares() {
    assert_eq!(counts("--frame 0", MACMAHON)[..2], [53_312, 106_624]);
    check("edges --frame 0", MACMAHON, &run("solve edges --frame 0", MACMAHON).ok()).ok();
    assert!(
        check("edges --frame 0", MACMAHON, &run("solve edges --frame 1", MACMAHON).ok())
            .out
            .contains("rim must be 0")
    );
}

#[test]
fn answers_do_not_depend_on_the_threads() {
    let all = run("solve edges --all --threads 1", FRAMED).ok();
    assert_eq!(run("solve edges --all --threads 5", FRAMED).ok(), all);
    let layouts: BTreeSet<&str> = all.trim_end().split("\n\n").collect();
    assert_eq!(layouts.len() as u64, counts("", FRAMED)[0]);
    check("edges", FRAMED, layouts.last().unwrap()).ok();
    assert_eq!(run("solve edges --threads 1", FRAMED).ok(), run("solve edges --threads 5", FRAMED).ok());
}

#[test]
fn a_limit_ends_the_count() {
    let json = &run("count edges --limit 2 --json", MACMAHON).json()[0];
    assert_eq!(
        (&json["count"], &json["status"], &json["exact"]),
        (&2.into(), &"limit_reached".into(), &false.into())
    );
    assert_eq!(run("count edges --limit 2", ANIMALS).ok(), "1\n");
}

#[test]
fn the_frame_is_found_or_turned_off() {
    let solved = run("solve edges", SMALL);
    assert!(solved.err.contains("3x2"), "{solved:?}");
    assert!(counts("--size 3x2 --no-frame", SMALL)[0] > 1);
    run("solve edges --no-frame", SMALL).refused(&["6 tiles", "--size"]);
    run("solve edges --frame 9", format!("3 2\n{SMALL}")).refused(&["`9`"]);
    run("solve edges --size 2x3", format!("3 2\n{SMALL}")).refused(&[":1:1", "3x2"]);
}

#[test]
fn files_as_people_bring_them() {
    let same = |clean: &str, flags: &str, file: String| {
        assert_eq!(run(&format!("solve edges {flags}"), &file).ok(), run("solve edges", clean).ok(), "{file}")
    };
    let reordered = |gap: &str| {
        SMALL
            .lines()
            .map(|line| [&line[6..], &line[..5]].join(" ").replace(' ', gap) + "\n")
            .collect::<String>()
    };
    same(SMALL, "--sides ltrb", reordered(" "));
    same(SMALL, "", format!("Left,Top,Right,Bottom\n{}", reordered(",")));
    same(SMALL, "", format!("My puzzle\n3x2\nN E S W\n{SMALL}"));
    same(SMALL, "", format!("3,2,,\n{}", SMALL.replace(' ', ",")));
    same(SMALL, "", format!("3 2 {}", SMALL.replace('\n', " ")));
    same(SMALL, "", SMALL.replace(' ', ""));
    same(SMALL, "", SMALL.lines().zip(1..).map(|(line, id)| format!("{id} {line}\n")).collect());
    same(
        SMALL,
        "--frame GREY",
        SMALL.replace('0', "grey").replacen('1', "Red", 1).replace('1', "RED").replace('2', "blue"),
    );
    same(LETTERS, "", format!("Four little tiles here\nInput:\n{LETTERS}"));
    same(LETTERS, "", LETTERS.replace('\n', " "));
    same(
        LETTERS,
        "",
        LETTERS
            .lines()
            .map(|tile| tile.split_inclusive(|_| true).collect::<Vec<_>>().join(",") + "\r\n")
            .collect(),
    );
    same(ANIMALS, "", ANIMALS.replacen("fox/head", "FOX/Head", 2).replace(',', ";"));
    same(ANIMALS, "", ANIMALS.replace("fox", "red fox").replace(',', "\t"));
    same(
        ANIMALS,
        "",
        ANIMALS.lines().skip(2).map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect(),
    );
}

#[test]
fn bad_input_is_pointed_at() {
    run("solve edges", SMALL.replace("0 1 5 0", "0 l 5 0")).refused(&[":1:3", "`l`"]);
    run("solve edges", SMALL.replace("0 2 6 1", "0 2 6")).refused(&[":2:6", "3 fields"]);
    run("solve edges", SMALL.replace("0 2 6 1", "0 2 6 1 1")).refused(&[":2:9", "5 fields"]);
    run("solve edges", LETTERS.replace("xABx", "xAB")).refused(&[":1:1", "`xAB`"]);
    run("solve edges", LETTERS.replace("bDxx", "bD7x")).refused(&[":3:3", "`7`"]);
    run("solve edges", format!("{ANIMALS}10,fox/hed,fox/head,fox/head,fox/head"))
        .refused(&[":12:4", "third half"]);
    run("solve edges", format!("4 4\n{SMALL}")).refused(&["6 tiles", "4x4"]);
    run("solve edges", "Tile,Top,Right,Bottom,Left").refused(&["no tiles"]);
    run("solve edges", ANIMALS.replace(",Left", "")).refused(&[":2:1", "left edge"]);
    run("solve edges", "0 0\n").refused(&["no tiles"]);
    run("solve edges --sides ltrr", SMALL).refused(&["ltrb"]);
}

#[test]
fn typing_mistakes_are_named() {
    let cause = |input: String, part: &str| {
        let solved = run("solve edges", format!("3 2\n{input}"));
        assert!(solved.code == 1 && solved.out == "no solution\n" && solved.err.contains(part), "{solved:?}");
    };
    cause(
        SMALL.replacen('5', "7", 1),
        "color 7 is on an odd number of inner edges; solvable if tile 1's bottom side is 5, not 7, or if",
    );
    cause(SMALL.replace("0 2 6 1", "0 0 6 1").replace("6 4 0 3", "6 4 2 3"), "5 corner tiles");
    cause(SMALL.replace("0 1 5 0", "0 1 0 5"), "recheck tile 1");
    assert!(run("solve edges --size 3x2", SMALL.replacen('0', "1", 1)).err.contains("--frame 0"));
}

#[test]
fn clues_pin_tiles() {
    assert_eq!(run("solve edges --fix 2,3=1/2", SMALL).ok(), "6/2 5/2 4/2\n3/2 2/2 1/2\n");
    assert_eq!(counts("--fix 1,1=1", SMALL), [1, 1, 1]);
    assert!(run("solve edges --fix 1,1=1/1", SMALL).err.contains("doesn't meet the rim"));
}

#[test]
fn the_checker_says_what_is_wrong() {
    check("edges", SMALL, "1/0 2/0 3/0 4/0 5/0 6/0").ok();
    for (answer, fault) in [
        ("1/0 2/1 3/0\n4/0 5/0 6/0", "tile 2 (row 1, column 2) has 6 on its left"),
        ("1/0 2/0 3/0\n4/0 5/0 5/0", "tile 6 is unused"),
        ("1/0 2/0 3/0\n4/0 5/0 6/0f", "mirrored"),
        ("1/0 2/0\n3/0 4/0\n5/0 6/0", "2x3"),
    ] {
        let checked = check("edges", SMALL, answer);
        assert!(checked.code == 1 && checked.out.contains(fault), "{checked:?}");
    }
    check("edges", SMALL, "1/0 2/0 3/4\n4/0 5/0 6/0").refused(&[":1:9"]);
}
