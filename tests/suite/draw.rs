//! Pictures and terminal drawings, through the command and the library.

use std::fs;

use crate::common::{Run, run, run_args};
use ninefold::draw::{Colors, Draw};
use ninefold::jigsaw::Picture;
use ninefold::{Size, Solvable, clocks, dials, edges, lights, tetravex};
use unicode_width::UnicodeWidthStr;

const SAMPLES: [&str; 10] = [
    "clocks puzzles/clocks.txt",
    "lights puzzles/lights.txt",
    "dials puzzles/hexagon.toml",
    "rubiks-clock puzzles/rubiks-clock.txt",
    "tetravex puzzles/tetravex.txt",
    "edges puzzles/animals.csv",
    "edges puzzles/framed.txt",
    "photos puzzles/photos.txt",
    "photos puzzles/photos.txt --layout",
    "jigsaw puzzles/jigsaw.png --rotate",
];
const CONTEST: &str = "6513 7908 7709 4671 1177 5217 1556 9045 8510";
const ODD_NAMES: &str = r#"
    dials = ["<b>&'", "é\u202e", "時計"]
    positions = 3
    start = [1, 1, 1]
    [moves]
    "</text>" = ["<b>&'", "é\u202e", "時計"]
"#;

/// Runs `ninefold ARGS -o NAME` in an empty folder, and returns the file, which must be alone there.
fn picture(args: &str, input: &str, name: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let args: Vec<_> = args.split_whitespace().chain(["-o", path.to_str().unwrap()]).collect();
    let (run, file) = (run_args(&args, input), fs::read(&path).ok());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), usize::from(file.is_some()));
    (run, file)
}

/// The texts of an SVG, which must be well formed.
fn texts(svg: impl AsRef<[u8]>) -> Vec<String> {
    let document = roxmltree::Document::parse(str::from_utf8(svg.as_ref()).unwrap()).unwrap();
    assert_eq!(document.root_element().tag_name().namespace(), Some("http://www.w3.org/2000/svg"));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn show(args: &str, settings: &[(&str, &str)]) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"));
    for name in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE", "COLORTERM"] {
        command.env_remove(name);
    }
    command.args(args.split_whitespace()).arg("--show").envs(settings.iter().copied());
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn solved<P: Draw>(puzzle: &P) -> ninefold::draw::Drawing {
    puzzle.draw_outcome(&puzzle.solve()).unwrap()
}

#[test]
fn every_kind_makes_both_pictures() {
    for sample in SAMPLES {
        let (run, svg) = picture(&format!("solve {sample}"), "", "x.SVG");
        let is_jigsaw = sample.starts_with("jigsaw");
        assert_eq!(run.ok().is_empty(), !is_jigsaw);
        assert_eq!(texts(svg.unwrap()).len() > 25, !is_jigsaw, "{sample}");
        let png = picture(&format!("solve {sample}"), "", "x.png").1.unwrap();
        assert!(Picture::decode(&png).unwrap().size().width > 200, "{sample}");
    }
}

#[test]
fn drawings_keep_within_the_columns() {
    for sample in SAMPLES {
        for columns in [7, 24, 50, 132] {
            let text = show(&format!("solve {sample}"), &[("COLUMNS", &columns.to_string())]);
            let widest = text.lines().map(str::width).max().unwrap();
            assert!((5..=columns).contains(&widest), "{sample} in {columns}:\n{text}");
        }
    }
}

#[test]
fn a_narrow_terminal_loses_no_tile() {
    let text = show("solve edges puzzles/framed.txt", &[("COLUMNS", "30")]);
    for cell in run("solve edges puzzles/framed.txt", "").ok().split_whitespace() {
        assert_eq!(text.split_whitespace().filter(|&word| word == cell).count(), 1, "{cell} in\n{text}");
    }
}

#[test]
fn colors_need_a_terminal_or_force_and_yield_to_no_color() {
    for sample in [SAMPLES[4], SAMPLES[9]] {
        let show = |settings: &[_]| show(&format!("solve {sample}"), settings);
        let (plain, force) = (show(&[]), ("CLICOLOR_FORCE", "1"));
        assert!(!plain.contains('\x1b'));
        assert!(show(&[force]).contains("48;5;"));
        assert!(show(&[force, ("COLORTERM", "truecolor")]).contains("48;2;"));
        assert_eq!(show(&[force, ("NO_COLOR", "1")]), plain);
    }
}

#[test]
fn a_board_has_its_tiles_in_the_order_of_the_answer_and_a_sheet_in_that_of_the_file() {
    let puzzle: tetravex::Puzzle = CONTEST.parse().unwrap();
    let labels = |svg: String| texts(svg).into_iter().filter(|text| text.len() == 1).collect::<String>();
    let tiles: Vec<_> = CONTEST.split(' ').collect();
    let expected = |order: [usize; 9]| order.map(|number| format!("{}{number}", tiles[number - 1])).concat();
    assert_eq!(labels(solved(&puzzle).to_svg()), expected([1, 8, 9, 5, 4, 7, 2, 3, 6]));
    let sheet = puzzle.draw().unwrap().to_svg();
    assert!(sheet.contains(r#"width="186mm" height="250mm""#) && sheet.contains("stroke-dasharray"));
    assert_eq!(labels(sheet), expected([1, 2, 3, 4, 5, 6, 7, 8, 9]));
}

#[test]
fn a_turned_tile_is_drawn_turned() {
    let puzzle = edges::Puzzle::new(Size::new(1, 1), &[[5, 6, 7, 8]], None).unwrap();
    let layout =
        edges::Puzzle::read_answers(std::slice::from_ref(&puzzle), "1/1").unwrap().remove(0).unwrap();
    let labels = texts(puzzle.draw_answer(&layout).unwrap().to_svg());
    assert!(labels.ends_with(&["8", "5", "6", "7", "1", "90°"].map(String::from)), "{labels:?}");
}

#[test]
fn steps_presses_pins_and_seams_are_marked() {
    let wide = [("COLUMNS", "200")];
    let clocks = show("solve clocks puzzles/clocks.txt", &wide);
    // Moves 4, 5, 8 and 9 turn 3, 5, 3 and 4 clocks.
    assert_eq!(clocks.matches('[').count(), 15);
    assert!(clocks.lines().any(|line| line.ends_with("↑ 12 [↑ 12][↑ 12]")), "{clocks}");
    assert_eq!(show("solve lights puzzles/lights.txt", &wide).matches('(').count(), 5);
    assert!(run("solve lights --states 3 --show", "1 1 0").ok().contains("(1)×2"));
    // One pin is up in front, so the other three are up behind.
    assert_eq!(run("solve rubiks-clock --show", "UR1+").ok().matches('●').count(), 4);
    assert_eq!(show("solve photos puzzles/photos.txt", &wide).matches('┼').count(), 16);
}

#[test]
fn names_are_escaped_and_wide_ones_are_measured() {
    let puzzle: dials::Puzzle = ODD_NAMES.parse().unwrap();
    let drawing = solved(&puzzle);
    let labels = texts(drawing.to_svg());
    for name in ["<b>&'", "é\u{fffd}", "時計", "Step 1: </text>\u{a0}×2"] {
        assert!(labels.iter().any(|label| label == name), "{name} in {labels:?}");
    }
    for width in 2..60 {
        let text = drawing.to_terminal(width, Colors::None).unwrap();
        assert!(!text.contains('\u{202e}') && text.contains('計'));
        assert!(text.lines().all(|line| line.width() <= width), "{width}:\n{text}");
    }
}

#[test]
fn control_characters_in_a_name_are_replaced() {
    let tile = "a,c\u{9b}d,e,f";
    let text = run("solve edges --show", tile).ok();
    assert!(text.contains("c\u{fffd}d") && !text.contains('\u{9b}'), "{text:?}");
    let refusal = run("solve edges --show", "a\x1b[2Jb,c,e,f");
    assert!(refusal.code == 2 && !refusal.err.contains('\x1b'), "{refusal:?}");
    assert!(texts(picture("solve edges", tile, "x.svg").1.unwrap()).concat().contains("c\u{fffd}d"));
}

#[test]
fn png_text_tells_names_apart_even_outside_the_font() {
    let png = |name: &str| {
        let text = format!("dials = ['{name}']\npositions = 2\nstart = [0]\n[moves]\na = ['{name}']");
        Picture::decode(&solved(&text.parse::<dials::Puzzle>().unwrap()).to_png().unwrap()).unwrap()
    };
    let pictures: std::collections::HashSet<_> = ["e", "é", "ж", "時", "計"].map(png).into();
    assert_eq!(pictures.len(), 5);
}

#[test]
fn names_that_do_not_fit_an_edge_go_in_a_key() {
    let text = run("solve edges --show", "星,a-name-that-goes-on,星,星").ok();
    assert!(text.contains("1 = 星, 2 = a-name-that-goes-on"), "{text}");
}

#[test]
fn cases_share_a_picture_and_one_with_no_solution_says_so() {
    let cases = format!("2\n{}{}", "0000\n".repeat(9), "1234\n".repeat(9));
    let (run, svg) = picture("solve tetravex", &cases, "x.svg");
    let labels = texts(svg.unwrap());
    assert_eq!(run.code, 1);
    for label in ["TetraVex, case 1", "TetraVex, case 2", "no solution"] {
        assert_eq!(labels.iter().filter(|&own| own == label).count(), 1, "{labels:?}");
    }
}

#[test]
fn all_draws_each_solution() {
    let tiles = "0010 1000 0020 2000";
    let listed = run("solve tetravex --all", tiles).ok().lines().count();
    let labels = texts(picture("solve tetravex --all", tiles, "x.svg").1.unwrap());
    assert!(listed > 1);
    assert_eq!(labels.iter().filter(|label| label.contains(", solution ")).count(), listed);
    assert_eq!(run("solve tetravex --all --show", tiles).ok().matches(", solution ").count(), listed);
}

#[test]
fn a_search_that_found_nothing_writes_no_picture() {
    let (run, file) = picture("solve tetravex puzzles/tetravex-7x7.txt --time-limit 0", "", "x.png");
    assert_eq!((run.code, file), (3, None));
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_no_file() {
    let (many, huge) = ("3 6 9 3 6 9 3 6 9\n".repeat(101), ("0".repeat(1100) + "\n").repeat(1100));
    for (args, input, cause) in [
        ("solve clocks", &many[..], "too many for one picture"),
        ("solve edges puzzles/macmahon.txt --size 6x4 --all", "", "too many for one picture"),
        ("solve lights", &huge, "too much to draw"),
        ("solve tetravex --json", CONTEST, "writes text"),
        ("solve tetravex --yes-no", CONTEST, "writes text"),
        ("count tetravex", CONTEST, "writes text"),
    ] {
        let (run, file) = picture(args, input, "x.svg");
        run.refused(&[cause]);
        assert_eq!(file, None);
    }
    for args in [
        "solve tetravex --json",
        "solve --json tetravex",
        "solve tetravex --yes-no",
        "solve jigsaw --json",
        "count tetravex",
    ] {
        run(&format!("{args} --show"), CONTEST).refused(&["--show"]);
    }
}

#[test]
fn a_million_lights_make_a_picture_but_no_terminal_drawing() {
    let cells = (0..1_000_000u64).map(|cell| (cell * cell / 7919 % 2) as u8).collect();
    let drawing =
        lights::Puzzle::new(Size::new(1000, 1000), cells, &Default::default()).unwrap().draw().unwrap();
    let svg = drawing.to_svg();
    assert!(svg.len() < 8 << 20 && texts(svg)[0] == "Lights");
    assert!(drawing.to_terminal(80, Colors::None).unwrap_err().to_string().contains("too much"));
}

#[test]
fn thousands_of_moves_share_steps() {
    let moves = [("a", vec![1]), ("b", vec![2])];
    let puzzle = dials::Puzzle::new(vec![12], vec![0], dials::Target::Equal, moves).unwrap();
    let labels = texts(puzzle.draw_answer(&dials::Answer::new(["a", "b"].repeat(5000))).unwrap().to_svg());
    let steps: Vec<_> = labels.iter().filter(|label| label.starts_with("Step ")).collect();
    assert!(steps.len() < 50 && steps.last().unwrap().ends_with("to 10000"), "{steps:?}");
}

#[test]
fn an_answer_to_another_puzzle_is_an_error() {
    let tiles: tetravex::Puzzle = CONTEST.parse().unwrap();
    for numbers in [vec![1, 2], vec![0; 9], vec![10; 9]] {
        assert!(tiles.draw_answer(&tetravex::Answer::new(numbers)).is_err());
    }
    assert!(clocks::Puzzle::from_quarters([0; 9]).draw_answer(&clocks::Answer::new(vec![10])).is_err());
    assert!("##".parse::<lights::Puzzle>().unwrap().draw_answer(&lights::Answer::new(1, vec![1])).is_err());
}

#[test]
fn generate_draws_the_puzzle_and_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    let answer = folder.path().join("answer.svg");
    for kind in ["clocks", "lights", "dials", "rubiks-clock", "tetravex", "edges", "photos"] {
        let make = format!("generate {kind} --seed 5");
        let (made, puzzle) = picture(&format!("{make} --answer {}", answer.display()), "", "x.svg");
        assert_eq!(made.ok(), "");
        let solved = picture(&format!("solve {kind}"), &run(&make, "").ok(), "x.svg").1.unwrap();
        let (puzzle, answer) = (texts(puzzle.unwrap()), texts(fs::read(&answer).unwrap()));
        assert_eq!(answer[..2], texts(solved)[..2], "{kind}");
        assert_ne!(puzzle, answer);
        assert_eq!(run(&format!("{make} --show"), "").ok().lines().next(), Some(&*puzzle[0]));
    }
    let path = answer.to_str().unwrap();
    run_args(&["generate", "clocks", "-o", path, "--answer", path], "").refused(&["same file"]);
}

#[test]
fn a_shuffled_jigsaw_is_shown_and_embedded() {
    let make = "generate jigsaw puzzles/jigsaw.png --tile 48 --seed 1";
    assert!(show(make, &[("CLICOLOR_FORCE", "1")]).matches('▄').count() > 1000);
    let svg = String::from_utf8(picture(make, "", "x.svg").1.unwrap()).unwrap();
    assert!(texts(&svg).is_empty() && svg.contains("data:image/png;base64,iVBORw0KGgo"));
}
