//! TetraVex.

use ninefold::tetravex::{Answer, Options, Puzzle, Recipe};
use ninefold::tiles::{Fix, Layout};
use ninefold::{Demands, Size};

use crate::Problem;
use crate::play::{Placed, Placing};
use crate::source::Flags;
use crate::tile_board::{Edge, MAX_TILES, TileBoard, clues};
use crate::verbs::Kind;

pub struct Tetravex;

impl Kind for Tetravex {
    type Puzzle = Puzzle;
    type Board = TileBoard;
    type Solution = Vec<Placed>;

    fn options(flags: &mut Flags) -> Result<Options, Problem> {
        let mut options = Options::default();
        (options.size, options.fixes) = (flags.value("size")?, flags.list("fix")?);
        Ok(options)
    }

    fn is_drawn(puzzle: &Puzzle) -> bool {
        puzzle.tiles().len() <= MAX_TILES
    }

    fn board(puzzle: &Puzzle) -> TileBoard {
        let Size { width, height } = puzzle.size();
        let edge = |color: u32| Edge { color, half: None, label: color.to_string() };
        let tiles = puzzle.tiles().map(|tile| tile.map(edge)).collect();
        TileBoard {
            width,
            height,
            tiles,
            may_turn: false,
            frame: None,
            clues: clues(puzzle.size(), puzzle.fixes()),
        }
    }

    fn solution(_: &Puzzle, answer: &Answer) -> Vec<Placed> {
        answer
            .tiles()
            .iter()
            .enumerate()
            .map(|(cell, number)| Placed { cell, tile: number - 1, turns: 0 })
            .collect()
    }
}

impl Placing for Tetravex {
    fn fixes(options: &mut Options) -> &mut Vec<Fix> {
        &mut options.fixes
    }

    fn recipe(size: Size, style: Option<&str>, demands: Demands) -> Option<Recipe> {
        let mut recipe = Recipe::default();
        (recipe.size, recipe.demands) = (size, demands);
        style.is_none().then_some(recipe)
    }

    fn answer(layout: Layout) -> Answer {
        Answer::new(layout.cells().iter().map(|placement| placement.tile).collect())
    }
}
