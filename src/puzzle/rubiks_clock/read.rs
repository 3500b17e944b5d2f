//! Reads positions, as scrambles or as 14 numbers, and lists of moves.

use super::answer::PIN_SETS;
use super::{Answer, Puzzle, Step};
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::dials::shared::{below_titles, read_answer_lines};
use crate::text::{Line, ReadError, Source, Syntax, parse_number, plural, quoted};

const SYNTAX: &Syntax = &Syntax::new(b",;\"'|[]", |_| true);
const MOVE: &str = "expected y2, or pins such as UR, U, /, ur or ALL and then 1+ to 6+ or 1- to 5-";
const NUMBERS: &str =
    "give the facing side row by row, then the other side's top, left, center, right and bottom";

pub(super) fn cases(text: &str) -> Result<Cases<Puzzle>, ReadError> {
    let source = Source::new(text, SYNTAX);
    let position = |line: Line| match line.words().next().and_then(parse_number) {
        Some(_) if !line.words().any(is_meant_as_step) => numbers(line),
        _ => scramble(line),
    };
    let mut lines = source
        .lines_from(is_data)
        .filter(|&line| !line.is_case_heading() || line.words().any(is_meant_as_step));
    let puzzles = lines.by_ref().take(limits::CASES).map(position).collect::<Result<Vec<_>, _>>()?;
    if let Some(line) = lines.next() {
        return Err(line.over_limit(limits::CASES, "cases"));
    }
    if puzzles.is_empty() {
        return Err(source.error_at_end(
            "the file has no position",
            "write a scramble such as `UR3+ y2 U1-`, or 14 numbers",
        ));
    }
    Ok(Cases::new(puzzles))
}

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let source = Source::new(text, SYNTAX);
    let is_solved = |puzzle: &Puzzle| *puzzle == Puzzle::default();
    read_answer_lines(source, below_titles(source, is_data), puzzles, is_solved, |_, line| {
        let steps = line.words().map(|word| step(word).ok_or_else(|| not_a_move(source, word)));
        steps.collect::<Result<_, _>>().map(Answer::new)
    })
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
    let backwards = || amount.strip_suffix(['-', '−', '–']).and_then(hours).map(|hours| -hours);
    Some(Step::turn(pins, amount.strip_suffix('+').and_then(hours).or_else(backwards)?))
}

fn not_a_move(source: Source, word: &str) -> ReadError {
    source.error(word, format!("{} is not a move", quoted(word)), MOVE)
}

fn scramble(line: Line) -> Result<Puzzle, ReadError> {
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
    Ok(Puzzle::default().after(steps))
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
