//! The best board, its score, viewer links, and the typo in a puzzle that has no solution.

use std::fs;

use serde_json::json;

use crate::common::typos::{Slip, is_found, mistyped};
use crate::common::{check, run, shell};

const SAMPLE: &str = "6513 7908 7709 4671 1177 5217 1556 9045 8510";
/// The last tile's bottom should be 1.
const TYPO: &str = "6513 7908 7709 4671 1177 5217 1556 9045 8520";
const FRAMED: &str = "3 2\n0 1 2 0\n0 3 4 1\n0 0 5 3\n2 6 0 0\n4 7 0 6\n5 0 0 7\n";
const LINK: &str =
    "https://e2.bucas.name/#puzzle=Ninefold&board_w=3&board_h=2&board_edges=abcaadebaafdcgaaehagfaah";

fn hard_board() -> String {
    run("generate edges --style framed --size 12 --colors 11 --seed 1", "").ok()
}

#[test]
fn exit_codes_say_what_is_proven() {
    let perfect = run("solve tetravex --best --json", SAMPLE);
    assert_eq!(
        (perfect.code, &perfect.json()[0]["status"], &perfect.json()[0]["matched"]),
        (0, &json!("solved"), &json!(12))
    );

    let proven = run("solve tetravex --best --json", TYPO);
    let mismatches = json!([{"row": 1, "column": 3, "below": true}]);
    let expected = json!({"case": 1, "status": "best", "tiles": [1, 8, 9, 5, 4, 7, 2, 3, 6], "matched": 11, "inner_edges": 12, "mismatches": mismatches});
    assert_eq!((proven.code, &proven.json()[0]), (1, &expected));
    assert!(proven.err.contains("11 of 12 edges match, which is proven to be the best"));

    let puzzle = hard_board();
    let stopped = run("solve edges --best --time-limit 0.2 --seed 7 --memory 16M", &puzzle);
    let score = check("edges --best", &puzzle, &stopped.out).ok();
    assert!(
        stopped.code == 3 && stopped.err.contains(score.trim()) && !stopped.err.contains("the best"),
        "{stopped:?}"
    );
}

#[test]
fn every_case_gets_a_full_board_however_soon_the_stop() {
    let puzzles = run("generate tetravex --size 12 --colors 9 --cases 3 --seed 1", "").ok();
    let stopped = run("solve tetravex --best --time-limit 0", &puzzles);
    assert_eq!((stopped.code, check("tetravex --best", &puzzles, &stopped.out).ok().lines().count()), (3, 3));
}

#[test]
fn a_frame_that_cannot_be_kept_leaves_no_board() {
    let result = run("solve edges --best --frame 0", FRAMED.replace("0 3 4 1", "9 3 4 1"));
    assert_eq!((result.code, &*result.out), (1, "no solution\n"));
    assert!(result.err.contains("tile 2's top side is 0, not 9"), "{result:?}");
}

#[test]
fn a_stopped_search_points_to_the_best_board() {
    assert!(run("solve edges --time-limit 0.05", hard_board()).err.contains("hint: --best"));
}

#[test]
fn scores_count_only_edges_between_two_tiles() {
    for (kind, puzzle, board, matched) in [
        ("edges", FRAMED, "1/0 2/0 3/0\n4/0 5/0 6/0", "7 of 7"),
        ("edges", FRAMED, "1/0 5/2 3/0\n4/0 2/2 6/0", "3 of 7"),
        ("edges", FRAMED, "- - -\n4/0 5/0 -", "1 of 7"),
        ("tetravex", SAMPLE, "189547---", "7 of 12"),
        ("tetravex", SAMPLE, "- - -\n5 4 7\n2 - 6", "4 of 12"),
    ] {
        assert_eq!(check(&format!("{kind} --best"), puzzle, board).ok(), format!("{matched} edges match\n"));
    }
    check("edges", FRAMED, "1/0 - 3/0\n4/0 5/0 6/0").refused(&["--best"]);
}

#[test]
fn an_illegal_board_has_no_score() {
    for (flags, board, fault) in [
        ("", "1/1 2/0 3/0\n4/0 5/0 6/0", "the rim must be 0"),
        ("", "1/0 2/0 -\n4/0 2/2 6/0", "tile 2 is used twice"),
        ("", "1/0 2/0\n4/0 5/0\n3/0 6/0", "2x3 board"),
        ("--fix 1,2=2/0", "1/0 - 3/0\n4/0 2/2 6/0", "must hold the clue 2/0"),
        ("", "no solution", "no board"),
        ("", &LINK.replace("adeb", "adeq"), "no tile has the colors"),
    ] {
        let result = check(&format!("edges --best {flags}"), FRAMED, board);
        assert!(result.code == 1 && result.out.contains(fault), "{result:?}");
    }
}

#[test]
fn a_link_is_an_answer_and_a_puzzle() {
    let link = run("solve edges --link --fix 1,1=1/0", FRAMED).ok();
    assert_eq!(link, format!("{LINK}&board_pieces=001002003004005006\n"));
    let blackwood =
        LINK.replace("abcaadebaafdcgaaehagfaah", "abjaarfbaanrjcaafkacnaak") + "&motifs_order=jblackwood";
    let saved = [
        link,
        format!("[InternetShortcut]\r\nURL={LINK}\r\n"),
        format!("# mine\nBoard:\n<{}>", LINK.replace('&', "&amp;")),
        blackwood,
    ];
    for text in saved {
        check("edges", FRAMED, &text).ok();
        assert_eq!(check("edges --best", FRAMED, &text).ok(), "7 of 7 edges match\n");
        assert_eq!(run("read edges", &text).ok(), FRAMED);
    }
    assert_eq!(check("edges --best", FRAMED, &LINK.replace("adeb", "aaaa")).ok(), "4 of 7 edges match\n");
    // Above tiles it is a title, as it always was.
    assert_eq!(run("read edges", format!("From {LINK}\n1 1\n5 6 7 8")).ok(), "1 1\n5 6 7 8\n");
}

#[test]
fn links_keep_any_colors_that_they_have_room_for() {
    let named = "gray,red,blue,gray\ngray,gray,teal,red\nblue,pink,gray,gray\nteal,gray,gray,pink";
    for (kind, puzzle) in [
        ("edges --frame gray", named),
        ("tetravex", SAMPLE),
        ("tetravex", "0000 0000 0000 0000"),
        ("tetravex --size 2x1", "70 900 5 0\n1 2 3 900"),
    ] {
        check(&format!("{kind} --any"), puzzle, &run(&format!("solve {kind} --link"), puzzle).ok()).ok();
        check(&format!("{kind} --best"), puzzle, &run(&format!("solve {kind} --link --best"), puzzle).ok())
            .ok();
    }
    run("solve edges --link", "xABx\nxxCa\nbDxx\ncxxd").refused(&["halves"]);
    run("solve edges --link", run("generate edges --style plain --size 5 --colors 40 --seed 1", "").ok())
        .refused(&["22 colors"]);
}

#[test]
fn a_damaged_link_is_refused_at_its_fault() {
    run("solve edges", &LINK[..LINK.len() - 3]).refused(&["21 letters", "takes 24", ":1:93"]);
    run("solve edges", LINK.replace("adeb", "adzb")).refused(&["`z`", ":1:78"]);
    run("solve edges", LINK.replace("w=3", "w=0")).refused(&["not a side"]);
    run("solve edges", LINK.replace("w=3", "w=99999999")).refused(&["limit"]);
    run("solve edges", LINK.replace("adeb", "aaaa")).refused(&["only 5 of its 6 tiles"]);
    run("solve edges", format!("{}\n{}", &LINK[..80], &LINK[80..])).refused(&["on one line"]);
    run("solve edges", format!("{LINK}\n{LINK}")).refused(&["second link"]);
    check("edges", FRAMED, &format!("{LINK}&motifs_order=other")).refused(&["`other`"]);
    check("edges", FRAMED, &format!("{LINK}&board_pieces=001")).refused(&["3 digits"]);
}

#[test]
fn a_kill_leaves_the_best_board_so_far_and_a_search_goes_on_from_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.txt"), hard_board()).unwrap();
    let script = "ninefold solve edges p.txt --best -o b.txt & search=$!
        until [ \"$(ninefold check edges p.txt b.txt --best | cut -d' ' -f1)\" -gt 220 ]; do sleep 0.02; done 2> /dev/null
        kill -9 $search; wait $search
        ninefold check edges p.txt b.txt --best
        ninefold solve edges p.txt --best --from b.txt -o b.txt --time-limit 0
        ninefold check edges p.txt b.txt --best";
    let scores = shell(script, folder.path()).ok();
    let scores: Vec<_> = scores.lines().collect();
    assert!(scores.len() == 2 && scores[0] == scores[1], "{scores:?}");
}

#[test]
fn a_start_may_have_empty_cells_but_must_be_legal() {
    let folder = tempfile::tempdir().unwrap();
    let from = |board: &str, flags: &str, puzzle: &str| {
        fs::write(folder.path().join("start"), board).unwrap();
        run(&format!("solve edges --from {}/start {flags}", folder.path().display()), puzzle)
    };
    assert_eq!(from("6/2 - -\n- - -", "--best", FRAMED).ok(), "6/2 5/2 4/2\n3/2 2/2 1/2\n");
    from("1/1 - -\n- - -", "--best", FRAMED).refused(&["no board to start from", "the rim"]);
    from("1/0 x -\n- - -", "--best", FRAMED).refused(&["start:1:5"]);
    from("- 1/0 -\n- - -", "--best", FRAMED).refused(&["can't finish the frame"]);
    from("- - -\n- - -", "", FRAMED).refused(&["add --best"]);
}

#[test]
fn drawings_mark_the_mismatches() {
    assert_eq!(
        run("solve tetravex --best --show", TYPO).out.lines().filter(|line| line.contains("XXX")).count(),
        1
    );
    assert!(!run("solve tetravex --best --show", SAMPLE).ok().contains("XXX"));
}

#[test]
fn each_sort_of_typo_is_told_in_words() {
    for (tile, typed, words, recheck) in [
        ("8510", "8520", "tile 9's bottom side is 1, not 2", 9),
        (
            "4671",
            "4176",
            "tile 4's right and left sides are swapped, as when it is entered counterclockwise",
            4,
        ),
        ("4671", "6471", "tile 4's top and right sides are swapped", 4),
        ("4671", "7908", "tile 4, which repeats another, is 4, 6, 7, 1", 4),
        ("4671 1177", "4672 1187", "tile 2's top side is 8, not 7 and tile 4's left side is 1, not 2", 5),
    ] {
        let puzzle = SAMPLE.replace(tile, typed);
        let (text, report) =
            (run("solve tetravex", &puzzle), &run("solve tetravex --json", &puzzle).json()[0]);
        assert!(text.code == 1 && text.out == "no solution\n" && text.err.contains(words), "{text:?}");
        assert!(report["recheck"].as_array().unwrap().contains(&json!(recheck)), "{report}");
        assert_eq!(run("solve tetravex --yes-no", &puzzle).err, "");
    }
}

#[test]
fn the_mistyped_tile_is_nearly_always_among_four() {
    for slip in [Slip::WrongSide, Slip::Swapped, Slip::Counterclockwise, Slip::Twice] {
        for (is_framed, side, colors) in [(false, 4, 10), (true, 5, 7)] {
            let cases: Vec<_> =
                (0..12).filter_map(|seed| mistyped(is_framed, side, colors, slip, seed)).collect();
            let found = cases.iter().filter(|case| is_found(case)).count();
            assert!(
                cases.len() >= 4 && 4 * found >= 3 * cases.len(),
                "{slip:?}, {is_framed}: {found} of {}",
                cases.len()
            );
        }
    }
}
