//! Gives a puzzle's colors the letters of a link, and writes one.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{LETTERS, MARK};
use crate::engine::tiles::{Color, Placed, Problem};
use crate::grid::Size;
use crate::text::ReadError;

const VIEWER: &str = "https://e2.bucas.name/#puzzle=Ninefold";
const MOST_NUMBERED: usize = 999;

/// The colors that the letters stand for: their own numbers if they can, or else the rim's and then the others in
/// rising order.
pub(crate) struct Alphabet(Vec<Color>);

impl Alphabet {
    pub(crate) fn of(problem: &Problem) -> Result<Self, ReadError> {
        let (numbered, rim): (Vec<_>, _) =
            ((0..LETTERS.len() as u32).map(Color::plain).collect(), problem.rim);
        let others: BTreeSet<_> = problem.colors().filter(|&color| Some(color) != rim).collect();
        let remedy = "leave out ‹link›";
        if others.iter().chain(&rim).any(|&color| color != color.mate()) {
            Err(ReadError::new("a link has no colors in halves, as this puzzle does", remedy))
        } else if rim.is_none_or(|rim| rim == numbered[0])
            && others.iter().all(|color| numbered.contains(color))
        {
            Ok(Self(numbered))
        } else if others.len() < LETTERS.len() {
            Ok(Self(std::iter::once(rim.unwrap_or(Color::half(0, false))).chain(others).collect()))
        } else {
            let cause = format!(
                "a link has {} colors besides the rim's, and this puzzle {}",
                LETTERS.len() - 1,
                others.len()
            );
            Err(ReadError::new(cause, remedy))
        }
    }

    pub(super) fn letters(&self, problem: &Problem, placed: Placed) -> [u8; 4] {
        problem
            .edges(placed)
            .map(|color| self.0.iter().position(|&own| own == color).expect("each color has a letter") as u8)
    }

    pub(crate) fn link(&self, problem: &Problem, board: impl Iterator<Item = Placed>) -> String {
        let board: Vec<_> = board.collect();
        let Size { width, height } = problem.size;
        let mut link = format!("{VIEWER}&board_w={width}&board_h={height}&{MARK}");
        link.extend(
            board
                .iter()
                .flat_map(|&placed| self.letters(problem, placed))
                .map(|letter| char::from(b'a' + letter)),
        );
        if board.len() <= MOST_NUMBERED {
            link += "&board_pieces=";
            board
                .iter()
                .for_each(|placed| write!(link, "{:03}", placed.tile.0 + 1).expect("memory takes any write"));
        }
        link
    }
}
