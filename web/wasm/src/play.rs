//! Laying tiles by hand: what is wrong with the board so far, and a hint that keeps what can be kept.

use ninefold::tiles::{Fix, Layout, Placement};
use ninefold::{Budget, Demands, Generate, Goal, Orientation, Seed, Size, Solutions, Solvable};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::request::{Answered, Request, json};
use crate::source::Flags;
use crate::tile_board::TileBoard;
use crate::verbs::{self, Answer, Kind, Opened, Options, search};
use crate::{Problem, Source};

/// A tile in a cell, both counted from 0, turned by clockwise quarters.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub struct Placed {
    pub cell: usize,
    pub tile: u32,
    pub turns: u8,
}

pub trait Placing: Kind<Puzzle: Generate, Board = TileBoard, Solution = Vec<Placed>> {
    fn fixes(options: &mut Options<Self>) -> &mut Vec<Fix>;

    fn recipe(
        size: Size,
        style: Option<&str>,
        demands: Demands,
    ) -> Option<<Self::Puzzle as Generate>::Recipe>;

    fn answer(layout: Layout) -> Answer<Self>;
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Review {
    /// For each cell, whether its top, right, bottom and left fail to meet what they face.
    clashes: Vec<[bool; 4]>,
    is_solved: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "advice", rename_all = "camelCase")]
enum Hint {
    /// Some solution has this tile, and all that are placed.
    Place {
        placed: Placed,
    },
    /// Some solution has all the other tiles, and none has those and one of these.
    Lift {
        tiles: Vec<u32>,
    },
    AlreadySolved,
    NoSolution {
        #[tsify(type = "string | null")]
        reason: Option<String>,
    },
}

impl Placed {
    pub fn of(cell: usize, placement: Placement) -> Self {
        Self { cell, tile: placement.tile - 1, turns: placement.orientation.turns() }
    }

    fn placement(self) -> Placement {
        Placement::new(self.tile.saturating_add(1), Orientation::new(self.turns, false))
    }

    fn fix(self, size: Size) -> Fix {
        Fix::new(self.cell / size.width + 1, self.cell % size.width + 1, self.placement())
    }
}

pub fn respond<K: Placing>(source: &Source, request: &Request, budget: &Budget) -> Answered {
    match request {
        Request::Review { placed, .. } => json(&review::<K>(source, placed, budget)?),
        Request::Hint { placed, .. } => json(&hint::<K>(source, placed, budget)?),
        Request::Generate { side, style, seed, .. } => {
            let mut demands = Demands::default();
            demands.solutions = Solutions::One;
            let recipe = K::recipe(Size::new(*side, *side), style.as_deref(), demands);
            let recipe = recipe.ok_or_else(|| Problem::misuse("there is no such style"))?;
            let generated = K::Puzzle::generate_with(&recipe, Seed::new((*seed).into()), budget)
                .map_err(|unmet| Problem::new(unmet.cause(), unmet.remedy()))?;
            json(&Source {
                kind: source.kind.clone(),
                text: format!("{}\n", generated.puzzle),
                ..Source::default()
            })
        }
        _ => verbs::respond::<K>(source, request, budget),
    }
}

fn review<K: Placing>(source: &Source, placed: &[Placed], budget: &Budget) -> Result<Review, Problem> {
    let opened = Opened::<K>::new(source)?;
    let board = K::board(opened.puzzle());
    let cells = board.cells(placed)?;
    let full: Option<Vec<_>> = cells.iter().map(|cell| cell.map(Placed::placement)).collect();
    let answer = full.and_then(|cells| Layout::new(board.size(), cells)).map(K::answer);
    let is_right = |answer| opened.puzzle().check_with(Some(&answer), Goal::Any, budget).is_right();
    Ok(Review { clashes: board.clashes(&cells), is_solved: answer.is_some_and(is_right) })
}

fn hint<K: Placing>(source: &Source, placed: &[Placed], budget: &Budget) -> Result<Hint, Problem> {
    let whole = Opened::<K>::new(source)?;
    let board = K::board(whole.puzzle());
    let cells = board.cells(placed)?;
    let finish = |kept: &[Placed]| -> Result<_, Problem> {
        let mut options = Flags::read(&source.options, K::options)?;
        K::fixes(&mut options).extend(kept.iter().map(|placed| placed.fix(board.size())));
        let opened = Opened::<K>::with_options(source, options)?;
        Ok(search(opened.puzzle(), Goal::Any, budget)?.map(|answer| K::solution(opened.puzzle(), &answer)))
    };
    if let Some(solution) = finish(placed)? {
        // The cell with the most tiles around it is the one whose hint is easiest to follow.
        let open = solution.into_iter().rev().filter(|placed| cells[placed.cell].is_none());
        let best = open
            .max_by_key(|placed| board.neighbors(placed.cell).filter(|&cell| cells[cell].is_some()).count());
        return Ok(best.map_or(Hint::AlreadySolved, |placed| Hint::Place { placed }));
    }
    let Some(mut solution) = finish(&[])? else { return Ok(Hint::NoSolution { reason: whole.reason() }) };
    let (mut kept, mut tiles) = (Vec::new(), Vec::new());
    for &next in placed {
        kept.push(next);
        if solution[next.cell] != next {
            match finish(&kept)? {
                Some(other) => solution = other,
                None => tiles.extend(kept.pop().map(|placed| placed.tile)),
            }
        }
    }
    Ok(Hint::Lift { tiles })
}
