//! The Clocks, a move at a time.

use super::steps;
use crate::clocks::{Answer, MOVES, Puzzle};
use crate::draw::figures::faces::{Face, Faces};
use crate::draw::section::{Load, Panel};
use crate::draw::{Draw, Drawing, Error};

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        let mut drawing = drawing(*self, &[], "Turn every clock to 12.".into())?;
        let moves: Vec<_> =
            (1..).zip(MOVES).map(|(number, clocks)| format!("{number}\u{a0}{clocks}")).collect();
        let rule = "The clocks are A to I, row by row. A move turns its clocks a quarter clockwise";
        drawing.sections[0].notes.push(format!("{rule}: {}.", moves.join(", ")));
        Ok(drawing)
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        drawing(*self, answer.moves(), steps::summary(answer.moves().len() as u64, &answer.to_string()))
    }
}

fn drawing(mut before: Puzzle, moves: &[u32], summary: String) -> Result<Drawing, Error> {
    let load = Load::of_pieces(9 * (moves.len() + 1))?;
    let mut panels = vec![Panel::new("Start", faces(before, before))];
    for &number in moves {
        let now = before.after([number]).ok_or_else(Error::foreign_answer)?;
        panels.push(Panel::new(format!("Step {}: move {number}", panels.len()), faces(now, before)));
        before = now;
    }
    Ok(Drawing::of(steps::section("The Clocks", summary, load, panels)))
}

fn faces(now: Puzzle, before: Puzzle) -> Faces {
    let clocks = now.quarters().into_iter().zip(before.quarters());
    let faces = clocks.map(|(now, before)| Face::clock(3 * now, 3 * before)).collect();
    Faces { faces, names: Vec::new(), rows: vec![3; 3] }
}
