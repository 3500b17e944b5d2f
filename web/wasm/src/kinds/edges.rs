//! Edge matching with tiles that turn.

use ninefold::edges::{Frame, Options, Puzzle, Recipe, Style};
use ninefold::tiles::{Fix, Layout};
use ninefold::{Demands, Size};

use crate::Problem;
use crate::play::{Placed, Placing};
use crate::source::Flags;
use crate::tile_board::{Edge, MAX_TILES, TileBoard, clues};
use crate::verbs::Kind;

pub struct Edges;

impl Kind for Edges {
    type Puzzle = Puzzle;
    type Board = TileBoard;
    type Solution = Vec<Placed>;

    fn options(flags: &mut Flags) -> Result<Options, Problem> {
        let mut options = Options::default();
        options.frame = match (flags.text("frame"), flags.switch("no-frame")?) {
            (None, false) => Frame::Detect,
            (None, true) => Frame::None,
            (Some(color), false) => Frame::Color(color.into()),
            (Some(_), true) => {
                return Err(Problem::new("--frame contradicts --no-frame", "give one of the two"));
            }
        };
        (options.size, options.sides) = (flags.value("size")?, flags.value("sides")?);
        options.fixes = flags.list("fix")?;
        Ok(options)
    }

    fn is_drawn(puzzle: &Puzzle) -> bool {
        puzzle.tiles().len() <= MAX_TILES
    }

    fn board(puzzle: &Puzzle) -> TileBoard {
        let Size { width, height } = puzzle.size();
        let tiles = puzzle.tiles().map(|tile| tile.map(Edge::from)).collect();
        let frame = puzzle.frame().map(Edge::from);
        TileBoard { width, height, tiles, may_turn: true, frame, clues: clues(puzzle.size(), puzzle.fixes()) }
    }

    fn solution(_: &Puzzle, layout: &Layout) -> Vec<Placed> {
        layout.cells().iter().enumerate().map(|(cell, &placement)| Placed::of(cell, placement)).collect()
    }
}

impl Placing for Edges {
    fn fixes(options: &mut Options) -> &mut Vec<Fix> {
        &mut options.fixes
    }

    fn recipe(size: Size, style: Option<&str>, demands: Demands) -> Option<Recipe> {
        let style = match style {
            None | Some("head-and-tail") => Style::HeadAndTail,
            Some("framed") => Style::Framed,
            Some("plain") => Style::Plain,
            Some(_) => return None,
        };
        let mut recipe = Recipe::default();
        (recipe.size, recipe.style, recipe.demands) = (size, style, demands);
        Some(recipe)
    }

    fn answer(layout: Layout) -> Layout {
        layout
    }
}
