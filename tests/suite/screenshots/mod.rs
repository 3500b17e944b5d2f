//! Puzzles from screenshots, which the tests draw.

mod lights;
mod tetravex;

use image::RgbImage;

use crate::common::screens::{Screen, passed_on};
use crate::common::{run, run_args};

/// The picture as it was taken, and as a chat program passes it on.
fn both(screen: &Screen) -> [Vec<u8>; 2] {
    let png = screen.png();
    [passed_on(&png), png]
}

/// The file that `solve KIND -o NAME` draws.
fn drawn(kind: &str, screen: &Screen, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    run_args(&["solve", kind, "-o", path.to_str().unwrap()], screen.png()).ok();
    std::fs::read(path).unwrap()
}

/// The report of `read KIND --guess`.
fn guessed(kind: &str, screen: &Screen) -> serde_json::Value {
    let read = run(&format!("read {kind} --guess --json"), screen.png());
    let is_noted = read.err.contains("these are guesses");
    let report: serde_json::Value = serde_json::from_str(&read.ok()).unwrap();
    assert_eq!(is_noted, report["screenshot"]["guessed"] != serde_json::json!([]));
    report
}

#[track_caller]
fn assert_lies_at(grid: &serde_json::Value, area: [f64; 4]) {
    let found = ["x", "y", "width", "height"].map(|name| grid[name].as_f64().unwrap());
    assert!(found.iter().zip(area).all(|(found, due)| (found - due).abs() <= 2.0), "{grid}");
}

fn pixels(file: &[u8]) -> RgbImage {
    image::load_from_memory(file).unwrap().into_rgb8()
}

#[test]
fn a_picture_without_a_puzzle_is_refused() {
    let mut page = Screen::blank(420, 300, [255; 3]);
    for line in 0..16 {
        let words = format!("{} sheep and {} goats, {}", 7919 * line, 31 * line * line, 104_729 * (line + 3));
        page.text(&words, [210.0, 12.0 + 18.0 * line as f32], 14.0, [0; 3]);
    }
    let mut keypad = Screen::window(300, 340, [40; 3]);
    let mut stripes = Screen::blank(300, 200, [255; 3]);
    let mut heap = Screen::blank(300, 200, [255; 3]);
    for at in 0..16_u8 {
        let (x, y) = (30.0 + 60.0 * f32::from(at % 4), 50.0 + 60.0 * f32::from(at / 4));
        keypad.rectangle([x, y, 54.0, 54.0], if at % 4 == 3 { [250, 160, 30] } else { [220; 3] });
        keypad.text(&at.to_string(), [x + 27.0, y + 27.0], 26.0, [0; 3]);
        stripes.rectangle([20.0 * f32::from(at), 0.0, 10.0, 200.0], [0; 3]);
        let scattered = |step: u8| at.wrapping_mul(step);
        heap.rectangle(
            [scattered(97), scattered(59) / 2, scattered(37) / 3, 40].map(f32::from),
            [83, 151, 29].map(scattered),
        );
    }
    let bare =
        [Screen::window(320, 240, [230; 3]), Screen::blank(1, 1, [0; 3]), Screen::blank(2, 300, [9; 3])];
    for screen in [page, keypad, stripes, heap].iter().chain(&bare) {
        run("solve lights", screen.png()).refused(&[]);
        run("solve tetravex", screen.png()).refused(&["no TetraVex tiles"]);
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let png = Screen::window(320, 240, [230; 3]).png();
    for kind in ["lights", "tetravex"] {
        run(&format!("solve {kind}"), &png[..png.len() / 2]).refused(&["damaged"]);
    }
}
