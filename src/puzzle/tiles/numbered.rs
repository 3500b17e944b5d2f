//! Tiles whose colors are numbers.

use crate::engine::tiles::{Color, Edges};
use crate::grid::Size;
use crate::limits;
use crate::text::{ReadError, plural};

/// A tile written as four digits.
#[inline]
pub(crate) fn packed_digits(word: &str) -> Option<Edges> {
    let digits: [u8; 4] = word.as_bytes().try_into().ok()?;
    digits.iter().all(u8::is_ascii_digit).then(|| digits.map(|digit| Color::plain((digit - b'0').into())))
}

/// The square board that this many tiles fill.
pub(crate) fn square(tiles: usize) -> Option<Size> {
    Some(Size::new(tiles.isqrt(), tiles.isqrt())).filter(|size| tiles > 0 && size.cells() == tiles)
}

/// Whether a count or size that asks for `wanted` tiles is likelier a damaged tile, which would complete a square.
pub(crate) fn lacks_first_tile(tiles: usize, wanted: usize) -> bool {
    tiles > 0 && wanted != tiles + 1 && square(tiles + 1).is_some()
}

/// The boards that this many tiles fill, no taller than wide, the squarest first.
pub(crate) fn shapes(tiles: usize) -> impl Iterator<Item = Size> {
    (1..=tiles.isqrt())
        .rev()
        .filter(move |&height| tiles.is_multiple_of(height))
        .map(move |height| Size::new(tiles / height, height))
}

pub(crate) fn refuse_too_many_tiles(size: Size) -> Result<(), ReadError> {
    if (1..=limits::TILES).contains(&size.cells()) {
        return Ok(());
    }
    Err(ReadError::new(
        format!("a {size} board is not within the limit of 1 to {} tiles", limits::TILES),
        "use another size",
    ))
}

/// Checks the tiles that a program gives for a board.
pub(crate) fn plain_tiles(size: Size, tiles: &[[u32; 4]]) -> Result<Vec<Edges>, ReadError> {
    refuse_too_many_tiles(size)?;
    if tiles.len() != size.cells() {
        return Err(ReadError::new(
            format!("{} can't fill a {size} board", plural(tiles.len(), "tile")),
            "give a tile for each cell",
        ));
    }
    if let Some(color) = tiles.iter().flatten().find(|&&color| color > Color::MAX_NAME) {
        return Err(ReadError::new(
            format!("color {color} is too large"),
            format!("use colors up to {}", Color::MAX_NAME),
        ));
    }
    Ok(tiles.iter().map(|tile| tile.map(Color::plain)).collect())
}
