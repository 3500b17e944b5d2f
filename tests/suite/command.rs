//! What the command does for every kind: files, pipes, signals and exit codes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::common::boards::{Dice, text};
use crate::common::{run, run_args};

const SAMPLE: &str = include_str!("../samples/tetravex.in");

/// A board that no search will finish.
fn hopeless() -> String {
    format!("1\n{}", text(&Dice::new(1).tiles(15, 15, 12)))
}

fn spawn(args: &[&str], input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let mut child = command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn output_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (puzzle, answer) = (path("puzzle"), path("answer"));
    assert_eq!(run_args(&["solve", "-o", &answer, "tetravex", "-"], SAMPLE).ok(), "");
    run_args(&["solve", "tetravex", "-o", &answer], "1 2 3").refused(&["3 numbers"]);
    assert_eq!(run_args(&["solve", "tetravex", "-o", &answer, "--time-limit", "0"], hopeless()).code, 3);
    assert_eq!(fs::read_to_string(&answer).unwrap(), "189547236\n");

    fs::write(&puzzle, SAMPLE).unwrap();
    run_args(&["solve", "tetravex", &puzzle, "-o", &puzzle], "").refused(&["also the input"]);
    run_args(&["solve", "tetravex", &puzzle, "-o", &path("nowhere/answer")], "")
        .refused(&["folder does not exist"]);
    run_args(&["solve", "tetravex", &path("nothing")], "").refused(&["cannot read", "nothing"]);
    run_args(&["check", "tetravex", &puzzle, &answer, &path("jury")], "").ok();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn flags_may_come_before_the_kind() {
    assert_eq!(run("solve --yes-no --size 3 tetravex -", SAMPLE).ok(), "Case 1: YES\n");
    assert_eq!(run("count --frame photos edges", "photos photos photos photos").ok(), "1\n");
}

#[test]
fn bad_usage_exits_with_2() {
    for args in [
        "",
        "solve",
        "solve sudoku",
        "solve tetravex --flips",
        "solve tetravex --threads 0",
        "solve tetravex --size 0",
        "solve tetravex --time-limit soon",
        "check tetravex - -",
        "solve tetravex --all --yes-no",
    ] {
        run(args, "").refused(&[]);
    }
    run("solve edges", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").refused(&["not a text file"]);
    assert!(!run("solve tetravex", "1\n\x1b[2J1\n").err.contains('\x1b'));
}

#[test]
fn a_stopped_search_says_so() {
    let input = format!("2\n{}", hopeless()[2..].repeat(2));
    let solved = run("solve tetravex --time-limit 0.1", &input);
    assert!(solved.code == 3 && solved.out.is_empty() && solved.err.contains("unproven"), "{solved:?}");
    for verb in ["solve", "count"] {
        let stopped = run(&format!("{verb} tetravex --time-limit 0.1 --json"), &input);
        assert_eq!(
            (stopped.code, stopped.json().iter().filter(|line| line["status"] == "stopped").count()),
            (3, 2)
        );
    }
}

#[test]
fn an_estimate_stops_too() {
    let input = text(&Dice::new(1).tiles(100, 100, 30));
    assert_eq!(run("count tetravex --estimate --time-limit 0", input).code, 3);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = spawn(&["solve", "tetravex", "--all"], &text(&Dice::new(1).tiles(6, 6, 2)));
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}

#[cfg(unix)]
#[test]
fn a_hopeless_search_warns_and_stops_on_ctrl_c() {
    let mut child = spawn(&["count", "tetravex"], &hopeless());
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().contains("will not finish"));
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    assert!(notes.next().unwrap().unwrap().contains("interrupted"));
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_kind_that_a_verb_lacks_gets_those_that_it_has() {
    let refusal = run("validate lights", "");
    assert!(
        refusal.code == 2 && refusal.err.contains("validate takes clocks, tetravex, photos"),
        "{refusal:?}"
    );
}
