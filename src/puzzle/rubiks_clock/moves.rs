//! Reads a line of moves, in a scramble or an answer.
//!
//! A step is a turn on the facing side or `y2`, and cubing.js has more. A move behind is one between two `y2`.
//! `z` turns the whole puzzle like a wheel, so it only renames the pins of the moves after it; `x2` is `y2 z2`.

use super::notation::{PIN_SETS, foreign_notation, pins_behind, pins_named};
use super::timer::is_time;
use super::{Puzzle, Step};
use crate::text::{Line, ReadError, quoted};

const MOVE: &str =
    "expected y2, x2, z, or pins such as UR, U, /, ur, DLw or ALL and then 1+ to 6+ or 1- to 6-";

/// What a word does.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Turn {
        pins: usize,
        hours: i8,
        is_behind: bool,
    },
    /// Of the whole puzzle: over, if at all, and then by quarters clockwise.
    Rotation {
        is_over: bool,
        quarters: u8,
    },
}

/// The moves of a line.
#[derive(Clone, Default)]
pub(super) struct Moves {
    /// As they would be if the puzzle were never turned like a wheel.
    pub(super) steps: Vec<Step>,
    /// The quarters clockwise that it is so turned in the end.
    pub(super) quarters: u8,
}

impl Move {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let rotation = |is_over, quarters| Some(Self::Rotation { is_over, quarters });
        match word {
            "y2" => return rotation(true, 0),
            "x2" => return rotation(true, 2),
            "z" => return rotation(false, 1),
            "z2" => return rotation(false, 2),
            "z3" => return rotation(false, 3),
            _ => {}
        }
        let (name, amount) = word.split_at(word.find(|character: char| character.is_ascii_digit())?);
        let hours = |digits: &str| digits.parse::<i8>().ok();
        let backwards = || amount.strip_suffix('-').and_then(hours).map(|hours| -hours);
        let hours = amount.strip_suffix('+').and_then(hours).or_else(backwards)?;
        let in_front = pins_named(name).map(|pins| Self::Turn { pins, hours, is_behind: false });
        in_front.or_else(|| Some(Self::Turn { pins: pins_behind(name)?, hours: -hours, is_behind: true }))
    }
}

/// Whether a word is a move, or near enough to one that its line is no title.
pub(super) fn is_meant_as_move(word: &str) -> bool {
    let (name, amount) =
        word.split_at(word.find(|character: char| character.is_ascii_digit()).unwrap_or(word.len()));
    let has_pins = |name: &str| PIN_SETS.iter().any(|set| set.1[0].eq_ignore_ascii_case(name));
    let is_signed = word.ends_with(['+', '-']) && word.len() <= 6 && word.starts_with(char::is_alphanumeric);
    word.eq_ignore_ascii_case("y2") || (is_signed && !is_time(word)) || (has_pins(name) && !amount.is_empty())
}

/// The line less a comment of cubing.js.
pub(super) fn without_remark(line: Line) -> Line {
    line.text().split_once("//").map_or(line, |(moves, _)| line.part(moves))
}

impl Moves {
    /// Reads a line whose turns are of at most `most_hours` either way.
    pub(super) fn read(line: Line, most_hours: u8) -> Result<Self, ReadError> {
        let is_pin = |word: &str| PIN_SETS[..4].iter().any(|set| set.1[0] == word);
        let is_in_range =
            |found: &Move| !matches!(found, Move::Turn { hours, .. } if hours.unsigned_abs() > most_hours);
        let (mut moves, mut words, mut has_moved) = (Self::default(), line.words(), false);
        while let Some(word) = words.next() {
            let is_primed = || is_primed(line, word, words.clone().next().is_none());
            match Move::parse(word).filter(is_in_range) {
                Some(Move::Rotation { is_over, quarters }) if is_primed() => {
                    moves.push(Move::Rotation { is_over, quarters: 4 - quarters });
                }
                Some(found) => moves.push(found),
                // Old scrambles end with the pins to leave up, which turns no dial. Their inverses start with them.
                None if is_pin(word)
                    && has_moved
                    && words.clone().nth(3).is_none()
                    && words.clone().all(is_pin) =>
                {
                    break;
                }
                None if word == "." || (is_pin(word) && is_primed()) => continue,
                None => {
                    let unknown =
                        || line.source().error(word, format!("{} is not a move", quoted(word)), MOVE);
                    return Err(foreign_notation(line).unwrap_or_else(unknown));
                }
            }
            has_moved = true;
        }
        if has_moved { Ok(moves) } else { Err(line.error_at_end("this line has no moves", MOVE)) }
    }

    fn push(&mut self, next: Move) {
        match next {
            Move::Rotation { is_over, quarters } => {
                if is_over {
                    self.steps.push(Step::TurnOver);
                    self.quarters = 4 - self.quarters;
                }
                self.quarters = (self.quarters + quarters) % 4;
            }
            Move::Turn { pins, hours, is_behind: true } => {
                let over = Move::Rotation { is_over: true, quarters: 0 };
                [over, Move::Turn { pins, hours, is_behind: false }, over]
                    .into_iter()
                    .for_each(|part| self.push(part));
            }
            Move::Turn { pins, hours, .. } => {
                let unturned = (pins | pins << 4) >> self.quarters & 0b1111;
                self.steps.push(Step::turn(unturned, if hours == -6 { 6 } else { hours }));
            }
        }
    }

    /// The position that these moves make of the solved one, as it is held then.
    pub(super) fn position(self) -> Puzzle {
        (0..self.quarters).fold(Puzzle::default().after(self.steps), |puzzle, _| puzzle.rotated())
    }
}

/// Whether a `'` follows the word, other than one that closes a quotation of the word or of the line.
fn is_primed(line: Line, word: &str, is_last: bool) -> bool {
    let is_opened = |part| line.source().around(part).0.ends_with('\'');
    let is_closed_here = is_opened(word) || (is_last && is_opened(line.text()));
    line.source().around(word).1.starts_with(if is_closed_here { "''" } else { "'" })
}
