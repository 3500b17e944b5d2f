//! The accuracy, speed and memory of `solve jigsaw` on overlapping photographs. It exits with 1 if a target is missed.
//!
//! `benches/run mosaic [PART...]`, where a part is `photos`, `faults`, `opencv` or `large`. All but `large` need the
//! photos in `$NINEFOLD_CORPUS/jigsaw`.

#[path = "../../tests/suite/common/camera.rs"]
mod camera;
mod commands;
#[path = "../common/mod.rs"]
mod common;

use std::io::Cursor;
use std::process::ExitCode;

use image::{DynamicImage, ImageFormat};
use ninefold::jigsaw::{Options, Picture, Puzzle};

use camera::{Camera, corners, fluorescence, mesh};
use common::Report;

const USUAL: Camera = Camera::usual(128, 24, 4);
/// A tile is in its position within this many pixels.
const NEAR: f64 = 3.0;

fn main() -> ExitCode {
    common::run_sections(&[
        ("photos", standard),
        ("faults", faults),
        ("opencv", commands::opencv),
        ("large", commands::large),
    ])
}

/// The photos of the corpus, in the order of their names; `None`, with a remark, if there is no corpus.
fn photos(report: &Report) -> Option<Vec<DynamicImage>> {
    let Some(corpus) = common::corpus() else {
        report.figure("", "skipped: needs NINEFOLD_CORPUS");
        return None;
    };
    let files = std::fs::read_dir(corpus.join("jigsaw")).expect("the corpus has jigsaws");
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    Some(paths.iter().map(|path| image::open(path).unwrap().into_rgb8().into()).collect())
}

/// Prints how mosaics of these scenes come out, and gives the share that are in order.
fn trial(
    name: &str,
    camera: Camera,
    scenes: &[DynamicImage],
    seeds: u64,
    format: ImageFormat,
    report: &Report,
) -> f64 {
    let (mut right, mut false_claims, mut needless_doubts, mut errors) = (0, 0, 0, Vec::new());
    for (scene, seed) in
        scenes.iter().flat_map(|scene| std::iter::repeat_n(scene, seeds as usize)).zip(1000..)
    {
        let shots = camera.shoot(scene, seed);
        let saved = |tile: &DynamicImage| {
            let mut file = Cursor::new(Vec::new());
            tile.write_to(&mut file, format).unwrap();
            Picture::decode(file.get_ref()).unwrap()
        };
        let answer = Puzzle::new(shots.tiles.iter().map(saved).collect(), &Options::default())
            .unwrap()
            .solve()
            .unwrap();
        let is_right = shots.are_in_order(&answer);
        right += usize::from(is_right);
        false_claims += usize::from(!is_right && !answer.probably_wrong);
        needless_doubts += usize::from(is_right && answer.probably_wrong);
        errors.extend(shots.errors(&corners(&answer)));
    }
    let (all, near) = (scenes.len() * seeds as usize, errors.iter().filter(|&&error| error <= NEAR).count());
    let figure = format!(
        "{right} of {all} in order, {:.1}% of tiles within {NEAR} px; {false_claims} wrong but solved, {needless_doubts} right but doubtful",
        100.0 * near as f64 / errors.len() as f64
    );
    report.figure(name, &figure);
    right as f64 / all as f64
}

fn standard(report: &mut Report) {
    let Some(photos) = photos(report) else { return };
    let share = trial("128 px, overlap 24, jitter 4", USUAL, &photos, 10, ImageFormat::Png, report);
    report.target("entirely right", &format!("{:.1}%", 100.0 * share), "90%", share >= 0.9);
}

/// Other stages, cameras and scenes, to show where the method ends.
fn faults(report: &mut Report) {
    let Some(photos) = photos(report) else { return };
    let cameras = [
        ("overlap 6%", Camera::usual(128, 8, 1)),
        ("overlap 60%", Camera::usual(128, 77, 4)),
        ("last row and column moved back", Camera { covers_all: true, ..USUAL }),
        ("slant and backlash", Camera { slant: 2, backlash: 5, ..USUAL }),
        ("fixed pattern and dust", Camera { pattern: 0.02, dust: 8, ..USUAL }),
        ("64 px, overlap 14", Camera::usual(64, 14, 2)),
    ];
    for (name, camera) in cameras {
        trial(name, camera, &photos, 2, ImageFormat::Png, report);
    }
    trial("JPEG 75", USUAL, &photos, 2, ImageFormat::Jpeg, report);
    let rows: Vec<_> =
        photos.iter().map(|photo| photo.crop_imm(0, photo.height() / 2, photo.width(), 140)).collect();
    trial("a single row", USUAL, &rows, 2, ImageFormat::Png, report);
    let dark = Camera { noise: 1e-4, pattern: 5e-5, ..Camera::usual(256, 28, 4) };
    for cells in [10, 20, 40] {
        let scenes: Vec<_> = (0..12).map(|seed| fluorescence(1200, 1200, cells * 22, seed)).collect();
        trial(&format!("fluorescence, {cells} cells a tile"), dark, &scenes, 1, ImageFormat::Png, report);
    }
    let meshes: Vec<_> = (0..12).map(|seed| mesh(940, 940, 9 + 3 * seed, seed.into())).collect();
    trial("a mesh that repeats", Camera::usual(256, 40, 4), &meshes, 1, ImageFormat::Png, report);
}
