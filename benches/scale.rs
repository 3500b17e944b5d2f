//! How time and memory grow with the job: `cargo bench --bench scale`. The jigsaw bench has that kind's growth.

mod common;

use std::path::Path;

use common::{Report, file_of, ninefold, output, peak_megabytes, time, timed_in_turns, verify};

/// A kind, the flags that generate a job and one ten times as large, and the most that its time may grow.
type Pair = (&'static str, [&'static str; 2], f64);

/// Ten times the usual side, or ten times the cases.
const USUAL: [Pair; 7] = [
    ("clocks", ["--cases 1", "--cases 10"], 10.0),
    ("lights", ["--size 5", "--size 50"], 100.0),
    ("dials", ["--size 3", "--size 30"], 100.0),
    ("rubiks-clock", ["--cases 1", "--cases 10"], 10.0),
    ("tetravex", ["--size 3", "--size 30"], 100.0),
    ("edges", ["--size 3", "--size 30"], 100.0),
    ("photos", ["--size 3", "--size 30"], 100.0),
];

/// Ten times the cells or cases, up to the limits. Elimination is cubic, and large boards outgrow the cache.
const LARGE: [Pair; 8] = [
    ("clocks", ["--cases 100000", "--cases 1000000"], 15.0),
    ("lights", ["--size 1000", "--size 3162"], 32.0),
    ("dials", ["--size 20", "--size 63"], 1000.0),
    ("rubiks-clock", ["--cases 500", "--cases 5000"], 15.0),
    ("tetravex", ["--cases 100000", "--cases 1000000"], 15.0),
    ("tetravex", ["--size 316", "--size 1000"], 25.0),
    ("edges", ["--size 316", "--size 1000"], 25.0),
    ("photos", ["--size 316", "--size 1000"], 25.0),
];

fn measure(pairs: &[Pair], report: &mut Report) {
    for &(kind, flags, most_growth) in pairs {
        let generate =
            |flags| output(ninefold(&format!("generate {kind} {flags} --seed 1 -o"), Path::new("-")));
        let files = flags.map(|flags| file_of(&generate(flags)));
        files.iter().for_each(|file| verify(kind, file));
        let solve = |index: usize| ninefold(&format!("solve {kind}"), &files[index]);
        let [small, large] = timed_in_turns([0, 1].map(solve));
        let figure = format!("{} to {}: {:.1}x", time(small), time(large), large / small);
        report.target(
            &format!("{kind} {} to {}", flags[0], flags[1]),
            &figure,
            &format!("{most_growth}x"),
            large / small <= most_growth,
        );
        if let [Some(small), Some(large)] = [0, 1].map(|index| peak_megabytes(&solve(index))) {
            report.target(
                "  memory",
                &format!("{small:.0} to {large:.0} MB: {:.1}x", large / small),
                "11x",
                large / small <= 11.0,
            );
        }
    }
}

fn main() -> std::process::ExitCode {
    common::run_sections(&[
        ("usual", |report| measure(&USUAL, report)),
        ("large", |report| measure(&LARGE, report)),
    ])
}
