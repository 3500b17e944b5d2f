//! The accuracy and speed of `solve jigsaw`, against their targets. It exits with 1 if one is missed.
//!
//! `NINEFOLD_CORPUS=FOLDER cargo bench --bench jigsaw [-- PART...]`, where a part is `photos`, `overlap`,
//! `harder`, `large`, `tuning` or `verdicts`. All but `large` need the photos in `FOLDER/jigsaw`.

mod borderline;
#[path = "../common/mod.rs"]
mod common;
mod landscape;
mod page;
mod trial;
mod verdicts;

use std::process::ExitCode;

use ninefold::Size;
use ninefold::jigsaw::Picture;

use common::Report;
use trial::{Score, Trial};

const SEEDS: u64 = 3;

fn main() -> ExitCode {
    println!("{}", Score::HEADER);
    common::run_sections(&[
        ("photos", standard),
        ("overlap", overlapping),
        ("harder", harder),
        ("large", large),
        ("tuning", |report| honesty(false, report)),
        ("verdicts", |report| honesty(true, report)),
    ])
}

/// The photos of the corpus whose names start so; `None`, with a remark, if there is no corpus.
fn photos(prefixes: &[&str], report: &Report) -> Option<Vec<Picture>> {
    let Some(corpus) = common::corpus() else {
        report.figure("", "skipped: needs NINEFOLD_CORPUS");
        return None;
    };
    let files = std::fs::read_dir(corpus.join("jigsaw")).expect("the corpus has jigsaws").map(Result::unwrap);
    let mut chosen: Vec<_> = files
        .filter(|file| prefixes.iter().any(|prefix| file.file_name().to_string_lossy().starts_with(prefix)))
        .map(|file| file.path())
        .collect();
    chosen.sort();
    Some(chosen.iter().map(|path| Picture::decode(&std::fs::read(path).unwrap()).unwrap()).collect())
}

fn at_least(name: &str, share: f64, least: f64, report: &mut Report) {
    report.target(name, &format!("{:.1}%", 100.0 * share), &format!("{:.0}%", 100.0 * least), share >= least);
}

/// The test that the papers use: 432 tiles of 28 pixels, on a board whose size is given.
fn standard(report: &mut Report) {
    let Some(photos) = photos(&["mit-"], report) else { return };
    let rotated = Trial { size_given: true, ..Trial::ROTATED };
    let upright = Trial { rotate: false, ..rotated }.run("upright, size given", &photos, SEEDS);
    let rotated = rotated.run("rotated, size given", &photos, SEEDS);
    at_least("upright, neighbors", upright.strict, 0.95, report);
    at_least("rotated, neighbors", rotated.strict, 0.93, report);
    report.within("432 rotated tiles, slowest", rotated.slowest, 1.0);
}

fn overlapping(report: &mut Report) {
    let Some(photos) = photos(&["coffee", "chelsea"], report) else { return };
    let trial = Trial { tile: 64, overlap: 8, jpeg: Some(85), ..Trial::ROTATED };
    let score = trial.run("64 px, overlap 8, JPEG 85", &photos, SEEDS);
    at_least("overlapping JPEG tiles in place", score.direct.min(score.strict), 1.0, report);
}

/// Other cuts of the same photos, to show where the method ends.
fn harder(report: &mut Report) {
    let Some(photos) = photos(&["mit-"], report) else { return };
    let base = Trial::ROTATED;
    let trials = [
        ("rotated", base),
        ("rotated and mirrored", Trial { flips: true, ..base }),
        ("rotated, 10 tiles missing", Trial { missing: 10, ..base }),
        ("rotated, lossless overlap 1", Trial { overlap: 1, ..base }),
        ("rotated, JPEG 95", Trial { jpeg: Some(95), ..base }),
        ("rotated, JPEG 75", Trial { jpeg: Some(75), ..base }),
        ("rotated, 56 px, JPEG 75", Trial { tile: 56, jpeg: Some(75), ..base }),
        ("upright, 14 px", Trial { tile: 14, rotate: false, ..base }),
    ];
    for (name, trial) in trials {
        trial.run(name, &photos, 1);
    }
}

fn honesty(held_back: bool, report: &mut Report) {
    let Some(photos) = photos(&["coffee", "chelsea", "mit-"], report) else { return };
    verdicts::measure(&photos, held_back, report);
}

fn large(report: &mut Report) {
    let picture = [landscape::draw(Size::new(80 * 28, 50 * 28))];
    let clean = Trial::ROTATED.run("4,000 rotated", &picture, 1);
    let noisy = Trial { jpeg: Some(90), ..Trial::ROTATED }.run("4,000 rotated, JPEG 90", &picture, 1);
    report.within("4,000 rotated tiles, slowest", clean.slowest.max(noisy.slowest), 60.0);
    if let Some(kibibytes) = peak_memory() {
        report.target(
            "peak memory",
            &format!("{} MiB", kibibytes / 1024),
            "2 GB",
            kibibytes * 1024 < 2_000_000_000,
        );
    }
}

/// The most memory that this process has held, in KiB, where the system tells.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}
