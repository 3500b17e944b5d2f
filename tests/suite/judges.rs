//! `check --judge`, called as contest systems call it.

use std::fs;

use crate::common::{Run, TEXT_KINDS, run, run_args};

const CLOCKS: &str = "9 9 12\n6 6 6\n6 3 6\n";
const TETRAVEX: &str = include_str!("../samples/tetravex.in");
const PHOTOS: &str = include_str!("../samples/photos.in");
const PICTURE: &str = include_str!("../samples/photos.ans");

/// Runs both protocols, which must agree. Returns testlib's run.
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
fn words_for_a_kattis_validator_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let paths = format!("tests/samples/tetravex.in tests/samples/tetravex.ans {}", folder.path().display());
    assert_eq!(run(&format!("check tetravex --judge kattis {paths} case_sensitive"), "189547236").code, 42);
}
