//! Guesses what kind of puzzle a file holds, from the shape of its first lines.
//!
//! The readers can't be asked: they need a whole file and the right options, and some take almost any grid.
//! The tests here are loose about counts, so that a file with a slip in it still looks like its own kind.

mod shape;

use self::shape::{Cells, Lead, Shape};
use super::dials::has_button_lines;
use super::lights::is_game_id;
use super::rubiks_clock::is_scramble;
use super::tetravex::is_gnome_save;
use super::tiles::header::Header;
use super::tiles::link::has_link;
use super::tiles::square;
use crate::text::{Line, Source, Syntax, decode, is_image, parse_number, read_pasted};

/// Only this much of a file is looked at. The command guesses at every file, and a judge's must not wait for it.
const SAMPLE_BYTES: usize = 8192;
const SAMPLE_LINES: usize = 80;
/// Headers, keys and labels are looked for in fewer still.
const OPENING_LINES: usize = 12;

/// The kinds whose files look like this one, by their names on the command line. Usually there is one;
/// there are none if the file looks like nothing known. Only its start is read.
///
/// ```
/// assert_eq!(ninefold::guess_kinds(b"9 9 12\n6 6 6\n6 3 6\n"), ["clocks"]);
/// assert_eq!(ninefold::guess_kinds("6513\n7908\n7709\n".repeat(3).as_bytes()), ["tetravex", "edges"]);
/// assert!(ninefold::guess_kinds(b"Dear reader").is_empty());
/// ```
///
/// Later releases may guess differently.
pub fn guess_kinds(file: &[u8]) -> Vec<&'static str> {
    if is_image(file) {
        return vec!["jigsaw"];
    }
    let is_cut = file.len() > SAMPLE_BYTES;
    // The cut may fall inside a character.
    let ends = (0..=4).map(|less| if is_cut { SAMPLE_BYTES - less } else { file.len() });
    let Some(text) = { ends }.find_map(|end| decode(&file[..end]).ok()) else { return Vec::new() };
    guess(&text, is_cut)
}

/// As [`guess_kinds`], for text that needs no decoding. A program that calls only this one links no decoder.
pub fn guess_kinds_of_text(text: &str) -> Vec<&'static str> {
    let end = (0..=SAMPLE_BYTES).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0);
    guess(&text[..end], end < text.len())
}

fn guess(text: &str, is_cut: bool) -> Vec<&'static str> {
    if is_gnome_save(text) {
        return vec!["tetravex"];
    }
    if text.lines().next().is_some_and(|line| has_link(line) && !line.starts_with('#')) {
        return vec!["edges"];
    }
    let last_break = text.match_indices('\n').nth(SAMPLE_LINES).map(|(at, _)| at);
    let is_cut = is_cut || last_break.is_some_and(|at| !text[at..].trim().is_empty());
    let whole_lines = last_break.or_else(|| text.rfind('\n')).filter(|_| is_cut).unwrap_or(text.len());
    let Ok(text) = read_pasted(&text[..whole_lines], |tidy| Ok(tidy.to_owned())) else { return Vec::new() };
    if has_numbers_under_sides(&text) {
        return vec!["tetravex", "edges"];
    }
    if let Some(kind) = by_keywords(&text) {
        return vec![kind];
    }
    let Some(shape) = Shape::of(&text, is_cut) else { return Vec::new() };
    TESTS.iter().filter(|(_, fits)| fits(&shape)).map(|&(kind, _)| kind).collect()
}

fn has_numbers_under_sides(text: &str) -> bool {
    let lines = Source::new(text, Syntax::NUMBERS).lines().take(OPENING_LINES);
    let mut rows = lines.skip_while(|&line| !matches!(Header::of(line), Ok(Some(_))));
    rows.any(|line| line.words().count() >= 4 && line.words().all(|word| parse_number(word).is_some()))
}

fn by_keywords(text: &str) -> Option<&'static str> {
    let is_key = |line: Line| {
        let key = line.text().split_once('=').map(|(key, _)| key.trim());
        matches!(key, Some("positions" | "start" | "dials")) || line.trimmed() == Some("[moves]")
    };
    let is_label = |line: Line| line.is_heading() && line.text().starts_with("Tile ");
    let lines = Source::new(text, Syntax::WORDS).lines().take(OPENING_LINES);
    if lines.clone().any(is_key) || has_button_lines(text) {
        Some("dials")
    } else if is_game_id(text) {
        Some("lights")
    } else if lines.clone().any(is_label) {
        Some("photos")
    } else {
        { lines }.any(is_scramble).then_some("rubiks-clock")
    }
}

type Test = fn(&Shape) -> bool;

const TESTS: [(&str, Test); 6] = [
    ("clocks", fits_clocks),
    ("lights", fits_lights),
    ("rubiks-clock", fits_rubiks_clock),
    ("tetravex", fits_tetravex),
    ("edges", fits_edges),
    ("photos", fits_photos),
];

fn are_hours(shape: &Shape) -> bool {
    shape.cells == Cells::Numbers
        && matches!(shape.width, 3 | 9)
        && shape.are_mostly(|cell| matches!(cell, 3 | 6 | 9 | 12))
}

fn fits_clocks(shape: &Shape) -> bool {
    let has_grids = shape.width == 9 || (shape.width == 3 && (shape.is_cut || shape.rows.is_multiple_of(3)));
    are_hours(shape) || (shape.cells == Cells::Numbers && has_grids && shape.highest() <= 3)
}

fn fits_lights(shape: &Shape) -> bool {
    let is_squarish = shape.width.abs_diff(shape.rows) <= 2 || (shape.is_cut && shape.width > 14);
    let states = if shape.width > 3 { 10 } else { 4 };
    let has_states = match shape.cells {
        Cells::Marks => true,
        Cells::Numbers | Cells::Digits => shape.highest() <= 1 || (is_squarish && shape.highest() < states),
        _ => false,
    };
    has_states && !shape.has_square_blocks && (shape.highest() <= 3 || !are_hours(shape))
}

fn fits_rubiks_clock(shape: &Shape) -> bool {
    shape.cells == Cells::Numbers && shape.width == 14 && shape.highest() <= 12 && !shape.has_square_blocks
}

/// Four numbers a line besides any label, and not set apart as photos are.
fn has_numbered_tiles(shape: &Shape) -> bool {
    let is_photos = shape.has_square_blocks && shape.lead == Lead::Nothing;
    let has_four = shape.width == 4 || (shape.width == 5 && shape.is_numbered());
    has_four && matches!(shape.cells, Cells::Numbers | Cells::Digits) && !is_photos
}

fn fits_tetravex(shape: &Shape) -> bool {
    // Under a size line, only a square with no frame of zeros is as likely TetraVex as edge matching.
    let is_unframed =
        square(shape.rows).is_some_and(|size| !shape.is_cut && shape.zeros() != size.perimeter());
    has_numbered_tiles(shape) && (shape.lead != Lead::Size || is_unframed)
}

fn fits_edges(shape: &Shape) -> bool {
    let counts_cases = matches!(shape.lead, Lead::Count(count) if ![count, count.saturating_mul(count)].contains(&shape.rows));
    let has_named_tiles = match shape.cells {
        Cells::Names => matches!(shape.width, 4 | 5),
        Cells::Letters => shape.width == 4 && !shape.has_square_blocks,
        _ => false,
    };
    has_named_tiles || (has_numbered_tiles(shape) && !counts_cases)
}

fn fits_photos(shape: &Shape) -> bool {
    let photos = shape.rows / shape.width;
    let makes_squares =
        shape.rows.is_multiple_of(shape.width) && photos > 1 && (shape.width > 5 || square(photos).is_some());
    let is_counted = shape.is_cut || [Lead::Nothing, Lead::Count(photos)].contains(&shape.lead);
    let is_long = shape.is_cut && shape.lead == Lead::Nothing;
    shape.cells != Cells::Names
        && !are_hours(shape)
        && is_counted
        && (shape.has_square_blocks || makes_squares || is_long)
}
