//! Reads positions, as scrambles or as 14 numbers, and lists of moves.

use super::answer::PIN_SETS;
use super::scramble::{LENGTH, follow_form};
use super::{Answer, Puzzle, Step};
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::answer_lines::read_answer_lines;
use crate::puzzle::answers::below_titles;
use crate::text::{Line, Lines, ReadError, Source, Syntax, parse_number, plural, quoted};

const SYNTAX: &Syntax = &Syntax::keeping(b"/(){}");
const MOVE: &str = "expected y2, or pins such as UR, U, /, ur or ALL and then 1+ to 6+ or 1- to 5-";
const NUMBERS: &str =
    "give the facing side row by row, then the other side's top, left, center, right and bottom";

pub(super) fn cases(text: &str) -> Result<Cases<Puzzle>, ReadError> {
    let source = Source::new(text, SYNTAX);
    let mut lines = source.lines_from(is_data);
    let titles = lines.note_on_titles(|_| false);
    let (mut puzzles, mut has_wrapped, mut has_joined) = (Vec::new(), false, false);
    while let Some(line) = lines.next() {
        if line.is_case_heading() && !line.words().any(is_meant_as_step) {
            continue;
        }
        if puzzles.len() == limits::CASES {
            return Err(line.over_limit(limits::CASES, "cases"));
        }
        let line = line.without_case_label();
        if line.words().next().and_then(parse_number).is_some() && !line.words().any(is_meant_as_step) {
            puzzles.push(numbers(line)?);
            continue;
        }
        let mut steps = scramble(line)?;
        if let Some((whole, below)) = unwrapped(&steps, &lines) {
            (steps, lines, has_wrapped) = (whole, below, true);
        }
        has_joined |= steps.len() > LENGTH && steps.chunks(LENGTH).all(|steps| follow_form(steps, 0));
        puzzles.push(Puzzle::default().after(steps));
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

/// The competition's scramble that `start` is the first line of, if it was wrapped, and the lines below it.
fn unwrapped<'a>(start: &[Step], lines: &Lines<'a>) -> Option<(Vec<Step>, Lines<'a>)> {
    // A line of one move is likelier a position of its own.
    if !(2..LENGTH).contains(&start.len()) || !follow_form(start, 0) {
        return None;
    }
    let (mut steps, mut lines) = (start.to_vec(), lines.clone());
    while steps.len() < LENGTH {
        let line = lines.next().filter(|line| line.words().next().and_then(step).is_some())?;
        let more = scramble(line).ok().filter(|more| follow_form(more, steps.len()))?;
        steps.extend(more);
    }
    Some((steps, lines))
}

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let source = Source::new(text, SYNTAX);
    let is_solved = |puzzle: &Puzzle| *puzzle == Puzzle::default();
    read_answer_lines(source, below_titles(source, is_data), puzzles, is_solved, |_, line| {
        let steps = line.words().map(|word| step(word).ok_or_else(|| not_a_move(source, word)));
        steps.collect::<Result<_, _>>().map(Answer::new)
    })
}

/// Whether most of a line is moves, and one of them a turn.
pub(crate) fn is_scramble(line: Line) -> bool {
    let steps = line.words().filter_map(step);
    2 * steps.clone().count() > line.words().count() && { steps }.any(|step| step != Step::TurnOver)
}

fn is_data(line: Line) -> bool {
    line.words().any(is_meant_as_step) || !line.is_title()
}

/// Whether a word is a step, or near enough to one that its line is no title.
fn is_meant_as_step(word: &str) -> bool {
    let (name, amount) =
        word.split_at(word.find(|character: char| character.is_ascii_digit()).unwrap_or(word.len()));
    let has_pins = |name: &str| PIN_SETS.iter().any(|set| set.0.eq_ignore_ascii_case(name));
    let is_signed = word.ends_with(['+', '-']) && word.len() <= 6 && word.starts_with(char::is_alphanumeric);
    word.eq_ignore_ascii_case("y2") || is_signed || (has_pins(name) && !amount.is_empty())
}

fn step(word: &str) -> Option<Step> {
    if word == "y2" {
        return Some(Step::TurnOver);
    }
    let (name, amount) = word.split_at(word.find(|character: char| character.is_ascii_digit())?);
    let (_, pins) = PIN_SETS.into_iter().find(|&(known, _)| known == name)?;
    let hours = |digits: &str| digits.parse::<i8>().ok();
    let backwards = || amount.strip_suffix('-').and_then(hours).map(|hours| -hours);
    Some(Step::turn(pins, amount.strip_suffix('+').and_then(hours).or_else(backwards)?))
}

fn not_a_move(source: Source, word: &str) -> ReadError {
    source.error(word, format!("{} is not a move", quoted(word)), MOVE)
}

fn scramble(line: Line) -> Result<Vec<Step>, ReadError> {
    let mut words = line.words().peekable();
    // Timers and scramble sheets number their lines.
    words.next_if(|word| parse_number(word.trim_end_matches(['.', ')', ':'])).is_some());
    let is_bare_pin = |word: &&str| PIN_SETS[..4].iter().any(|set| set.0 == *word);
    let mut steps = Vec::new();
    while let Some(word) = words.next() {
        // Old scrambles end with the pins to leave up, which turns no dial.
        if is_bare_pin(&word)
            && !steps.is_empty()
            && words.clone().take(4).all(|word| is_bare_pin(&word))
            && words.clone().nth(3).is_none()
        {
            break;
        }
        let is_in_range = |step: &Step| matches!(step, Step::TurnOver | Step::Turn { hours: -5..=6, .. });
        steps.push(step(word).filter(is_in_range).ok_or_else(|| not_a_move(line.source(), word))?);
    }
    if steps.is_empty() {
        return Err(line.error_at_end("this line has no moves", MOVE));
    }
    Ok(steps)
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
