//! Files that could be taken for another puzzle: each gets its own answer, a note or an error.

use crate::common::{check, run};

const TILES: &str = "6513\n7908\n7709\n4671\n1177\n5217\n1556\n9045\n8510\n";
const ANIMALS: &str = include_str!("../../puzzles/animals.csv");

#[test]
fn headings_part_cases_that_would_also_make_one_board() {
    for heading in ["Case 1:", "Case #1:", "Test 1"] {
        assert_eq!(
            run("solve tetravex", format!("{heading}\n{TILES}").repeat(4)).ok(),
            "189547236\n".repeat(4)
        );
        assert_eq!(
            run("solve clocks", format!("{heading}\n9 9 12\n6 6 6\n6 3 6\n").repeat(2)).ok(),
            "4 5 8 9\n".repeat(2)
        );
    }
    assert!(run("solve tetravex", format!("{TILES}\n").repeat(4)).err.contains("--size 3"));
    run("solve tetravex", format!("2\nCase 1:\n{}Case 2:\n6513\n{TILES}", &TILES[5..])).refused(&[":11:1"]);
}

#[test]
fn column_names_are_followed() {
    let rows: String =
        TILES.lines().map(|tile| [0, 3, 2, 1].map(|side| &tile[side..=side]).join(",") + "\n").collect();
    for header in
        ["top_color,left_color,bottom_color,right_color", "Top edge,Left edge,Bottom edge,Right edge"]
    {
        assert_eq!(run("solve tetravex", format!("{header}\n{rows}")).ok(), "189547236\n");
    }
    for header in ["ID,T,R,B,L", "The fox puzzle", "9", "Size: 3x3"] {
        assert_eq!(run("count edges", ANIMALS.replace("Tile,Top,Right,Bottom,Left", header)).ok(), "1\n");
    }
    run("count edges", format!("16\n{}", TILES)).refused(&[":1:1", "9 tiles"]);
}

#[test]
fn halves_without_a_slash_get_a_note() {
    for input in [ANIMALS.replace('/', " "), ANIMALS.replace('/', "-"), "+1 +2 -1 -2\n".repeat(4)] {
        assert!(run("count edges", input).err.contains("fox/head"));
    }
}

#[test]
fn empty_cells_and_damaged_first_lines_are_not_passed_over() {
    run("solve lights", ",1,1\n1,,1\n1,1,\n").refused(&[":2:1", "empty cells"]);
    run("solve lights", "1\t\t\n\t1\t\n\t\t1\n").refused(&["empty cells"]);
    assert_eq!(run("solve lights", ",1,1\n,1,1\n").ok(), "1 1\n1 1\n");
    run("solve lights", "…\n.#.\n###\n").refused(&[":1:1"]);
    run("solve lights", "#N/A,1,0\n1,1,1\n").refused(&[":1:1"]);
    assert!(run("solve lights", "on off on\n1 1 1\n0 1 0\n").err.contains("read as a title"));
    run("solve rubiks-clock", "UR 3+\nUR2+\n").refused(&[":1:1"]);
    run("solve dials", "gaol: 2\npositions=4\nstart=[1,1]\n[moves]\na=[1,2]\n").refused(&[":1:"]);
}

#[test]
fn a_layout_is_not_judged_as_a_picture() {
    let photos = include_str!("../samples/photos.in");
    check("photos", photos, &run("solve photos --layout", photos).ok()).refused(&["--layout"]);
}

#[test]
fn a_photo_a_line_follows_the_size() {
    let input = format!("{}\n", ["7"; 16].join(" ")).repeat(16);
    assert_eq!(run("solve photos --size 8x2", input).ok().lines().count(), 7);
}
