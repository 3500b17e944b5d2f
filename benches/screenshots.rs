//! The time from a full-HD screenshot to its answer: `cargo bench --bench screenshots`.

mod common;
#[allow(dead_code)]
#[path = "../tests/suite/common/screens.rs"]
mod screens;

use std::path::Path;

use common::{Report, file_of, ninefold, output, timed_in_turns};
use screens::{Cell, Screen, Theme, passed_on};

const MOST_SECONDS: f64 = 0.5;

/// A window with a column of text, which gives the search for cells and digits much to turn down.
fn desktop() -> Screen {
    let mut screen = Screen::window(1920, 1080, [240; 3]);
    for line in 0..55_u64 {
        let words =
            format!("{} lines of text stand beside the game, and {} more below", 7919 * line, line.pow(4));
        screen.text(&words, [1660.0, 50.0 + 18.0 * line as f32], 14.0, [20; 3]);
    }
    screen
}

fn generated(kind_and_flags: &str) -> String {
    output(ninefold(&format!("generate {kind_and_flags} --seed 1 -o"), Path::new("-")))
}

fn measure(report: &mut Report, name: &str, kind: &str, screen: &Screen, truth: &str) {
    let answer = output(ninefold(&format!("solve {kind}"), &file_of(truth)));
    for (form, bytes) in [("PNG", screen.png()), ("scaled JPEG", passed_on(&screen.png()))] {
        let file = file_of("");
        std::fs::write(&file, bytes).unwrap();
        let solve = || ninefold(&format!("solve {kind}"), &file);
        assert!(!answer.is_empty() && output(solve()) == answer, "{name} is misread");
        report.within(&format!("{name}, {form}"), timed_in_turns([solve()])[0], MOST_SECONDS);
    }
}

fn lights(report: &mut Report) {
    for (side, pitch) in [(5, 180.0), (15, 64.0)] {
        let board = generated(&format!("lights --size {side}")).trim().replace(' ', "").replace('\n', "/");
        let (mut plain, mut flip) = (desktop(), desktop());
        plain.lights(&board, [200.0, 60.0], pitch, Cell::Square(6.0), &[[40; 3], [70, 130, 200]]);
        measure(report, &format!("plain {side}x{side}"), "lights", &plain, &board);
        let is_cross = |a: usize, b: usize| (a % side).abs_diff(b % side) + (a / side).abs_diff(b / side) < 2;
        flip.flip(&board, [200.0, 60.0], pitch, is_cross);
        measure(report, &format!("Flip {side}x{side}"), "lights", &flip, &board);
    }
}

fn tetravex(report: &mut Report) {
    for (side, pitch) in [(3, 200.0), (6, 108.0)] {
        let (text, mut screen) = (generated(&format!("tetravex --size {side} --colors 10")), desktop());
        let places: Vec<_> = std::iter::repeat_n("-", side * side).chain(text.lines().skip(1)).collect();
        screen.tetravex(&places, [30.0, 200.0], pitch, Theme::Wedges);
        measure(report, &format!("TetraVex {side}x{side}"), "tetravex", &screen, &text);
    }
}

fn main() -> std::process::ExitCode {
    common::run_sections(&[("lights", lights), ("tetravex", tetravex)])
}
