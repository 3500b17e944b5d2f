//! Lights: the presses marked on the board, or beside it where the cells are too small for marks.

use crate::draw::color::{BLUE, CARD, Rgb};
use crate::draw::figures::cells::{Cells, Key, MOST_LABELED};
use crate::draw::figures::lamps::{self, Lamps};
use crate::draw::section::{Load, Panel, Section};
use crate::draw::{Draw, Drawing, Error, label};
use crate::lights::{Answer, Pattern, Puzzle};

/// The longest side of a board whose lights are drawn one by one.
const LONGEST_SIDE: usize = 25;

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        let load = Load::of_cells(self.cells().len())?;
        let summary = match (self.states(), self.goal()) {
            (2, goal) => format!("Switch every light {}.", if goal == 0 { "off" } else { "on" }),
            (_, goal) => format!("Set every light to {goal}."),
        };
        let mut section = section(self, summary, load, vec![board("", self, &[])]);
        section.notes.push(rule(self));
        Ok(Drawing::of(section))
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        let (load, presses) = (Load::of_cells(self.cells().len())?, answer.presses());
        let end = self.after(presses).ok_or_else(Error::foreign_answer)?;
        let summary = if answer.length() == 1 {
            "1 press.".into()
        } else {
            format!("{} presses, in any order.", answer.length())
        };

        let panels = if is_small(self) {
            vec![board("Presses", self, presses), board("Result", &end, &[])]
        } else {
            let most = presses.iter().copied().max().unwrap_or(0).max(1);
            let look = |times: u8| (times.to_string(), CARD.mixed(BLUE, f32::from(times) / f32::from(most)));
            vec![
                board("Start", self, &[]),
                Panel::new("Presses", cells(self, presses, (0..=most).map(look).collect())),
            ]
        };
        let mut section = section(self, summary, load, panels);
        section.notes.extend(
            (is_small(self) && answer.length() > 0).then(|| "Press the lights that have a ring.".into()),
        );
        Ok(Drawing::of(section))
    }
}

/// What a press does, without which the puzzle can't be played.
fn rule(puzzle: &Puzzle) -> String {
    let others = match puzzle.pattern() {
        Some(Pattern::Plus) => "the four that share a side",
        Some(Pattern::X) => "the four that share only a corner",
        Some(Pattern::Block) => "the eight around it",
        Some(Pattern::RowColumn) => "its whole row and column",
        None => "those that the game ID lists",
    };
    let change = if puzzle.states() == 2 { "switches" } else { "adds 1 to" };
    let wrap = if puzzle.wraps() { " Opposite sides are neighbors." } else { "" };
    format!("A press {change} a light and {others}.{wrap}")
}

fn section(puzzle: &Puzzle, summary: String, load: Load, panels: Vec<Panel>) -> Section {
    let note = "A picture of this size has no labels: dark is 0 on the board, and pale is no press.";
    let notes = Vec::from_iter((puzzle.cells().len() > MOST_LABELED).then(|| note.into()));
    let summary = format!("{} board, {} states. {summary}", label::size(puzzle.size()), puzzle.states());
    Section { notes, ..Section::new("Lights", summary, load, panels) }
}

fn is_small(puzzle: &Puzzle) -> bool {
    puzzle.size().width.max(puzzle.size().height) <= LONGEST_SIDE
}

fn board(caption: &str, puzzle: &Puzzle, presses: &[u8]) -> Panel {
    let (columns, states) = (puzzle.size().width, puzzle.states());
    if is_small(puzzle) {
        return Panel::new(
            caption,
            Lamps { columns, states, cells: puzzle.cells().into(), presses: presses.into() },
        );
    }
    let looks = (0..states).map(|state| (state.to_string(), lamps::color(state, states)));
    Panel::new(caption, cells(puzzle, puzzle.cells(), looks.collect()))
}

fn cells(puzzle: &Puzzle, values: &[u8], looks: Vec<(String, Rgb)>) -> Cells {
    let (cells, key) = (values.iter().map(|&value| value.into()).collect(), Key::new(looks, values.len()));
    Cells { columns: puzzle.size().width, cells, key, seams: Default::default() }
}
