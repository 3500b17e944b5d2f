//! `validate`: what it refuses, where, and by which rule.

use crate::common::run;

const CLOCKS: &str = "9 9 12\n6 6 6\n6 3 6\n";
const TETRAVEX: &str = include_str!("../../samples/tetravex.in");
const PHOTOS: &str = include_str!("../../samples/photos.in");
const SAMPLES: [(&str, &str); 4] = [
    ("clocks", CLOCKS),
    ("clocks --quarters", "3 3 0\n2 2 2\n2 1 2\n"),
    ("tetravex", TETRAVEX),
    ("photos", PHOTOS),
];

#[track_caller]
fn refused(kind: &str, input: impl AsRef<[u8]>, line: usize, words: &str) {
    let run = run(&format!("validate {kind}"), input);
    let is_named = run.out.starts_with(&format!("invalid: line {line}, ")) && run.out.contains("\n  rule: ");
    assert!(run.code == 1 && is_named && run.out.contains(words), "{kind}, line {line}, {words}: {run:?}");
}

#[test]
fn what_the_tolerant_reader_forgives_is_refused() {
    for (kind, sample) in SAMPLES {
        assert_eq!(run(&format!("validate {kind}"), sample).ok(), "valid\n");
        let last = sample.lines().count();
        let utf16: Vec<_> = sample.encode_utf16().flat_map(u16::to_le_bytes).collect();
        refused(kind, utf16, 1, "0x00");
        for (input, line, words) in [
            (String::new(), 1, "found the end of the file"),
            (sample.replace('\n', "\r\n"), 1, "carriage return"),
            (format!("\u{FEFF}{sample}"), 1, "byte-order mark"),
            (format!("\n{sample}"), 1, "found an empty line"),
            (format!(" {sample}"), 1, "a space is extra"),
            (format!("0{sample}"), 1, "leading zero"),
            (format!("+{sample}"), 1, "found `+"),
            (format!("# test\n{sample}"), 1, "found `# test`"),
            (format!("99999999999999999999{sample}"), 1, "is not a"),
            (sample.replacen('\n', "\u{A0}\n", 1), 1, "0xC2"),
            (sample.replacen('\n', "\n\n", 1), 2, "found an empty line"),
            (format!("{} \n", sample.trim_end()), last, "ends with a space"),
            (sample.trim_end().into(), last, "no line feed"),
            (format!("{sample}\n"), last + 1, "expected the end of the file"),
            (format!("{sample}\x1A"), last + 1, "0x1A"),
            (sample.repeat(2), last + 1, "expected the end of the file"),
        ] {
            refused(kind, input, line, words);
        }
    }
}

#[test]
fn each_statement_has_its_rules() {
    let tiles = &TETRAVEX[2..];
    let cases = |count: usize| format!("{count}\n{}", tiles.repeat(count));
    run("validate tetravex", cases(100)).ok();
    run("validate photos", PHOTOS.replace('9', "99").replace('1', "0")).ok();
    let apart: Vec<_> = (1..=9).map(|color| format!("{color} {color} {color} {color}\n").repeat(4)).collect();
    // These nine lie in a row, but make no square.
    let strip = |left: u32| {
        (0..4).map(|row| format!("{} 98 99 {}\n", left + row, left + 4 + row)).collect::<String>()
    };
    let in_a_row: Vec<_> = (0..9).map(|photo| strip(4 * photo)).collect();
    for (kind, input, line, words) in [
        ("clocks", CLOCKS.replace("12", "0"), 1, "column 5: `0` is not a clock"),
        ("clocks", CLOCKS.replace("6 3", "6  3"), 3, "a space is extra"),
        ("clocks", CLOCKS.replace("6 3", "6\t3"), 3, "a tab"),
        ("clocks", CLOCKS.replace("6 6 6", "6 6"), 2, "found the end of the line"),
        ("clocks", CLOCKS.replacen('\n', " ", 2), 1, "three lines of three"),
        ("clocks --quarters", CLOCKS.into(), 1, "from 0 to 3"),
        ("tetravex", cases(0), 1, "from 1 to 100"),
        ("tetravex", cases(101), 1, "from 1 to 100"),
        ("tetravex", format!("2\n{tiles}"), 11, "found the end of the file"),
        ("tetravex", format!("2\n{tiles}\n{tiles}"), 11, "found an empty line"),
        ("tetravex", TETRAVEX.replace("7908", "7 9 0 8"), 3, "four digits"),
        ("tetravex", TETRAVEX.replace("7908", "908"), 3, "four digits"),
        ("tetravex", TETRAVEX.replace("7908", "79080"), 3, "four digits"),
        ("tetravex", format!("2\n{tiles}{}", "1234\n".repeat(9)), 11, "case 2 has no solution"),
        ("photos", PHOTOS.replacen("1 9 1 1", "1 100 1 1", 1), 2, "from 0 to 99"),
        ("photos", PHOTOS.replace("\n\n", "\n"), 5, "expected an empty line"),
        ("photos", PHOTOS.replace("\n\n", "\n\n\n"), 6, "found an empty line"),
        ("photos", PHOTOS.replace("\n\n", "\n \n"), 5, "ends with a space"),
        ("photos", apart.join("\n"), 1, "no picture"),
        ("photos", in_a_row.join("\n"), 1, "no picture"),
    ] {
        refused(kind, input, line, words);
    }
}

#[test]
fn judges_get_their_codes() {
    for (flags, valid, invalid) in [
        ("--judge kattis", 42, 43),
        ("--judge testlib --testset tests --group 1 --testOverviewLogFileName log", 0, 1),
    ] {
        let call = format!("validate clocks {flags}");
        let (good, bad) = (run(&call, CLOCKS), run(&call, CLOCKS.trim_end()));
        assert_eq!((good.code, bad.code), (valid, invalid));
        assert!(bad.out.is_empty() && bad.err.contains("line 3"), "{bad:?}");
    }
    assert_eq!(run("validate photos tests/samples/photos.in --judge kattis", "").code, 42);
    run("validate clocks nothing.in --judge kattis", "").refused(&["cannot read"]);
    run("validate clocks --judge cms", CLOCKS).refused(&["testlib, kattis"]);
}

#[test]
fn batch_sees_the_bytes_too() {
    let request = r#"{"verb": "validate", "kind": "clocks", "text": "9 9 12\n6 6 6\r\n6 3 6\n"}"#;
    let report = &run("batch", request).json()[0]["reports"][0];
    assert!(report["status"] == "invalid" && report["line"] == 2 && report["column"] == 6, "{report}");
    assert!(report["reason"].is_string() && report["rule"].is_string());
}
