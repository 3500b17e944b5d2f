//! A book says what was proven, and what was not.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ninefold::Budget;
use ninefold::api::{Ending, Event, Form, Request, Verb};

use super::{book, headings, printed};

const SOLVABLE: &str = "6513 7908 7709 4671 1177 5217 1556 9045 8510";

#[test]
fn the_answer_is_the_one_that_solve_prints() {
    let page = &book("solve tetravex", SOLVABLE)[1];
    let is_in_middle = |(x, y): (f32, f32)| {
        page.rectangles
            .iter()
            .any(|[start, end]| (start.0 + end.0 - 2.0 * x).abs() + (start.1 + end.1 - 2.0 * y).abs() < 0.1)
    };
    let numbers: String =
        page.texts.iter().filter(|text| is_in_middle(text.1)).map(|text| text.0.as_str()).collect();
    assert_eq!(numbers, "189547236");
}

#[test]
fn a_case_with_no_solution_says_so_in_both_places() {
    let (run, pages) =
        printed("solve tetravex", format!("2\n{SOLVABLE}\n{}", SOLVABLE.replace("1177", "2222")));
    assert_eq!((run.code, pages.len()), (1, 2));
    assert!(pages[0].words().contains("Puzzle 2 | 25 mm | no solution"), "{}", pages[0].words());
    assert!(pages[1].words().contains("Answer 2 | no solution"));
    assert!(pages.iter().all(|page| page.words().matches("no solution").count() == 1));

    let pages = book("generate tetravex --unsolvable --seed 1", "");
    assert!(!pages[0].words().contains("no solution") && pages[1].words().contains("no solution"));
}

#[test]
fn a_stopped_search_is_never_called_unsolvable() {
    let file = crate::common::run("generate tetravex --size 14 --colors 10 --cases 2 --seed 1", "").ok();
    let (run, pages) = printed("solve tetravex --time-limit 0", file);
    let words = pages.last().unwrap().words();
    assert_eq!((run.code, headings(&pages[pages.len() - 1..])), (3, vec!["Answer 1", "Answer 2"]));
    assert!(words.matches("unproven").count() == 2 && !words.contains("no solution"), "{words}");

    let (run, pages) = printed("generate tetravex --unique --size 5 --time-limit 0", "");
    assert_eq!((run.code, pages.len()), (3, 0));
}

#[test]
fn a_list_has_every_solution_and_a_best_board_its_score() {
    let tiles = "0000 0000 0000 1000";
    let count = crate::common::run("solve tetravex --all", tiles).ok().lines().count();
    let listed: Vec<_> = (1..=count).map(|solution| format!("Answer 1, solution {solution}")).collect();
    assert!(count > 1 && headings(&book("solve tetravex --all", tiles))[1..] == listed);

    let (run, pages) = printed("solve tetravex --best", "0000 0000 0000 1111");
    assert!(run.code == 1 && pages[1].words().contains("2 of 4 edges match"), "{}", pages[1].words());
}

#[test]
fn a_puzzle_has_its_rules_and_clues() {
    let words = book("read edges puzzles/animals.csv --fix 2,3=7/1", "")[0].words().replace('\u{a0}', " ");
    assert!(words.contains("tile 7 turned 90° clockwise at (2, 3)"), "{words}");
    let words = book("generate clocks --seed 1 --cases 4", "")[0].words();
    assert_eq!(words.matches("ABDE").count(), 1);
}

#[test]
fn a_stop_while_new_puzzles_are_printed_leaves_no_book() {
    let mut request = Request::new(Verb::Generate, "clocks");
    request.forms = &[Form::Book];
    // A stop that comes after the last report, and is not there when printing begins.
    let (is_made, was_asked) = (Arc::new(AtomicBool::new(false)), AtomicBool::new(false));
    let seen = Arc::clone(&is_made);
    let budget = Budget::default().with_stop(move || seen.load(Relaxed) && was_asked.swap(true, Relaxed));
    let summary = request.run(&budget, &mut |event| {
        assert!(!matches!(event, Event::Book(_)));
        is_made.fetch_or(matches!(event, Event::Report(_)), Relaxed);
        ControlFlow::Continue(())
    });
    assert!(summary.is_ok_and(|summary| summary.ending == Ending::Stopped && !summary.is_whole));
}
