//! Plays moves on all 18 dials: to follow a scramble, and to check an answer.

use super::{Answer, CORNERS, Puzzle, Step};
use crate::puzzle::dials::shared::longer_than;
use crate::puzzle::judge::Rules;

/// The dials around each pin.
const BLOCKS: [[usize; 4]; 4] = [[1, 2, 4, 5], [4, 5, 7, 8], [3, 4, 6, 7], [0, 1, 3, 4]];
const DIAL_NAMES: [&str; 9] =
    ["upper left", "top", "upper right", "left", "center", "right", "lower left", "bottom", "lower right"];

impl Puzzle {
    /// The position after `steps`, as the puzzle is held then.
    ///
    /// ```
    /// use ninefold::{Solvable, rubiks_clock::Puzzle};
    ///
    /// let puzzle: Puzzle = "U3+ y2 dl4-".parse()?;
    /// let answer = puzzle.solve().solved().unwrap();
    /// assert_eq!(puzzle.after(answer.steps().iter().copied()), Puzzle::default());
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    #[must_use]
    pub fn after(&self, steps: impl IntoIterator<Item = Step>) -> Self {
        let [mut facing, mut other] = self.sides;
        for step in steps {
            let Step::Turn { pins, hours } = step else {
                (facing, other) = (other, facing);
                continue;
            };
            let hours = hours.rem_euclid(12) as u8;
            for dial in (0..9)
                .filter(|dial| BLOCKS.iter().zip(pins).any(|(block, is_up)| is_up && block.contains(dial)))
            {
                facing[dial] = (facing[dial] + hours) % 12;
                if CORNERS.contains(&dial) {
                    let behind = dial / 3 * 3 + 2 - dial % 3;
                    other[behind] = (other[behind] + 12 - hours) % 12;
                }
            }
        }
        Self { sides: [facing, other], ..*self }
    }

    /// After a quarter turn clockwise of the whole puzzle, like a wheel. Its twelves turn with it.
    pub(super) fn rotated(self) -> Self {
        let [front, back] = self.sides;
        let turned = |side: [u8; 9], from: [usize; 9]| from.map(|dial| side[dial]);
        Self {
            sides: [turned(front, [6, 3, 0, 7, 4, 1, 8, 5, 2]), turned(back, [2, 5, 8, 1, 4, 7, 0, 3, 6])],
            ..self
        }
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let is_no_move = |step: &&Step| matches!(**step, Step::Turn { pins, hours } if pins == [false; 4] || hours == 0 || !(-5..=6).contains(&hours));
        if let Some(step) = answer.steps().iter().find(is_no_move) {
            let step = step.written(answer.notation());
            return Some(format!("there is no move {step}: a move has a pin up, and turns 1 to 6 hours"));
        }
        let end = self.after(answer.steps().iter().copied());
        let (dial, hour) = end.sides.as_flattened().iter().enumerate().find(|&(_, &hour)| hour != 0)?;
        let side = if dial < 9 { "that ends up facing you" } else { "that ends up behind" };
        Some(format!("the {} dial of the side {side} is at {hour} o'clock, not at 12", DIAL_NAMES[dial % 9]))
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        longer_than(answer.length(), rival.length(), "moves")
    }
}
