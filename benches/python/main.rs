//! What a small puzzle costs from Python, beside Rust's typed interface: reading it, solving it, and its answer as text.
//!
//! `PYTHON` names an interpreter that has the package installed.

#[path = "../common/mod.rs"]
mod common;

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::time::Instant;

use common::{Report, run_sections};
use ninefold::{Solvable, clocks, edges, lights, tetravex};

/// The quickest round counts, as in `calls.py`.
const ROUNDS: usize = 300;
const CALLS: u32 = 50;
const WAYS: [&str; 2] = ["text to text", "lists to fields"];

fn main() -> ExitCode {
    run_sections(&[("calls", calls)])
}

fn calls(report: &mut Report) {
    compare::<clocks::Puzzle>(report, "clocks", "9 9 12\n6 6 6\n6 3 6");
    compare::<lights::Puzzle>(report, "lights", "0 1 0 1 0\n1 1 0 1 1\n0 1 0 1 0\n1 0 1 0 1\n1 0 1 0 1");
    let tiles = "6 5 1 3\n7 9 0 8\n7 7 0 9\n4 6 7 1\n1 1 7 7\n5 2 1 7\n1 5 5 6\n9 0 4 5\n8 5 1 0";
    compare::<tetravex::Puzzle>(report, "tetravex", tiles);
    compare::<edges::Puzzle>(report, "edges", "0 1 2 0\n0 0 3 1\n2 4 0 0\n3 0 0 4");
}

fn compare<P: Solvable>(report: &mut Report, kind: &str, text: &str) {
    let solve = || {
        let cases = P::read_cases(black_box(text), &P::Options::default()).unwrap();
        cases.puzzles[0].solve().solved().unwrap().to_string()
    };
    let round = |_| {
        let started = Instant::now();
        (0..CALLS).for_each(|_| drop(black_box(solve())));
        started.elapsed() / CALLS
    };
    let rust = (0..ROUNDS).map(round).min().unwrap().as_secs_f64() * 1e6;

    let mut script = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    script.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/python/calls.py")).args([kind, text]);
    let Some(output) = script.output().ok().filter(|output| output.status.success()) else {
        return report.figure(kind, "skipped: install the package, and name that Python in PYTHON");
    };
    let output = String::from_utf8(output.stdout).unwrap();
    let (times, answer) = output.split_once('\n').unwrap();
    assert_eq!(answer.trim_end(), solve());
    for (way, python) in WAYS.iter().zip(times.split(' ')) {
        let python: f64 = python.parse().unwrap();
        let (figure, is_met) =
            (format!("{python:.1} µs against {rust:.1} µs"), python <= rust + rust.max(20.0));
        report.target(&format!("{kind}, {way}"), &figure, "2x, or 20 µs more", is_met);
    }
}
