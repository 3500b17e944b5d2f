//! Settles the board of a file's cases, from its count, its tiles and `--size`.

use super::rows::TILE_FORMS;
use crate::grid::Size;
use crate::limits;
use crate::puzzle::tiles::{lacks_first_tile, square};
use crate::text::{LOST_ZEROS, Line, ReadError, Source, parse_number, plural, quoted};

pub(super) const CONTEST: Size = Size::new(3, 3);

/// The board of each case, which the tiles must fill exactly.
pub(super) fn board_size(
    source: Source<'_>,
    count: Option<&str>,
    tiles: usize,
    given: Option<Size>,
    notes: &mut Vec<String>,
) -> Result<Size, ReadError> {
    let found = plural(tiles, "tile");
    let Some(word) = count else {
        let contest = Some(CONTEST).filter(|size| tiles.is_multiple_of(size.cells()));
        let size = given
            .or(square(tiles))
            .or(contest)
            .filter(|size| tiles > 0 && tiles.is_multiple_of(size.cells()));
        let size = size.ok_or_else(|| match given {
            Some(size) => source.error_at_end(
                format!("the file has {found}, and a {size} board takes {}", size.cells()),
                "correct the tiles, or ‹size›",
            ),
            None => source.error_at_end(
                format!("the file has {found}, which make no square board"),
                "correct the tiles, or give ‹size WxH›",
            ),
        })?;
        if given.is_none() && size.cells() < tiles {
            notes.push(format!(
                "the {found} were read as {} cases of {size}; for one board, give ‹size WxH›",
                tiles / size.cells()
            ));
        }
        return Ok(size);
    };
    if word.bytes().all(|byte| byte.is_ascii_digit())
        && parse_number(word).is_none_or(|cases| cases as usize > limits::CASES)
    {
        return Err(too_many_cases(source, count));
    }
    let cases = parse_number(word).filter(|&cases| cases > 0).ok_or_else(|| {
        source.error(
            word,
            format!("{} is neither a count of cases nor a tile", quoted(word)),
            format!("expected a count from 1 to {}; or {TILE_FORMS}", limits::CASES),
        )
    })? as usize;
    // Boards of one tile each are likelier a count of tiles, put where the count of cases goes.
    let size = given.or(square(tiles / cases).filter(|size| size.cells() > 1 || cases == 1));
    if let Some(size) = size.filter(|size| size.cells().checked_mul(cases) == Some(tiles)) {
        if given.is_none() && size.cells() == cases && cases > 1 && size != CONTEST {
            notes.push(format!(
                "{} is read as a count of {size} cases; if it is the board's size, give ‹size {cases}›",
                quoted(word)
            ));
        }
        return Ok(size);
    }
    let size = size.filter(|size| given.is_some() || size.width >= CONTEST.width).unwrap_or(CONTEST);
    let needed = size.cells().saturating_mul(cases);
    let cause = format!("the file has {found}, but {} of {size} would need {needed}", plural(cases, "case"));
    let remedy = "correct the count of cases or the tiles; for another board, give ‹size WxH›";
    Err(match tiles < needed {
        _ if lacks_first_tile(tiles, needed) && cases > 9 => source.error(
            word,
            cause,
            format!("correct the count; or if this is a tile, give it four digits: {LOST_ZEROS}"),
        ),
        true => source.error_at_end(cause, remedy),
        false => line_of_tile(source, needed)
            .map_or_else(|| source.error(word, &cause, remedy), |line| line.error(&cause, remedy)),
    })
}

pub(super) fn too_many_cases(source: Source<'_>, count: Option<&str>) -> ReadError {
    let (cause, remedy) =
        (format!("the cases are over the limit of {}", limits::CASES), "split them among files");
    count.map_or_else(|| source.error_at_end(&cause, remedy), |count| source.error(count, &cause, remedy))
}

/// The line of a tile, in a file of a count and then a tile a line.
fn line_of_tile(source: Source<'_>, tile: usize) -> Option<Line<'_>> {
    source.data_lines().filter(|&line| !line.is_case_heading()).nth(tile + 1)
}
