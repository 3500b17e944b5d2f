//! `ninefold read`: what it prints, with the options that it names, is the same puzzle.

use std::ops::ControlFlow;

use ninefold::Budget;
use ninefold::api::{Action, Error, Event, Form, Input, Request, ValueType, Verb};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{TEXT_KINDS, run, run_args};

type Options = Vec<(&'static str, String)>;

/// Values to try for options that take a text, each on the options that allow it.
const TEXTS: [&str; 14] = [
    "2",
    "3x2",
    "2x3",
    "0",
    "1",
    "1,1=1",
    "2,1=3/1",
    "ltrb",
    "1,2",
    "equal",
    "011/110/010",
    "1?0/011",
    "01",
    "10",
];

/// The text that a request prints, and the options that it needs.
fn ask(verb: Verb, kind: &str, text: Option<&str>, options: &Options) -> Result<(String, Options), Error> {
    let (mut request, mut printed) = (Request::new(verb, kind), String::new());
    request.inputs.extend(text.map(|text| Input::bytes("puzzle", text.as_bytes())));
    request.forms = &[Form::Text];
    options.iter().for_each(|(name, value)| request.set(name, value));
    let summary = request.run(&Budget::default().with_threads(1), &mut |event| {
        if let Event::Report(report) = event {
            printed += report.text;
        }
        ControlFlow::Continue(())
    });
    Ok((printed, summary?.needs))
}

/// Some of the options that the registry has for a verb, with small values.
fn some_options(verb: Verb, kind: &str, picks: &[(Index, Index)]) -> Options {
    let mut known = Action::of(verb, kind).unwrap().options();
    known.retain(|option| {
        // `cnf` asks for a formula instead of the puzzle, and `suite` for a folder.
        !option.is_hidden
            && !option.is_for_book
            && !["seed", "hard", "unique", "unsolvable", "moves", "cnf", "suite"].contains(&option.name)
    });
    let mut options = Options::new();
    for (option, value) in
        picks.iter().filter(|_| !known.is_empty()).map(|(which, value)| (which.get(&known), value))
    {
        let mut values: Vec<_> = match option.value_type {
            ValueType::Switch => vec!["true"],
            ValueType::Number { .. } => vec!["1", "2", "3"],
            _ => TEXTS.into_iter().chain(option.choices.iter().map(|choice| choice.name)).collect(),
        };
        values.retain(|value| {
            option.check(value).is_ok() && (option.name != "size" || !value.starts_with("10"))
        });
        options.push((option.name, (*value.get(&values)).into()));
    }
    options
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_printed_reads_back_and_solves_alike(
        kind in select(&TEXT_KINDS[..]),
        seed in 0..1000_u32,
        making in prop::collection::vec(any::<(Index, Index)>(), 0..3),
        reading in prop::collection::vec(any::<(Index, Index)>(), 0..3),
    ) {
        let mut recipe = some_options(Verb::Generate, kind, &making);
        recipe.push(("seed", seed.to_string()));
        let Ok((text, mut options)) = ask(Verb::Generate, kind, None, &recipe) else { return Err(TestCaseError::reject("no such puzzle")) };
        prop_assert!(ask(Verb::Read, kind, Some(&text), &options).is_ok(), "{text} {options:?}");
        options.extend(some_options(Verb::Read, kind, &reading));
        let Ok((printed, needs)) = ask(Verb::Read, kind, Some(&text), &options) else { return Err(TestCaseError::reject("options at odds")) };

        prop_assert_eq!(ask(Verb::Read, kind, Some(&printed), &needs), Ok((printed.clone(), needs.clone())), "{:?}", options);
        prop_assert_eq!(ask(Verb::Solve, kind, Some(&printed), &needs), ask(Verb::Solve, kind, Some(&text), &options), "{} {:?}", text, options);
    }
}

#[test]
fn the_plainest_text_is_printed_and_a_note_gives_the_flags() {
    let read =
        run("read edges --sides ltrb --frame 4 --fix 1,1=1/2 --any", "My tile\n\"4\";\"1\";\"2\";\"3\"\n");
    assert!(read.err.ends_with("give --frame 4 --fix 1,1=1/2\n"), "{read:?}");
    assert_eq!(read.ok(), "1 1\n1 2 3 4\n");
    assert_eq!(run("read clocks", "[[3,3,0],[2,2,2],[2,1,2]]").ok(), "9 9 12\n6 6 6\n6 3 6\n");
    let json = &run("read lights --states 3 --wrap --json", "12").json()[0];
    assert_eq!(json["options"], serde_json::json!({ "states": 3, "wrap": true }));
    assert_eq!([&json["status"], &json["puzzle"]], ["read", "1 2\n"]);
}

#[test]
fn every_kind_is_drawn_unsolved() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("a.svg");
    for kind in TEXT_KINDS {
        let generate = format!("generate {kind} --seed 4");
        let text = run(&generate, "").ok();
        assert_eq!(
            run(&format!("read {kind} --show"), &text).ok(),
            run(&format!("{generate} --show"), "").ok(),
            "{kind}"
        );
        run_args(&["read", kind, "-o", picture.to_str().unwrap()], &text).ok();
        assert!(std::fs::read_to_string(&picture).unwrap().starts_with("<svg"));
    }
    let tiles = run("read jigsaw puzzles/jigsaw.png", "").ok();
    assert_eq!(tiles, "24 tiles of 48x48 pixels\n1 to 24, row by row: puzzles/jigsaw.png\n");
}
