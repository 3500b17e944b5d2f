//! A problem as clauses, for a SAT solver.
//!
//! There is a variable for each tile in each cell and orientation, and one for each color on each inner edge, tied
//! both ways. Every other variable follows from those, so the formula has one model for each placement.

use std::collections::BTreeMap;

use super::problem::{Clue, Color, Placed, Problem, TileId};
use crate::grid::Side;

/// For more literals than this, a ladder takes fewer clauses than all pairs.
const MOST_FOR_PAIRS: usize = 6;

/// For each color that the earlier cell of an inner edge can show there, the choices in each cell that agree.
type Supports = BTreeMap<Color, [Vec<i32>; 2]>;

#[derive(Default)]
pub(crate) struct Formula {
    /// What the variables from 1 on say, if they are true. The helpers come after.
    pub(crate) choices: Vec<Clue>,
    pub(crate) variables: i32,
    /// The clauses, each ended by a 0.
    pub(crate) literals: Vec<i32>,
}

impl Formula {
    /// `None` if there would be more than `most_choices`.
    pub(crate) fn new(problem: &Problem, most_choices: usize) -> Option<Self> {
        let (size, choices) = (problem.size, choices(problem, most_choices)?);
        let mut formula = Self { variables: choices.len() as i32, ..Self::default() };
        let [mut by_cell, mut by_tile] = [(); 2].map(|()| vec![Vec::new(); size.cells()]);
        let mut by_edge: BTreeMap<(usize, usize), Supports> = BTreeMap::new();
        for (&Clue { cell, placed }, variable) in choices.iter().zip(1..) {
            by_cell[cell].push(variable);
            by_tile[placed.tile.index()].push(variable);
            for (side, color) in Side::ALL.into_iter().zip(problem.edges(placed)) {
                let Some(other) = size.neighbor(cell, side) else { continue };
                let colors = by_edge.entry((cell.min(other), cell.max(other))).or_default();
                colors.entry(if cell < other { color } else { color.mate() }).or_default()
                    [usize::from(cell > other)]
                .push(variable);
            }
        }
        by_cell.iter().chain(&by_tile).for_each(|group| formula.exactly_one(group));
        for colors in by_edge.values() {
            let paints: Vec<i32> = colors.values().map(|_| formula.variable()).collect();
            formula.exactly_one(&paints);
            for (&paint, sides) in paints.iter().zip(colors.values()) {
                for supports in sides {
                    supports.iter().for_each(|&choice| formula.clause([-choice, paint]));
                    formula.clause(supports.iter().copied().chain([-paint]));
                }
            }
        }
        Some(Self { choices, ..formula })
    }

    fn variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    fn clause(&mut self, literals: impl IntoIterator<Item = i32>) {
        self.literals.extend(literals.into_iter().chain([0]));
    }

    fn exactly_one(&mut self, group: &[i32]) {
        self.clause(group.iter().copied());
        if group.len() <= MOST_FOR_PAIRS {
            for (place, &one) in group.iter().enumerate() {
                group[..place].iter().for_each(|&other| self.clause([-other, -one]));
            }
            return;
        }
        // Each rung says that one of the literals so far is true.
        let mut before = group[0];
        for &literal in &group[1..] {
            let rung = self.variable();
            [[-before, -literal], [-before, rung], [-literal, rung]]
                .into_iter()
                .for_each(|pair| self.clause(pair));
            self.clause([-rung, before, literal]);
            before = rung;
        }
    }
}

/// The ways to lay a tile that the rim and the clues allow.
fn choices(problem: &Problem, most: usize) -> Option<Vec<Clue>> {
    let size = problem.size;
    let rim_edges = problem.tiles.iter().flatten().filter(|&&color| Some(color) == problem.rim).count();
    let (mut clues, mut is_pinned) = (vec![None; size.cells()], vec![false; size.cells()]);
    for clue in &problem.clues {
        (clues[clue.cell], is_pinned[clue.placed.tile.index()]) = (Some(clue.placed), true);
    }
    let free = (0..size.cells() as u32).map(TileId).filter(|tile| !is_pinned[tile.index()]);
    let free: Vec<Placed> = free
        .flat_map(|tile| problem.orientations().map(move |orientation| Placed { tile, orientation }))
        .collect();
    // Checked first, since a frame can rule out nearly all, and that is slow to find out one by one.
    if free.len().saturating_mul(size.cells() - problem.clues.len()) / 16 > most {
        return None;
    }
    let fits = |&Clue { cell, placed }: &Clue| {
        Side::ALL.into_iter().zip(problem.edges(placed)).all(|(side, color)| {
            match size.neighbor(cell, side) {
                None => problem.rim.is_none_or(|rim| rim == color),
                Some(_) => problem.rim != Some(color) || rim_edges > size.perimeter(),
            }
        })
    };
    let all = clues.iter().enumerate().flat_map(|(cell, clue)| {
        let own = if clue.is_some() { clue.as_slice() } else { &free[..] };
        own.iter().map(move |&placed| Clue { cell, placed })
    });
    Some(all.filter(fits).take(most + 1).collect::<Vec<_>>()).filter(|choices| choices.len() <= most)
}
