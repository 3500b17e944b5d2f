//! Reads the tiles on the board of a viewer link as a puzzle.

use super::palette::Palette;
use super::read::Listing;
use super::rows::EDGES;
use super::{Options, Puzzle, board};
use crate::puzzle::Cases;
use crate::puzzle::tiles::link::Link;
use crate::text::{ReadError, Source};

pub(super) fn cases(text: &str, links: &[Link<'_>], options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let link = &links[0];
    if let Some(second) = links.get(1) {
        return Err(
            second.error("this is a second link, and a file holds one puzzle", "keep one of the links")
        );
    }
    if let Some(given) = options.size.filter(|&given| given != link.size) {
        return Err(
            link.error(format!("the link says {}, and ‹size› says {given}", link.size), "leave out ‹size›")
        );
    }
    if options.sides.is_some() || options.halves {
        return Err(link.error(
            "a link's sides are clockwise from the top, and its colors whole",
            "leave out ‹sides› and ‹halves›",
        ));
    }
    let listing = Listing {
        source: Source::new(text, EDGES),
        size: None,
        tiles: link.tiles()?,
        palette: Palette::Numbers,
        notes: Vec::new(),
    };
    let (puzzle, notes) = board::assemble(listing, &Options { size: Some(link.size), ..options.clone() })?;
    Ok(Cases { puzzles: vec![puzzle], notes })
}
