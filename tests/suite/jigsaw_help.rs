//! What the user may tell a jigsaw: pinned tiles, and a saved layout.

use crate::common::pictures::{clouds, picture, snow};
use crate::common::run;
use crate::jigsaw::{MOVES, cut, options, solve};
use crate::jigsaw_command::{Desk, photo};
use image::DynamicImage;
use ninefold::Seed;
use ninefold::jigsaw::{self, Answer, Options};
use ninefold::tiles::{Fix, Placement};
use serde_json::json;

fn at(answer: &Answer, fix: Fix) -> Option<Placement> {
    answer.layout.cells().nth((fix.row() - 1) * answer.layout.size().width + fix.column() - 1)?
}

#[test]
fn a_true_pin_gives_the_picture_the_right_way_up() {
    for (index, (tile, overlap)) in [("16", 0), ("20x12", 0), ("16", 4)].into_iter().enumerate() {
        for moves in MOVES {
            let (image, cut) = (picture(&clouds(80, 52, 1)), cut(tile, overlap, moves));
            let shuffled = jigsaw::generate(&image, &cut, Seed::new(2)).unwrap();
            let (cell, width) = (5 * index + 1, shuffled.layout.size().width);
            let placement = shuffled.layout.cells().nth(cell).unwrap().unwrap();
            let mut options = options(&cut);
            options.fixes = vec![Fix::new(cell / width + 1, cell % width + 1, placement)];
            let answer = solve(shuffled.tiles, &options);
            assert_eq!((answer.layout, answer.probably_wrong), (shuffled.layout, false), "{cut:?}");
        }
    }
}

#[test]
fn pins_are_kept_however_badly_they_fit() {
    let pins = [&["2,2=1/1"][..], &["1,1=3", "3,4=4/2", "1,2=9"], &["6,1=2/3"], &["1,20=5"]];
    for (tile, overlap) in [("16", 0), ("16", 4), ("4x48", 0)] {
        for pins in pins {
            let cut = cut(tile, overlap, (true, false));
            let tiles = jigsaw::generate(&picture(&photo()), &cut, Seed::new(3)).unwrap().tiles;
            let (count, mut options) = (tiles.len(), options(&cut));
            options.fixes = pins.iter().map(|pin| pin.parse().unwrap()).collect();
            let answer = solve(tiles, &options);
            assert!(options.fixes.iter().all(|&fix| at(&answer, fix) == Some(fix.placement())), "{answer:?}");
            let mut laid: Vec<_> = answer.layout.cells().flatten().map(|own| own.tile as usize).collect();
            laid.sort_unstable();
            assert!(laid.into_iter().eq(1..=count));
        }
    }
}

#[test]
fn a_board_that_is_pinned_whole_is_not_doubted() {
    let cut = cut("8", 0, MOVES[0]);
    let shuffled = jigsaw::generate(&picture(&snow(24, 16)), &cut, Seed::new(1)).unwrap();
    let mut options = Options::default();
    let pin = |(cell, own): (usize, Option<_>)| Fix::new(cell / 3 + 1, cell % 3 + 1, own.unwrap());
    options.fixes = shuffled.layout.cells().enumerate().map(pin).collect();
    let answer = solve(shuffled.tiles, &options);
    assert_eq!((answer.layout, answer.probably_wrong), (shuffled.layout, false));
}

#[test]
fn pins_that_cannot_be_are_refused() {
    let desk = Desk::with_tiles();
    assert!(desk.run("solve jigsaw @tiles --fix 1,1=7 --fix 1,2=3/0").ok().starts_with("7/0 3/0 "));
    for (flags, words) in [
        ("--fix 1,1=13", ["names no tile", "1 to 12"]),
        ("--fix 1,1=2/1", ["rule out", "--rotate"]),
        ("--fix 1,1=2/0f --rotate", ["rule out", "--flips"]),
        ("--fix 0,1=2", ["off the board", "from 1"]),
        ("--fix 5,5=2", ["off the board", "half"]),
        ("--fix 4000000000,4000000000=2", ["off the board", "half"]),
        ("--fix 4,1=2 --size 4x3", ["off the board", "1 to 3"]),
        ("--fix 1,1=2 --fix 1,2=2", ["1,2=2/0", "contradicts"]),
        ("--fix 1,1=2 --fix 1,1=3", ["1,1=3/0", "contradicts"]),
    ] {
        desk.run(&format!("solve jigsaw @tiles {flags}")).refused(&words);
    }
}

#[test]
fn a_saved_layout_lays_out_other_pages() {
    let desk = Desk::new();
    let mut blank = DynamicImage::new_luma16(64, 48).into_luma16();
    blank[(20, 20)].0 = [9];
    for (index, cutting) in
        ["--tile 16 --rotate --flips", "--tile 16x12 --rotate", "--tile 16 --overlap 8"].iter().enumerate()
    {
        let moves = ["--rotate --flips", "--rotate", "--overlap 8"][index];
        for ending in ["", ".png"] {
            let generate = |name: &str| {
                let target = format!("@{name}{index}{ending}");
                desk.run(&format!(
                    "generate jigsaw @{name}.png {cutting} --seed 5 -o {target} --answer @true.txt"
                ))
                .ok();
                target
            };
            let first = generate("photo");
            let first_cell = std::fs::read_to_string(desk.path("true.txt")).unwrap();
            let solve =
                format!("solve jigsaw {first} {moves} --fix 1,1={}", first_cell.split(' ').next().unwrap());
            desk.write("layout.txt", desk.run(&solve).ok());
            desk.write("layout.json", desk.run(&format!("{solve} --json")).ok());
            for (name, page, file) in
                [("other", clouds(64, 48, 9), "txt"), ("blank", blank.clone().into(), "json")]
            {
                page.save(desk.path(&format!("{name}.png"))).unwrap();
                let told =
                    desk.run(&format!("solve jigsaw {} --apply @layout.{file} -o @back.png", generate(name)));
                assert!(
                    desk.image("back.png") == page && !told.err.contains("warning"),
                    "{cutting} {told:?}"
                );
                assert_eq!(told.ok(), first_cell);
            }
        }
    }
}

#[test]
fn a_layout_that_was_changed_by_hand_is_followed_and_a_foreign_one_is_doubted() {
    let desk = Desk::with_tiles();
    let mut report = desk.run("solve jigsaw @tiles --json").json().remove(0);
    report["layout"][0].as_array_mut().unwrap().swap(0, 1);
    desk.write("changed.json", serde_json::to_string_pretty(&report).unwrap());
    let applied = desk.run("solve jigsaw @tiles --apply @changed.json --json -o @back.png").json().remove(0);
    assert_eq!(applied["layout"], report["layout"]);
    assert_eq!(desk.image("back.png").crop_imm(0, 0, 16, 16), photo().crop_imm(16, 0, 16, 16));
    assert_eq!(applied["picture_size"], json!({"width": photo().width(), "height": photo().height()}));

    desk.write("foreign.txt", "# by hand\r\n1 2 3 4 -\r\n5 6 7 8 -\r\n9 10 11 - 12/2\r\n");
    let request = json!({
        "verb": "solve", "kind": "jigsaw", "files": [desk.path("tiles")], "options": {"apply": desk.path("foreign.txt")},
    });
    let reply = run("batch", request.to_string()).json().remove(0);
    assert_eq!(
        (&reply["reports"][0]["status"], &reply["reports"][0]["holes"]),
        (&json!("doubtful"), &json!(3))
    );
}

#[test]
fn saved_positions_are_kept() {
    let desk = Desk::new();
    let corners = [(0, 1), (29, 0), (2, 20), (32, 22)];
    for (index, (x, y)) in corners.into_iter().enumerate() {
        photo().crop_imm(x, y, 32, 26).save(desk.path(&format!("{index}.png"))).unwrap();
    }
    let positions = corners.map(|(x, y)| json!({"x": x, "y": y}));
    let layout = [[1, 2], [3, 4]].map(|row| row.map(|tile| json!({"tile": tile})));
    desk.write("saved.json", json!({"layout": layout, "positions": positions}).to_string());
    let told = desk.run("solve jigsaw @0.png @1.png @2.png @3.png --apply @saved.json --json -o @back.png");
    assert_eq!(told.json()[0]["positions"], json!(positions));
    assert_eq!(desk.image("back.png").crop_imm(2, 1, 59, 20), photo().crop_imm(2, 1, 59, 20));
}

#[test]
fn layouts_that_do_not_fit_are_refused() {
    let desk = Desk::with_tiles();
    for (text, words) in [
        ("", &["layout:1:1", "no tiles"][..]),
        ("1/0 2/0\n3/0", &["layout:2:4", "1 cell"]),
        ("1/0 2/4", &["layout:1:5", "not a cell"]),
        ("1/0 2/0\n2/0 4/0", &["layout:2:1", "row 1, column 2", "tile 3 is unused"]),
        ("0 1", &["layout:1:1", "no tile 0"]),
        ("2 1", &["for 2 tiles, not 12"]),
        ("{\"case\": 1,\n \"status\": \"é\"}", &["layout:2:", "`layout`"]),
        ("{\"layout\": [[{\"tile\": 1, \"turns\": 4}]]}", &["row 1, column 1", "turns"]),
        ("{\"layout\": [[{\"tile\": 1}], []]}", &["row 2", "0 cells"]),
        ("{\"layout\": [[{\"tile\": 1}]], \"positions\": []}", &["0 positions"]),
    ] {
        desk.write("layout", text);
        desk.run("solve jigsaw @tiles --apply @layout").refused(words);
    }
    desk.write("layout", json!({"layout": [[{"tile": 2}, {"tile": 1}]], "gap": u64::MAX}).to_string());
    assert_eq!(desk.run("solve jigsaw @photo.png --apply @layout").ok(), "2/0 1/0\n");
    desk.run("solve jigsaw @tiles --apply @nowhere").refused(&["cannot read", "nowhere"]);
    desk.run("solve jigsaw @tiles --apply @layout --fix 1,1=1").refused(&["--apply", "--fix"]);
    let oblong = vec![picture(&snow(4, 2)); 2];
    let error = jigsaw::apply(oblong, &"1/0 2/1".parse().unwrap(), &Options::default()).unwrap_err();
    assert!(error.cause().contains("across"));
}
