//! Reads a file of answers: one for each puzzle, any of which may be `no solution`.

use crate::text::{Line, Lines, ReadError, Source, plural};

/// Reads an answer for each puzzle with `read`, which gets its first line and takes any others it needs.
pub(crate) fn read_each<'a, P, A>(
    source: Source<'a>,
    puzzles: &[P],
    read: impl FnMut(&P, Line<'a>, &mut Lines<'a>) -> Result<A, ReadError>,
) -> Result<Vec<Option<A>>, ReadError> {
    read_each_from(
        source,
        source.lines_from(|line| line.says_no_solution() || !line.is_title()),
        puzzles,
        read,
    )
}

/// As [`read_each`], for a kind that knows better where its answers start.
pub(crate) fn read_each_from<'a, P, A>(
    source: Source<'a>,
    mut lines: Lines<'a>,
    puzzles: &[P],
    mut read: impl FnMut(&P, Line<'a>, &mut Lines<'a>) -> Result<A, ReadError>,
) -> Result<Vec<Option<A>>, ReadError> {
    let mut answers = Vec::with_capacity(puzzles.len());
    for puzzle in puzzles {
        let Some(line) = lines.next() else {
            let (found, wanted) = (plural(answers.len(), "answer"), plural(puzzles.len(), "case"));
            let cause = format!("the file ends after {found}, and the puzzle has {wanted}");
            return Err(source.error_at_end(cause, "give an answer, or `no solution`, for each case"));
        };
        answers.push(if line.says_no_solution() { None } else { Some(read(puzzle, line, &mut lines)?) });
    }
    match lines.next() {
        None => Ok(answers),
        Some(line) => Err(line.error(
            format!("this is left over after the answers to {}", plural(puzzles.len(), "case")),
            "give one answer for each case, and nothing more",
        )),
    }
}
