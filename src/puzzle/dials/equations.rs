//! Puts a puzzle's goal in the engine's terms: offsets that must all become 0.

use std::borrow::Cow;

use super::Puzzle;
use crate::budget::Budget;
use crate::engine::dials::{Invariant, Move, System};

pub(super) struct Equations<'a> {
    puzzle: &'a Puzzle,
    pub(super) system: Cow<'a, System>,
    form: Form,
}

pub(super) enum Form {
    /// A dial that may end anywhere counts as one that is at its goal, and that no move turns.
    Positions(Vec<Option<u32>>),
    /// Equal dials of one size: each dial less the first must be 0.
    Differences,
    /// Equal dials of several sizes: each of the positions that they all have is a goal.
    Common(u32),
}

impl Form {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let positions = &puzzle.system.positions;
        match puzzle.target.wanted() {
            Some(goal) => Self::Positions(goal),
            None if positions.iter().all(|&size| size == positions[0]) => Self::Differences,
            None => Self::Common(positions.iter().copied().fold(u32::MAX, u32::min)),
        }
    }
}

impl<'a> Equations<'a> {
    pub(super) fn of(puzzle: &'a Puzzle) -> Self {
        let form = Form::of(puzzle);
        let system = match &form {
            Form::Positions(goal) if goal.contains(&None) => Cow::Owned(restricted(&puzzle.system, goal)),
            Form::Differences => Cow::Owned(differences(&puzzle.system)),
            _ => Cow::Borrowed(&puzzle.system),
        };
        Self { puzzle, system, form }
    }

    pub(super) fn goals(&self) -> impl Iterator<Item = Vec<u32>> {
        let count = if let Form::Common(count) = self.form { count } else { 1 };
        (0..count).map(move |common| {
            let goal = |dial: usize| match &self.form {
                Form::Positions(goal) => goal[dial].unwrap_or(self.puzzle.start[dial]),
                Form::Differences => self.puzzle.start[0],
                Form::Common(_) => common,
            };
            let dials = self.puzzle.start.iter().zip(&self.system.positions).enumerate();
            dials.map(|(dial, (start, size))| (start + size - goal(dial)) % size).collect()
        })
    }

    /// Invariants of the puzzle's own dials that rule out every goal, if none can be reached.
    pub(super) fn invariants(&self, budget: &Budget) -> Option<Vec<Invariant<u32>>> {
        let mut found: Vec<Invariant<u32>> = Vec::new();
        for offsets in self.goals() {
            if found.iter().all(|invariant| invariant.sum(offsets.iter().copied()) == 0) {
                found.push(self.system.invariant(&offsets, budget)?);
            }
        }
        if let (Form::Positions(goal), [invariant]) = (&self.form, &mut found[..]) {
            invariant
                .weights
                .iter_mut()
                .zip(goal)
                .filter(|(_, goal)| goal.is_none())
                .for_each(|(weight, _)| *weight = 0);
        }
        if let (Form::Differences, [invariant]) = (&self.form, &mut found[..]) {
            invariant.weights[0] = 0;
            invariant.weights[0] =
                (invariant.modulus - invariant.sum(std::iter::repeat(1))) % invariant.modulus;
        }
        Some(found)
    }
}

/// Moves keep their orders: turning only dials that may end anywhere is still a different solution.
fn restricted(system: &System, goal: &[Option<u32>]) -> System {
    let mut system = system.clone();
    system.moves.iter_mut().for_each(|turn| turn.turns.retain(|&(dial, _)| goal[dial as usize].is_some()));
    system
}

/// Moves keep their orders: turning all dials alike is still a different solution.
fn differences(system: &System) -> System {
    let size = system.positions[0];
    let relative = |turn: &Move| {
        let mut steps = vec![0; system.positions.len()];
        turn.turns.iter().for_each(|&(dial, by)| steps[dial as usize] = by);
        let turns = (0..).zip(&steps).map(|(dial, by)| (dial, (by + size - steps[0]) % size));
        Move { turns: turns.filter(|&(_, by)| by != 0).collect(), order: turn.order }
    };
    System {
        positions: system.positions.clone(),
        moves: system.moves.iter().map(relative).collect(),
        width: None,
    }
}
