//! The options of a book.

use std::str::FromStr;

use super::Pieces;
use crate::ReadError;
use crate::api::option::{choice, number, parsed, text};
use crate::api::setting::{Choices, Setting, assign, specs};
use crate::api::{OptionSpec, Verb};
use crate::draw::book::Design;

/// The most puzzles in a book, and the most answers.
pub(super) const MOST_ENTRIES: usize = 10_000;
const LONGEST_TITLE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Puzzles,
    Answers,
}

const PAPERS: Choices<(f32, f32), 2> =
    Choices::new([((210.0, 297.0), "a4", "210 by 297 mm"), ((215.9, 279.4), "letter", "8.5 by 11 inches")]);
const PARTS: Choices<Option<Part>, 2> = Choices::new([
    (Some(Part::Puzzles), "puzzles", "Leave out the answers"),
    (Some(Part::Answers), "answers", "Leave out the puzzles"),
]);

pub(super) const PAGES: &[Setting<Design>] = &[
    choice("paper", "PAPER", &PAPERS.names, "The size of the pages")
        .or("a4")
        .sets(|design, value| PAPERS.store(value, &mut design.paper)),
    number("per-page", 1..=30, "N puzzles on each page, as large as fit [default: as many as fit]")
        .sets(|design, value| value.store_some(&mut design.per_page)),
    parsed::<Title>("title", "TEXT", "What the top of each page says [default: the kind]")
        .sets(|design, value| assign(&mut design.title, Some(value.0.into()))),
];

pub(super) const CUTTING: &[Setting<Design>] = &[parsed::<Millimeters>(
    "tile-mm",
    "MM",
    "The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page]",
)
.sets(|design, value| value.store_some(&mut design.millimeters))];

pub(super) const ONLY: &[Setting<Option<Part>>] =
    &[choice("only", "PART", &PARTS.names, "Print one part [default: the puzzles, then the answers]")
        .sets(|only, value| PARTS.store(value, only))];

pub(super) const PICTURE: OptionSpec = text(
    "picture",
    "COLOR=FILE",
    "Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are \
     named for their colors; may be repeated",
)
.repeated();

/// For the kinds whose files hold one puzzle. The others have the option anyway.
pub(super) const CASES: OptionSpec =
    number("cases", 1..=MOST_ENTRIES as u64, "The number of puzzles [default: 1]");

struct Title;

impl FromStr for Title {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let remedy = || format!("expected 1 to {LONGEST_TITLE} characters");
        let fits = (1..=LONGEST_TITLE).contains(&text.trim().chars().count());
        fits.then_some(Self).ok_or_else(|| ReadError::new("this is no title for a page", remedy()))
    }
}

struct Millimeters;

impl FromStr for Millimeters {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let fits = text.parse().is_ok_and(|length: f32| (10.0..=200.0).contains(&length));
        fits.then_some(Self).ok_or_else(|| {
            ReadError::new(
                "this is not a tile's side",
                "expected millimeters from 10 to 200, such as 40 or 25.4",
            )
        })
    }
}

/// Those of a verb that has `own` options already.
pub(in crate::api) fn with_options(
    verb: Verb,
    pieces: Pieces,
    own: impl IntoIterator<Item = OptionSpec>,
) -> Vec<OptionSpec> {
    let mut options = Vec::from_iter(own);
    let lacks_cases = options.iter().all(|option| option.name != CASES.name);
    let added = specs(PAGES)
        .chain(specs(CUTTING).filter(|_| pieces != Pieces::None))
        .chain((pieces == Pieces::Colored && cfg!(feature = "jigsaw")).then_some(PICTURE))
        .chain(specs(ONLY).filter(|_| verb != Verb::Read))
        .chain((verb == Verb::Generate && pieces != Pieces::OfPicture && lacks_cases).then_some(CASES));
    options.extend(added.map(|option| OptionSpec { is_for_book: true, ..option }));
    options
}
