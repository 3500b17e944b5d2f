//! What a tap does to a lights board. Cells count row by row, holes too.

use ninefold::Size;
use ninefold::lights::{Pattern, Puzzle, Target};
use serde::Deserialize;
use tsify::Tsify;

use super::MAX_SIDE;
use super::sketch::{Light, Sketch, padded_stencil, stencil_text};
use crate::Problem;
use crate::moves::{Turn, no_such_dial};

/// Each says what changes rather than what results, so that quick taps add up.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LightsEdit {
    /// Changes one light alone.
    Turn(Turn),
    /// Presses a light, as in the game.
    Press {
        cell: usize,
    },
    /// Takes a cell away, or puts it back.
    Hole {
        cell: usize,
    },
    Lock {
        cell: usize,
    },
    /// Goes on to the cell's next goal: each state in turn, and then any.
    Goal {
        cell: usize,
    },
    /// The same goal for all cells: a state, or else only that they be equal.
    Goals(#[tsify(type = "number | null")] Option<u8>),
    /// Adds a step to a cell of the stencil as it is shown.
    Reach {
        cell: usize,
    },
    Hexagons(bool),
    Grow {
        rows: isize,
        columns: isize,
    },
    Clear,
}

impl LightsEdit {
    /// The boards of a file share their size and their rules.
    pub fn is_for_all_cases(self) -> bool {
        !matches!(self, Self::Turn(_) | Self::Press { .. } | Self::Hole { .. } | Self::Clear)
    }

    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, Problem> {
        let (mut sketch, states, size) = (Sketch::of(puzzle), puzzle.states(), puzzle.size());
        match self {
            Self::Turn(turn) => {
                let light = light(&mut sketch, turn.dial)?;
                light.state = turn.of(light.state.into(), states.into()) as u8;
            }
            Self::Press { cell } => {
                light(&mut sketch, cell)?;
                let presses: Vec<_> = (0..puzzle.cells().len()).map(|each| u8::from(each == cell)).collect();
                let locked = || Problem::new("this light can't be pressed", "press one that has no lock");
                return puzzle.after(&presses).ok_or_else(locked);
            }
            Self::Hole { cell } => {
                let light = light(&mut sketch, cell)?;
                if light.is_locked {
                    return Err(Problem::new("this light is locked", "take its lock off first"));
                }
                (light.is_hole, light.goal) = (!light.is_hole, light.goal.or(Some(puzzle.goal())));
                sketch.flip = None;
            }
            Self::Lock { cell } => light(&mut sketch, cell)?.is_locked ^= true,
            Self::Goal { cell } => {
                sketch.rules.target = None;
                let goal = &mut light(&mut sketch, cell)?.goal;
                *goal = Some(goal.map_or(0, |state| state + 1)).filter(|&state| state < states);
            }
            Self::Goals(goal) => {
                sketch.rules.target = goal.is_none().then_some(Target::Equal);
                sketch.lights().for_each(|light| light.goal = goal);
            }
            Self::Reach { cell } => {
                let mut square = padded_stencil(puzzle);
                let steps = square.iter_mut().flatten().nth(cell).ok_or_else(no_such_dial)?;
                *steps = (*steps + 1) % states;
                (sketch.rules.stencil, sketch.flip) = (Some(stencil_text(&square)), None);
            }
            Self::Hexagons(is_hex) => {
                let rules = &mut sketch.rules;
                rules.pattern = if is_hex { Pattern::Hex } else { Pattern::Plus };
                (rules.stencil, rules.wrap) = (None, false);
                sketch.reshape(size);
            }
            Self::Grow { rows, columns } => {
                let grown = |side: usize, by| side.saturating_add_signed(by).clamp(1, MAX_SIDE);
                sketch.reshape(Size::new(grown(size.width, columns), grown(size.height, rows)));
            }
            Self::Clear => sketch.lights().for_each(|light| light.state = light.goal.unwrap_or_default()),
        }
        sketch.into_puzzle()
    }
}

fn light(sketch: &mut Sketch, cell: usize) -> Result<&mut Light, Problem> {
    sketch.lights().nth(cell).ok_or_else(no_such_dial)
}
