//! Boards of lights: plain grids, and Flip with its diagrams.

use serde_json::json;

use super::{assert_lies_at, both, drawn, guessed, pixels};
use crate::common::screens::{Cell, Color, Screen};
use crate::common::{run, run_args};

const BOARD: &str = "10001/01010/01010/00000/00000";
const DARK_AND_AMBER: [Color; 2] = [[50, 50, 60], [255, 200, 40]];
const CORNER: [f32; 2] = [30.0, 50.0];

fn window_for(board: &str, pitch: f32, ground: Color) -> Screen {
    let length = |cells: usize| (cells as f32 * pitch) as u32;
    Screen::window(length(board.find('/').unwrap()) + 170, length(board.split('/').count()) + 110, ground)
}

fn usual(board: &str, looks: &[Color]) -> Screen {
    let mut screen = window_for(board, 40.0, [225; 3]);
    screen.lights(board, CORNER, 40.0, Cell::Square(4.0), looks);
    screen
}

/// What `read` prints, in the form of `BOARD`.
#[track_caller]
fn read(flags: &str, file: &[u8]) -> String {
    run(&format!("read lights {flags}"), file).ok().trim().replace(' ', "").replace('\n', "/")
}

fn generated(size: &str, seed: usize) -> String {
    read("", run(&format!("generate lights --size {size} --seed {seed} -o -"), "").ok().as_bytes())
}

#[test]
fn grids_of_many_sizes_shapes_and_palettes_are_read() {
    let palettes = [
        ([225; 3], DARK_AND_AMBER),
        ([0; 3], [[36; 3], [70, 130, 200]]),
        ([120, 140, 120], [[0; 3], [255; 3]]),
        ([255; 3], [[200; 3], [240, 120, 0]]),
        ([20, 20, 70], [[20, 90, 20], [90, 240, 90]]),
    ];
    let cells = [Cell::Square(2.0), Cell::Square(6.0), Cell::Disc, Cell::Outlined([128, 100, 100])];
    let sizes = [
        ("3x3", 70.0),
        ("5x5", 43.0),
        ("7x4", 31.5),
        ("4x6", 36.0),
        ("12x12", 22.0),
        ("2x3", 55.0),
        ("9x9", 27.0),
    ];
    for case in 0..20 {
        let ((ground, looks), cell, (size, pitch)) = (palettes[case % 5], cells[case % 4], sizes[case % 7]);
        let board = generated(size, case);
        let mut screen = window_for(&board, pitch, ground);
        screen.lights(&board, [20.0 + 5.0 * case as f32, 45.0 + case as f32], pitch, cell, &looks);
        both(&screen).iter().for_each(|file| assert_eq!(read("", file), board, "case {case}"));
    }
}

#[test]
fn a_board_without_lines_is_read_and_a_sparse_one_with_its_size() {
    for (board, flags) in [("10110/01101/11000/00111/10010", ""), ("00000/00000/00110/00000", "--size 5x4")] {
        let mut screen = window_for(board, 40.0, [225; 3]);
        screen.lights(board, CORNER, 40.0, Cell::Square(0.0), &DARK_AND_AMBER);
        both(&screen).iter().for_each(|file| assert_eq!(read(flags, file), board));
        if !flags.is_empty() {
            run("solve lights", screen.png()).refused(&["--size"]);
        }
    }
}

#[test]
fn every_verb_takes_a_picture_and_shows_what_it_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.png");
    std::fs::write(&path, usual(BOARD, &DARK_AND_AMBER).png()).unwrap();
    let answer = run("solve lights", BOARD).ok();
    for verb in ["solve", "count", "read"] {
        let shot = run_args(&[verb, "lights", path.to_str().unwrap()], "");
        let shown = ["1 0 0 0 1\n", "dark gray (#32323c) as off", "--swap"];
        assert!(shown.iter().all(|part| shot.err.contains(part)) && !shot.err.contains("jigsaw"), "{shot:?}");
        assert_eq!(shot.ok(), run(&format!("{verb} lights"), BOARD).ok());
    }
    let check = |answer: &str| run_args(&["check", "lights", path.to_str().unwrap(), "-"], answer);
    assert!(check(&answer).err.contains("1 0 0 0 1\n"));
    assert_eq!((check(&answer).code, check(BOARD).code), (0, 1));

    let request = serde_json::json!({"verb": "solve", "kind": "lights", "files": [path]});
    let reply = run("batch", request.to_string()).json();
    assert_eq!(reply[0]["reports"][0]["presses"], run("solve lights --json", BOARD).json()[0]["presses"]);
}

#[test]
fn the_looks_can_be_given_other_states() {
    assert_eq!(read("--swap", &usual("100/011", &DARK_AND_AMBER).png()), "011/100");
    let looks = [[40; 3], [40, 90, 200], [255, 230, 60]];
    let three = usual("012/110/001", &looks).png();
    assert_eq!(read("--states 3", &three), "012/110/001");
    assert_eq!(read("--states 3 --looks 0,2,1", &three), "021/220/002");
    run("solve lights", &three).refused(&["row 1, column 3", "--states"]);
    run("solve lights --states 3 --looks 0,1,1", &three).refused(&["--looks"]);

    let two_of_three = usual("020/220/002", &looks).png();
    run("solve lights --states 3", &two_of_three).refused(&["2 looks", "--looks"]);
    assert_eq!(read("--states 3 --looks 0,2", &two_of_three), "020/220/002");
    run("solve lights --swap", BOARD).refused(&["--swap", "screenshot"]);
}

#[test]
fn a_board_of_one_look_is_read_if_it_is_lit_or_has_its_size() {
    assert_eq!(read("", &usual("111/111/111", &DARK_AND_AMBER).png()), "111/111/111");
    let dark = usual("000/000/000", &DARK_AND_AMBER).png();
    run("solve lights", &dark).refused(&["look alike", "--size 3x3"]);
    assert_eq!(read("--size 3", &dark), "000/000/000");
}

#[test]
fn what_is_in_doubt_is_refused_and_named() {
    let marred = |area, color| {
        let mut screen = usual(BOARD, &DARK_AND_AMBER);
        screen.rectangle(area, color);
        run("solve lights", screen.png())
    };
    marred([110.0, 90.0, 36.0, 36.0], [150, 125, 50]).refused(&["row 2, column 3"]);
    marred([110.0, 90.0, 16.0, 36.0], DARK_AND_AMBER[1]).refused(&["row 2, column 3"]);
    marred([110.0, 90.0, 36.0, 36.0], [225; 3]).refused(&["row 2, column 3"]);
    marred([202.0, 40.0, 40.0, 220.0], [255; 3]).refused(&["cut off", "right"]);
    run("solve lights --size 4", usual(BOARD, &DARK_AND_AMBER).png()).refused(&["5x5"]);

    let mut twins = Screen::window(420, 260, [225; 3]);
    twins.lights("100/011/010", CORNER, 40.0, Cell::Square(4.0), &DARK_AND_AMBER);
    twins.lights("110/001/010", [250.0, 70.0], 40.0, Cell::Square(4.0), &DARK_AND_AMBER);
    run("solve lights", twins.png()).refused(&["more than one board"]);
}

#[test]
fn a_cell_in_doubt_is_guessed_on_request_and_the_rest_is_read() {
    let clean = guessed("lights", &usual(BOARD, &DARK_AND_AMBER));
    assert_eq!(clean["screenshot"]["guessed"], json!([]));
    assert_eq!(clean["screenshot"]["size"], json!({"width": 370, "height": 310}));
    assert_lies_at(&clean["screenshot"]["board"], [28.0, 48.0, 200.0, 200.0]);
    let others = |report: &serde_json::Value| {
        let mut cells: Vec<_> = report["puzzle"].as_str().unwrap().matches(char::is_numeric).collect();
        cells.remove(7);
        cells.concat()
    };
    for (width, color) in [(36.0, [150, 125, 50]), (16.0, DARK_AND_AMBER[1]), (36.0, [225; 3])] {
        let mut screen = usual(BOARD, &DARK_AND_AMBER);
        screen.rectangle([110.0, 90.0, width, 36.0], color);
        let report = guessed("lights", &screen);
        assert_eq!(report["screenshot"]["guessed"], json!([{"row": 2, "column": 3}]), "{color:?}");
        assert_eq!(others(&report), others(&clean));
    }
}

#[test]
fn a_covered_cross_of_flip_is_guessed() {
    let mut screen = window_for(BOARD, 48.0, [225; 3]);
    screen.flip(BOARD, CORNER, 48.0, |a, b| (a / 5).abs_diff(b / 5) + (a % 5).abs_diff(b % 5) <= 1);
    screen.rectangle([140.0, 112.0, 14.0, 16.0], [0; 3]);
    run("read lights", screen.png()).refused(&["row 2, column 3"]);
    assert_eq!(guessed("lights", &screen)["screenshot"]["guessed"], json!([{"row": 2, "column": 3}]));
}

#[test]
fn only_a_few_cells_are_guessed_and_only_by_read() {
    let three_looks = usual("01201/12012/20120/01201/12012", &[[50, 50, 60], [200, 30, 30], [255, 200, 40]]);
    run("read lights --guess", three_looks.png()).refused(&["3 looks"]);
    run("read lights --guess", "010/111/010").refused(&["is for a screenshot"]);
    run("solve lights --guess", usual(BOARD, &DARK_AND_AMBER).png()).refused(&["--guess"]);
}

#[test]
fn a_pointer_a_highlight_a_button_in_line_and_a_banner_do_no_harm() {
    let mut screen = usual(BOARD, &DARK_AND_AMBER);
    screen.rectangle([84.0, 104.0, 7.0, 12.0], [255; 3]);
    screen.rectangle([110.0, 170.0, 36.0, 36.0], [70, 70, 80]);
    screen.rectangle([230.0, 50.0, 36.0, 36.0], [200, 30, 30]);
    assert_eq!(read("", &screen.png()), BOARD);
    let mut screen = usual(BOARD, &DARK_AND_AMBER);
    screen.rectangle([0.0, 32.0, 370.0, 42.0], [30; 3]);
    assert_eq!(read("", &screen.png()), BOARD);
}

fn hex(bits: impl Iterator<Item = bool>) -> String {
    let digit = |bits: &[bool]| (0..).zip(bits).map(|(at, &bit)| u32::from(bit) << (3 - at)).sum::<u32>();
    bits.collect::<Vec<_>>().chunks(4).map(|bits| format!("{:x}", digit(bits))).collect()
}

#[test]
fn flip_is_read_with_its_diagrams() {
    for (seed, (width, height, pitch)) in
        [(3, 3, 80.0), (5, 5, 48.0), (6, 4, 37.0), (2, 5, 65.0)].into_iter().enumerate()
    {
        let (board, cells) = (generated(&format!("{width}x{height}"), seed), width * height);
        let steps = |a: usize, b: usize| [(a % width).abs_diff(b % width), (a / width).abs_diff(b / width)];
        let random = |a, b| {
            a == b
                || (steps(a, b).iter().all(|&step| step < 2) && (a * a * 7 + b * 13 + a * b + seed) % 5 < 3)
        };
        let matrix = hex((0..cells * cells).map(|at| random(at / cells, at % cells)));
        let id =
            format!("{width}x{height}:{matrix},{}", hex(board.matches(['0', '1']).map(|cell| cell == "1")));

        let mut screen = window_for(&board, pitch, [230; 3]);
        screen.flip(&board, CORNER, pitch, random);
        both(&screen).iter().for_each(|file| assert_eq!(read("", file), id));
        screen.rectangle(
            [CORNER[0] + 1.3 * pitch, CORNER[1] + 0.4 * pitch, 0.2 * pitch, 0.2 * pitch],
            [150; 3],
        );
        run("solve lights", screen.png()).refused(&["diagram", "row 1, column 2"]);

        screen.flip(&board, CORNER, pitch, |a, b| steps(a, b).iter().sum::<usize>() < 2);
        both(&screen).iter().for_each(|file| assert_eq!(read("", file), board));
    }
}

#[test]
fn the_presses_are_drawn_onto_the_screenshot() {
    let screen = usual(BOARD, &DARK_AND_AMBER);
    let (before, after) = (pixels(&screen.png()), pixels(&drawn("lights", &screen, "answer.png")));
    assert_eq!(before.dimensions(), after.dimensions());
    let mut marked = [false; 25];
    for (x, y, _) in before.enumerate_pixels().filter(|&(x, y, pixel)| after.get_pixel(x, y) != pixel) {
        marked[((y - 50) / 40 * 5 + (x - 30) / 40) as usize] = true;
    }
    let presses: Vec<_> =
        run("solve lights", BOARD).ok().split_whitespace().map(|count| count == "1").collect();
    assert_eq!(marked[..], presses);

    let svg = String::from_utf8(drawn("lights", &screen, "answer.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let count = |name| document.descendants().filter(|node| node.has_tag_name(name)).count();
    assert_eq!(
        (count("image"), count("circle")),
        (1, 3 * presses.iter().filter(|&&is_pressed| is_pressed).count())
    );
}
