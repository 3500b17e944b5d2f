//! What the page is told about moves and placed tiles, against the library's own checkers.

use ninefold::Budget;
use proptest::prelude::*;
use serde_json::{Value, json};

fn reply(request: &Value) -> Value {
    let reply = ninefold_web::respond(&request.to_string(), &[], &Budget::default().with_threads(1));
    serde_json::from_str(&reply.json).unwrap()
}

fn ask(verb: &str, question: Value) -> Value {
    let mut reply = reply(&json!({ verb: question }));
    assert!(reply.get("Ok").is_some(), "{reply}");
    reply["Ok"].take()
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

#[test]
fn the_steps_of_an_answer_solve_the_puzzle_and_no_fewer_do() {
    for source in [
        json!({ "kind": "clocks", "text": "3 3 3 6 6 6 9 9 9" }),
        json!({ "kind": "lights", "text": "001", "options": { "states": "3", "goal": "2" } }),
        json!({ "kind": "dials", "text": include_str!("../../../puzzles/hexagon.toml") }),
        json!({ "kind": "rubiks-clock", "text": include_str!("../../../puzzles/rubiks-clock.txt"), "case": 1 }),
    ] {
        let solved = ask("solve", json!({ "source": source }));
        let moves: Vec<_> =
            list(&solved["solution"]["steps"]).iter().map(|step| step["move"].clone()).collect();
        assert!(!moves.is_empty());
        for done in 0..=moves.len() {
            let position = ask("after", json!({ "source": source, "moves": moves[..done] }));
            assert_eq!(position["isSolved"], done == moves.len(), "{source} after {done}");
        }
    }
}

#[test]
fn rules_that_the_page_cannot_show_are_solved_as_text() {
    let dials = |rule: &str| format!("positions = 4\nstart = [3, 0]\n{rule}\n[moves]\na = [1]");
    for (kind, text, options) in [
        ("lights", "11_".into(), json!({})),
        ("lights", "110".into(), json!({ "goal": "00?" })),
        ("lights", "110".into(), json!({ "locked": "1,3" })),
        ("lights", "110".into(), json!({ "pattern": "011" })),
        ("lights", "11/111/11".into(), json!({ "pattern": "hex" })),
        ("lights", "110".into(), json!({ "states": "3", "backward": "on" })),
        ("lights", "110\n011".into(), json!({ "size": "3x1" })),
        ("dials", dials("backward = true"), json!({})),
        ("dials", dials("uses = 1"), json!({})),
        ("dials", dials("goal = [0, '?']"), json!({})),
        ("dials", dials("").replace('4', "['a', 'b', 'c', 'd']"), json!({})),
        ("dials", "[#] (0)\n[#.] (0)".into(), json!({})),
    ] {
        let question = json!({ "source": { "kind": kind, "text": text, "options": options } });
        assert!(ask("read", question.clone())["board"].is_null(), "{question}");
        let solved = ask("solve", question);
        assert!(solved["solution"].is_null() && solved["text"].is_string(), "{solved}");
    }
}

#[test]
fn a_step_back_stays_a_step_back_on_dials_of_another_size() {
    let source =
        json!({ "kind": "dials", "text": "positions = 4\nstart = [3, 1]\n[moves]\na = { 1 = -1, 2 = 1 }" });
    let edited = |edit| {
        ask("read", json!({ "source": ask("edit", json!({ "source": source, "moves": [], "edit": edit })) }))
    };
    assert_eq!(edited(json!({ "positions": 7 }))["board"]["moves"], json!([["a", [6, 1]]]));
    assert_eq!(edited(json!({ "positions": 3 }))["board"]["start"], json!([0, 1]));
}

#[test]
fn what_is_not_on_the_board_is_refused() {
    let lights = json!({ "kind": "lights", "text": "01\n10" });
    let tiles = json!({ "kind": "tetravex", "text": "1234" });
    for request in [
        json!({ "read": { "source": { "kind": "sudoku", "text": "" } } }),
        json!({ "read": { "source": { "kind": "lights", "text": "01", "options": { "flips": "on" } } } }),
        json!({ "edit": { "source": lights, "moves": [], "edit": { "press": { "cell": 4 } } } }),
        json!({ "after": { "source": lights, "moves": [{ "name": "1,3", "times": 1 }] } }),
        json!({ "hint": { "source": lights, "placed": [] } }),
        json!({ "review": { "source": tiles, "placed": [{ "cell": 1, "tile": 0, "turns": 0 }] } }),
        json!({ "review": { "source": tiles, "placed": [{ "cell": 0, "tile": 1, "turns": 0 }] } }),
        json!({ "rebuild": { "files": [{ "name": "a.png", "length": 1 }], "options": {} } }),
    ] {
        assert!(reply(&request).get("Err").is_some(), "{request}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    /// A solution is spoiled a little, or not at all.
    #[test]
    fn clashes_agree_with_the_checker_and_hints_finish_the_board(
        seed: u32,
        style in prop::sample::select(&["head-and-tail", "framed", "plain"][..]),
        spoiled in prop::collection::vec((0..9_usize, 0..4_u8), 0..3),
    ) {
        let blank = json!({ "kind": "edges", "text": "" });
        let source = ask("generate", json!({ "source": blank, "side": 3, "style": style, "seed": seed }));
        let about = |verb, placed: &[Value]| ask(verb, json!({ "source": source, "placed": placed }));
        let mut placed = list(&ask("solve", json!({ "source": source }))["solution"]);
        spoiled.into_iter().for_each(|(cell, turns)| placed[cell]["turns"] = turns.into());

        let review = about("review", &placed);
        prop_assert_eq!(&review["isSolved"], !review["clashes"].to_string().contains("true"));

        let hint = about("hint", &placed);
        if hint["advice"] == "lift" {
            placed.retain(|each| !list(&hint["tiles"]).contains(&each["tile"]));
        }
        while placed.len() < 9 {
            let hint = about("hint", &placed);
            prop_assert_eq!(&hint["advice"], "place");
            placed.push(hint["placed"].clone());
        }
        prop_assert_eq!(&about("review", &placed)["isSolved"], true);
    }
}

#[test]
fn an_error_names_the_kind_that_the_text_looks_like() {
    let problem = |kind, text| {
        reply(&json!({ "read": { "source": { "kind": kind, "text": text } } }))["Err"].to_string()
    };
    assert!(problem("tetravex", "9 9 12\n6 6 6\n6 3 6").contains("looks like the kind `clocks`"));
    let own = problem("clocks", "9 9 12\n6 6 6\n6 3 7");
    assert!(own.contains("12") && !own.contains("looks like the kind"), "{own}");
}
