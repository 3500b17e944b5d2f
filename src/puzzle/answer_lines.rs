//! Reads answers that are a line of moves each, and so may be empty.

use super::answers::{after_label, left_over};
use crate::text::{Line, Lines, ReadError, Source, plural};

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
    let claim = |puzzle, line: Line<'a>| (!line.says_no_solution()).then(|| read(puzzle, line)).transpose();
    if let Some(lines) = by_labels(source, puzzles.len())? {
        return puzzles.iter().zip(lines).map(|(puzzle, line)| claim(puzzle, line)).collect();
    }
    let mut written = Vec::new();
    // Passing over titles loses the empty lines at the top.
    let mut from_top = source.lines();
    let mut gap = 0;
    if let Some(first) = lines.clone().next() {
        while from_top.next().is_some_and(|line| line.is_above(first)) {}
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
        return Err(left_over(*extra, puzzles.len()));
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
            answers.push(claim(puzzle, line)?);
        } else {
            let (found, wanted) = (plural(answers.len(), "answer"), plural(puzzles.len(), "case"));
            let cause = format!("the file ends after {found}, and the puzzle has {wanted}");
            return Err(source.error_at_end(cause, "give a line for each case, an empty one for no moves"));
        }
    }
    Ok(answers)
}

/// The line of each case, if every case has a label such as `Case 2:`. A label alone is the answer of no moves.
fn by_labels(source: Source<'_>, cases: usize) -> Result<Option<Vec<Line<'_>>>, ReadError> {
    let is_labelled = |line: &Line| line.case_label().is_some();
    let mut lines = source.lines().skip_while(|line| !is_labelled(line) && line.is_title()).peekable();
    if !lines.peek().is_some_and(is_labelled) || lines.clone().filter(is_labelled).count() != cases {
        return Ok(None);
    }
    let mut answers: Vec<Line> = Vec::new();
    for line in lines {
        match (after_label(line, answers.len() + 1)?, answers.last_mut()) {
            (Some(rest), _) => answers.push(rest),
            (None, Some(last)) if last.is_blank() => *last = line,
            (None, _) => return Err(left_over(line, answers.len())),
        }
    }
    Ok(Some(answers))
}
