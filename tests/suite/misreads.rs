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
fn a_quoted_field_is_one_value_and_a_quoted_row_is_a_row() {
    for gap in [",", ";", "\t", " ", ", "] {
        let tiles = |first: &str, second: &str| {
            format!("2 1\n{first},a1,a2,a3\n{second},b1,b2,b3\n").replace(',', gap)
        };
        for (mark, other, count) in
            [(",", "blue", "0\n"), (";", "blue", "0\n"), (" ", "blue", "0\n"), (",", "RED", "1\n")]
        {
            let text = tiles("\"red_dark\"", &format!("\"{other}_dark\"")).replace('_', mark);
            assert_eq!(run("count edges", &text).ok(), count, "{text}");
        }
    }
    for table in
        ["red, dark\ta\tb\tc\nblue, dark\td\te\tf", "| red, dark | a | b | c |\n| blue, dark | d | e | f |"]
    {
        assert_eq!(run("count edges --size 2x1", table).ok(), "0\n");
    }
    run("solve edges", "a,b,c,d\na,b,\"c\nd\",e\n").refused(&[":2:", "line break in a cell"]);
    for label in ["first, bent", "1,1", "tile #1", "a;b", "the \"\"odd\"\" one, bent"] {
        let text = format!("name,top,right,bottom,left\n\"{label}\",1,2,3,4\nsecond,1,4,3,2\n");
        assert_eq!(run("solve tetravex --size 2x1", &text).ok(), "12\n", "{text}");
    }
    for (kind, row) in [("tetravex", "\"1,5\",2,3"), ("lights", "\"1,0\",1,1"), ("clocks", "\"9,9\",12")] {
        run(&format!("solve {kind}"), format!("{row}\n").repeat(3)).refused(&[":1:2"]);
    }
    for rows in [
        "\"9,9,12\"\n\"6,6,6\",,\n\"6,3,6\"",
        "[\"9,9,12\", \"6,6,6\", \"6,3,6\"]",
        "\"9,9,12\",\"6,6,6\",\"6,3,6\"",
    ] {
        assert_eq!(run("solve clocks", rows).ok(), "4 5 8 9\n");
    }
}

#[test]
fn a_line_that_could_be_data_is_shown_when_it_is_passed_over() {
    let names = "red,red,blue,blue\n".repeat(9);
    let files = [
        ("tetravex", TILES, "xxxx"),
        ("edges", &names, "pink,teal,gold,gray"),
        ("clocks", "9 9 12\n6 6 6\n6 3 6\n", "nine nine twelve"),
        ("lights", "111\n111\n", "---"),
        ("photos", include_str!("../samples/photos.in"), "Row one 1 9"),
        ("rubiks-clock", "UR1+ y2\n", "try 2"),
    ];
    for (kind, puzzle, line) in files {
        let solve = |above: &str| run(&format!("solve {kind}"), format!("{above}\n{puzzle}"));
        let (clean, noted) = (solve(""), solve(line));
        assert!(noted.out == clean.out && noted.err.contains(&format!("line 1, `{line}`")), "{noted:?}");
        for sure in ["# 1 2 3 4", "Input:", "Case 1:", "The puzzle that I made myself", "=========="] {
            assert_eq!(solve(sure).err, clean.err, "{kind}: {sure}");
        }
    }
    let noted = check("clocks", files[2].1, "first try 12\n4 5 8 9\n");
    assert!(noted.code == 0 && noted.err.contains("line 1, `first try 12`"), "{noted:?}");
    assert_eq!(check("rubiks-clock", "UR1+\nUR2+\n", "UR1-\nUR2-\n").err, "");
    assert!(run("solve edges", format!("#F80,red,red,red\n{names}")).err.contains("line 1, `#F80"));
    run("solve lights", "111\n---\n111\n").refused(&[":2:1"]);
    assert!(run("solve tetravex", TILES.replace("7908", "----\n7908")).err.contains("line 2, `----`"));
}

#[test]
fn first_tiles_of_rare_colors_are_tiles_if_the_board_needs_them() {
    for rare in ["pink,teal,gold,gray\n", "pink,teal,gold,gray\nfox,owl,hare,frog\n"] {
        let text = format!("{rare}{}", "red,red,blue,blue\n".repeat(9 - rare.lines().count()));
        for (flags, size_line) in [("", ""), ("--size 3", ""), ("", "3 3\nName,of,the,columns\n")] {
            assert_eq!(run(&format!("count edges {flags}"), format!("{size_line}{text}")).out, "0\n");
        }
    }
    run("count edges", format!("pink,teal,gold\n{}", "red,red,blue,blue\n".repeat(8))).refused(&[":1:15"]);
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
