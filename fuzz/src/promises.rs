//! What must hold of any text that is read as a puzzle or as an answer.

use std::slice;
use std::sync::atomic::{AtomicU32, Ordering};

use ninefold::api::{Error, Input};
use ninefold::draw::{self, Colors, Drawing};
use ninefold::{Budget, Goal, Outcome, Solvable, Verdict, lights, rubiks_clock, tetravex};

use crate::flags::{self, Flags, Reading};
use crate::kinds::Fuzzed;

/// Stands between a puzzle and its answers in one input.
const ANSWERS_FOLLOW: &str = "\n@@\n";
/// Of a file's cases, these many are solved and drawn.
const CASES_TRIED: usize = 2;

/// Stops by the number of times that it is asked, so that an input always runs the same way.
fn short_budget() -> Budget {
    let asked = AtomicU32::new(0);
    Budget::default().with_threads(1).with_stop(move || asked.fetch_add(1, Ordering::Relaxed) > 20)
}

/// The value, or nothing once the error is shown to be printable and to point into `text`.
pub fn accepted<T>(text: &str, result: Result<T, impl Into<Error>>) -> Option<T> {
    let error = match result {
        Ok(value) => return Some(value),
        Err(error) => error.into(),
    };
    assert!(!error.cause().is_empty() && !error.remedy().is_empty(), "{error:?}");
    assert!(![error.cause(), error.remedy()].concat().contains(char::is_control), "{error:?}");
    if let (Some(line), Some(column)) = (error.line(), error.column()) {
        let text = text.replace("\r\n", "\n");
        let line = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).nth(line - 1);
        assert!(line.is_some_and(|line| (1..=line.chars().count() + 1).contains(&column)), "{error:?}");
    }
    None
}

fn render(drawing: Result<Drawing, draw::Error>) {
    if let Ok(drawing) = drawing {
        assert!(drawing.to_svg().trim_end().ends_with("</svg>"));
        assert!(drawing.to_terminal(80, Colors::None).map_or(true, |text| !text.contains('\x1B')));
    }
}

fn read<P: Fuzzed>(flags: Flags, text: &str) -> Vec<P> {
    let reading = flags::read(P::NAME, Input::bytes("", text.as_bytes()), &flags.options(P::NAME));
    let puzzles = accepted(text, reading).map(|reading| reading.puzzles);
    puzzles.inspect(|puzzles| assert!(!puzzles.is_empty())).unwrap_or_default()
}

/// A puzzle that is read prints as itself, can be drawn, and gets an answer that passes its check.
pub fn puzzle<P: Fuzzed>(input: &str) -> Vec<P> {
    let (flags, text) = Flags::split(input);
    let mut puzzles = read::<P>(flags, text);
    puzzles.truncate(CASES_TRIED);
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.reads_back()) {
        let Reading::<P> { text, needs, .. } =
            flags::read(P::NAME, Input::puzzles(vec![puzzle.clone()]), &Vec::new()).unwrap();
        let mut options = flags.options(P::NAME);
        options.retain(|(name, _)| P::REMEMBERED.contains(name) && needs.iter().all(|need| need.0 != *name));
        options.extend(needs.clone());
        let again = flags::read::<P>(P::NAME, Input::bytes("", text.as_bytes()), &options);
        let again = again.map(|again| (again.text, again.needs, format!("{:?}", again.puzzles)));
        assert_eq!(again, Ok((text.clone(), needs, format!("{:?}", [puzzle]))), "printed:\n{text}");
        if flags.has("draw") {
            render(puzzle.draw());
        }
        if puzzle.has_short_answers() {
            solve(puzzle, flags);
        }
    }
    puzzles
}

fn solve<P: Fuzzed>(puzzle: &P, flags: Flags) {
    let outcome = puzzle.solve_with(if flags.has("any") { Goal::Any } else { Goal::Best }, &short_budget());
    if flags.has("draw") {
        render(puzzle.draw_outcome(&outcome));
    }
    let reason = puzzle.why_unsolvable().map(|reason| reason.to_string());
    let Outcome::Solved(answer) = outcome else { return };
    assert_eq!(reason, None);
    let printed = format!("{answer}\n");
    let again = P::read_answers(slice::from_ref(puzzle), &printed);
    let Ok([Some(again)]) = again.as_deref() else { panic!("{printed} reads back as {again:?}") };
    assert_eq!(format!("{again}\n"), printed);
    assert_eq!(puzzle.check_with(Some(again), Goal::Any, &short_budget()), Verdict::Right, "{printed}");
}

/// Game IDs of Flip. The input starts after the size, so that the fuzzer stays among IDs.
pub fn flip(input: &str) {
    let (size, rest) = input.split_once(':').unwrap_or(("2x2", input));
    for board in puzzle::<lights::Puzzle>(&format!("draw\n{size}:{rest}")) {
        let printed = board.to_string();
        assert!(!printed.contains(':') || input.to_lowercase().contains(printed.rsplit(',').next().unwrap()));
    }
}

/// A position of Rubik's Clock also comes back from its scramble.
pub fn scramble(input: &str) {
    for position in puzzle::<rubiks_clock::Puzzle>(input) {
        assert_eq!(position.scramble().parse(), Ok(position));
    }
}

fn puzzles_and_answers<P: Fuzzed>(input: &str) -> Option<(Flags<'_>, Vec<P>, &str)> {
    let (flags, text) = Flags::split(input);
    let (text, answers) = text.split_once(ANSWERS_FOLLOW)?;
    let puzzles = read::<P>(flags, text);
    (!puzzles.is_empty() && puzzles.iter().all(P::has_short_answers)).then_some((flags, puzzles, answers))
}

/// Answers that are read can be judged and drawn, and one that is right stays right once printed.
pub fn answers<P: Fuzzed>(input: &str) {
    let Some((flags, puzzles, text)) = puzzles_and_answers::<P>(input) else { return };
    let Some(claims) = accepted(text, P::read_answers(&puzzles, text)) else { return };
    assert_eq!(claims.len(), puzzles.len());
    for (puzzle, claim) in puzzles.iter().zip(&claims).take(CASES_TRIED) {
        let Some(answer) = claim else { continue };
        if flags.has("draw") {
            render(puzzle.draw_answer(answer));
        }
        let printed = format!("{answer}\n");
        if puzzle.check_with(Some(answer), Goal::Any, &short_budget()).is_right() {
            assert!(puzzle.why_unsolvable().is_none());
            let again = P::read_answers(slice::from_ref(puzzle), &printed).unwrap();
            assert!(puzzle.check_with(again[0].as_ref(), Goal::Any, &short_budget()).is_right());
        }
    }
}

/// Lines of `Case 1: YES` give a claim a case, and as many `YES` as the text has.
pub fn yes_no(input: &str) {
    let Some((_, puzzles, text)) = puzzles_and_answers::<tetravex::Puzzle>(input) else { return };
    let Some(claims) = accepted(text, tetravex::Puzzle::read_yes_no(&puzzles, text)) else { return };
    assert_eq!(claims.len(), puzzles.len());
    for (word, claim) in [("YES", true), ("NO", false)] {
        let said = claims.iter().filter(|&&said| said == claim).count();
        assert!(said <= text.to_uppercase().matches(word).count());
    }
    if let Outcome::Solved(_) = puzzles[0].solve_with(Goal::Any, &short_budget()) {
        assert_eq!(puzzles[0].check_yes_no(claims[0], &short_budget()).is_right(), claims[0]);
    }
}
