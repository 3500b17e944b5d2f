//! A puzzle given move by move.

use super::elimination::Elimination;
use super::packing::{Packing, Words};
use super::pulse::Halted;
use crate::budget::Budget;

/// Dials and the moves that turn them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct System {
    /// The number of positions of each dial.
    pub(crate) positions: Vec<u32>,
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Each dial that it turns, once, with a number of steps below the dial's positions.
    pub(crate) turns: Vec<(u32, u32)>,
    /// A number of uses that changes nothing. Solutions use the move fewer times than this.
    pub(crate) order: u32,
}

impl System {
    /// For each dial, moves that turn it one step back and leave the others be, if all dials have such.
    /// Sums of them then solve any start with no further elimination.
    pub(crate) fn single_steps(&self) -> Option<Vec<Vec<u32>>> {
        let elimination = self.eliminate::<Words>(&Budget::default()).ok()?;
        let dials = 0..self.positions.len();
        dials
            .clone()
            .map(|dial| elimination.solve(dials.clone().map(|other| u32::from(other == dial))))
            .collect()
    }

    fn eliminate<P: Packing>(&self, budget: &Budget) -> Result<Elimination<P>, Halted> {
        let orders: Vec<_> = self.moves.iter().map(|turn| turn.order).collect();
        let effects = self.moves.iter().map(|turn| self.effect(turn).into_iter());
        Elimination::new(&self.positions, &orders, effects, budget)
    }

    fn effect(&self, turn: &Move) -> Vec<u32> {
        let mut effect = vec![0; self.positions.len()];
        turn.turns.iter().for_each(|&(dial, steps)| effect[dial as usize] = steps);
        effect
    }
}
