//! Links are kept by users, so the ones here must open for good.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use ninefold_web::{Source, link};
use proptest::prelude::*;

fn source(kind: &str, text: &str, options: &[(&str, &str)], case: usize) -> Source {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Source { kind: kind.into(), text: text.into(), options, case }
}

fn link_of(json: &str) -> String {
    format!("v1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 6)))
}

fn cause(fragment: &str) -> String {
    link::read(fragment).expect_err(fragment).cause
}

/// These were compressed by another zlib than the one that reads them.
#[test]
fn links_of_version_1_open() {
    let pinned = [
        (
            "v1.eJyrVsrOzEtRslJKzslPzi5W0lEqSa0oAfItFSwVDI1i8swUgBBEGSuYKdUCAFKIDP0",
            source("clocks", "9 9 12\n6 6 6\n6 3 6", &[], 0),
        ),
        (
            "v1.eJwVy0EKgCAUhOGryKxbKO28jZCY9PBJThCId--1m2_gn7hqOxAhtZwc2MD80hxccN6onVXbQJwYTMy2sNvfE5nvZury_F3RJCaPtT5nZRoZ",
            source("lights", "1 1 0", &[("states", "3"), ("pattern", "plus"), ("goal", "0")], 0),
        ),
        (
            "v1.eJyrVsrOzEtRslJKyUzMKVbSUSpJrSiBcRVsFaJjlEoO7ymKUYqNySvIL84syczPA4mbxOQVlyQWlYCUGALlonPzy1KLgYxEiIhSLQB2vx7C",
            source("dials", "dials = [\"tür\"]\npositions = 4\nstart = [1]\n[moves]\na = [1]", &[], 0),
        ),
        (
            "v1.eJyrVsrOzEtRslIqKk3KzC7WTc7JT85W0lEqSa0oAYqGBhlpx-RVGik4-viY6gLFkxOLU5WsjGoBA6cRKQ",
            source("rubiks-clock", "UR2+\ny2 ALL5-", &[], 1),
        ),
        (
            "v1.eJyrVsrOzEtRslIqSS0pSixLrVDSATIrSoAiBqYG5jF5huZGxkCx_IKSzPy8YiWraqXizKpUoLRRhSFQPC2zAsg21DG0NVKqrQUAuywXIg",
            source("tetravex", "0507\n1723", &[("size", "2x1"), ("fix", "1,1=2")], 0),
        ),
        (
            "v1.eJyrVsrOzEtRslJKTUlPLVbSUSpJrSgBciscnSpi8ioqnBNj8pJcKoDs5IqKFKB8fkFJZn5esZJVtVJevm5aUWJuKlB5fp5SbS0A5OMaMA",
            source("edges", "xABx\nxxCa\nbDxx\ncxxd", &[("no-frame", "on")], 0),
        ),
        (
            "v1.eJyrVsrOzEtRslIqyMgvyS9W0lEqSa0oAfITk2LyUlJj8mLyUoGstGSgTH5BSWZ-XrGSVbVSWk5mAZChlJ-nVFsLACF3F2A",
            source("photos", "ab\nde\n\neb\nfc", &[("flips", "on")], 0),
        ),
    ];
    for (fragment, source) in pinned {
        assert_eq!(link::read(fragment), Ok(source.clone()));
        let request = serde_json::json!({ "solve": { "source": source } }).to_string();
        let reply = ninefold_web::respond(&request, &[], &ninefold::Budget::default());
        assert!(reply.contains(r#""status":"solved""#), "{reply}");
    }
}

#[test]
fn a_link_that_is_cut_or_mistyped_never_opens_another_puzzle() {
    let source = source("lights", "0 1 2\n2 1 0", &[("states", "3")], 0);
    let fragment = link::write(&source).unwrap();
    for at in 0..fragment.len() {
        assert_eq!(cause(&fragment[..at]), "this link is damaged");
        for wrong in ["A", "z", "7", "-", "%", "é"] {
            let mistyped = [&fragment[..at], wrong, &fragment[at + 1..]].concat();
            assert!(link::read(&mistyped).ok().is_none_or(|read| read == source), "{mistyped}");
        }
    }
}

#[test]
fn a_link_from_a_later_release_says_so() {
    for fragment in ["v2.abc".into(), link_of(r#"{"kind": "sudoku", "text": ""}"#)] {
        assert!(cause(&fragment).contains("later release"));
    }
}

#[test]
fn a_link_with_other_fields_is_damaged() {
    let fields = [r#""case": 0"#, r#""options": {"size": 3}"#, r#""extra": 1"#];
    for json in fields.map(|field| format!(r#"{{"kind": "clocks", "text": "", {field}}}"#)) {
        assert_eq!(cause(&link_of(&json)), "this link is damaged");
    }
}

#[test]
fn a_link_expands_no_further_than_its_limit() {
    let frame = r#"{"kind":"lights","text":""}"#.len();
    let filled = |length: usize| source("lights", &"0".repeat(length - frame), &[], 0);
    let (largest, over) = (filled(link::MAX_EXPANDED), filled(link::MAX_EXPANDED + 1));
    assert!(link::read(&link::write(&largest).unwrap()) == Ok(largest));
    assert!(link::write(&over).is_err());
    assert!(cause(&link_of(&format!(r#"{{"kind":"lights","text":"{}"}}"#, over.text))).contains("more than"));
    assert!(cause(&format!("v1.{}", "A".repeat(link::MAX_LENGTH))).contains("more than"));
}

proptest! {
    #[test]
    fn any_text_comes_back(text: String, value: String, case in 0..1000_usize) {
        let source = source("edges", &text, &[("frame", &value)], case);
        prop_assert_eq!(link::read(&link::write(&source).unwrap()), Ok(source));
    }

    #[test]
    fn noise_is_refused(payload in "[A-Za-z0-9_-]{0,200}") {
        let fragment = format!("v1.{payload}");
        prop_assert!(link::read(&fragment).is_err());
    }
}
