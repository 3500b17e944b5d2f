//! Options that several kinds declare alike.

use crate::api::OptionSpec;
use crate::api::option::{choice, number, parsed};
use crate::api::setting::{ANY_U32, ANY_U64, Choices};
use crate::edges::SideOrder;
use crate::{Difficulty, Size, limits};

pub(super) const CASES: OptionSpec =
    number("cases", 1..=limits::CASES as u64, "The number of cases in the file").or("1");

pub(super) const MOVES: OptionSpec = number("moves", ANY_U64, "The shortest answer has exactly N moves")
    .conflicts_with(&["hard", "unsolvable"]);

pub(super) const COLORS: OptionSpec =
    number("colors", ANY_U32, "The number of colors [default: the usual number, and more on a large board]");

pub(super) const DIFFICULTIES: Choices<Option<Difficulty>, 3> = Choices::new([
    (Some(Difficulty::Easy), "easy", "Forced or plain steps, nearly all the way"),
    (Some(Difficulty::Medium), "medium", "Some guesses have to be taken back"),
    (Some(Difficulty::Hard), "hard", "Dozens of guesses have to be taken back"),
]);

pub(super) const DIFFICULTY: OptionSpec =
    choice("difficulty", "GRADE", &DIFFICULTIES.names, "How hard it is for a person; it has one solution")
        .conflicts_with(&["hard", "unsolvable"]);

pub(super) const fn size(help: &'static str) -> OptionSpec {
    parsed::<Size>("size", "WxH", help)
}

pub(super) const SIDES: OptionSpec = parsed::<SideOrder>(
    "sides",
    "ORDER",
    "The order of a tile's edges in the file, such as ltrb [default: trbl]",
);
