//! The smallest form of each fault in reading back what was printed, and inputs that must be read in linear time.

use crate::common::boards::Dice;
use crate::common::{check, run};
use ninefold::tiles::ShardCount;
use ninefold::{Solvable, edges};

#[test]
fn a_name_with_a_spreadsheet_error_in_it_is_refused() {
    run("solve edges", "fox/#N/Ahead,owl/head,fox/tail,owl/tail\n").refused(&[":1:1", "not a color"]);
    assert_eq!(run("solve edges", "#FF8800,#ff8800,red,red\n").ok(), "1/0\n");
}

#[test]
fn a_tile_that_shares_no_color_is_no_title_if_the_size_counts_it() {
    let text = "2 1\nred,green,blue,gray\nfox,owl,hare,frog";
    assert_eq!(text.parse::<edges::Puzzle>().unwrap().to_string(), text);
}

#[test]
fn a_name_with_a_separator_in_it_prints_as_one_field_or_is_refused() {
    for text in ["1 1\nred, dark;green;blue;gray", "1 1\n'sky (light)','\"green','=\"blue',gray"] {
        assert_eq!(text.parse::<edges::Puzzle>().unwrap().to_string(), text);
    }
    run("solve edges", "my tile,a,1 !,b,c\n").refused(&[":1:11", "not a color"]);
}

#[test]
fn names_of_any_marks_in_quotes_read_back_or_are_refused() {
    let (mut dice, mut options, mut read) = (Dice::new(7), edges::Options::default(), 0);
    let marks = ["a", "b", "c", "1", " ", ",", ";", "|", "\t", "#1", "_", "-", "+", "/", "'", "\"\"", "("];
    for round in 0..6000 {
        let mut name = |_| match dice.below(3) {
            0 => format!("\"{}\"", (0..3).map(|_| marks[dice.below(marks.len())]).collect::<String>()),
            _ => "red".into(),
        };
        let text = format!("1 1\n{}", [0; 4].map(&mut name).join([",", ";", "\t"][round % 3]));
        options.halves = round % 2 == 0;
        let Ok(cases) = edges::Puzzle::read_cases(&text, &options) else { continue };
        let printed = cases.puzzles[0].to_string();
        let again = edges::Puzzle::read_cases(&printed, &options).map(|cases| cases.puzzles[0].to_string());
        assert_eq!(again, Ok(printed), "{text}");
        read += 1;
    }
    assert!(read > 2000, "{read}");
}

#[test]
fn a_row_of_characters_may_spell_a_title() {
    for photo in [
        "ab:\n...\n...\n",
        "ab:\nab:\nab:\n",
        "Abc:\n....\n....\n....\n....\n",
        "ab.\n...\n...\n",
        ".#.\n.a:\n.b.\n",
        "...`\n...`\n...`\n...a\n",
    ] {
        assert_eq!(run("count photos", photo).ok(), "1\n");
    }
    assert_eq!(run("count photos", "sep=.\n.....\nsep=|\n.....\n.....\n").ok(), "1\n");
    assert_eq!(run("solve photos", "bbh\n7`9\n7`9\n").ok().matches('`').count(), 2);
    assert_eq!(check("photos", "a..\nb..\n:..\n", ":ba\n...\n...\n").ok(), "right\n");
    assert_eq!(check("photos", ":..\nb..\na..\n", "ab:\n...\n...\n").ok(), "right\n");
    assert_eq!(check("photos", "`..\n`..\n`..\n", "```\n...\n...\n").ok(), "right\n");
}

/// Comparing each letter or name of such a title with all the tiles would take hours.
#[test]
fn a_long_title_above_many_tiles_is_read_once() {
    let title = "z".repeat(4 << 20);
    for (title, tile, last) in
        [(title.clone(), "abcd\n", "abcz\n"), (title + ",Y,X,W", "aa,bb,cc,dd\n", "aa,bb,cc,dd\n")]
    {
        let text = format!("{title}\n{}{last}", tile.repeat(63 * 63 - 1));
        let puzzle = edges::Puzzle::read_cases(&text, &Default::default()).unwrap().only().unwrap();
        assert_eq!(puzzle.size().width, 63);
    }
}

#[test]
fn a_long_count_in_a_shard_line_is_read_whole_or_refused() {
    let line = include_str!("../samples/shards-1.jsonl").lines().next().unwrap();
    let long = line.replace("34392", &"90000000001".repeat(2000));
    assert_eq!(ShardCount::read_all(&long).unwrap()[0].to_string(), long);
    run("merge", line.replace("34392", &"9".repeat(8_000_000))).refused(&["not a whole result"]);
}

#[test]
fn utf16_may_end_in_a_letter_that_has_the_byte_of_a_line_break() {
    let file: Vec<u8> = "\u{FEFF}1 # ਦ".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(ninefold::decode(&file).unwrap(), "1 # ਦ");
}
