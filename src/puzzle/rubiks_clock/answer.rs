//! Steps and lists of them, and how they print.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::notation::{Notation, PIN_SETS};
use crate::engine::dials::two_sided::Turns;
use crate::puzzle::incidental::Incidental;

/// One thing to do to the puzzle. It prints in the notation of scrambles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A move.
    Turn {
        /// Which pins are up: upper right, lower right, lower left and upper left.
        pins: [bool; 4],
        /// Hours clockwise, from −5 to 6.
        hours: i8,
    },
    /// `y2`: turning the puzzle over, left for right, which is no move.
    TurnOver,
}

/// A list of steps, from the way that the puzzle is held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    steps: Vec<Step>,
    notation: Incidental<Notation>,
}

impl Step {
    pub(super) fn turn(pins: usize, hours: i8) -> Self {
        Self::Turn { pins: [0, 1, 2, 3].map(|pin| pins >> pin & 1 == 1), hours }
    }

    pub(crate) fn written(self, notation: Notation) -> String {
        let Self::Turn { hours, .. } = self else { return "y2".into() };
        let set = PIN_SETS.into_iter().find(|&(pins, _)| Self::turn(pins, hours) == self);
        let name = set.map_or("", |(_, names)| names[notation as usize]);
        format!("{name}{}{}", hours.unsigned_abs(), if hours < 0 { '-' } else { '+' })
    }
}

impl Answer {
    /// A list of steps to check.
    pub fn new(steps: Vec<Step>) -> Self {
        Self { steps, notation: Incidental::default() }
    }

    pub(super) fn in_notation(self, notation: Notation) -> Self {
        Self { notation: Incidental(notation), ..self }
    }

    pub(crate) fn notation(&self) -> Notation {
        self.notation.0
    }

    fn words(&self) -> Vec<String> {
        self.steps.iter().map(|step| step.written(self.notation())).collect()
    }

    pub(super) fn from_turns([front, back]: [Turns; 2]) -> Self {
        let moves = |turns: Turns| {
            let turned = PIN_SETS.into_iter().filter(move |&(pins, _)| turns[pins] != 0);
            turned.map(move |(pins, _)| Step::turn(pins, (turns[pins] as i8 + 5) % 12 - 5))
        };
        let turn_over = moves(back).next().map(|_| Step::TurnOver);
        Self::new(moves(front).chain(turn_over).chain(moves(back)).collect())
    }

    /// The steps in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of moves, which leaves out turning the puzzle over.
    pub fn length(&self) -> u64 {
        self.steps.iter().filter(|&&step| step != Step::TurnOver).count() as u64
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(Notation::Short))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words().join(" "))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Answer", 2)?;
        fields.serialize_field("length", &self.length())?;
        fields.serialize_field("moves", &self.words())?;
        fields.end()
    }
}
