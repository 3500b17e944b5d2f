//! The accuracy and speed of `solve jigsaw`, against their targets. It exits with 1 if one is missed.
//!
//! `NINEFOLD_CORPUS=FOLDER cargo bench --bench jigsaw [-- PART...]`, where a part is `photos`, `overlap`,
//! `harder` or `large`. All but `large` need the photos in `FOLDER/jigsaw`.

mod landscape;
mod trial;

use std::path::PathBuf;
use std::process::ExitCode;

use ninefold::Size;
use ninefold::jigsaw::Picture;

use trial::{Score, Trial};

const SEEDS: u64 = 3;

fn main() -> ExitCode {
    let parts: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let mut targets = Vec::new();
    println!("{}", Score::HEADER);
    if let Some(corpus) = std::env::var_os("NINEFOLD_CORPUS") {
        let folder = PathBuf::from(corpus).join("jigsaw");
        let photos = |prefix: &str| -> Vec<Picture> {
            let files = std::fs::read_dir(&folder).expect("the corpus has jigsaws").map(Result::unwrap);
            let chosen = files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix));
            chosen.map(|file| Picture::decode(&std::fs::read(file.path()).unwrap()).unwrap()).collect()
        };
        if wanted("photos") {
            targets.extend(standard(&photos("mit-")));
        }
        if wanted("overlap") {
            let trial = Trial { tile: 64, overlap: 8, jpeg: Some(85), ..Trial::ROTATED };
            let score = trial.run(
                "64 px, overlap 8, JPEG 85",
                &[photos("coffee"), photos("chelsea")].concat(),
                SEEDS,
            );
            targets
                .push(("overlapping JPEG tiles: all in place", score.direct == 1.0 && score.strict == 1.0));
        }
        if wanted("harder") {
            harder(&photos("mit-"));
        }
    } else {
        println!("NINEFOLD_CORPUS is not set, so the photos are left out");
    }
    if wanted("large") {
        targets.extend(large());
    }
    for (target, met) in &targets {
        println!("{}: {target}", if *met { "met" } else { "MISSED" });
    }
    ExitCode::from(u8::from(targets.iter().any(|(_, met)| !met)))
}

/// The test that the papers use: 432 tiles of 28 pixels, on a board whose size is given.
fn standard(photos: &[Picture]) -> [(&'static str, bool); 3] {
    let rotated = Trial { size_given: true, ..Trial::ROTATED };
    let upright = Trial { rotate: false, ..rotated }.run("upright, size given", photos, SEEDS);
    let rotated = rotated.run("rotated, size given", photos, SEEDS);
    [
        ("upright: 95% of neighbors", upright.strict >= 0.95),
        ("rotated: 93% of neighbors", rotated.strict >= 0.93),
        ("432 rotated tiles in a second", rotated.slowest <= 1.0),
    ]
}

/// Other cuts of the same photos, to show where the method ends.
fn harder(photos: &[Picture]) {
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
        trial.run(name, photos, 1);
    }
}

fn large() -> Vec<(&'static str, bool)> {
    let picture = [landscape::draw(Size::new(80 * 28, 50 * 28))];
    let clean = Trial::ROTATED.run("4,000 rotated", &picture, 1);
    let noisy = Trial { jpeg: Some(90), ..Trial::ROTATED }.run("4,000 rotated, JPEG 90", &picture, 1);
    let mut targets = vec![("4,000 rotated tiles in a minute", clean.slowest.max(noisy.slowest) <= 60.0)];
    if let Some(kibibytes) = peak_memory() {
        println!("peak memory: {} MiB", kibibytes / 1024);
        targets.push(("4,000 rotated tiles in 2 GB", kibibytes * 1024 < 2_000_000_000));
    }
    targets
}

/// The most memory that this process has held, in KiB, where the system tells.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}
