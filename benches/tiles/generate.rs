//! Making proven puzzles, which should take no longer than a person notices.

use std::path::Path;
use std::time::Instant;

use crate::common::{Report, file_of, ninefold, output, time};

const NOTICED: f64 = 0.1;

/// The seconds of the whole command for each seed, in rising order, once `verify` has seen its puzzle.
fn times(flags: &str, seeds: u32, verify: impl Fn(&Path)) -> Vec<f64> {
    let seconds = |seed| {
        let started = Instant::now();
        let puzzle = output(ninefold(&format!("generate {flags} --seed {seed} -o"), Path::new("-")));
        let seconds = started.elapsed().as_secs_f64();
        verify(&file_of(&puzzle));
        seconds
    };
    let mut times: Vec<_> = (0..seeds).map(seconds).collect();
    times.sort_by(f64::total_cmp);
    times
}

pub fn proven(report: &mut Report) {
    for (kind, flags) in [
        ("tetravex", "--size 5"),
        ("tetravex", "--size 5 --colors 5"),
        ("edges", "--size 3"),
        ("photos", "--size 3"),
    ] {
        let is_unique = |file: &Path| assert_eq!(output(ninefold(&format!("count {kind}"), file)), "1\n");
        let times = times(&format!("{kind} --unique {flags}"), 100, is_unique);
        report.within(&format!("unique {kind} {flags}, worst of 100"), times[99], NOTICED);
        report.figure("  median", &time(times[50]));
    }
    for kind in ["tetravex", "edges", "photos"] {
        let times = times(&format!("{kind} --hard"), 9, |file| crate::common::verify(kind, file));
        report.figure(&format!("hard {kind}, median of 9"), &time(times[4]));
    }
}
