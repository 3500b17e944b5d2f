//! Button lines, such as `[#.#] (0,1) (1,2) (2) {4,6,5}`: a case of two-state dials on each.
//!
//! The dials start at 0, and the brackets hold their goal. Each pair of parentheses is a move, and lists
//! the dials that it turns, from 0. The braces belong to another question.

use super::draft::Draft;
use super::{Puzzle, Target};
use crate::engine::dials::Tariff;
use crate::puzzle::Cases;
use crate::text::{Line, Lines, ReadError, Source, Syntax, parse_number, plural, quoted};

const FORM: &str = "a button line is like `[#.#] (0,1) (1,2) (2)`";
/// A `#` is a dial of the goal if a `]` closes what it stands in.
const SYNTAX: &Syntax =
    &Syntax::WORDS.with_comments(|rest| !rest.split('[').next().is_some_and(|rest| rest.contains(']')));

/// The lines from below any titles, if the first is meant as a button line. None of those is valid TOML.
fn lines(text: &str) -> Option<Lines<'_>> {
    let is_data =
        |line: Line| line.text().starts_with(['[', '(']) || line.text().contains('=') || !line.is_title();
    let lines = Source::new(text.contains('[').then_some(text)?, SYNTAX).lines_from(is_data);
    let first = lines.clone().next()?.text();
    let has_goal = first.strip_prefix('[').is_some_and(|goal| goal.trim_start().starts_with(['.', '#']));
    (has_goal || (first.contains(']') && first.contains('(') && !first.contains('='))).then_some(lines)
}

pub(crate) fn has_button_lines(text: &str) -> bool {
    lines(text).is_some()
}

/// Nothing if the text is not meant as button lines.
pub(super) fn read(text: &str) -> Option<Result<Cases<Puzzle>, ReadError>> {
    let lines = lines(text)?;
    let mut notes = Vec::from_iter(lines.note_on_titles(|_| false));
    if lines.clone().any(|line| line.text().contains('{')) {
        notes.push("the numbers in braces are passed over: only the goal in brackets is solved".into());
    }
    Some(lines.map(puzzle).collect::<Result<_, _>>().map(|puzzles| Cases { puzzles, notes }))
}

/// What stands between `open` and `close` at the start of `rest`, which moves on past it.
fn take_group<'a>(rest: &mut Line<'a>, open: char, close: char) -> Result<Option<Line<'a>>, ReadError> {
    let Some(inner) = rest.text().strip_prefix(open) else { return Ok(None) };
    let end = inner.find(['[', ']', '(', ')', '{', '}']).filter(|&end| inner[end..].starts_with(close));
    let end = end.ok_or_else(|| {
        rest.source().error(&rest.text()[..1], format!("this `{open}` has no `{close}`"), FORM)
    })?;
    *rest = rest.part(&inner[end + 1..]);
    Ok(Some(rest.part(&inner[..end])))
}

fn puzzle(line: Line) -> Result<Puzzle, ReadError> {
    let (source, mut rest) = (line.source(), line);
    let marks = take_group(&mut rest, '[', ']')?
        .ok_or_else(|| line.error("this line does not start with a goal in brackets", FORM))?;
    let state = |mark: &str| match mark {
        "." | "#" => Ok(u32::from(mark == "#")),
        _ => Err(source.error(mark, format!("{} is not `.` or `#`", quoted(mark)), FORM)),
    };
    let goal: Vec<_> =
        marks.words().flat_map(|word| word.matches(|_| true)).map(state).collect::<Result<_, _>>()?;
    let (dials, mut moves) = (goal.len(), Vec::new());
    while let Some(button) = take_group(&mut rest, '(', ')')? {
        let mut turns = Vec::new();
        for word in button.words() {
            let dial = parse_number(word).map(|dial| dial as usize).filter(|&dial| dial < dials).ok_or_else(
                || {
                    let remedy = format!("the goal has {}, numbered from 0", plural(dials, "dial"));
                    source.error(word, format!("there is no dial {}", quoted(word)), remedy)
                },
            )?;
            if turns.contains(&(dial, 1)) {
                return Err(source.error(word, format!("this move names dial {dial} twice"), "name it once"));
            }
            turns.push((dial, 1));
        }
        moves.push(((moves.len() + 1).to_string(), turns));
    }
    take_group(&mut rest, '{', '}')?;
    if !rest.is_blank() {
        return Err(rest.error("this is left over after the moves", FORM));
    }
    let dial_names = Some((0..dials).map(|dial| dial.to_string()).collect());
    let draft =
        Draft { dial_names, ..Draft::new(vec![2; dials], vec![0; dials], Target::Positions(goal), moves) };
    draft.into_puzzle().map_err(|fault| line.error(fault.cause, fault.remedy))
}

/// The line that reads back as `puzzle`, if there is one. Unlike TOML, lines can hold several cases.
pub(super) fn line(puzzle: &Puzzle) -> Option<String> {
    let counts_from = |names: &[String], first: usize| {
        names.iter().zip(first..).all(|(name, number)| *name == number.to_string())
    };
    let Target::Positions(goal) = &puzzle.target else { return None };
    let is_line = counts_from(puzzle.dial_names()?, 0)
        && counts_from(&puzzle.move_names, 1)
        && puzzle.positions().iter().zip(&puzzle.start).all(|dial| dial == (&2, &0))
        && (puzzle.tariff, &puzzle.position_names) == (Tariff::default(), &None);
    is_line.then(|| {
        let marks: String = goal.iter().map(|&state| if state == 1 { '#' } else { '.' }).collect();
        let buttons = puzzle.system.moves.iter().map(|turn| {
            format!(
                " ({})",
                turn.turns.iter().map(|(dial, _)| dial.to_string()).collect::<Vec<_>>().join(",")
            )
        });
        format!("[{marks}]{}", buttons.collect::<String>())
    })
}
