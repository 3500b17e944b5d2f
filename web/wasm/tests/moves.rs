//! Steps and taps on the kinds with moves, against the library's own readers and checkers.

use ninefold::Budget;
use serde_json::{Value, json};

fn reply(verb: &str, question: Value) -> Value {
    let request = json!({ verb: question }).to_string();
    serde_json::from_str(&ninefold_web::respond(&request, &[], &Budget::default())).unwrap()
}

fn ask(verb: &str, question: Value) -> Value {
    let mut reply = reply(verb, question);
    assert!(reply.get("Ok").is_some(), "{reply}");
    reply["Ok"].take()
}

fn source(kind: &str, text: &str, options: Value) -> Value {
    json!({ "kind": kind, "text": text, "options": options, "case": 0 })
}

fn lights(text: &str, options: Value) -> Value {
    source("lights", text, options)
}

fn dials(rule: &str) -> Value {
    source("dials", &format!("positions = 4\nstart = [3, 0]\n{rule}\n[moves]\na = [1]"), json!({}))
}

fn edited(source: Value, edits: Value) -> Value {
    let edit = |source, edit| ask("edit", json!({ "source": source, "moves": [], "edit": edit }));
    edits.as_array().unwrap().iter().fold(source, edit)
}

#[test]
fn the_steps_of_an_answer_solve_the_puzzle_and_no_fewer_do() {
    for source in [
        source("clocks", "3 3 3 6 6 6 9 9 9", json!({})),
        source("rubiks-clock", include_str!("../../../puzzles/rubiks-clock.txt"), json!({})),
        source("dials", include_str!("../../../puzzles/hexagon.toml"), json!({})),
        source("dials", "[#] (0)\n[#.] (0)", json!({})),
        dials("goal = [2, '?']\nbackward = true"),
        dials("uses = 1"),
        lights("001", json!({ "states": "3", "goal": "2" })),
        lights("_11", json!({})),
        lights("110", json!({ "goal": "00?", "locked": "1,3" })),
        lights("110", json!({ "pattern": "011" })),
        lights("00/011/11", json!({ "pattern": "hex" })),
        lights("110", json!({ "states": "3", "backward": "on" })),
        lights("110\n011", json!({ "size": "3x1" })),
    ] {
        let solved = ask("solve", json!({ "source": source }));
        let steps = solved["solution"]["steps"].as_array().unwrap_or_else(|| panic!("{source}: {solved}"));
        let moves: Vec<_> = steps.iter().map(|step| &step["move"]).collect();
        assert!(!moves.is_empty());
        for done in 0..=moves.len() {
            let position = ask("after", json!({ "source": source, "moves": moves[..done] }));
            assert_eq!(position["isSolved"], done == moves.len(), "{source} after {done}");
        }
    }
}

#[test]
fn taps_build_a_board_of_lights() {
    let built = |edits| edited(lights("10\n00", json!({})), edits);
    let (hole, goal) = (json!({ "hole": { "cell": 1 } }), json!({ "goal": { "cell": 3 } }));
    let plain = |options| lights("1 0\n0 0\n", options);
    assert_eq!(built(json!([hole])), lights("1 _\n0 0\n", json!({})));
    assert_eq!(built(json!([{ "lock": { "cell": 2 } }])), plain(json!({ "locked": "2,1" })));
    assert_eq!(built(json!([goal, goal])), plain(json!({ "goal": "00/0?" })));
    assert_eq!(built(json!([hole, goal, goal, goal, hole])), plain(json!({})));
    assert_eq!(built(json!([{ "goals": null }])), plain(json!({ "goal": "equal" })));
    assert_eq!(built(json!([{ "reach": { "cell": 6 } }])), plain(json!({ "pattern": "110/111/010" })));
    assert_eq!(built(json!([{ "hexagons": true }])), lights("1 0\n 0\n", json!({ "pattern": "hex" })));
    let shrunk = built(json!([{ "lock": { "cell": 2 } }, goal, { "grow": { "rows": -1, "columns": 1 } }]));
    assert_eq!(shrunk, lights("1 0 0\n", json!({})));
}

#[test]
fn an_edit_keeps_what_it_does_not_touch() {
    let turn = json!([{ "turn": { "dial": 0, "by": 1 } }]);
    let flip = edited(lights("2x2:edb7,f", json!({})), json!([{ "lock": { "cell": 0 } }]));
    assert_eq!(edited(flip, turn.clone()), lights("2x2:edb7,7\n", json!({ "locked": "1,1" })));
    let cubing = json!({ "notation": "cubing" });
    assert_eq!(edited(source("rubiks-clock", "UR1+", cubing.clone()), turn.clone())["options"], cubing);
    let ruled = edited(dials("goal = [0, '?']\nbackward = true\nuses = 2"), turn);
    assert!(ruled["text"].as_str().unwrap().contains("[0, 0]\ngoal = [0, \"?\"]\nbackward = true\nuses = 2"));
}

#[test]
fn the_cases_of_a_file_share_their_size_but_not_their_lights() {
    let edits = json!([{ "turn": { "dial": 1, "by": 1 } }, { "grow": { "rows": 0, "columns": 1 } }]);
    let grown = edited(lights("10\n01", json!({ "size": "2x1" })), edits);
    assert_eq!(grown, lights("1 1 0\n\n0 1 0\n", json!({ "size": "3x1" })));
    let lines = source("dials", "[#] (0)\n[#.] (0)", json!({}));
    let refused = reply("edit", json!({ "source": lines, "moves": [], "edit": { "positions": 1 } }));
    assert_eq!(refused["Err"]["cause"], "a text with several cases can't hold this change");
}

#[test]
fn a_step_back_stays_a_step_back_on_dials_of_another_size() {
    let text = "positions = 4\nstart = [3, 1]\n[moves]\na = { 1 = -1, 2 = 1 }";
    let board = |edit| {
        let source = edited(source("dials", text, json!({})), json!([edit]));
        ask("read", json!({ "source": source }))["board"].take()
    };
    assert_eq!(board(json!({ "positions": 3 }))["moves"], json!([["a", [6, 1]]]));
    assert_eq!(board(json!({ "positions": -1 }))["start"], json!([0, 1]));
}
