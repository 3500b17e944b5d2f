//! The three contest problems as whole commands: `cargo bench --bench contest [-- SECTION...]`.
//!
//! `-- hunt` climbs toward the slowest 3x3 cases instead.

mod batch;
#[path = "../common/mod.rs"]
mod common;
mod hunt;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use common::boards::{Dice, text};
use common::{Report, cat, corpus, file_of, ninefold, run_sections, timed_in_turns, verify};

const CLOCKS: &str = "9 9 12\n6 6 6\n6 3 6\n";

fn main() -> ExitCode {
    if std::env::args().any(|word| word == "hunt") {
        hunt::hunt();
        return ExitCode::SUCCESS;
    }
    run_sections(&[
        ("judge-sized", judge_sized),
        ("worst", worst_cases),
        ("bulk", bulk),
        ("batch", batch::batch),
    ])
}

fn sample(kind: &str) -> PathBuf {
    format!("tests/samples/{kind}.in").into()
}

fn tetravex_cases(cases: usize, colors: impl Fn(usize) -> usize) -> String {
    let mut dice = Dice::new(1);
    format!("{cases}\n")
        + &(0..cases).map(|case| text(&dice.tiles(3, 3, colors(case))).replace(' ', "")).collect::<String>()
}

fn judge_sized(report: &mut Report) {
    let (clocks, hundred) = (file_of(CLOCKS), file_of(&tetravex_cases(100, |case| 1 + case % 10)));
    let mut inputs = vec![
        ("clocks", "sample", clocks.to_path_buf()),
        ("tetravex", "sample", sample("tetravex")),
        ("tetravex", "100 cases", hundred.to_path_buf()),
        ("photos", "sample", sample("photos")),
    ];
    if let Some(corpus) = corpus() {
        inputs.push(("tetravex", "hundred.in", corpus.join("tetravex/hundred.in")));
        inputs.extend(
            ["blank-seams.in", "sparse-marks.in", "labelled.in"]
                .map(|name| ("photos", name, corpus.join("photos").join(name))),
        );
    }
    for (kind, name, file) in inputs {
        verify(kind, &file);
        let solve = || ninefold(&format!("solve {kind}"), &file);
        let [ours, theirs] = timed_in_turns([solve(), cat(&file)]);
        // That one has 144 photos, where a contest has nine.
        let most = if name == "labelled.in" { 2.5 } else { 2.0 };
        report.at_most(&format!("{kind}, {name}, beside cat"), ours, theirs, most);
        report.memory("", &solve(), 16.0);
    }
}

fn beside_sample(report: &mut Report, kind: &str, name: &str, [file, sample]: [&Path; 2], most_ratio: f64) {
    verify(kind, file);
    let [ours, theirs] = timed_in_turns([file, sample].map(|file| ninefold(&format!("solve {kind}"), file)));
    report.at_most(&format!("{kind}, {name}"), ours, theirs, most_ratio);
}

fn worst_cases(report: &mut Report) {
    for kind in ["tetravex", "photos"] {
        for name in ["solvable", "unsolvable"] {
            let file = PathBuf::from(format!("benches/contest/worst-{kind}-{name}.txt"));
            beside_sample(report, kind, &format!("worst {name}"), [&file, &sample(kind)], 10.0);
        }
    }
}

fn bulk(report: &mut Report) {
    let grid = |number: u32| {
        text(
            &[0, 3, 6]
                .map(|row| (row..row + 3).map(|clock| 3 + 3 * (number >> (2 * clock) & 3)).collect())
                .into(),
        )
    };
    let grids = file_of(&(0..1 << 18).map(grid).collect::<Vec<_>>().join("\n"));
    beside_sample(report, "clocks", "all 262,144 grids", [&grids, &file_of(CLOCKS)], 200.0);
    let cases = tetravex_cases(100_000, |_| 10);
    beside_sample(report, "tetravex", "100,000 cases", [&file_of(&cases), &sample("tetravex")], 200.0);
    let spaced: String = cases[7..].chars().flat_map(|digit| [digit, ' ']).collect();
    beside_sample(
        report,
        "tetravex",
        "100,000 cases, spaced",
        [&file_of(&format!("100000\n{spaced}")), &sample("tetravex")],
        200.0,
    );
}
