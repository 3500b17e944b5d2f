//! Writes a position as a competition's scramble: 14 fixed moves, which reach each position in one way.

use std::sync::LazyLock;

use super::notation::pins_named;
use super::{Answer, Puzzle, Step};
use crate::engine::dials::{Move, System};

const BEFORE_TURNING_OVER: [&str; 9] = ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL"];
const AFTER_TURNING_OVER: [&str; 5] = ["U", "R", "D", "L", "ALL"];
pub(super) const LENGTH: usize = BEFORE_TURNING_OVER.len() + 1 + AFTER_TURNING_OVER.len();

/// For each dial, the hours of each move that turn it an hour back and leave the others be.
static HOUR_BACK: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
    let effect = |turned: usize| {
        let hours = Puzzle::default().after(steps(|index| i8::from(index == turned))).hours();
        Move { turns: (0..).zip(hours.map(u32::from)).collect(), order: 12 }
    };
    let system = System { positions: vec![12; 14], moves: (0..14).map(effect).collect(), width: None };
    system.single_steps().expect("a scramble reaches every position")
});

/// Whether `steps` have the pins of a competition's scramble, in its order, from `start` on.
pub(super) fn follow_form(given: &[Step], start: usize) -> bool {
    let unturned = |step: &Step| match *step {
        Step::Turn { pins, .. } => Step::Turn { pins, hours: 0 },
        other => other,
    };
    static FORM: LazyLock<Vec<Step>> = LazyLock::new(|| steps(|_| 0));
    FORM.get(start..start + given.len())
        .is_some_and(|form| given.iter().map(unturned).eq(form.iter().copied()))
}

fn steps(hours: impl Fn(usize) -> i8) -> Vec<Step> {
    let moves = BEFORE_TURNING_OVER.iter().chain(&AFTER_TURNING_OVER).filter_map(|name| pins_named(name));
    let mut steps: Vec<_> = moves.enumerate().map(|(index, pins)| Step::turn(pins, hours(index))).collect();
    steps.insert(BEFORE_TURNING_OVER.len(), Step::TurnOver);
    steps
}

impl Puzzle {
    /// The scramble that leads here, in the form that the World Cube Association uses. It is the same in
    /// every [`Notation`](super::Notation).
    ///
    /// ```
    /// let puzzle: ninefold::rubiks_clock::Puzzle = "UR2+ y2 ALL5-".parse()?;
    /// assert!(puzzle.scramble().starts_with("UR2+ DR0+ DL0+"));
    /// assert_eq!(puzzle.scramble().parse(), Ok(puzzle));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn scramble(&self) -> String {
        let undoing = |index: usize| -> u32 {
            HOUR_BACK.iter().zip(self.hours()).map(|(back, hour)| back[index] * u32::from(hour)).sum()
        };
        Answer::new(steps(|index| (17 - (undoing(index) % 12) as i8) % 12 - 5)).to_string()
    }
}
