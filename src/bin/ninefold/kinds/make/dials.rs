//! What to generate, for the kinds whose moves turn dials.

use clap::Args;
use ninefold::{Demands, Size, clocks, dials, lights, rubiks_clock};

use super::CasesFlag;
use crate::exit::Failure;
use crate::kinds::dials::LightsRules;
use crate::verbs::generate::Maker;

#[derive(Args)]
struct MovesFlag {
    /// The shortest answer has exactly N moves
    #[arg(long, value_name = "N", conflicts_with_all = ["hard", "unsolvable"])]
    moves: Option<u64>,
}

#[derive(Args)]
pub struct Clocks {
    #[command(flatten)]
    cases: CasesFlag,
    #[command(flatten)]
    moves: MovesFlag,
}

impl Maker for Clocks {
    type Puzzle = clocks::Puzzle;
    const NEVER: &[&str] = &["unsolvable"];

    fn recipe(&self, demands: Demands) -> clocks::Recipe {
        let mut recipe = clocks::Recipe::default();
        (recipe.moves, recipe.demands) = (self.moves.moves, demands);
        recipe
    }

    fn cases(&self) -> Result<u32, Failure> {
        Ok(self.cases.cases)
    }
}

#[derive(Args)]
pub struct Lights {
    /// The board
    #[arg(long, value_name = "WxH", default_value = "5x5")]
    size: Size,
    #[command(flatten)]
    rules: LightsRules,
    #[command(flatten)]
    moves: MovesFlag,
}

impl Maker for Lights {
    type Puzzle = lights::Puzzle;

    fn recipe(&self, demands: Demands) -> lights::Recipe {
        let mut recipe = lights::Recipe::default();
        (recipe.size, recipe.rules, recipe.moves, recipe.demands) =
            (self.size, self.rules.options(), self.moves.moves, demands);
        recipe
    }

    fn flags_to_solve(&self) -> Vec<Option<String>> {
        self.rules.unusual()
    }
}

#[derive(Args)]
pub struct Dials {
    /// The grid of dials; a move turns one of them and some around it
    #[arg(long, value_name = "WxH", default_value = "3x3")]
    size: Size,
    /// The positions of each dial
    #[arg(long, value_name = "N", default_value_t = 4)]
    states: u32,
    #[command(flatten)]
    moves: MovesFlag,
}

impl Maker for Dials {
    type Puzzle = dials::Puzzle;

    fn recipe(&self, demands: Demands) -> dials::Recipe {
        let mut recipe = dials::Recipe::default();
        (recipe.size, recipe.positions, recipe.moves, recipe.demands) =
            (self.size, self.states, self.moves.moves, demands);
        recipe
    }
}

#[derive(Args)]
pub struct RubiksClock {
    #[command(flatten)]
    cases: CasesFlag,
    #[command(flatten)]
    moves: MovesFlag,
}

impl Maker for RubiksClock {
    type Puzzle = rubiks_clock::Puzzle;
    const NEVER: &[&str] = &["unique", "unsolvable"];

    fn recipe(&self, demands: Demands) -> rubiks_clock::Recipe {
        let mut recipe = rubiks_clock::Recipe::default();
        (recipe.moves, recipe.demands) = (self.moves.moves, demands);
        recipe
    }

    fn cases(&self) -> Result<u32, Failure> {
        Ok(self.cases.cases)
    }

    fn file(&self, puzzles: &[Self::Puzzle]) -> String {
        puzzles.iter().map(Self::Puzzle::scramble).collect::<Vec<_>>().join("\n")
    }
}
