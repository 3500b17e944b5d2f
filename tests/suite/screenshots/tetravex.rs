//! Games of TetraVex, in a font that the reader's strokes were not drawn from.

use serde_json::json;

use super::{assert_lies_at, both, drawn, guessed, pixels};
use crate::common::run;
use crate::common::screens::{Screen, Theme};

const TILES: [&str; 9] = ["6513", "7908", "7709", "4671", "1177", "5217", "1556", "9045", "8510"];
const CORNER: [f32; 2] = [30.0, 55.0];

/// The tiles in the tray, but for those that `moves` takes from a place there to a cell of the board.
fn game(tiles: &[&str], moves: &[(usize, usize)], pitch: f32, theme: Theme) -> Screen {
    let mut places = [vec!["-"; tiles.len()], tiles.to_vec()].concat();
    moves.iter().for_each(|&(from, to)| places.swap(tiles.len() + from, to));
    let side = tiles.len().isqrt() as f32 * pitch;
    let ground = if moves.len().is_multiple_of(2) { [245; 3] } else { [50; 3] };
    let mut screen = Screen::window((2.0 * side + pitch) as u32 + 40, side as u32 + 120, ground);
    screen.tetravex(&places, CORNER, pitch, theme);
    screen
}

#[track_caller]
fn read(file: &[u8]) -> Vec<String> {
    run("read tetravex", file).ok().lines().skip(1).map(String::from).collect()
}

#[test]
fn every_size_and_theme_is_read_at_the_start_and_in_mid_game() {
    let themes = [Theme::Wedges, Theme::ColoredDigits, Theme::Monochrome];
    for (case, (side, pitch)) in
        [(2, 120.0), (3, 85.0), (4, 80.0), (5, 70.0), (2, 91.0), (3, 100.0), (6, 72.0)]
            .into_iter()
            .enumerate()
    {
        let text = run(&format!("generate tetravex --size {side} --colors 10 --seed {case} -o -"), "").ok();
        let tiles: Vec<_> = text.lines().skip(1).collect();
        // The first tiles leave the tray, up to whole rows of it, and keep their order on the board.
        let moves: Vec<_> = (0..(case * case) % tiles.len()).map(|tile| (tile, tile + 1)).collect();
        for file in both(&game(&tiles, &moves, pitch, themes[case % 3])) {
            assert_eq!(read(&file), tiles, "case {case}");
        }
    }
}

#[test]
fn tiles_on_the_board_take_the_numbers_of_the_gaps_and_are_not_pinned() {
    let solved = run("solve tetravex", game(&TILES, &[(1, 8), (5, 0)], 80.0, Theme::Wedges).png());
    assert!(["6513 5217 7709\n", "1,1=2 3,3=6"].iter().all(|part| solved.err.contains(part)), "{solved:?}");
    assert!(!solved.err.contains("jigsaw"));
    assert_eq!(solved.ok(), "189547632\n");
}

#[test]
fn a_picture_of_the_tray_alone_is_read() {
    let mut screen = Screen::blank(250, 250, [245; 3]);
    screen.tetravex(&[["-"; 9], TILES].concat(), [5.0 - 3.5 * 80.0, 5.0], 80.0, Theme::Wedges);
    assert_eq!(read(&screen.png()), TILES);
}

#[test]
fn what_is_in_doubt_is_refused_and_named() {
    let marred = |area| {
        let mut screen = game(&TILES, &[], 80.0, Theme::Wedges);
        screen.rectangle(area, [128; 3]);
        run("solve tetravex", screen.png())
    };
    marred([480.0, 150.0, 50.0, 50.0]).refused(&["row 2, column 3 of the tray"]);
    marred([425.0, 144.0, 14.0, 12.0]).refused(&["top digit", "row 2, column 2 of the tray"]);
    run("solve tetravex --size 4", game(&TILES, &[], 80.0, Theme::Wedges).png()).refused(&["3x3"]);
    run("solve lights", game(&TILES, &[(0, 4)], 80.0, Theme::Wedges).png()).refused(&[]);
}

#[test]
fn a_digit_or_a_tile_in_doubt_is_guessed_on_request() {
    let mut screen = game(&TILES, &[(1, 8), (2, 0)], 80.0, Theme::Wedges);
    screen.rectangle([480.0, 150.0, 50.0, 50.0], [128; 3]);
    screen.rectangle([425.0, 144.0, 14.0, 12.0], [128; 3]);
    let report = guessed("tetravex", &screen);
    let (shot, text) = (&report["screenshot"], report["puzzle"].as_str().unwrap());
    let sides = [(5, "top"), (6, "top"), (6, "right"), (6, "bottom"), (6, "left")];
    assert_eq!(shot["guessed"], json!(sides.map(|(tile, side)| json!({"tile": tile, "side": side}))));
    let tiles: Vec<_> = text.lines().skip(1).collect();
    assert_eq!(
        (&tiles[..4], &tiles[4][1..], &tiles[6..]),
        (&["6513", "7709", "7908", "4671"][..], "177", &TILES[6..])
    );
    assert_lies_at(&shot["board"], [30.0, 55.0, 240.0, 240.0]);
    assert_lies_at(&shot["tray"], [310.0, 55.0, 240.0, 240.0]);
    assert_eq!(shot["tiles"][2], json!({"row": 3, "column": 3, "on_board": true}));
    assert_eq!(shot["tiles"][3], json!({"row": 2, "column": 1, "on_board": false}));
}

#[test]
fn the_places_are_drawn_onto_the_screenshot() {
    let screen = game(&TILES, &[], 80.0, Theme::Wedges);
    let svg = String::from_utf8(drawn("tetravex", &screen, "answer.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let mut labels = ["?"; 18];
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        let [x, y] = [("x", CORNER[0]), ("y", CORNER[1])]
            .map(|(name, start)| (text.attribute(name).unwrap().parse::<f32>().unwrap() - start) / 80.0);
        labels[3 * y as usize + if x < 3.0 { x as usize } else { 9 + (x - 3.5) as usize }] =
            text.text().unwrap();
    }
    assert_eq!(labels.concat(), "189547236123456789");

    let (before, after) = (pixels(&screen.png()), pixels(&drawn("tetravex", &screen, "answer.png")));
    assert_eq!((before.dimensions(), before.get_pixel(5, 5)), (after.dimensions(), after.get_pixel(5, 5)));
    assert_ne!(before.get_pixel(56, 95), after.get_pixel(56, 95));
}
