//! A lights board in the form that is drawn and tapped: each light with its own hole, lock and goal.

use ninefold::lights::{Options, Pattern, Puzzle, Target};
use ninefold::{Size, Solvable};
use serde::Serialize;
use tsify::Tsify;

use crate::Problem;

/// The side of a stencil that is shown, unless its own is longer.
const STENCIL_SIDE: usize = 5;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Light {
    pub state: u8,
    /// Nothing if no one state is asked of it.
    #[tsify(type = "number | null")]
    pub goal: Option<u8>,
    pub is_hole: bool,
    pub is_locked: bool,
}

pub struct Sketch {
    pub rows: Vec<Vec<Light>>,
    /// The lights' own locks and goals take the place of those here.
    pub rules: Options,
    /// The game of Flip whose wiring the board still has.
    pub flip: Option<Puzzle>,
}

impl Sketch {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (rules, mut cells) = (puzzle.options(), 0..);
        let mut light = |place, state: Option<u8>| Light {
            state: state.unwrap_or_default(),
            goal: cells.next().and_then(|cell| puzzle.goal_of(cell)),
            is_hole: state.is_none(),
            is_locked: rules.locked.contains(&place),
        };
        let rows = (1..).zip(puzzle.rows()).map(|(row, states)| {
            (1..).zip(states).map(|(column, state)| light((row, column), state)).collect()
        });
        Self { rows: rows.collect(), flip: puzzle.is_flip().then(|| puzzle.clone()), rules }
    }

    pub fn lights(&mut self) -> impl Iterator<Item = &mut Light> {
        self.rows.iter_mut().flatten()
    }

    pub fn is_hex(&self) -> bool {
        self.rules.pattern == Pattern::Hex
    }

    pub fn wants_equal(&self) -> bool {
        self.rules.target == Some(Target::Equal)
    }

    /// Keeps the top left of the board. New lights start at the goal.
    pub fn reshape(&mut self, Size { width, height }: Size) {
        let goal = self.rules.goal;
        let new = Light { state: goal, goal: Some(goal), is_hole: false, is_locked: false };
        let is_hex = self.is_hex();
        self.rows.resize(height, Vec::new());
        for (row, lights) in self.rows.iter_mut().enumerate() {
            let length = match is_hex {
                true => width.max(height / 2 + 1) - row.abs_diff((height - 1) / 2),
                false => width,
            };
            lights.resize(length, new);
        }
        self.flip = None;
    }

    pub fn into_puzzle(self) -> Result<Puzzle, Problem> {
        let rules = self.fitted_rules();
        if let Some(flip) = self.flip {
            let flip = flip.with_cells(self.rows.iter().flatten().map(|light| light.state).collect());
            let id = flip.ok_or_else(|| Problem::misuse("this is no game of Flip"))?.to_string();
            return Ok(Puzzle::read_cases(&id, &rules)?.only()?);
        }
        let states = |row: &Vec<Light>| row.iter().map(|it| (!it.is_hole).then_some(it.state)).collect();
        Ok(Puzzle::from_rows(&self.rows.iter().map(states).collect::<Vec<_>>(), &rules)?)
    }

    fn fitted_rules(&self) -> Options {
        let (mut rules, lights) = (self.rules.clone(), self.rows.iter().flatten());
        rules.locked.clear();
        for (row, lights) in (1..).zip(&self.rows) {
            let locked = (1..).zip(lights).filter(|(_, light)| light.is_locked);
            rules.locked.extend(locked.map(|(column, _)| (row, column)));
        }
        if !self.wants_equal() {
            let mut goals = lights.clone().filter(|light| !light.is_hole).map(|light| light.goal);
            let shared = goals.next().flatten().filter(|&first| goals.all(|goal| goal == Some(first)));
            let words = lights.map(|light| light.goal.map_or("?".into(), |goal| goal.to_string()));
            rules.goal = shared.unwrap_or_default();
            rules.target = shared.is_none().then(|| Target::Grid(words.collect::<Vec<_>>().join(",")));
        }
        rules
    }
}

/// The stencil in the middle of a square with room to add to it.
pub fn padded_stencil(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let stencil = puzzle.stencil().unwrap_or_else(|| vec![vec![0]]);
    let side = STENCIL_SIDE.max(stencil.len()).max(stencil[0].len());
    let mut square = vec![vec![0; side]; side];
    for (row, steps) in square[(side - stencil.len()) / 2..].iter_mut().zip(&stencil) {
        row[(side - steps.len()) / 2..][..steps.len()].copy_from_slice(steps);
    }
    square
}

/// As the option takes it, less any rings of zeros around the middle nine.
pub fn stencil_text(square: &[Vec<u8>]) -> String {
    let side = square.len();
    let depth = |row: usize, column: usize| row.min(column).min(side - 1 - row).min(side - 1 - column);
    let places = (0..side * side).map(|at| (at / side, at % side));
    let depths =
        places.filter(|&(row, column)| square[row][column] > 0).map(|(row, column)| depth(row, column));
    let rim = depths.fold(side / 2 - 1, usize::min);
    let words = |row: &Vec<u8>| row[rim..side - rim].iter().map(u8::to_string).collect::<Vec<_>>().join(",");
    square[rim..side - rim].iter().map(words).collect::<Vec<_>>().join("/")
}
