//! Halves, orders of sides, size lines, pins and trimming, through every verb.

use std::collections::BTreeSet;

use crate::common::boards::{Dice, Grid, album, images, text};
use crate::common::{check, run};
use ninefold::{Size, Solvable, photos};

const SIGNED: &str = include_str!("../samples/field/signed-halves/in.txt");
const NAMED: &str = include_str!("../samples/field/named-halves/in.csv");
const SIDES: &str = include_str!("../samples/field/tetravex-sides/in.txt");
const SIZED: &str = include_str!("../samples/field/tetravex-size-lines/in.txt");
const PINNED: &str = include_str!("../samples/field/tetravex-pins/in.txt");
const LABELLED: &str = include_str!("../samples/field/photos-trimmed/in.txt");

fn each_word(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| line.split(' ').map(&change).collect::<Vec<_>>().join(",") + "\n").collect()
}

#[test]
fn halves_in_every_spelling_are_those_with_a_slash() {
    let spelled = |plus: &str, minus: &str| {
        each_word(SIGNED, |word| {
            word.strip_prefix('-').map_or(plus.replace('N', word), |name| minus.replace('N', name))
        })
    };
    let solutions =
        |flags: &str, text: &str| run(&format!("solve edges --all {flags}"), text).ok().split("\n\n").count();
    let slashed = spelled("cN/a", "cN/b");
    let answer = run("solve edges", &slashed).ok();
    for (plus, minus) in [
        ("N", "-N"),
        ("+N", "−N"),
        ("N+", "N-"),
        ("cN", "-cN"),
        ("big cN up", "Big cN down"),
        ("c-N_a", "c-N-b"),
    ] {
        let text = spelled(plus, minus);
        assert_eq!(solutions("--halves", &text), solutions("", &slashed), "{text}");
        check("edges --halves", &text, &answer).ok();
        let plain = run("count edges", &text);
        assert!(plain.err.contains("--halves"), "{text}{plain:?}");
        assert_eq!(run("count edges --halves", &text).err, "");
        assert_eq!(run("count edges --halves", run("read edges --halves", &text).ok()).ok(), "4\n");
    }
    assert!(run("read edges --halves", SIGNED).err.contains("--halves"));
    let shards = [1, 2].map(|shard| run(&format!("count edges --halves --shard {shard}/2"), SIGNED).ok());
    assert_eq!(run("merge", shards.concat()).ok(), "4\n");
}

#[test]
fn a_half_never_meets_itself_and_a_frame_does() {
    assert_eq!(run("count edges --halves --size 2x1", "3 3 3 3\n3 3 3 3\n").out, "0\n");
    assert!(check("edges --halves --size 2x1", "0 3 0 0\n0 0 0 3\n", "1/0 2/0").out.contains("has 3"));
    assert_eq!(run("count edges --halves", "0 3 0 0\n0 0 -0 -3\n").ok(), "1\n");
    for frame in ["gray", "sky_top"] {
        let text = "F,fox_head,F,F\nF,F,F,fox_tail\n".replace('F', frame);
        let told = run(&format!("count edges --halves --size 2x1 --frame {frame}"), text);
        assert_eq!((told.out.as_str(), told.err.as_str()), ("1\n", ""));
    }
    run("solve edges --halves", NAMED.replacen("hen_tail", "hen_tial", 1)).refused(&["third half"]);
    run("solve edges --halves", SIGNED.replacen("-4", "-l", 1)).refused(&[":4:9"]);
    assert!(run("solve edges --halves", NAMED.replacen("pig_tail", "pigtail", 1)).err.contains("`pigtail`"));
}

#[test]
fn tetravex_takes_an_order_of_sides() {
    let answer = run("solve tetravex --sides tlrb", SIDES).ok();
    let spaced = each_word(
        &SIDES.chars().flat_map(|digit| [digit, ' ']).collect::<String>().replace(" \n ", "\n"),
        str::to_owned,
    );
    for text in
        [format!("1\n{SIDES}"), format!("3\n{SIDES}0\n"), format!("top,right,bottom,left\n{spaced}"), spaced]
    {
        assert_eq!(run("solve tetravex --sides NWES", &text).ok(), answer, "{text}");
    }
    assert_eq!(run("solve tetravex", run("read tetravex --sides tlrb", SIDES).ok()).ok(), answer);
    assert!(run("solve tetravex", SIDES).err.contains("--sides tlrb"));
}

#[test]
fn a_size_line_may_head_each_case() {
    let answers = run("solve tetravex", SIZED).out;
    let doubled = SIZED
        .lines()
        .map(|line| if line.len() == 1 { format!("{line} {line}\n") } else { format!("{line}\n") });
    for text in [
        doubled.collect(),
        SIZED.replace(' ', ""),
        SIZED.trim_end().trim_end_matches('0').into(),
        format!("3\n{SIZED}"),
        run("read tetravex", SIZED).ok(),
    ] {
        let told = run("solve tetravex", &text);
        assert!(told.out == answers && !told.err.contains("looks like"), "{text}{told:?}");
    }
    check("tetravex", SIZED, &answers).ok();
    assert_eq!(run("solve tetravex", "2 1\n1 2 3 4\n5 4 6 7\n").ok(), "21\n");
    run("solve tetravex", format!("{SIZED}1 2 3 4\n")).refused(&["after the closing 0"]);
    run("solve tetravex --size 3", SIZED).refused(&[":1:1", "2x2"]);

    let blank = format!("4\n{}", "0000\n".repeat(16));
    let counted = run("solve tetravex", &blank);
    assert!(counted.out == "1234\n".repeat(4) && counted.err.contains("--size 4"), "{counted:?}");
    for (flags, end) in [("--size 4", ""), ("", "0\n")] {
        assert_eq!(run(&format!("solve tetravex {flags}"), format!("{blank}{end}")).ok().lines().count(), 1);
    }
    assert_eq!(run("solve tetravex", format!("9\n{}", "0000\n".repeat(81))).err, "");
}

#[test]
fn an_at_sign_pins_a_tile_to_its_own_cell() {
    let answer = run("solve tetravex --fix 2,2=5", PINNED.replace('@', "")).ok();
    for text in [
        PINNED.into(),
        PINNED.replace(" @", "@"),
        PINNED.replace('\n', " "),
        format!("3\n{PINNED}0"),
        run("read tetravex", PINNED).ok(),
    ] {
        assert_eq!(run("solve tetravex", &text).ok(), answer, "{text}");
    }
    // Only the pin keeps the odd tile from the first cell, and only in its own case.
    let (free, pinned) = ("0000\n0000\n0000\n0001\n", "0000 @\n0000\n0000\n0001\n");
    assert_eq!(run("count tetravex", format!("2\n{free}{pinned}")).ok(), "2\n1\n");
    assert_eq!(
        run("count tetravex", "l,t,r,b,mail\n0,0,0,0,@\n0,0,0,0,a@b\n0,0,0,0,\n1,0,0,0,\n").ok(),
        "1\n"
    );
    assert!(check("tetravex --any", pinned, "2143").out.contains("clue"));
    run("solve tetravex", PINNED.replace("3982", "@ 3982")).refused(&[":6:1", "follows no tile"]);
}

#[test]
fn answers_of_the_other_form_are_named() {
    check("tetravex", PINNED, "Case 1: YES\n").refused(&["--yes-no"]);
    check("tetravex --yes-no", PINNED, "Case 1: 643157829\n").refused(&["leave out --yes-no"]);
    check("tetravex", PINNED, "Case 1 643157829\n").refused(&["no colon"]);
    let trimmed = run("solve photos --trim 1", LABELLED).ok();
    check("photos --trim 1", LABELLED, &trimmed).ok();
    assert!(check("photos", LABELLED, &trimmed).out.contains("--trim 1"));
    run("solve photos --trim 5", LABELLED).refused(&["leaves nothing"]);
}

#[test]
fn photos_that_need_an_option_name_it() {
    for (overlap, flips, option) in [(1, true, "--flips"), (2, false, "--overlap 2")] {
        let mut dice = Dice::new(5);
        let picture = dice.grid(18 - 2 * overlap, 18 - 2 * overlap, 50);
        let told = run("solve photos", album(&dice.photos(&picture, 6, overlap, flips)));
        assert!(told.code == 1 && told.err.contains(option), "{told:?}");
    }
}

/// The trimmed pictures of four photos of 3x3 cells, by trying every order and turn.
fn centers(photos: &[Grid]) -> BTreeSet<Grid> {
    let faces: Vec<Vec<Grid>> = photos.iter().map(|photo| images(photo, false)).collect();
    let boards = (0..1 << 16)
        .map(|code: usize| [0, 4, 8, 12].map(|shift| (code >> shift & 3, code >> (shift + 2) & 3)));
    let boards = boards.filter(|board| (0..4).all(|photo| board.iter().any(|cell| cell.0 == photo)));
    let meet = |[a, b, c, d]: &[&Grid; 4]| {
        a[2] == c[0] && b[2] == d[0] && (0..3).all(|y| a[y][2] == b[y][0] && c[y][2] == d[y][0])
    };
    let boards = boards.map(|board| board.map(|(photo, way)| &faces[photo][way])).filter(meet);
    boards.map(|[a, b, c, d]| vec![vec![a[1][1], b[1][1]], vec![c[1][1], d[1][1]]]).collect()
}

#[test]
fn trimmed_pictures_are_judged_as_brute_force_does() {
    let (mut dice, mut options, mut seam_faults) = (Dice::new(6), photos::Options::default(), 0);
    (options.trim, options.size) = (Some(1), Some(Size::new(2, 2)));
    for _ in 0..40 {
        let picture = dice.grid(5, 5, 2);
        let photos = dice.photos(&picture, 3, 1, false);
        let (puzzles, right) =
            (photos::Puzzle::read_cases(&album(&photos), &options).unwrap().puzzles, centers(&photos));
        let solved = puzzles[0].solve().solved().unwrap().to_string() + "\n";
        assert!(right.iter().any(|picture| text(picture) == solved));
        for bits in 0..16 {
            let claim = vec![vec![bits & 1, bits >> 1 & 1], vec![bits >> 2 & 1, bits >> 3]];
            let verdict = puzzles[0]
                .check(&photos::Puzzle::read_answers(&puzzles, &text(&claim)).unwrap().remove(0).unwrap());
            assert_eq!(verdict.is_right(), right.contains(&claim), "{photos:?} {claim:?}");
            seam_faults += usize::from(format!("{verdict:?}").contains("seam"));
        }
    }
    assert!(seam_faults > 5, "{seam_faults}");
}
