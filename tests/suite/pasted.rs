//! Files as spreadsheets, shells, chats and web pages leave them: each reads as the clean one, or names its cause.

use crate::common::{check, run};

const TILES: &str = "6 5 1 3\n7 9 0 8\n7 7 0 9\n4 6 7 1\n1 1 7 7\n5 2 1 7\n1 5 5 6\n9 0 4 5\n8 5 1 0\n";
const CLOCKS: &str = "9 9 12\n6 6 6\n6 3 6\n";
const LIGHTS: &str = "0 1 0\n1 1 1\n1 1 0\n";
const SCRAMBLE: &str = "UR4+ DR2- DL5+ UL1- U3+ R6+ D4- L0+ ALL2+ y2 U5- R1+ D3+ L2- ALL4+\n";
const GRIDS: [(&str, &str); 6] = [
    ("clocks", CLOCKS),
    ("lights", LIGHTS),
    ("rubiks-clock", "3 7 12 1 5 9 2 4 11 6 8 10 1 3\n1 0 0 0 0 0 0 0 0 0 0 0 0 1\n"),
    ("tetravex", TILES),
    ("edges", "0 1 2 0\n0 0 3 1\n2 4 0 0\n3 0 0 4\n"),
    ("photos", include_str!("../samples/photos.in")),
];

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    (1..)
        .zip(text.lines().filter(|line| !line.is_empty()))
        .map(|(at, line)| change(at, line) + "\r\n")
        .collect()
}

fn each_word(text: &str, gap: &str, change: impl Fn(&str) -> String) -> String {
    each_line(text, |_, line| line.split(' ').map(&change).collect::<Vec<_>>().join(gap))
}

fn wide(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c })
        .collect()
}

/// A text in the forms that change nothing.
fn harmless(text: &str) -> Vec<String> {
    let table = |bar: &str, ruler: &str| {
        each_line(text, |_, line| format!("{bar} {} {bar}\n{ruler}", line.replace(' ', &format!(" {bar} "))))
    };
    vec![
        format!("sep=;\r\n{}", text.replace(' ', ";")),
        each_word(text, ",", |word| format!("=\"{word}\"")),
        each_word(text, ", ", |word| format!("‘{word}’")),
        each_word(text, " ", |word| format!("„{word}“")),
        each_line(text, |at, line| format!("{at}) {line}")),
        each_line(text, |at, line| format!("{at}. {line}")),
        wide(text),
        text.replacen(text.lines().next().unwrap(), &wide(text.lines().next().unwrap()), 1),
        format!("ï»¿{}", text.replace(' ', "Â\u{A0}")),
        format!("\r\nH1 H2\r\n--- ---\r\n{text}-------\r\n"),
        table("|", "+---+---+"),
        table("│", "├───┼───┤"),
        format!("```{text}```\n"),
        format!("`{}`", text.trim_end()),
        format!("Case 1: {text}"),
    ]
}

#[test]
fn decoration_changes_no_puzzle_and_no_answer() {
    for (kind, puzzle) in GRIDS {
        let answer = run(&format!("solve {kind}"), puzzle).ok();
        for text in harmless(puzzle) {
            assert_eq!(run(&format!("solve {kind}"), &text).ok(), answer, "{kind}:\n{text}");
        }
        for text in harmless(&answer) {
            assert_eq!(check(kind, puzzle, &text).code, 0, "{kind}:\n{text}");
        }
    }
}

#[test]
fn documents_and_markup_are_named() {
    for (kind, puzzle) in GRIDS.into_iter().chain([("dials", include_str!("../../puzzles/clocks.toml"))]) {
        let utf16: Vec<u8> = puzzle.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (file, cause) in [
            (b"PK\x03\x04\x14\0".to_vec(), ".xlsx"),
            (b"\xD0\xCF\x11\xE0\xA1".to_vec(), ".xls"),
            (b"%PDF-1.4\n1 0 obj\n".to_vec(), "PDF"),
            (b"\xFF\xFE\0\x001\0\0\0".to_vec(), "UTF-32"),
            ([puzzle.as_bytes(), &utf16].concat(), "`>>`"),
            ([b"\xFF\xFE", &utf16[..], b"1 2\r\n"].concat(), "`>>`"),
            (format!("{{\\rtf1 {puzzle}}}").into(), "RTF"),
            (puzzle.replace(' ', "&nbsp;").into(), "`&nbsp;` is HTML"),
            (puzzle.replace('\n', "<BR>\n").into(), "`<BR>` is HTML"),
            (format!("\x1B[32m{puzzle}").into(), "color codes"),
        ] {
            run(&format!("solve {kind}"), file).refused(&[cause]);
        }
    }
}

#[test]
fn what_a_spreadsheet_made_of_a_value_is_named() {
    for (kind, puzzle) in GRIDS {
        let solve = |text| run(&format!("solve {kind}"), text);
        solve(each_word(puzzle, ";", |word| format!("{word},0"))).refused(&[":1:1", "one number or two"]);
        solve(puzzle.replacen('1', "1.0E+00", 1)).refused(&["formatted this number"]);
        solve(puzzle.replacen('1', "١", 1)).refused(&["digits 0 to 9"]);
    }
    for tiles in ["6.513\n7.908\n", "6,513\n7,908\n", "6,513 7,908\n", "\"6,513\"\n", "6513.00\n"] {
        run("solve tetravex", tiles).refused(&["formatted this number"]);
    }
    assert_eq!(run("solve tetravex", "100,200,300,400\n").ok(), "1\n");
    run("solve lights", "10\n111\n110\n").refused(&["leading zeros"]);
    run("solve edges", "1200\n31\n2400\n3004\n").refused(&[":2:1", "leading zeros"]);
    run("solve edges", "a/up,b/up,#N/A,a/down\n").refused(&[":1:11", "formula failed"]);
    run("solve photos", "#.#\n…\n#.#\n").refused(&["three dots"]);
    for layout in ["1-Mar\tFeb-00\n3/0\t4/0\n", "3/1/2026,2/1/2026\n3/0,4/0\n"] {
        check("edges", GRIDS[4].1, layout).refused(&[":1:1", "made a date"]);
    }
    assert_eq!(check("tetravex", TILES, "189547236.00").ok(), "right\n");
}

#[test]
fn row_and_column_numbers_are_named() {
    let numbered = |text: &str| each_line(text, |at, line| format!("{at}\t{line}"));
    for (kind, puzzle) in [GRIDS[0], GRIDS[1], GRIDS[3], GRIDS[5]] {
        run(&format!("solve {kind}"), numbered(puzzle)).refused(&["number the rows"]);
    }
    run("solve lights", format!("0 1 2\n{LIGHTS}")).refused(&["number the columns"]);
    run("solve clocks", format!(",1,2,3\n{}", numbered(CLOCKS))).refused(&["number the rows and columns"]);
    assert!(run("solve lights --states 5", numbered(&"0 1 0\n".repeat(4))).err.contains("number the rows"));
    assert_eq!(run("solve edges", numbered(GRIDS[4].1)).err, "");
    run("solve clocks", each_line(CLOCKS, |_, line| format!("> {line}"))).refused(&["bullets or quotation"]);
}

#[test]
fn a_count_or_a_size_above_the_rows_must_be_true() {
    assert_eq!(run("solve clocks", format!("2\n{CLOCKS}{CLOCKS}")).ok(), "4 5 8 9\n4 5 8 9\n");
    run("solve clocks", format!("3\n{CLOCKS}")).refused(&[":1:1", "count of the 1 grid"]);
    let answer = run("solve lights", "0 1 0\n1 1 1\n").out;
    for size in ["3 2", "2 3", "3x2", "3 × 2"] {
        for board in ["0 1 0\n1 1 1\n", "010\n111\n", ".#.\n###\n"] {
            assert_eq!(run("solve lights", format!("{size}\n{board}")).out, answer, "{size}\n{board}");
        }
    }
    run("solve lights", format!("4\n{LIGHTS}")).refused(&[":1:1", "size of the 3x3 board"]);
    run("solve lights", "3\n010\n1o1\n010\n").refused(&[":3:2"]);
    assert!(run("solve lights --states 3", "2 2\n1 0\n0 1\n").err.contains("read as a row"));
}

#[test]
fn labels_are_passed_over() {
    assert_eq!(run("solve lights", "Game ID: 2x2:edb7,f").ok(), run("solve lights", "2x2:edb7,f").ok());
    assert!(run("solve lights", "Ann wrote: .#.\n###\n").err.contains("read as a title"));
    let twice = format!("2\n{TILES}{TILES}");
    assert_eq!(check("tetravex", &twice, "Case 1: 189547236\nCase #2:\n189547236\n").code, 0);
    check("tetravex", &twice, "Case 1: 189547236\nCase 3: 189547236\n").refused(&[":2:1", "as case 3"]);
    assert_eq!(check("tetravex --yes-no", &twice, "Mine\ncase #1: Yes\nCase 2: YES\n").code, 0);
    let cases = format!("{}{CLOCKS}", "12 12 12\n".repeat(3));
    assert_eq!(check("clocks", &cases, "Case 1:\nCase 2: 4 5 8 9\n").code, 0);
    assert_eq!(check("clocks", &cases, "Case 1: 4 5 8 9\nCase 2:\n").code, 1);
    let dials = "positions = 2\nstart = [1]\n[moves]\nup-1 = [1]\n";
    assert_eq!(check("dials", dials, "My own try\nAnswer: up–1\n").code, 0);
    let shards = include_str!("../samples/shards-1.jsonl");
    assert_eq!(run("merge", format!("PS> type all\n{}", shards.replace('"', "”"))).ok(), "53312\n");
}

#[test]
fn a_wrapped_scramble_is_one_position() {
    let answer = run("solve rubiks-clock", SCRAMBLE).ok();
    let wrapped = run(
        "solve rubiks-clock",
        SCRAMBLE.replace(" D4", "\nD4").replace(" D3", "\nD3").replace('-', "—").repeat(2),
    );
    assert!(wrapped.err.contains("one position"));
    assert_eq!(wrapped.ok(), answer.repeat(2));
    assert_eq!(run("solve rubiks-clock", "UR1+ DR1+\nDL1+\n").ok().lines().count(), 2);
    assert!(
        run("solve rubiks-clock", SCRAMBLE.replace('\n', " ").repeat(2)).err.contains("several scrambles")
    );
}

#[test]
fn a_grid_keeps_its_shape_or_gets_a_note() {
    assert_eq!(run("solve clocks", "I,H,G,F,E,D,C,B,A\n6,3,6,6,6,6,12,9,9\n").ok(), "4 5 8 9\n");
    assert_eq!(run("solve lights", "[0 1 0; 1 1 1; 1 1 0]").ok(), run("solve lights", LIGHTS).ok());
    assert!(run("solve lights", LIGHTS.replace('\n', " ")).err.contains("--size 3"));
    for board in ["1,,1\n0,,1\n", "1,1,\n0,1,\n"] {
        assert!(run("solve lights", board).err.contains("empty columns"));
    }
    run("solve photos", "1 2 3\n4 5 6\n\n".repeat(6)).refused(&[":1:1", "2 rows of 3 cells"]);
}

#[test]
fn presses_may_be_marks() {
    assert_eq!(check("lights", "###\n###\n###\n", "#.#\n.#.\n#.#\n").ok(), "right\n");
    assert_eq!(check("lights", "1 1\n1 1\n", "# mine\n##\n##\n").ok(), "right\n");
    assert_eq!(check("lights", "###\n###\n###\n", "#.#\n...\n#.#\n").code, 1);
}

#[test]
fn a_row_that_is_lost_or_gained_gets_a_note() {
    for (board, note) in [
        ("1,1,1\n,,\n1,1,1\n", "row of empty cells"),
        ("###\n# My board\n###\n.#.\n", "read as a row"),
        ("Here is my board 1 0 1\n0 1 0\n1 1 1\n", "read as a title"),
    ] {
        assert!(run("solve lights", board).err.contains(note), "{board}");
    }
}

#[test]
fn every_case_may_have_a_label_on_its_line() {
    for (kind, puzzle) in [GRIDS[0], GRIDS[3]] {
        let (solve, line) = (format!("solve {kind}"), puzzle.replace('\n', " "));
        let labelled = run(&solve, format!("Case 1: {line}\nCase 2: {line}\n"));
        assert_eq!(labelled.ok(), run(&solve, puzzle).ok().repeat(2));
    }
}

#[test]
fn bold_is_not_part_of_a_color() {
    for (kind, puzzle) in GRIDS {
        run(&format!("solve {kind}"), each_line(puzzle, |_, line| format!("**{line}**"))).refused(&["bold"]);
    }
}

#[test]
fn data_that_looks_like_decoration_is_data() {
    assert_eq!(run("solve photos", "```\n`.`\n```\n\n".repeat(4)).ok().matches('`').count(), 21);
    assert_eq!(run("solve edges", "1 1\n1234 1235 1236 1237\n").ok(), "1/0\n");
}
