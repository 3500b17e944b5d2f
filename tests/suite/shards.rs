//! `count --shard`, `merge` and `count --estimate`.

mod checkpoints;

use crate::common::boards::{Dice, text};
use crate::common::run;

const FRAMED: &str = include_str!("../../puzzles/framed.txt");
const MACMAHON: &str = include_str!("../../puzzles/macmahon.txt");

fn shards(flags: &str, puzzle: &str, parts: usize) -> Vec<String> {
    (1..=parts)
        .map(|part| {
            run(&format!("count {flags} --shard {part}/{parts} --threads {}", 1 + part % 2), puzzle).ok()
        })
        .collect()
}

#[test]
fn shards_add_up_to_the_count() {
    let puzzles = [
        ("edges", FRAMED),
        ("tetravex", include_str!("../../puzzles/tetravex-7x7.txt")),
        ("photos", include_str!("../samples/photos.in")),
        ("edges --fix 1,1=1", &"1 1 2 2\n".repeat(4)),
        ("edges", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16"),
    ];
    for (flags, puzzle) in puzzles {
        let mut lines = shards(flags, puzzle, 5);
        lines.reverse();
        assert_eq!(
            run("merge --json", lines.concat()).ok(),
            run(&format!("count {flags} --json"), puzzle).ok()
        );
    }
}

#[test]
fn shards_are_well_balanced() {
    let boards = |line: &String| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["boards"]
            .as_str()
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    for share in shards("edges --frame 0", MACMAHON, 3).iter().map(boards) {
        assert!((share / (106_624.0 / 3.0) - 1.0).abs() < 0.15, "{share}");
    }
}

#[test]
fn merge_names_the_parts_that_it_refuses() {
    let lines = shards("edges", FRAMED, 3);
    let with_second = |second: &str| run("merge", [&lines[0], second, &lines[2]].concat());
    let second = |flags: &str, puzzle: &str| run(&format!("count edges {flags}"), puzzle);
    let stopped = second("--shard 2/3 --time-limit 0", FRAMED);
    assert_eq!(stopped.code, 3);

    with_second("").refused(&["missing: shard 2/3"]);
    with_second(&lines[1].repeat(2)).refused(&["doubled: shard 2/3"]);
    with_second(&stopped.out).refused(&["stopped early: shard 2/3"]);
    with_second(&second("--shard 2/3", &"1 1 1 1\n".repeat(4)).ok()).refused(&["another puzzle", "2/3"]);
    with_second(&second("--shard 2/3 --fix 1,1=1", FRAMED).ok()).refused(&["other options", "2/3"]);
    with_second(&second("--shard 2/4", FRAMED).ok()).refused(&["another way of splitting", "2/4"]);
    let split = lines[1].split("\"split\":\"").nth(1).unwrap();
    with_second(&lines[1].replace(&split[..16], "0123456789abcdef"))
        .refused(&["another way of splitting", "2/3"]);
    with_second(&format!("{}\n", &lines[1][..60])).refused(&[":2:1"]);
    with_second(&lines[1].replace("shard\":1", "shard\":2")).refused(&["newer"]);
    run("merge", "").refused(&["no shard results"]);
    assert_eq!(with_second(&(stopped.out + &lines[1])).ok(), run("count edges", FRAMED).ok());
    for flags in ["--shard 0/3", "--shard 4/3", "--shard 1/2 --limit 2"] {
        second(flags, FRAMED).refused(&["--shard"]);
    }
}

#[test]
fn stored_results_of_format_1_still_merge() {
    assert_eq!(run("merge", include_str!("../samples/shards-1.jsonl")).ok(), "53312\n");
}

#[test]
fn the_estimate_is_near_the_real_tree() {
    let estimate: f64 = run("count edges --frame 0 --estimate", MACMAHON).ok().trim().parse().unwrap();
    let stats = run("count edges --frame 0 --stats", MACMAHON).err;
    let steps: f64 = stats.split(", ").nth(1).unwrap().trim_end_matches(" steps").parse().unwrap();
    assert!((0.8..1.25).contains(&(estimate / steps)), "{estimate} {steps}");
}

#[test]
fn a_board_like_eternity_is_estimated_as_hopeless_even_with_twin_tiles() {
    let input = text(&Dice::new(1).framed_tiles(16, 7));
    assert!(run("count edges --estimate", input).ok().trim().parse::<f64>().unwrap() > 1e40);
}

#[test]
fn merge_refuses_the_shards_of_another_puzzle_or_other_options() {
    let shards =
        |call: &str| [1, 2].map(|part| run(&format!("count {call} --shard {part}/2"), "").ok()).concat();
    for (kind, file, flags) in [
        ("edges", "animals.csv", "--fix 1,1=1/0"),
        ("tetravex", "tetravex.txt", "--size 9x1"),
        ("photos", "photos.txt", "--flips"),
    ] {
        let (call, merge) =
            (format!("{kind} puzzles/{file} {flags}"), format!("merge --puzzle puzzles/{file}"));
        assert_eq!(
            run(&format!("{merge} {flags}"), shards(&call)).ok(),
            run(&format!("count {call}"), "").ok()
        );
        run(&merge, shards(&call)).refused(&["other options", "1/2, 2/2"]);
    }
    let animals = shards("edges puzzles/animals.csv");
    run("merge --puzzle puzzles/framed.txt", &animals).refused(&["framed.txt", "another puzzle"]);
    run("merge --frame 0", &animals).refused(&["--frame", "--puzzle"]);
    run("merge --puzzle puzzles/animals.csv --flips", &animals).refused(&["no option `flips`"]);
}
