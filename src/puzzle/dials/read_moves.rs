//! Reads answers, in which a move may be called anything: a title is a line that names no move.

use rustc_hash::FxHashSet;

use super::draft::UNDO;
use super::{Answer, Puzzle};
use crate::puzzle::answer_lines::read_answer_lines;
use crate::puzzle::answers::below_titles;
use crate::puzzle::judge::Rules;
use crate::text::{Line, ReadError, Source, Syntax, read_pasted};

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let names: FxHashSet<&str> =
        puzzles.iter().flat_map(|puzzle| &puzzle.move_names).map(String::as_str).collect();
    let is_move =
        |word: &str| names.contains(word) || word.strip_suffix(UNDO).is_some_and(|own| names.contains(own));
    let is_solved = |puzzle: &Puzzle| puzzle.broken_rule(&Answer::default()).is_none();
    let is_data = |line: Line| !line.is_heading() && line.words().any(is_move);
    let read = |text: &str| {
        let source = Source::new(text, Syntax::WORDS);
        // With several cases, a line of unknown moves is the wrong answer to one of them.
        let lines = if puzzles.len() == 1 { below_titles(source, is_data) } else { source.lines() };
        read_answer_lines(source, lines, puzzles, is_solved, |_, line| Ok(Answer::new(line.words())))
    };
    // A name may hold the very characters that tidying replaces.
    let is_as_printed = Source::new(text, Syntax::WORDS).lines().flat_map(Line::words).all(is_move);
    if is_as_printed { read(text) } else { read_pasted(text, read) }
}
