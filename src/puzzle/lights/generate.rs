//! Makes boards of lights.

use num_bigint::BigUint;

use super::outline::Outline;
use super::setup::Setup;
use super::{Aim, Answer, Options, Puzzle};
use crate::budget::Budget;
use crate::grid::Size;
use crate::outcome::CountStatus;
use crate::puzzle::dials::scramble::{Directions, Scrambler, refuse_conflicts, unsolvable};
use crate::puzzle::generate::{Demands, Generate, Generated, Solutions};
use crate::puzzle::{Difficulty, Solvable, Unmet, UnmetKind};
use crate::random::{Seed, SeededRng};
use crate::text::ReadError;

/// The placings of random holes to try, for one that allows the number of solutions asked for.
const HOLE_TRIES: usize = 200;

/// The board to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// 5×5 by default, as in Lights Out. A goal that is a grid gives the board its own shape and holes instead.
    pub size: Size,
    /// The rules, which are also the options to read the board back with. Their `size` is only for reading.
    pub rules: Options,
    /// The number of holes to make at random.
    pub holes: usize,
    /// The number of presses in the shortest answer.
    pub moves: Option<u64>,
    /// A hard board needs as many presses as could be found. The size and the rules alone decide whether
    /// a board can have exactly one solution, or none.
    pub demands: Demands,
    /// How hard it is for a person. It then has one solution.
    pub difficulty: Option<Difficulty>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::new(5, 5),
            rules: Options::default(),
            holes: 0,
            moves: None,
            demands: Demands::default(),
            difficulty: None,
        }
    }
}

impl Recipe {
    fn all_demands(&self) -> Result<Demands, Unmet> {
        refuse_conflicts(self.moves, self.demands)?;
        match (self.difficulty, self.moves) {
            (None, _) => Ok(self.demands),
            (_, None) => Difficulty::demands(self.demands),
            _ => Err(Unmet::invalid("a difficulty sets its own number of moves", "ask for one or the other")),
        }
    }

    /// The square nearest to the usual size at which these rules give a board one solution, if there is one.
    pub(crate) fn size_for_one_solution(&self) -> Option<Size> {
        let has_one = |&size: &Size| {
            let solved = Self { size, ..self.clone() }.solved(&mut SeededRng::new(Seed::new(0)));
            solved.is_ok_and(|solved| solved.count().solutions.to_u64() == Some(1))
        };
        [5, 6, 7, 4, 8, 9].map(|side| Size::new(side, side)).into_iter().find(has_one)
    }

    fn outline(&self, setup: &Setup) -> Result<Outline, ReadError> {
        let Some(goal) = setup.goal.as_ref().map(|goal| &goal.outline) else {
            return setup.outline(self.size);
        };
        match setup.outline(self.size) {
            Ok(sized) if goal.size.height == 1 && goal.cells() == sized.cells() => {
                Ok(sized.with_holes(goal.holes.iter().copied()))
            }
            _ if [goal.size, Self::default().size].contains(&self.size) => Ok(goal.clone()),
            _ => Err(ReadError::new(
                format!("‹goal› is a grid of {}, and ‹size› says {}", goal.description(), self.size),
                "leave out ‹size›",
            )),
        }
    }

    /// The board at its goal. Where that leaves a choice, it is made at random.
    fn solved(&self, rng: &mut SeededRng) -> Result<Puzzle, Unmet> {
        let (setup, states) = (Setup::new(&self.rules)?, u32::from(self.rules.states));
        let mut outline = self.outline(&setup)?;
        if outline.cells() == 0 {
            return Err(Unmet::invalid(
                format!("a board of {} has no cell", self.size),
                "ask for a larger size",
            ));
        }
        if self.holes > 0 {
            let locked = setup.locked(&outline)?;
            let mut open = rng.permutation(outline.cells());
            open.retain(|cell| !outline.is_hole(*cell) && locked.binary_search(cell).is_err());
            if self.holes >= open.len() {
                return Err(Unmet::invalid(
                    "the holes leave no cell to press",
                    format!("ask for fewer than {}", open.len()),
                ));
            }
            outline = outline.with_holes(open.into_iter().take(self.holes));
        }
        let blank = vec![0; outline.cells()];
        let board = setup.puzzle(outline, blank)?;
        let cells = match &board.game.aim {
            &Aim::State(state) => vec![state; board.cells.len()],
            Aim::Equal => vec![rng.below(states) as u8; board.cells.len()],
            Aim::Cells(wanted) => {
                wanted.iter().map(|state| state.unwrap_or_else(|| rng.below(states) as u8)).collect()
            }
        };
        Ok(board.with_cells(cells).expect("there is a state for each cell"))
    }
}

impl Puzzle {
    /// The cells that can be pressed.
    fn open_cells(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| !self.outline.is_hole(cell) && !self.is_locked(cell)).collect()
    }

    /// Refuses to look for one solution, or none, where the rules allow no such board. `presses` can be made.
    fn test_demand(&self, solutions: Solutions, presses: usize, budget: &Budget) -> Result<(), Unmet> {
        let count = self.count_with(None, budget);
        if count.status == CountStatus::Stopped {
            return Err(Unmet::stopped());
        }
        // Every solvable board has as many solutions as this. So all boards are solvable just if that number
        // shares out the ways to press, and to choose the state for equal cells, among all of them.
        let equations =
            (0..self.cells.len()).filter(|&cell| !self.outline.is_hole(cell) && !self.is_free(cell)).count();
        let spare = (presses + usize::from(self.game.aim == Aim::Equal)).checked_sub(equations);
        let reaches_all =
            spare.is_some_and(|spare| count.solutions.0 == BigUint::from(self.states()).pow(spare as u32));
        let fact = match solutions {
            Solutions::None if reaches_all => "every board has a solution",
            Solutions::One if count.solutions.to_u64() != Some(1) => {
                "every solvable board has several solutions"
            }
            _ => return Ok(()),
        };
        Err(Unmet::impossible(
            format!(
                "at {} with these rules{}, {fact}",
                self.size(),
                if self.outline.holes.is_empty() { "" } else { " and holes" }
            ),
            "try another size: with the usual rules, 4x4 and 5x5 have boards with none, and at 3x3, 6x6 and 7x7 each has one",
        ))
    }
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        let (Recipe { moves, difficulty, .. }, rng) = (recipe, &mut SeededRng::new(seed));
        let demands = recipe.all_demands()?;
        let mut tries = if recipe.holes > 0 { HOLE_TRIES } else { 1 };
        let (solved, open) = loop {
            let solved = recipe.solved(rng)?;
            let open = solved.open_cells();
            tries -= 1;
            let test = (demands.solutions != Solutions::AtLeastOne)
                .then(|| solved.test_demand(demands.solutions, open.len(), budget));
            match test {
                Some(Err(unmet)) if recipe.holes == 0 || unmet.kind() == UnmetKind::Stopped => {
                    return Err(unmet);
                }
                Some(Err(_)) if tries == 0 => {
                    return Err(Unmet::not_found(
                        "no placing of the holes that was tried allows such a board",
                        "ask for another size, or another number of holes",
                    ));
                }
                Some(Err(_)) => {}
                _ => break (solved, open),
            }
        };
        if let Some(difficulty) = *difficulty {
            return solved.graded(&open, difficulty, rng, budget);
        }
        let states = u32::from(solved.states());
        if demands.solutions == Solutions::None {
            let mut cells = || solved.cells.iter().map(|_| rng.below(states) as u8).collect();
            return unsolvable(
                || solved.with_cells(cells()).expect("there is a state for each cell"),
                budget,
            );
        }
        let directions = Directions::new(open.len(), states, solved.game.backward, rng);
        let build = |uses: &[u32]| {
            let counters = directions.counters(uses);
            let undoing = solved.spread(&open, counters.iter().map(|uses| ((states - uses) % states) as u8));
            (
                solved.pressed(&undoing),
                solved.answer(solved.spread(&open, counters.iter().map(|&uses| uses as u8))),
            )
        };
        let scrambler =
            Scrambler { moves: open.len(), order: directions.order(), build: &build, length: Answer::length };
        scrambler.scramble(*moves, demands.hard, rng, budget)
    }
}
