//! `check --judge`, called as contest systems call it.

use std::fs;

use crate::common::{Run, TEXT_KINDS, run, run_args};

const CLOCKS: &str = "9 9 12\n6 6 6\n6 3 6\n";
const TETRAVEX: &str = include_str!("../samples/tetravex.in");
const PHOTOS: &str = include_str!("../samples/photos.in");
const PICTURE: &str = include_str!("../samples/photos.ans");

/// Runs the three protocols, which must agree. Returns testlib's run.
fn judge(kind: &str, input: &str, output: impl AsRef<[u8]>, jury: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, bytes) in [("in", input.as_bytes()), ("out", output.as_ref()), ("ans", jury.as_bytes())] {
        fs::write(path(name), bytes).unwrap();
    }
    let call = |protocol, names: &[&str], input: &[u8]| {
        let paths: Vec<_> = names.iter().map(|name| path(name)).collect();
        let words = ["check"].into_iter().chain(kind.split(' ')).chain(["--judge", protocol]);
        run_args(&words.chain(paths.iter().map(String::as_str)).collect::<Vec<_>>(), input)
    };
    let testlib = call("testlib", &["in", "out", "ans", "report"], b"");
    assert_eq!(fs::read_to_string(path("report")).unwrap(), testlib.err);
    let kattis = call("kattis", &["in", "ans", ""], output.as_ref());
    assert_eq!(kattis.code, [42, 43, 43, 2][testlib.code as usize], "{kattis:?}");
    assert_eq!(fs::read_to_string(path("judgemessage.txt")).unwrap(), kattis.err);
    let cms = call("cms", &["in", "ans", "out"], b"");
    let (code, score, message) = match testlib.code {
        0 => (0, "1.0\n", "translate:success\n"),
        3 => (2, "", ""),
        _ => (0, "0.0\n", "translate:wrong\n"),
    };
    assert_eq!((cms.code, &*cms.out, cms.err), (code, score, format!("{message}{}", testlib.err)));
    testlib
}

#[test]
fn white_space_is_free_and_nothing_else_is() {
    for (output, code, reason) in [
        ("4 5 8 9\n", 0, "ok"),
        ("  4  5\t8 9 \r\n\r\n", 0, "ok"),
        ("4 5 8\n", 1, "ends at"),
        ("", 1, "ends at"),
        ("5 4 8 9\n", 1, "ascending"),
        ("no solution\n", 1, "one exists"),
        ("Answer:\n4 5 8 9\n", 1, "line 1: `Answer:`"),
        ("4 5 8 9 # done\n", 1, "`#` is extra"),
        ("4 5 8 9 done\n", 1, "`done` is extra"),
        ("4 5 8 9\n4\n", 1, "line 2: `4` is extra"),
        ("4,5,8,9\n", 1, "`4,5,8,9`"),
        ("4 5 8 9.0\n", 1, "`9.0`"),
        ("4 five 8 9\n", 2, "`five` is not a move"),
        ("Segmentation fault\n", 2, "not a move"),
        ("4 5\0 8 9", 2, "not a text file"),
    ] {
        let ruled = judge("clocks", CLOCKS, output, "4 5 8 9\n");
        assert!(
            ruled.code == code && ruled.err.contains(reason) && ruled.out.is_empty(),
            "{output:?}: {ruled:?}"
        );
    }
}

#[test]
fn every_kind_takes_the_solvers_output_and_no_more() {
    for kind in TEXT_KINDS {
        let input = run(&format!("generate {kind} --seed 3"), "").ok();
        let answer = run(&format!("solve {kind}"), &input).ok();
        assert_eq!(judge(kind, &input, &answer, &answer).code, 0, "{kind}");
        for extra in [
            format!("{answer}7\n"),
            format!("# mine\n{answer}"),
            format!("Case 1:\n{answer}"),
            format!("{answer}{answer}"),
        ] {
            assert_eq!(judge(kind, &input, &extra, &answer).code, 1, "{kind}: {extra}");
        }
    }
}

#[test]
fn any_right_answer_is_accepted_whatever_the_jury_has() {
    let upside_down: Vec<_> = PICTURE.split_whitespace().rev().collect();
    let upside_down: String = upside_down.chunks(10).map(|row| row.join(" ") + "\n").collect();
    assert_ne!(upside_down, PICTURE);
    assert_eq!(judge("photos", PHOTOS, upside_down, PICTURE).code, 0);
    assert_eq!(judge("tetravex", "0000 0000 0000 0000", "2134", "1234").code, 1);
    assert_eq!(judge("tetravex --any", "0000 0000 0000 0000", "2134", "1234").code, 0);
    assert_eq!(judge("tetravex --yes-no", TETRAVEX, "Case 1: YES\n", "Case 1: YES\n").code, 0);
    assert_eq!(judge("tetravex --yes-no", TETRAVEX, "Case 1: NO\n", "Case 1: YES\n").code, 1);
}

#[test]
fn a_fault_of_the_jury_never_blames_the_contestant() {
    for (input, jury) in
        [("9 9 13", "4 5 8 9"), (CLOCKS, "4 5 8"), (CLOCKS, "four"), (CLOCKS, "1 1 1 1 4 5 8 9")]
    {
        assert_eq!(judge("clocks", input, "garbage", jury).code, 3, "{input} {jury}");
    }
    for args in [
        "clocks --judge testlib a b",
        "clocks --judge testlib a b c",
        "clocks --judge testlib a b c --nonsense",
        "clock --judge=testlib a b c",
    ] {
        assert_eq!(run(&format!("check {args}"), "").code, 3, "{args}");
    }
}

#[test]
fn any_white_space_may_part_the_tokens() {
    let several = [
        ("clocks", "--cases 3"),
        ("lights", "--cases 3 --size 5x3"),
        ("rubiks-clock", "--cases 3"),
        ("tetravex", "--cases 3"),
    ];
    for (kind, flags) in TEXT_KINDS.map(|kind| (kind, "")).into_iter().chain(several) {
        let input = run(&format!("generate {kind} --seed 3 {flags}"), "").ok();
        let reading = if (kind, flags) == several[1] { "lights --size 5x3" } else { kind };
        let answer = run(&format!("solve {reading}"), &input).ok();
        let tokens: Vec<_> = answer.split_whitespace().collect();
        for space in ["\n", " ", "\t\r\n\n "] {
            let ruled = judge(reading, &input, tokens.join(space), &answer);
            assert_eq!(ruled.code, 0, "{kind} {flags} {space:?}: {ruled:?}");
            for output in [tokens[1..].join(space), space.repeat(3)] {
                assert!(
                    matches!(judge(reading, &input, output, &answer).code, 1 | 2),
                    "{kind} {flags} {space:?}"
                );
            }
        }
    }
    let upside_down = PICTURE.split_whitespace().rev().collect::<Vec<_>>().join("\n");
    assert_eq!(judge("photos", PHOTOS, upside_down, PICTURE).code, 0);
    assert_eq!(judge("clocks --any", CLOCKS, "4\n5\n8\n9\n1\n1\n1\n1", "4 5 8 9").code, 0);
    assert_eq!(judge("clocks", "3 3 0 2 2 2 2 1 2", "5\n8\n4\n9", "5849").code, 0);
    assert_eq!(judge("clocks", CLOCKS, "5\n4\n8\n9", "4 5 8 9").code, 1);
    assert_eq!(judge("tetravex --yes-no", TETRAVEX, "Case\n1:\nYES", "Case 1: YES").code, 0);
    for output in ["", "\n", "\n\n\n", " \r\n"] {
        assert_eq!(judge("clocks", "12 12 12 12 12 12 12 12 12", output, "\n").code, 0);
    }
}

#[test]
fn words_for_a_kattis_validator_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "0000 0000 0000 0000").unwrap();
    fs::write(folder.path().join("ans"), "1234").unwrap();
    let paths = format!("{0}/in {0}/ans {0}/", folder.path().display());
    for words in ["case_sensitive", "float_tolerance -1e-6", "--strict -o x -h --level=2 --help --", ""] {
        let code = |before, after, output| {
            run(&format!("check tetravex {before} {paths} {words} {after}"), output).code
        };
        assert_eq!(code("--judge kattis --threads 1", "", "1234"), 42, "{words}");
        assert_eq!(code("--judge=kattis", "", "2134"), 43, "{words}");
        assert_eq!(code("", "--any --judge kattis", "2134"), 42, "{words}");
    }
    run(&format!("check tetravex --judge kattis --strict {paths}"), "1234").refused(&["--strict"]);
}

#[test]
fn testlib_takes_its_labels_and_writes_xml() {
    let folder = tempfile::tempdir().unwrap();
    let [output, report] =
        ["out", "report"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let (input, jury) = ("tests/samples/tetravex.in", "tests/samples/tetravex.ans");
    for (text, jury, code, outcome, words) in [
        ("189547236", jury, 0, "accepted", "1 case"),
        ("123456789", jury, 1, "wrong-answer", "row"),
        ("1<&é>", jury, 2, "presentation-error", "1<&é>"),
        ("189547236", "nothing", 3, "fail", "cannot read"),
    ] {
        fs::write(&output, text).unwrap();
        let call = ["check", "tetravex", "--judge", "testlib", "--testset", "tests"];
        let rest =
            [input, &output, jury, &report, if code == 0 { "-APPES" } else { "-appes" }, "--group", ""];
        assert_eq!(run_args(&[&call[..], &rest].concat(), "").code, code);
        let xml = fs::read_to_string(&report).unwrap();
        let document = roxmltree::Document::parse(&xml).unwrap();
        let result = document.root_element();
        assert!(
            xml.is_ascii() && result.has_tag_name("result") && result.text().unwrap().contains(words),
            "{xml}"
        );
        assert_eq!(result.attribute("outcome"), Some(outcome));
    }
}
