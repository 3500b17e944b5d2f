//! The search for the best board beside its peers and its targets: `cargo bench --bench best [-- SECTION...]`.
//!
//! Every board is scored again by `check --best`. `BEST_SECONDS` and `BEST_RUNS` shorten the searches.

mod annealer;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../tests/suite/common/typos.rs"]
mod typos;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use common::boards::{Dice, text};
use common::{Report, corpus, file_of, ninefold, output, time, timed_in_turns};
use typos::{Slip, is_found, mistyped};

const CENTER: &str = "--fix 9,8=139/2";
const FOUR_MORE: &str = "--fix 14,3=181/3 --fix 3,3=208/3 --fix 14,14=249/0 --fix 3,14=255/3";

fn main() -> std::process::ExitCode {
    common::run_sections(&[
        ("center", |report| eternity(report, CENTER, 464)),
        ("clues", |report| eternity(report, &format!("{CENTER} {FOUR_MORE}"), 459)),
        ("peers", peers),
        ("threads", threads),
        ("perfect", perfect),
        ("typos", typos),
    ])
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn from_corpus(report: &Report, path: &str) -> Option<PathBuf> {
    corpus().map(|folder| folder.join(path)).or_else(|| {
        report.figure(path, "skipped: needs NINEFOLD_CORPUS");
        None
    })
}

fn generated(recipe: &str) -> tempfile::TempPath {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.arg("generate").args(recipe.split_whitespace());
    file_of(&output(command))
}

fn score(kind_and_flags: &str, puzzle: &Path, board: &str) -> usize {
    let (mut check, board) = (ninefold(&format!("check {kind_and_flags} --best"), puzzle), file_of(board));
    check.arg(&board);
    output(check).split(' ').next().unwrap().parse().expect("the board is legal")
}

fn search(kind_and_flags: &str, puzzle: &Path, seconds: u64, seed: u64) -> usize {
    let solve = format!("solve {kind_and_flags} --best --threads 1 --time-limit {seconds} --seed {seed}");
    score(kind_and_flags, puzzle, &output(ninefold(&solve, puzzle)))
}

fn eternity(report: &mut Report, clues: &str, target: usize) {
    let Some(pieces) = from_corpus(report, "edges/eternity2/pieces.txt") else { return };
    let seconds = setting("BEST_SECONDS", 60);
    let run = |seed| search(&format!("edges {clues}"), &pieces, seconds, seed);
    let mut scores: Vec<_> = (1..=setting("BEST_RUNS", 5)).map(run).collect();
    scores.sort_unstable();
    let median = scores[(scores.len() - 1) / 2];
    report.target(
        &format!("Eternity II in {seconds} s"),
        &format!("median {median} of {scores:?}"),
        &target.to_string(),
        median >= target,
    );
}

fn peers(report: &mut Report) {
    let seconds = setting("BEST_SECONDS", 60);
    let tetravex = file_of(&format!("1\n{}", text(&Dice::new(1).tiles(12, 12, 9))));
    let framed = ["owen-10x10", "owen-16x16"]
        .map(|name| (name, "edges", from_corpus(report, &format!("edges/{name}.txt"))));
    for (name, kind, puzzle) in
        framed.into_iter().chain([("TetraVex 12x12", "tetravex", Some(tetravex.to_path_buf()))])
    {
        let Some(puzzle) = puzzle else { continue };
        let ours = search(kind, &puzzle, seconds, 1);
        let annealed =
            annealer::anneal(&std::fs::read_to_string(&puzzle).unwrap(), kind == "edges", seconds as f64);
        for (peer, board) in [("annealing", Some(annealed)), ("CP-SAT", cp_sat(kind, &puzzle, seconds))] {
            let name = format!("{name} in {seconds} s, beside {peer}");
            match board.map(|board| if board.is_empty() { 0 } else { score(kind, &puzzle, &board) }) {
                Some(theirs) => {
                    report.target(&name, &format!("{ours} against {theirs}"), "5 more", ours >= theirs + 5)
                }
                None => report.figure(&name, "skipped: needs PYTHON with OR-Tools"),
            }
        }
    }
}

/// Its board, which is empty if it found none.
fn cp_sat(kind: &str, puzzle: &Path, seconds: u64) -> Option<String> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/best/most_edges.py");
    let mut command = Command::new(std::env::var_os("PYTHON")?);
    let result = command.arg(script).args([kind, &seconds.to_string()]).arg(puzzle).output().unwrap();
    assert!(result.status.success(), "{result:?}");
    String::from_utf8(result.stdout).ok()
}

fn threads(report: &mut Report) {
    let Some(pieces) = from_corpus(report, "edges/eternity2/pieces.txt") else { return };
    let solve = |threads, seconds| {
        ninefold(
            &format!("solve edges {CENTER} --best --stats --threads {threads} --time-limit {seconds}"),
            &pieces,
        )
    };
    let mut steps = [0.0; 2];
    for threads in [1, 2, 2, 1] {
        let stats = String::from_utf8(solve(threads, 10).output().unwrap().stderr).unwrap();
        steps[threads - 1] +=
            stats.split(" steps").next().unwrap().rsplit(' ').next().unwrap().parse::<f64>().unwrap();
    }
    let figure = format!("{:.2}x of {:.0} million states a second", steps[1] / steps[0], steps[0] / 20e6);
    report.target("two threads", &figure, "1.9x", steps[1] >= 1.9 * steps[0]);
    report.memory("memory, two threads", &solve(2, setting("BEST_SECONDS", 60)), 512.0);
}

fn perfect(report: &mut Report) {
    for recipe in [
        "tetravex --size 8 --colors 7",
        "tetravex --size 9 --colors 8",
        "edges --style framed --size 7 --colors 7",
        "edges --style framed --size 40 --colors 400",
    ] {
        let (puzzle, kind) = (generated(&format!("{recipe} --seed 1")), recipe.split(' ').next().unwrap());
        let [best, any] = timed_in_turns(
            ["best", "any"].map(|goal| ninefold(&format!("solve {kind} --{goal} --threads 1"), &puzzle)),
        );
        report.target(
            recipe,
            &format!("{} against {}", time(best), time(any)),
            "1.5x and 50 ms",
            best <= 1.5 * any + 0.05,
        );
    }
}

fn typos(report: &mut Report) {
    for (is_framed, side, colors) in [(false, 4, 10), (false, 5, 10), (true, 5, 6), (true, 5, 4)] {
        let name = format!("{} {side}x{side} in {colors}", if is_framed { "framed" } else { "TetraVex" });
        for slip in [Slip::WrongSide, Slip::Swapped, Slip::Counterclockwise, Slip::Twice] {
            let (mut found, mut slowest) = (0, 0.0_f64);
            let timed = (0..)
                .filter_map(|seed| Some((Instant::now(), mistyped(is_framed, side, colors, slip, seed)?)));
            for (started, case) in timed.take(100) {
                slowest = slowest.max(started.elapsed().as_secs_f64());
                found += usize::from(is_found(&case));
            }
            let (name, figure) =
                (format!("{name}, {slip:?}"), format!("{found} of 100, the slowest in {}", time(slowest)));
            match slip {
                Slip::WrongSide => report.target(&name, &figure, "90 and 1 s", found >= 90 && slowest < 1.0),
                _ => report.figure(&name, &figure),
            }
        }
    }
}
