//! Reads a file of answers: one for each puzzle, any of which may be `no solution`.

use crate::text::{Line, Lines, ReadError, Source, plural};

/// The lines of a file of answers from the first that `is_data`.
/// Words with no data below them are an unreadable answer, not the title of an empty one.
pub(crate) fn below_titles<'a>(source: Source<'a>, is_data: impl Fn(Line<'a>) -> bool) -> Lines<'a> {
    let lines = source.lines_from(|line| line.says_no_solution() || is_data(line));
    if lines.clone().next().is_some() { lines } else { source.lines() }
}

/// What follows the line's label, such as `Case 2:`, if it has one; that must be the label of `case`.
pub(crate) fn after_label(line: Line<'_>, case: usize) -> Result<Option<Line<'_>>, ReadError> {
    match line.case_label() {
        Some((number, _)) if number as usize != case => Err(line.error(
            format!("this is headed as case {number}, where the answer to case {case} was expected"),
            "give the answers in the order of the cases",
        )),
        label => Ok(label.map(|(_, rest)| rest)),
    }
}

/// An error for the first line that no case is left for.
pub(crate) fn left_over(line: Line<'_>, cases: usize) -> ReadError {
    line.error(
        format!("this is left over after the answers to {}", plural(cases, "case")),
        "give one answer for each case, and nothing more; join any line that was wrapped",
    )
}

/// Reads an answer for each puzzle with `read`, which gets its first line and takes any others it needs.
pub(crate) fn read_each<'a, P, A>(
    source: Source<'a>,
    mut lines: Lines<'a>,
    puzzles: &[P],
    mut read: impl FnMut(&P, Line<'a>, &mut Lines<'a>) -> Result<A, ReadError>,
) -> Result<Vec<Option<A>>, ReadError> {
    let mut answers = Vec::with_capacity(puzzles.len());
    for puzzle in puzzles {
        let first = lines.next();
        let rest = first.map(|line| after_label(line, answers.len() + 1)).transpose()?.flatten();
        let Some(line) = rest.map_or(first, |rest| if rest.is_blank() { lines.next() } else { Some(rest) })
        else {
            let (found, wanted) = (plural(answers.len(), "answer"), plural(puzzles.len(), "case"));
            let cause = format!("the file ends after {found}, and the puzzle has {wanted}");
            return Err(source.error_at_end(cause, "give an answer, or `no solution`, for each case"));
        };
        answers.push(if line.says_no_solution() { None } else { Some(read(puzzle, line, &mut lines)?) });
    }
    lines.next().map_or(Ok(answers), |line| Err(left_over(line, puzzles.len())))
}
