//! `ninefold batch`: a reply a request, with what `--json` prints.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::boards::{Dice, text};
use crate::common::{Run, TEXT_KINDS, run};

fn batch(requests: &[Value]) -> Run {
    run("batch", requests.iter().map(|request| format!("{request}\n")).collect::<String>())
}

#[test]
fn reports_are_the_objects_of_the_command() {
    let (mut requests, mut expected) = (Vec::new(), Vec::new());
    let mut add = |request: Value, call: String, input: &str| {
        requests.push(request);
        expected.push(json!({ "reports": run(&format!("{call} --json"), input).json() }));
    };
    for kind in TEXT_KINDS {
        let generate = format!("generate {kind} --seed 2");
        let text = run(&generate, "").ok();
        add(json!({ "verb": "generate", "kind": kind, "options": { "seed": 2 } }), generate, "");
        for verb in ["solve", "count", "read"] {
            add(json!({ "verb": verb, "kind": kind, "text": text }), format!("{verb} {kind}"), &text);
        }
    }
    let tiles = "2\n0000\n0000\n0000\n1000\n0000\n0000\n1234\n5678";
    for (verb, options, flags) in [
        ("solve", json!({ "all": true, "any": false, "size": "2x2" }), "--all --size 2x2"),
        ("solve", json!({ "yes-no": "true", "size": 2, "threads": 1 }), "--yes-no"),
        (
            "solve",
            json!({ "fix": ["1,1=2", "1,2=1"], "size": null, "json": true }),
            "--fix 1,1=2 --fix 1,2=1",
        ),
        ("count", json!({ "estimate": true }), "--estimate"),
    ] {
        let request = json!({ "verb": verb, "kind": "tetravex", "text": tiles, "options": options });
        add(request, format!("{verb} tetravex {flags}"), tiles);
    }
    let check =
        json!({ "verb": "check", "kind": "clocks", "files": ["puzzles/clocks.txt"], "answer": "4 5 8" });
    add(check, "check clocks puzzles/clocks.txt -".into(), "4 5 8");
    let shards = include_str!("../samples/shards-1.jsonl");
    add(json!({ "verb": "merge", "text": shards }), "merge".into(), shards);

    let replies = batch(&requests);
    assert_eq!((replies.code, replies.err.as_str(), replies.json().len()), (0, "", expected.len()));
    for ((reply, expected), request) in replies.json().iter().zip(&expected).zip(&requests) {
        assert!(
            expected["reports"][0].is_object() && reply["reports"] == expected["reports"],
            "{request}: {reply}"
        );
    }
}

#[test]
fn a_bad_request_gets_an_error_with_its_id_and_stops_nothing() {
    let good = json!({ "verb": "solve", "kind": "lights", "text": "1" });
    for (change, cause) in [
        (json!({ "verb": "sole" }), "`sole` is not a verb"),
        (json!({ "verb": 3 }), "not a request"),
        (json!({ "kind": "sudoku" }), "not a kind"),
        (json!({ "kind": null }), "the kind is missing"),
        (json!({ "kind": "jigsaw", "verb": "count" }), "no verb `count`"),
        (json!({ "text": null }), "neither `text` nor `files`"),
        (json!({ "text": null, "files": ["nowhere"] }), "cannot read nowhere"),
        (json!({ "files": [] }), "both"),
        (json!({ "txet": "" }), "unknown field"),
        (json!({ "verb": "check" }), "takes 2 inputs"),
        (json!({ "answer": "1" }), "takes 1 input"),
        (json!({ "options": { "flips": true } }), "no option `flips`"),
        (json!({ "options": { "states": 1 } }), r#""states" can't be `1`"#),
        (json!({ "options": { "states": [2, 3] } }), "more than once"),
        (json!({ "options": { "wrap": "maybe" } }), r#""wrap" can't be"#),
        (json!({ "options": { "size": { "width": 1 } } }), "nested"),
        (json!({ "options": { "time-limit": -1 } }), "not a time"),
        (json!({ "kind": "edges", "options": { "all": true, "any": true } }), "cannot be used with"),
    ] {
        let mut bad = good.clone();
        bad.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        bad["id"] = json!(["a", 1]);
        let replies = batch(&[bad, good.clone()]);
        let [first, second] = &replies.json()[..] else { panic!("{replies:?}") };
        assert!(first["error"]["cause"].as_str().is_some_and(|own| own.contains(cause)), "{change}: {first}");
        assert!(first["error"]["remedy"].is_string() && first.get("reports").is_none(), "{first}");
        assert_eq!(
            (replies.code, &first["id"], &second["reports"][0]["status"]),
            (2, &json!(["a", 1]), &json!("solved"))
        );
    }
    let reply =
        &batch(&[json!({ "verb": "solve", "kind": "clocks", "text": "9 9 12\n6 7 6\n6 3 6" })]).json()[0];
    assert_eq!([&reply["error"]["line"], &reply["error"]["column"]], [2, 3]);
}

#[test]
fn lines_are_taken_as_they_are_saved_and_ids_come_back_as_they_are() {
    let request = r#"{"id": 123456789012345678901234567890, "verb": "count", "kind": "lights", "text": "1"}"#;
    let replies = run("batch", format!("\u{FEFF}{request}\r\n\r\n  \nnonsense\n[1]\n{request}"));
    let lines: Vec<_> = replies.out.lines().collect();
    assert_eq!((replies.code, lines.len(), lines[0]), (2, 4, lines[3]));
    assert!(lines[0].starts_with(r#"{"id":123456789012345678901234567890,"reports""#), "{lines:?}");
    assert!(lines[1..3].iter().all(|line| line.starts_with(r#"{"error""#)), "{lines:?}");
}

#[test]
fn a_line_past_the_limit_gets_an_error_like_any_other() {
    let mut input = vec![b'7'; ninefold::limits::TEXT_BYTES + 9];
    input.extend(b"\n{\"verb\": \"count\", \"kind\": \"lights\", \"text\": \"1\"}");
    let replies = run("batch", input).json();
    assert!(replies[0]["error"]["cause"].as_str().unwrap().contains("128 MiB"));
    assert_eq!((replies.len(), &replies[1]["reports"][0]["count"]), (2, &json!(1)));
}

#[test]
fn each_request_has_a_time_limit_of_its_own_and_its_notes() {
    let hopeless =
        json!({ "verb": "solve", "kind": "tetravex", "text": text(&Dice::new(1).tiles(15, 15, 12)) });
    let mut limited = hopeless.clone();
    limited["options"] = json!({ "time_limit": 0.05 });
    let easy = json!({ "verb": "solve", "kind": "clocks", "text": "3 3 3 3 3 3 3 3 3" });
    for replies in
        [batch(&[limited, easy.clone()]), run("batch --time-limit 0.05", format!("{hopeless}\n{easy}"))]
    {
        let [stopped, solved] = &replies.json()[..] else { panic!("{replies:?}") };
        assert_eq!(
            [&stopped["reports"][0]["status"], &solved["reports"][0]["status"]],
            ["stopped", "solved"]
        );
        assert!(
            replies.code == 0 && solved["notes"][0].as_str().unwrap().contains(r#""quarters""#),
            "{solved}"
        );
    }
}

#[test]
fn pictures_are_named_by_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, tiles, again] = ["whole.png", "tiles", "again.png"].map(|name| folder.path().join(name));
    let request =
        |verb, files, options| json!({ "verb": verb, "kind": "jigsaw", "files": files, "options": options });
    let replies = batch(&[
        request("solve", json!(["puzzles/jigsaw.png"]), json!({ "rotate": true, "output": whole })),
        request("generate", json!([whole]), json!({ "tile": 48, "seed": 1, "output": tiles })),
        request("solve", json!([tiles]), json!({ "output": again })),
        request("check", json!([whole, again]), json!({ "tile": 48 })),
    ]);
    let statuses: Vec<_> = replies.json().iter().map(|reply| reply["reports"][0]["status"].clone()).collect();
    assert_eq!(statuses, ["solved", "generated", "solved", "right"], "{replies:?}");
}

#[test]
fn a_program_can_wait_for_each_reply() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let mut child = command.arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut requests, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for id in 0..3 {
        writeln!(requests, r#"{{"id": {id}, "verb": "solve", "kind": "lights", "text": "1"}}"#).unwrap();
        let expected =
            format!(r#"{{"id":{id},"reports":[{{"case":1,"status":"solved","length":1,"presses":[[1]]}}]}}"#);
        assert_eq!(replies.next().unwrap().unwrap(), expected);
    }
    drop(requests);
    assert!(child.wait().unwrap().success());
}
