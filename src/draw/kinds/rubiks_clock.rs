//! Rubik's Clock, a move at a time, with the pins as they are set for each.

use super::steps;
use crate::draw::figures::faces::Face;
use crate::draw::figures::pinned::Pinned;
use crate::draw::section::{Load, Panel};
use crate::draw::{Draw, Drawing, Error};
use crate::rubiks_clock::{Answer, Puzzle, Step};

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        drawing(*self, &Answer::default(), "Turn all dials on both sides to 12.".into())
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        drawing(*self, answer, steps::summary(answer.length(), &answer.to_string()))
    }
}

fn drawing(mut before: Puzzle, answer: &Answer, summary: String) -> Result<Drawing, Error> {
    let steps = answer.steps();
    let load = Load::of_pieces(18 * (steps.len() + 1))?;
    let (mut is_turned_over, mut moves) = (false, 0);
    let mut panels =
        vec![Panel::new("Start", Pinned { sides: sides(before, before), pins: None, is_turned_over })];
    for &step in steps {
        let now = before.after([step]);
        let (caption, sides, pins) = if let Step::Turn { pins: clockwise, .. } = step {
            moves += 1;
            (
                format!("Move {moves}: {}", step.written(answer.notation())),
                sides(now, before),
                Some([3, 0, 2, 1].map(|pin| clockwise[pin])),
            )
        } else {
            is_turned_over = !is_turned_over;
            (format!("{step}: turn it over"), sides(now, now), None)
        };
        panels.push(Panel::new(caption, Pinned { sides, pins, is_turned_over }));
        before = now;
    }
    let mut section = steps::section("Rubik's Clock", summary, load, panels);
    section.notes.extend((moves > 0).then(|| "A large dot is a pin that is up.".into()));
    Ok(Drawing::of(section))
}

fn sides(now: Puzzle, before: Puzzle) -> [[Face; 9]; 2] {
    let (now, before) = (now.sides(), before.sides());
    [0, 1].map(|side| std::array::from_fn(|dial| Face::clock(now[side][dial], before[side][dial])))
}
