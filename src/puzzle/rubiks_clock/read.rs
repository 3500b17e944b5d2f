//! Reads positions, as scrambles or as 14 numbers, and lists of moves.

use super::moves::{Move, Moves, is_meant_as_move, without_remark};
use super::notation::{Notation, foreign_notation};
use super::scramble::{LENGTH, follow_form};
use super::timer::{Column, is_numbering, is_time, scramble_in};
use super::{Answer, Options, Puzzle};
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::answer_lines::read_answer_lines;
use crate::puzzle::answers::below_titles;
use crate::text::{Line, Lines, ReadError, Source, Syntax, parse_number, plural};

const SYNTAX: &Syntax = &Syntax::keeping(b"/(){}");
const NUMBERS: &str =
    "give the facing side row by row, then the other side's top, left, center, right and bottom";
/// The longest turn in a scramble. A longer one in an answer is read, and judged wrong.
const MOST_HOURS: u8 = 6;

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let source = Source::new(text, SYNTAX);
    refuse_backup(source)?;
    let header = source
        .lines()
        .take_while(|&line| !is_data(line))
        .find_map(|line| Some((line, Column::named_by(line)?)));
    // Below a header, a row's other cells may look like a title.
    let mut lines = source.lines_from(|line| {
        is_data(line)
            || header.is_some_and(|(header, column)| header.is_above(line) && column.of(line).is_some())
    });
    let summary_end = lines
        .clone()
        .next()
        .and_then(|first| source.lines_above(first).find(|line| line.text().trim_end() == "Time List:"));
    let titles = lines.note_on_titles(|line| {
        Column::named_by(line).is_some()
            || is_remark(line)
            || summary_end.is_some_and(|end| line.is_above(end))
    });
    let (mut puzzles, mut has_wrapped, mut has_joined) = (Vec::new(), false, false);
    while let Some(line) = lines.next() {
        if is_remark(line) || (line.is_case_heading() && !line.words().any(is_meant_as_move)) {
            continue;
        }
        if puzzles.len() == limits::CASES {
            return Err(line.over_limit(limits::CASES, "cases"));
        }
        let line = header.and_then(|(_, column)| column.of(line)).unwrap_or(line).without_case_label();
        if is_numbers(line) {
            puzzles.push(
                numbers(line)
                    .map_err(|error| foreign_notation(line).unwrap_or(error))?
                    .in_notation(options.notation),
            );
            continue;
        }
        let mut moves = Moves::read(without_remark(scramble_in(line)), MOST_HOURS)?;
        if let Some((whole, below)) = unwrapped(&moves, &lines) {
            (moves, lines, has_wrapped) = (whole, below, true);
        }
        has_joined |=
            moves.steps.len() > LENGTH && moves.steps.chunks(LENGTH).all(|steps| follow_form(steps, 0));
        puzzles.push(moves.position().in_notation(options.notation));
    }
    if puzzles.is_empty() {
        return Err(source.error_at_end(
            "the file has no position",
            "write a scramble such as `UR3+ y2 U1-`, or 14 numbers",
        ));
    }
    let notes = [
        (has_wrapped, "lines that make one competition scramble together are read as one position"),
        (has_joined, "a line of several scrambles is read as one position; give each a line of its own"),
    ];
    let notes = notes
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, note)| note.into())
        .chain(titles)
        .collect();
    Ok(Cases { puzzles, notes })
}

/// csTimer's backup holds the sessions of every puzzle.
fn refuse_backup(source: Source) -> Result<(), ReadError> {
    let is_backup =
        |line: &Line| line.text().starts_with("{\"session") || line.text().starts_with("{\"properties\"");
    source.lines().next().filter(is_backup).map_or(Ok(()), |line| {
        let remedy = "export one session as CSV, or copy its list of times and scrambles";
        Err(source.error(
            &line.text()[..1],
            "this is csTimer's backup of all sessions, which is not read",
            remedy,
        ))
    })
}

/// The competition's scramble that `start` is the first line of, if it was wrapped, and the lines below it.
fn unwrapped<'a>(start: &Moves, lines: &Lines<'a>) -> Option<(Moves, Lines<'a>)> {
    // A line of one move is likelier a position of its own.
    if !(2..LENGTH).contains(&start.steps.len()) || start.quarters != 0 || !follow_form(&start.steps, 0) {
        return None;
    }
    let (mut whole, mut lines) = (start.clone(), lines.clone());
    while whole.steps.len() < LENGTH {
        let line = lines.next().filter(|line| line.words().next().and_then(Move::parse).is_some())?;
        let more = Moves::read(without_remark(scramble_in(line)), MOST_HOURS).ok();
        whole.steps.extend(
            more.filter(|more| more.quarters == 0 && follow_form(&more.steps, whole.steps.len()))?.steps,
        );
    }
    Some((whole, lines))
}

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let source = Source::new(text, SYNTAX);
    let is_solved = |puzzle: &Puzzle| *puzzle == Puzzle::default();
    read_answer_lines(source, below_titles(source, is_data), puzzles, is_solved, |_, line| {
        let moves =
            if line.is_blank() { Moves::default() } else { Moves::read(without_remark(line), u8::MAX)? };
        // It prints in the names that it was read in, since a judge compares the two.
        Ok(Answer::new(moves.steps).in_notation(Notation::of(line).unwrap_or_default()))
    })
    // A notation of two rows would otherwise be blamed on the lines that it leaves over.
    .map_err(|error| source.lines().find_map(foreign_notation).unwrap_or(error))
}

/// Whether most of a line is moves, and one of them a turn.
pub(crate) fn is_scramble(line: Line) -> bool {
    let words = scramble_in(line).words();
    let moves = words.clone().filter_map(Move::parse);
    2 * moves.clone().count() > words.count() && { moves }.any(|found| matches!(found, Move::Turn { .. }))
}

fn is_remark(line: Line) -> bool {
    line.text().starts_with("//")
}

fn is_data(line: Line) -> bool {
    let mut after_number = line.words().skip_while(|word| is_numbering(word)).peekable();
    let is_timed = after_number.peek().is_some() && after_number.all(is_time);
    let has_moves =
        line.words().any(is_meant_as_move) || line.words().all(|word| Move::parse(word).is_some());
    !is_remark(line) && (is_timed || has_moves || !line.is_title() || foreign_notation(line).is_some())
}

fn is_numbers(line: Line) -> bool {
    let is_move = |word: &str| is_meant_as_move(word) || Move::parse(word).is_some();
    line.words().next().and_then(parse_number).is_some() && !line.words().any(is_move)
}

fn numbers(line: Line) -> Result<Puzzle, ReadError> {
    let (mut hours, mut count) = ([0; 14], 0);
    for word in line.words().filter(|&word| word != "/") {
        let Some(hour) = hours.get_mut(count) else {
            return Err(line.source().error(word, "a position has only 14 numbers", NUMBERS));
        };
        *hour = line.source().number(word, "an hour", 12)? as u8;
        count += 1;
    }
    if count < hours.len() {
        return Err(line.error_at_end(
            format!("this line has {}, and a position has 14", plural(count, "number")),
            NUMBERS,
        ));
    }
    Ok(Puzzle::from_hours(hours))
}
