//! What holds for every kind in the registry, whichever are added to it.

use std::ops::ControlFlow;

use ninefold::api::{Action, Ending, Event, Form, Input, Request, Verb, as_flag, kinds, spell};
use ninefold::{Budget, Solvable, lights, tetravex};

fn actions() -> impl Iterator<Item = (&'static str, &'static Action)> {
    let of_kinds = kinds().flat_map(|kind| kind.actions.iter().map(|action| (kind.name, action)));
    of_kinds.chain([("", Action::of(Verb::Merge, "").unwrap())])
}

#[test]
fn options_are_declared_soundly() {
    for (kind, action) in actions() {
        let options = [&action.options(), Request::SHARED_OPTIONS].concat();
        for (index, option) in options.iter().enumerate() {
            let place = format!("{} {kind} {}", action.verb.name(), option.name);
            assert!(options[..index].iter().all(|other| other.name != option.name), "{place}");
            let values = option.choices.iter().map(|choice| choice.name).chain(option.default);
            values.for_each(|value| assert_eq!(option.check(value), Ok(()), "{place}"));
            assert!(!option.help.contains("--") && !spell(option.help, as_flag).contains('‹'), "{place}");
        }
    }
}

#[test]
fn no_message_of_the_library_spells_a_flag_or_names_an_unknown_option() {
    let (mut folders, mut named) = (vec![std::path::PathBuf::from("src")], 0);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && !path.ends_with("bin") {
                folders.push(path);
            } else if path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with("spelling.rs")
            {
                let source = std::fs::read_to_string(&path).unwrap();
                for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
                    let has_flag = line
                        .split("--")
                        .skip(1)
                        .any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
                    assert!(
                        !has_flag && !spell(line, as_flag).replace("‹{", "").contains('‹'),
                        "{path:?}: {line}"
                    );
                    named += line.matches('‹').count();
                }
            }
        }
    }
    assert!(named > 40);
}

#[test]
fn a_front_end_spells_options_in_its_own_way() {
    let mut request = Request::new(Verb::Solve, "tetravex");
    request.inputs.push(Input::bytes("tiles", b"1234 1234 1234"));
    request.spelling = |name, value| format!("{name}={}", value.unwrap_or("True"));
    let error = request.run(&Budget::default(), &mut |_| ControlFlow::Continue(())).unwrap_err();
    assert!(error.remedy().contains("size=WxH") && error.file() == Some("tiles"), "{error}");
}

#[test]
fn typed_puzzles_go_in_and_typed_answers_come_out() {
    let puzzles: Vec<lights::Puzzle> = ["11", "10", "1"].map(|text| text.parse().unwrap()).into();
    let mut request = Request::new(Verb::Solve, "lights");
    (request.inputs, request.forms) = (vec![Input::puzzles(puzzles.clone())], &[Form::Value, Form::Json]);
    let mut answers = Vec::new();
    let summary = request.run(&Budget::default(), &mut |event| {
        if let Event::Report(report) = event {
            answers.push(report.value.map(|value| *value.downcast::<lights::Answer>().unwrap()));
        }
        ControlFlow::Continue(())
    });
    assert_eq!(summary.unwrap().ending, Ending::No);
    assert_eq!(answers, puzzles.iter().map(|puzzle| puzzle.solve().solved()).collect::<Vec<_>>());

    request.inputs = vec![Input::puzzles(Vec::<tetravex::Puzzle>::new())];
    assert!(request.run(&Budget::default(), &mut |_| ControlFlow::Continue(())).is_err());
}

#[test]
fn a_sink_that_breaks_hears_no_more() {
    let mut request = Request::new(Verb::Solve, "tetravex");
    request.inputs.push(Input::bytes("tiles", b"0000 0000 0000 1000"));
    request.set("all", "true");
    for patience in 1..5 {
        let mut heard = 0;
        let summary = request.run(&Budget::default(), &mut |_| {
            heard += 1;
            if heard >= patience { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((heard, summary.unwrap().is_whole), (patience, false));
    }
}
