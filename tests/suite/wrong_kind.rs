//! A file given to the wrong kind is told the right one, and a file given to its own kind is told nothing.

use crate::common::{TEXT_KINDS, run};
use ninefold::{guess_kinds, guess_kinds_of_text};

const FILES: [(&str, &str); 10] = [
    ("clocks", "clocks.txt"),
    ("lights", "lights.txt"),
    ("dials", "hexagon.toml"),
    ("rubiks-clock", "rubiks-clock.txt"),
    ("tetravex", "tetravex.txt"),
    ("tetravex", "tetravex-7x7.txt"),
    ("edges", "animals.csv"),
    ("edges", "framed.txt"),
    ("photos", "photos.txt"),
    ("jigsaw", "jigsaw.png"),
];

#[test]
fn every_other_kind_names_the_right_one_whether_it_reads_the_file_or_not() {
    for (own, file) in FILES {
        for kind in TEXT_KINDS.into_iter().chain(["jigsaw"]).filter(|&kind| kind != own) {
            let told = run(&format!("solve {kind} puzzles/{file} --time-limit 0.1"), "");
            assert!(told.err.contains(&format!("looks like the kind `{own}`, not `{kind}`")), "{told:?}");
        }
    }
}

#[test]
fn generated_files_are_known_for_what_they_are() {
    for recipe in [
        "clocks",
        "clocks --cases 3000",
        "lights",
        "lights --size 4",
        "lights --size 14 --states 3",
        "lights --size 4x16",
        "lights --size 300",
        "dials",
        "rubiks-clock --cases 200",
        "tetravex --size 2",
        "tetravex --size 4 --colors 2",
        "tetravex --cases 2000",
        "tetravex --size 60 --colors 500",
        "edges",
        "edges --style framed --size 50",
        "photos",
        "photos --size 30 --side 3",
    ] {
        for seed in 1..=3 {
            let (file, kind) =
                (run(&format!("generate {recipe} --seed {seed}"), "").ok(), recipe.split(' ').next());
            let utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for guesses in [guess_kinds(file.as_bytes()), guess_kinds(&utf16), guess_kinds_of_text(&file)] {
                assert!(guesses.contains(&kind.unwrap()), "{recipe} --seed {seed}: {guesses:?}");
            }
        }
    }
}

#[test]
fn a_slip_in_a_file_does_not_make_it_another_kind() {
    for (kind, file) in [
        ("clocks", "9 9 12\n6 5 6\n6 3 6\n"),
        ("clocks", "9 9 12\n6 6 6\n"),
        ("lights", "0 1 0\n1 2 1\n0 1 0\n"),
        ("tetravex", "1\n6513\n7908\n77o9\n4671\n"),
        ("tetravex", "6 5 1 3\n7 9 0 8\n7 7 0 9\n"),
        ("tetravex", "1. 6 5 1 3\n2. 7 9 0 8\n3. 7 7 0 9\n4. 1 1 1 1\n5. 1 2 3 4\n"),
        ("tetravex", "top,right,bottom,left\n6,5,1,3\nN/A,9,0,8\n7,7,0,9\n4,6,7,1\n"),
        ("rubiks-clock", "3 7 12 1 5 9 2 4 11 6 8 10 1\n"),
    ] {
        let told = run(&format!("solve {kind}"), file);
        assert!(told.code == 2 && !told.err.contains("looks like"), "{told:?}");
    }
}

#[test]
fn forms_with_a_mark_of_their_own_are_known_by_it() {
    assert_eq!(guess_kinds(b"2x2:edb7,f"), ["lights"]);
    assert_eq!(guess_kinds(b"Tile 7:\n#.\n.#\n"), ["photos"]);
    assert_eq!(guess_kinds(b"1 2 3 4 5 6 7 8 9 10 11 12 1 2"), ["rubiks-clock"]);
    assert_eq!(guess_kinds(b"\xFF\xD8\xFF\xE0"), ["jigsaw"]);
}
