//! Moves and their notation.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::engine::dials::two_sided::Turns;

/// The name of each set of raised pins, in the order that answers use. Bits 0 to 3 are UR, DR, DL and UL.
pub(super) const PIN_SETS: [(&str, usize); 15] = [
    ("UR", 0b0001),
    ("DR", 0b0010),
    ("DL", 0b0100),
    ("UL", 0b1000),
    ("U", 0b1001),
    ("R", 0b0011),
    ("D", 0b0110),
    ("L", 0b1100),
    ("\\", 0b1010),
    ("/", 0b0101),
    ("ur", 0b1110),
    ("dr", 0b1101),
    ("dl", 0b1011),
    ("ul", 0b0111),
    ("ALL", 0b1111),
];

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
}

impl Step {
    pub(super) fn turn(pins: usize, hours: i8) -> Self {
        Self::Turn { pins: [0, 1, 2, 3].map(|pin| pins >> pin & 1 == 1), hours }
    }
}

impl Answer {
    /// A list of steps to check.
    pub fn new(steps: Vec<Step>) -> Self {
        Self { steps }
    }

    pub(super) fn from_turns([front, back]: [Turns; 2]) -> Self {
        let moves = |turns: Turns| {
            let turned = PIN_SETS.into_iter().filter(move |&(_, pins)| turns[pins] != 0);
            turned.map(move |(_, pins)| Step::turn(pins, (turns[pins] as i8 + 5) % 12 - 5))
        };
        let turn_over = moves(back).next().map(|_| Step::TurnOver);
        Self { steps: moves(front).chain(turn_over).chain(moves(back)).collect() }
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
        let Self::Turn { hours, .. } = *self else { return f.write_str("y2") };
        let name =
            PIN_SETS.into_iter().find(|&(_, pins)| Self::turn(pins, hours) == *self).map_or("", |set| set.0);
        write!(f, "{name}{}{}", hours.unsigned_abs(), if hours < 0 { '-' } else { '+' })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.steps.iter().map(Step::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Answer", 2)?;
        fields.serialize_field("length", &self.length())?;
        fields.serialize_field("moves", &self.steps.iter().map(Step::to_string).collect::<Vec<_>>())?;
        fields.end()
    }
}
