//! What to generate, for the kinds whose tiles must match.

use clap::{Args, ValueEnum};
use ninefold::{Demands, Size, edges, limits, photos, tetravex};

use super::CasesFlag;
use crate::exit::Failure;
use crate::verbs::generate::Maker;

#[derive(Args)]
struct BoardFlags {
    /// The board
    #[arg(long, value_name = "WxH", default_value = "3x3")]
    size: Size,
    /// The number of colors [default: the usual number, and more on a large board]
    #[arg(long, value_name = "N")]
    colors: Option<u32>,
}

impl BoardFlags {
    fn unless_square(&self) -> Option<String> {
        (self.size.width != self.size.height).then(|| format!("--size {}", self.size))
    }
}

#[derive(Args)]
pub struct Tetravex {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    cases: CasesFlag,
}

impl Maker for Tetravex {
    type Puzzle = tetravex::Puzzle;

    fn recipe(&self, demands: Demands) -> tetravex::Recipe {
        let mut recipe = tetravex::Recipe::default();
        (recipe.size, recipe.colors, recipe.demands) = (self.board.size, self.board.colors, demands);
        recipe
    }

    fn cases(&self) -> Result<u32, Failure> {
        let (cases, size) = (self.cases.cases, self.board.size);
        if cases > 1 && size.width.saturating_mul(size.height) > limits::TILES_IN_FILE / cases as usize {
            let cause = format!(
                "{cases} cases of {size} are over the limit of {} tiles in a file",
                limits::TILES_IN_FILE
            );
            return Err(Failure::new(cause, "ask for fewer cases"));
        }
        Ok(cases)
    }

    fn file(&self, puzzles: &[Self::Puzzle]) -> String {
        tetravex::Puzzle::file_of(puzzles)
    }

    fn flags_to_solve(&self) -> Vec<Option<String>> {
        // Cases of one tile each look like a miscounted file.
        let is_tiny = self.board.size == Size::new(1, 1) && self.cases.cases > 1;
        vec![self.board.unless_square(), is_tiny.then(|| "--size 1".into())]
    }
}

#[derive(Args)]
pub struct Edges {
    #[command(flatten)]
    board: BoardFlags,
    /// How edges meet
    #[arg(long, value_enum, default_value = "head-and-tail")]
    style: Style,
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    /// A head meets its tail, as in Scramble Squares
    HeadAndTail,
    /// A color meets itself, and the rim is color 0, as in Eternity II
    Framed,
    /// A color meets itself, and the rim is anything
    Plain,
}

impl Maker for Edges {
    type Puzzle = edges::Puzzle;

    fn recipe(&self, demands: Demands) -> edges::Recipe {
        let mut recipe = edges::Recipe::default();
        (recipe.size, recipe.colors, recipe.demands) = (self.board.size, self.board.colors, demands);
        recipe.style = match self.style {
            Style::HeadAndTail => edges::Style::HeadAndTail,
            Style::Framed => edges::Style::Framed,
            Style::Plain => edges::Style::Plain,
        };
        recipe
    }
}

#[derive(Args)]
pub struct Photos {
    #[command(flatten)]
    board: BoardFlags,
    /// The width and height of a photo, in cells
    #[arg(long, value_name = "N", default_value_t = 4)]
    side: usize,
    /// The rows or columns that neighbors share
    #[arg(long, value_name = "N", default_value_t = 1)]
    overlap: usize,
    /// Mirror the photos too
    #[arg(long)]
    flips: bool,
}

impl Maker for Photos {
    type Puzzle = photos::Puzzle;

    fn recipe(&self, demands: Demands) -> photos::Recipe {
        let mut recipe = photos::Recipe::default();
        (recipe.size, recipe.colors, recipe.demands) = (self.board.size, self.board.colors, demands);
        (recipe.side, recipe.overlap, recipe.flips) = (self.side, self.overlap, self.flips);
        recipe
    }

    fn flags_to_solve(&self) -> Vec<Option<String>> {
        let overlap = (self.overlap != 1).then(|| format!("--overlap {}", self.overlap));
        vec![self.board.unless_square(), overlap, self.flips.then(|| "--flips".into())]
    }
}
