//! Lights: the presses marked on the board, or beside it where the cells are too small for marks.

use super::lights_board::{Look, is_small, panel};
use crate::draw::color::{BLUE, CARD, RED};
use crate::draw::figures::cells::MOST_LABELED;
use crate::draw::figures::lamps::{Lamp, Lamps};
use crate::draw::section::{Load, Panel, Section};
use crate::draw::{Draw, Drawing, Error, label};
use crate::lights::{Aim, Answer, Pattern, Puzzle, Reach};
use crate::text::list;

/// The longest side of a stencil that is drawn.
const LONGEST_STENCIL: usize = 25;

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        let load = Load::of_cells(self.cells().len())?;
        let summary = match (self.states(), &self.game.aim) {
            (_, Aim::State(goal)) if self.is_flip() => {
                format!("Make every square {}.", if *goal == 0 { "light" } else { "dark" })
            }
            (2, Aim::State(goal)) => format!("Switch every light {}.", if *goal == 0 { "off" } else { "on" }),
            (_, Aim::State(goal)) => format!("Set every light to {goal}."),
            (_, Aim::Equal) => "Make all the lights alike.".into(),
            (_, Aim::Cells(_)) => "Make the board like the goal.".into(),
        };
        let others: Vec<_> = goal(self).into_iter().chain(stencil(self)).collect();
        let start = board(if others.is_empty() { "" } else { "Start" }, self, &[]);
        let mut section = section(self, summary, load, [start].into_iter().chain(others).collect());
        section.notes.push(rule(self));
        let has_free_cells =
            (0..self.cells().len()).any(|cell| self.is_free(cell) && !self.outline.is_hole(cell));
        section
            .notes
            .extend(has_free_cells.then(|| "A light with ? in the goal may end in any state.".into()));
        Ok(Drawing::of(section))
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        let (load, presses) = (Load::of_cells(self.cells().len())?, answer.counts());
        let end = self.after(answer.presses()).ok_or_else(Error::foreign_answer)?;
        let summary = if answer.length() == 1 {
            "1 press.".into()
        } else {
            format!("{} presses, in any order.", answer.length())
        };

        let (least, most) =
            presses.iter().fold((0, 1), |(least, most), &times| (times.min(least), times.max(most)));
        let panels = if is_small(self) {
            vec![board("Presses", self, &presses), board("Result", &end, &[])]
        } else {
            let look = |times: i16| {
                let color = CARD.mixed(
                    if times < 0 { RED } else { BLUE },
                    f32::from(times.abs()) / f32::from(most.max(-least)),
                );
                Look::plain(times.to_string(), color)
            };
            let looks: Vec<_> = (least..=most).map(look).collect();
            vec![
                board("Start", self, &[]),
                panel("Presses", self, &looks, |cell| (presses[cell] - least) as usize, &[]),
            ]
        };
        let mut section = section(self, summary, load, panels);
        section.notes.extend(
            (is_small(self) && answer.length() > 0).then(|| "Press the lights that have a ring.".into()),
        );
        section.notes.extend((least < 0).then(|| "A negative number is so many presses backward.".into()));
        Ok(Drawing::of(section))
    }
}

/// What a press does, without which the puzzle can't be played.
fn rule(puzzle: &Puzzle) -> String {
    let change = if puzzle.states() == 2 { "switches" } else { "adds 1 to" };
    let with = |others: &str| format!("A press {change} a light and {others}.");
    let press = match &puzzle.game.reach {
        Reach::Pattern(Pattern::Plus) => with("the four that share a side"),
        Reach::Pattern(Pattern::X) => with("the four that share only a corner"),
        Reach::Pattern(Pattern::Block) => with("the eight around it"),
        Reach::Pattern(Pattern::RowColumn) => with("its whole row and column"),
        Reach::Pattern(Pattern::Hex) => with("the six around it"),
        Reach::Stencil(_) => "A press adds the steps of the stencil to the lights around it.".into(),
        Reach::Flip(_) => "A press flips the squares that the game ID lists for it.".into(),
    };
    let wrap = if puzzle.wraps() { " Opposite sides are neighbors." } else { "" };
    let backward = if puzzle.game.backward && puzzle.states() > 2 { " It may also go backward." } else { "" };
    format!("{press}{backward}{wrap}")
}

fn section(puzzle: &Puzzle, summary: String, load: Load, panels: Vec<Panel>) -> Section {
    let note = "A picture of this size has no labels: dark is 0 on the board, and pale is no press.";
    let mut notes = Vec::from_iter((puzzle.cells().len() > MOST_LABELED).then(|| note.into()));
    let locked = puzzle.locked().map(|(row, column)| format!("({row},\u{a0}{column})"));
    notes.extend(
        (locked.len() > 0).then(|| format!("Locked, by row and column: {}.", list("light", locked, 20))),
    );
    let summary = format!("{} board, {} states. {summary}", label::size(puzzle.size()), puzzle.states());
    Section { notes, ..Section::new("Lights", summary, load, panels) }
}

fn board(caption: &str, puzzle: &Puzzle, presses: &[i16]) -> Panel {
    panel(caption, puzzle, &Look::of_states(puzzle), |cell| puzzle.cells()[cell].into(), presses)
}

fn goal(puzzle: &Puzzle) -> Option<Panel> {
    let Aim::Cells(wanted) = &puzzle.game.aim else { return None };
    let mut looks = Look::of_states(puzzle);
    looks.push(Look::plain("?".into(), CARD.mixed(BLUE, 0.3)));
    Some(panel("Goal", puzzle, &looks, |cell| wanted[cell].unwrap_or(puzzle.states()).into(), &[]))
}

fn stencil(puzzle: &Puzzle) -> Option<Panel> {
    let Reach::Stencil(stencil) = &puzzle.game.reach else { return None };
    let lamp = |(cell, &steps): (usize, &u8)| {
        let Look { labels, color } = Look::plain(steps.to_string(), if steps == 0 { CARD } else { BLUE });
        Some(Lamp { labels, color, is_locked: false, presses: (cell == stencil.steps.len() / 2).into() })
    };
    let lamps: Vec<_> = stencil.steps.iter().enumerate().map(lamp).collect();
    let rows = lamps.chunks(stencil.size.width).map(Vec::from).collect();
    (stencil.size.width.max(stencil.size.height) <= LONGEST_STENCIL)
        .then(|| Panel::new("Stencil", Lamps { rows, is_hex: false, counts_presses: false }))
}
