//! What the readers and checkers of the four dials kinds have in common.

use std::fmt;

use num_bigint::BigUint;
use serde::Serialize;

use crate::engine::dials::Halted;
use crate::natural::Natural;
use crate::outcome::{Count, CountStatus};
use crate::text::{Line, Lines, ReadError, Source, plural};

/// The reason of a kind whose puzzles all have a solution. No value of this type exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum AlwaysSolvable {}

impl fmt::Display for AlwaysSolvable {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

/// The engine's count, as the library gives it.
pub(crate) fn counted(solutions: Result<BigUint, Halted>, limit: Option<u64>) -> Count {
    match solutions {
        Ok(solutions) => Count::new(CountStatus::Exact, Natural(solutions)).limited_to(limit),
        Err(Halted) => Count::new(CountStatus::Stopped, Natural::default()),
    }
}

/// The lines of a file of answers from the first that `is_data`.
/// Words with no data below them are an unreadable answer, not the title of an empty one.
pub(crate) fn below_titles<'a>(source: Source<'a>, is_data: impl Fn(Line<'a>) -> bool) -> Lines<'a> {
    let lines = source.lines_from(|line| line.says_no_solution() || is_data(line));
    if lines.clone().next().is_some() { lines } else { source.lines() }
}

/// Says that an answer of `length` moves or presses is longer than `shortest`, if it is.
pub(crate) fn longer_than(length: u64, shortest: u64, noun: &str) -> Option<String> {
    (length > shortest)
        .then(|| format!("a shorter answer exists: this has {length} {noun}, and {shortest} will do"))
}

/// Reads answers of one line each, where an empty line is the answer of no moves.
///
/// Editors add and trim empty lines, so they count only where lines with words are too few for the cases.
/// If they then make up the number, they count as they stand; if not, the cases that are solved take them.
pub(crate) fn read_answer_lines<'a, P, A: Default>(
    source: Source<'a>,
    mut lines: Lines<'a>,
    puzzles: &[P],
    is_solved: impl Fn(&P) -> bool,
    read: impl Fn(&P, Line<'a>) -> Result<A, ReadError>,
) -> Result<Vec<Option<A>>, ReadError> {
    let mut written = Vec::new();
    // Passing over titles loses the empty lines at the top.
    let mut from_top = source.lines();
    let mut gap = 0;
    if let Some(first) = lines.clone().next() {
        while from_top.next().is_some_and(|line| line.text().as_ptr() < first.text().as_ptr()) {}
        gap = from_top.blank_lines_before();
    }
    while let Some(line) = lines.next() {
        if !written.is_empty() {
            gap += lines.blank_lines_before();
        }
        if !line.is_heading() {
            written.push((std::mem::take(&mut gap), line));
        }
    }
    if let Some((_, extra)) = written.get(puzzles.len()) {
        return Err(extra.error(
            format!("this is left over after the answers to {}", plural(puzzles.len(), "case")),
            "give one line for each case, and nothing more",
        ));
    }
    // A lone case may have an empty file, as a shell leaves once it has trimmed the line break.
    let mut last_gap = (gap + lines.blank_lines_before()).max(usize::from(puzzles.len() == 1));
    let mut empty_answers = puzzles.len() - written.len();
    let empty_lines = written.iter().map(|(gap, _)| gap).sum::<usize>() + last_gap;
    let by_solved = empty_lines != empty_answers
        && puzzles.iter().filter(|puzzle| is_solved(puzzle)).count() == empty_answers;

    let mut written = written.into_iter().peekable();
    let mut answers = Vec::with_capacity(puzzles.len());
    for puzzle in puzzles {
        let is_last_gap = written.peek().is_none();
        let gap = written.peek_mut().map_or(&mut last_gap, |(gap, _)| gap);
        let is_empty = match (empty_answers, *gap) {
            (0, _) => false,
            (_, 0) => is_last_gap && is_solved(puzzle),
            _ => is_last_gap || !by_solved || is_solved(puzzle),
        };
        if is_empty {
            *gap = gap.saturating_sub(1);
            empty_answers -= 1;
            answers.push(Some(A::default()));
        } else if let Some((_, line)) = written.next() {
            answers.push(if line.says_no_solution() { None } else { Some(read(puzzle, line)?) });
        } else {
            let (found, wanted) = (plural(answers.len(), "answer"), plural(puzzles.len(), "case"));
            let cause = format!("the file ends after {found}, and the puzzle has {wanted}");
            return Err(source.error_at_end(cause, "give a line for each case, an empty one for no moves"));
        }
    }
    Ok(answers)
}
