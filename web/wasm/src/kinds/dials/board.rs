//! Dials and moves in the form that is drawn, and what a tap does to them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::MAX_COUNT;
use crate::moves::{Turn, turned};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DialsBoard {
    #[tsify(type = "string[] | null")]
    pub names: Option<Vec<String>>,
    pub positions: Vec<u32>,
    pub start: Vec<u32>,
    #[tsify(type = "string[] | null")]
    pub position_names: Option<Vec<String>>,
    /// `None` if the dials must only be equal, and for a dial that may end anywhere.
    #[tsify(type = "(number | null)[] | null")]
    pub goal: Option<Vec<Option<u32>>>,
    /// Each name, and the steps forwards that it turns each dial.
    pub moves: Vec<(String, Vec<u32>)>,
    pub max_count: usize,
}

/// A count says how many to add, so that quick taps add up.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DialsEdit {
    Turn(Turn),
    /// Takes what a move does to a dial from nothing to a step forwards, a step back, and nothing.
    Wire {
        r#move: usize,
        dial: usize,
    },
    Dials(isize),
    Moves(isize),
    Positions(i32),
    /// Whether the dials must only be equal, rather than at 0.
    Equal(bool),
    Clear,
}

impl DialsBoard {
    pub fn apply(&mut self, edit: DialsEdit) -> Option<()> {
        let counted = |count: usize, more| count.saturating_add_signed(more).clamp(1, MAX_COUNT);
        match edit {
            DialsEdit::Turn(turn @ Turn { dial, .. }) => {
                self.start[dial] = turn.of(*self.start.get(dial)?, self.positions[dial])
            }
            DialsEdit::Wire { r#move, dial } => {
                let steps = self.moves.get_mut(r#move)?.1.get_mut(dial)?;
                *steps = match (*steps, self.positions[dial]) {
                    (0, _) => 1,
                    (1, positions @ 3..) => positions - 1,
                    _ => 0,
                };
            }
            DialsEdit::Dials(more) => self.set_dials(counted(self.start.len(), more)),
            DialsEdit::Moves(more) => self.set_moves(counted(self.moves.len(), more)),
            DialsEdit::Positions(more) => {
                self.set_positions(self.positions.iter().max()?.saturating_add_signed(more).max(2))
            }
            DialsEdit::Equal(is_equal) => self.goal = (!is_equal).then(|| vec![Some(0); self.start.len()]),
            DialsEdit::Clear => {
                let goal = |dial: usize| self.goal.as_ref().and_then(|goal| goal[dial]).unwrap_or_default();
                self.start = (0..self.start.len()).map(goal).collect();
            }
        }
        Some(())
    }

    fn set_moves(&mut self, count: usize) {
        self.moves.truncate(count);
        while self.moves.len() < count {
            let taken: Vec<_> = self.moves.iter().map(|(name, _)| name.clone()).collect();
            self.moves.push((fresh_name("move", &taken), vec![0; self.start.len()]));
        }
    }

    fn set_dials(&mut self, count: usize) {
        self.positions.resize(count, self.positions[self.positions.len() - 1]);
        let lists = self.moves.iter_mut().map(|(_, steps)| steps).chain([&mut self.start]);
        lists.for_each(|list| list.resize(count, 0));
        self.goal.iter_mut().for_each(|goal| goal.resize(count, Some(0)));
        if let Some(names) = &mut self.names {
            names.truncate(count);
            while names.len() < count {
                names.push(fresh_name("dial", names));
            }
        }
    }

    fn set_positions(&mut self, count: u32) {
        for (_, steps) in &mut self.moves {
            for (steps, &old) in steps.iter_mut().zip(&self.positions) {
                // A step back stays a step back.
                *steps = if *steps > old / 2 { turned(0, *steps as i32 - old as i32, count) } else { *steps };
            }
        }
        self.goal
            .iter_mut()
            .flatten()
            .flatten()
            .chain(&mut self.start)
            .for_each(|position| *position %= count);
        self.positions.fill(count);
    }
}

/// `move-5` for a fifth move, or the next such name that is free.
fn fresh_name(noun: &str, taken: &[String]) -> String {
    let mut names = (taken.len() + 1..).map(|number| format!("{noun}-{number}"));
    names.find(|name| !taken.contains(name)).expect("the numbers outlast the names")
}
