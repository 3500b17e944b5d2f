//! What the page is told about moves and placed tiles, against the library's own checkers.

use ninefold::Budget;
use proptest::prelude::*;
use serde_json::{Value, json};

fn reply(request: &Value) -> Value {
    let reply = ninefold_web::respond(&request.to_string(), &[], &Budget::default().with_threads(1));
    serde_json::from_str(&reply).unwrap()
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
fn a_new_puzzle_has_no_control_for_a_suite() {
    let controls = reply(&json!({ "options": {} }))["Ok"]["clocks"]["generate"].to_string();
    assert!(controls.contains("seed") && !controls.contains("suite"), "{controls}");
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
