//! The kinds whose boards have a score: the number of edges that match.

use super::Layout;
use super::link::{Link, mention_link};
use super::partial::Partial;
use super::seams::Laid;
use super::tiling::Tiled;
use crate::engine::tiles::Color;
use crate::text::ReadError;

type Answers<P> = Result<Vec<Option<<P as crate::Solvable>::Answer>>, ReadError>;

pub(crate) trait Scored: Tiled {
    fn color_name(&self, color: Color) -> String;

    /// The board that an answer makes, if it has a tile for each cell.
    fn layout(&self, answer: &Self::Answer) -> Option<Layout>;

    /// The same, if it uses each tile once and keeps the clues.
    fn laid(&self, answer: &Self::Answer) -> Option<Laid<'_>> {
        Laid::new(self.likeliest_problem(), &Partial::from(&self.layout(answer)?)).ok()
    }

    /// Reads the kind's own form of answer for each puzzle, with `-` for an empty cell. A board may be
    /// wrong already in its form.
    fn read_partial(puzzles: &[Self], text: &str) -> Result<Vec<Result<Partial, String>>, ReadError>;

    /// Reads links as answers if that is what the text has, and otherwise calls `read`.
    fn read_links_or(puzzles: &[Self], text: &str, read: impl FnOnce() -> Answers<Self>) -> Answers<Self> {
        let Some(links) = Link::read_each(text, puzzles.len())? else {
            return read().map_err(|error| mention_link(text, error));
        };
        let answer = |(link, puzzle): (Link<'_>, &Self)| {
            Ok(Some(puzzle.answer(link.size, link.full_board_of(puzzle.likeliest_problem())?)))
        };
        links.into_iter().zip(puzzles).map(answer).collect()
    }

    /// Reads a board or a link for each puzzle. Gives each if it is legal, and otherwise the rule that it breaks.
    fn read_boards<'p>(puzzles: &'p [Self], text: &str) -> Result<Vec<Result<Laid<'p>, String>>, ReadError> {
        let boards = match Link::read_each(text, puzzles.len())? {
            Some(links) => {
                let board = |(link, puzzle): (Link<'_>, &Self)| link.board_of(puzzle.likeliest_problem());
                links.into_iter().zip(puzzles).map(board).collect::<Result<_, _>>()?
            }
            None => Self::read_partial(puzzles, text).map_err(|error| mention_link(text, error))?,
        };
        let judge = |(board, puzzle): (Result<Partial, String>, &'p Self)| {
            let laid = Laid::new(puzzle.likeliest_problem(), &board?)?;
            laid.broken_rim(|color| puzzle.color_name(color)).map_or(Ok(laid), Err)
        };
        Ok(boards.into_iter().zip(puzzles).map(judge).collect())
    }
}

/// What is wrong with `no solution`, where a board is wanted.
pub(crate) const NO_BOARD: &str = "the answer has no board to score";
