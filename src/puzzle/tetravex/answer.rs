//! TetraVex answers, written and read.

use std::fmt;

use serde::Serialize;

use super::Puzzle;
use crate::puzzle::answers::{below_titles, left_over, read_each};
use crate::puzzle::tiles::partial::{EMPTY, FILL_OR_SCORE};
use crate::text::{Line, ReadError, Source, Syntax, parse_number, quoted, read_pasted, write_spaced};

/// Boards up to this size have answers without spaces.
const MAX_UNSPACED: usize = 9;

/// The number of the tile in each cell, row by row, from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Answer {
    tiles: Vec<u32>,
}

impl Answer {
    /// An answer with these tile numbers.
    pub fn new(tiles: Vec<u32>) -> Self {
        Self { tiles }
    }

    /// The tile numbers.
    pub fn tiles(&self) -> &[u32] {
        &self.tiles
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(
            f,
            self.tiles.iter().map(|&tile| tile as usize),
            if self.tiles.len() <= MAX_UNSPACED { "" } else { " " },
        )
    }
}

pub(super) fn read(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let answers = read_cells(puzzles, text, |tile| tile)?;
    Ok(answers.into_iter().map(|tiles| tiles.map(Answer::new)).collect())
}

/// Reads answers in which a cell may be `-`.
pub(super) fn read_partial(
    puzzles: &[Puzzle],
    text: &str,
) -> Result<Vec<Option<Vec<Option<u32>>>>, ReadError> {
    read_pasted(text, |text| read_cells(puzzles, text, Some))
}

/// `cell` makes a cell of a tile's number or of `None`, unless a cell can't be empty.
fn read_cells<C>(
    puzzles: &[Puzzle],
    text: &str,
    cell: impl Fn(Option<u32>) -> Option<C>,
) -> Result<Vec<Option<Vec<C>>>, ReadError> {
    let source = Source::new(text, Syntax::NUMBERS);
    let is_row = |line: Line| {
        !line.is_title()
            || (cell(None).is_some()
                && line.words().all(|word| word.chars().all(|mark| mark == '-' || mark.is_ascii_digit())))
    };
    read_each(source, below_titles(source, is_row), puzzles, |puzzle, first, lines| {
        let (size, mut tiles, mut next) = (puzzle.size(), Vec::new(), Some(first));
        let mut is_grid = None;
        while let Some(line) = next {
            for word in line.words() {
                let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
                let is_unspaced = size.cells() <= MAX_UNSPACED
                    && !digits.is_empty()
                    && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
                let mut push = |tile| cell(tile).map(|cell| tiles.push(cell));
                match is_unspaced {
                    true => digits.chars().try_for_each(|digit| push(digit.to_digit(10))),
                    false if word == EMPTY => push(None),
                    false => parse_number(word).and_then(|tile| push(Some(tile))),
                }
                .ok_or_else(|| not_a_tile(line, word, size.cells()))?;
            }
            // An answer may also be laid out like its board.
            let goes_on = *is_grid.get_or_insert(tiles.len() == size.width) && tiles.len() < size.cells();
            next = if goes_on { lines.next() } else { None };
        }
        Ok(tiles)
    })
}

#[cold]
fn not_a_tile(line: Line<'_>, word: &str, tiles: usize) -> ReadError {
    if ["yes", "no"].iter().any(|claim| claim.eq_ignore_ascii_case(word)) {
        line.error(
            "this says whether there is a solution, where its tiles were expected",
            "give ‹yes-no› to check such answers",
        )
    } else if word == EMPTY {
        line.source().error(word, "this cell is empty", FILL_OR_SCORE)
    } else if line.is_numbered_case() {
        line.error("this label of a case has no colon", "write it as `Case 1:`, or leave it out")
    } else {
        let cause = format!("{} is not a tile number", quoted(word));
        line.source().error(word, cause, format!("expected a number from 1 to {tiles} for each cell"))
    }
}

pub(super) fn read_yes_no(puzzles: &[Puzzle], text: &str) -> Result<Vec<bool>, ReadError> {
    let source = Source::new(text, Syntax::NUMBERS);
    let mut claims = Vec::new();
    for line in source.lines().skip_while(|line| !line.is_numbered_case() && line.is_title()) {
        if claims.len() == puzzles.len() {
            return Err(left_over(line, puzzles.len()));
        }
        let case = claims.len() + 1;
        let rest = line.case_label().filter(|&(number, _)| number as usize == case);
        match rest.and_then(|(_, rest)| rest.trimmed()).map(str::to_ascii_uppercase).as_deref() {
            Some(claim @ ("YES" | "NO")) => claims.push(claim == "YES"),
            _ if line.without_case_label().words().all(|word| parse_number(word).is_some())
                && !line.is_heading() =>
            {
                return Err(line.error(
                    "these are tiles, where YES or NO was expected",
                    "leave out ‹yes-no› to check tiles",
                ));
            }
            _ => {
                return Err(line.error(
                    "this is not the next answer",
                    format!("expected `Case {case}: YES` or `Case {case}: NO`"),
                ));
            }
        }
    }
    match claims.len() < puzzles.len() {
        true => Err(source
            .error_at_end(format!("the file ends before case {}", claims.len() + 1), "give a line a case")),
        false => Ok(claims),
    }
}
