//! The whole command, from files to a picture: beside OpenCV's `Stitcher`, and on a large mosaic.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::camera::{Camera, Place, Shots, grain};
use crate::common::{self, Report, ninefold, output, time, timed};
use crate::{NEAR, USUAL, photos};

/// Tiles in files, and the truth about them.
struct Mosaic {
    files: Vec<PathBuf>,
    shots: Shots,
    folder: TempDir,
}

impl Mosaic {
    fn saved(mut shots: Shots) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let files: Vec<_> =
            (0..shots.tiles.len()).map(|tile| folder.path().join(format!("{tile}.png"))).collect();
        shots.tiles.drain(..).zip(&files).for_each(|(tile, file)| tile.save(file).unwrap());
        Self { files, shots, folder }
    }

    /// The corpus's own, with Fiji's positions for the truth.
    fn microscope(corpus: &Path) -> Self {
        let (source, mut files, mut places) = (corpus.join("jigsaw/microscope"), Vec::new(), Vec::new());
        for line in std::fs::read_to_string(source.join("positions.tsv")).unwrap().lines().skip(1) {
            let fields: Vec<_> = line.split('\t').collect();
            files.push(source.join("tiles").join(fields[0]));
            let corner = [1, 2].map(|field| fields[field].parse::<f64>().unwrap().round() as u32);
            places.push(Place { cell: 0, corner, is_blank: false });
        }
        let shots = Shots { tiles: Vec::new(), board: ninefold::Size::new(4, 3), places };
        Self { files, shots, folder: tempfile::tempdir().unwrap() }
    }

    /// A BMP, so that neither side is timed on its compressor.
    fn picture(&self) -> PathBuf {
        self.folder.path().join("picture.bmp")
    }

    fn command(&self) -> Command {
        let mut command = ninefold("solve jigsaw --json -o", &self.picture());
        command.args(&self.files);
        command
    }

    fn is_within(&self, pixels: f64, corners: &[[f64; 2]]) -> bool {
        self.shots.errors(corners).iter().all(|&error| error <= pixels)
    }

    /// The seconds that the command takes, and where it has the tiles.
    fn ours(&self) -> (f64, Vec<[f64; 2]>) {
        let (seconds, line) = timed(|| output(self.command()));
        let report: Value = serde_json::from_str(&line).unwrap();
        let corner = |at: &Value| ["x", "y"].map(|axis| at[axis].as_f64().unwrap());
        (seconds, report["positions"].as_array().unwrap().iter().map(corner).collect())
    }

    /// The same for OpenCV, which is not charged for starting Python.
    fn theirs(&self, python: &str) -> (f64, Option<Vec<[f64; 2]>>) {
        let mut command = Command::new(python);
        command
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mosaic/stitcher.py"))
            .arg(self.picture())
            .args(&self.files);
        serde_json::from_str(&output(command)).expect("the script runs")
    }
}

pub fn opencv(report: &mut Report) {
    /// A tile within this many pixels of its place is at least in the right order.
    const IN_ORDER: f64 = 16.0;
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".into());
    if !Command::new(&python).args(["-c", "import cv2"]).output().is_ok_and(|run| run.status.success()) {
        return report
            .figure("OpenCV", "skipped: install opencv-python-headless, and name that Python in PYTHON");
    }
    let Some((photos, corpus)) = photos(report).zip(common::corpus()) else { return };
    let cut = |camera: Camera| photos.iter().map(|photo| Mosaic::saved(camera.shoot(photo, 1))).collect();
    let sets: [(_, Vec<_>); 3] = [
        ("microscope", vec![Mosaic::microscope(&corpus)]),
        ("photos, 128 px, overlap 24", cut(USUAL)),
        ("photos, 256 px, overlap 128", cut(Camera::usual(256, 128, 4))),
    ];
    for (name, mosaics) in sets {
        let (mut seconds, mut right) = ([0.0; 2], [0; 2]);
        for mosaic in &mosaics {
            let (ours, theirs) = (mosaic.ours(), mosaic.theirs(&python));
            for (side, (own, corners)) in [(ours.0, Some(ours.1)), theirs].into_iter().enumerate() {
                seconds[side] += own / mosaics.len() as f64;
                right[side] +=
                    usize::from(corners.is_some_and(|corners| mosaic.is_within(IN_ORDER, &corners)));
            }
        }
        report.beside(name, seconds[0], seconds[1], 10.0);
        let figure = format!("{} against {} of {}", right[0], right[1], mosaics.len());
        report.target("  right", &figure, "as often", right[0] >= right[1]);
    }
    let microscope = Mosaic::microscope(&corpus);
    let worst = microscope.shots.errors(&microscope.ours().1).into_iter().fold(0.0, f64::max);
    report.target("microscope, furthest from Fiji", &format!("{worst} px"), "3 px", worst <= NEAR);
}

pub fn large(report: &mut Report) {
    let mosaic = Mosaic::saved(Camera::usual(1024, 102, 8).shoot(&grain(9340, 9340, 1).into(), 1));
    let (seconds, corners) = mosaic.ours();
    let name = format!("{} tiles of a megapixel", mosaic.files.len());
    report.target(&name, &time(seconds), "all in position", mosaic.is_within(NEAR, &corners));
    report.memory("peak memory", &mosaic.command(), 1500.0);
}
