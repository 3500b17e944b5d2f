//! Reads files in which a size line such as `3` or `3 2` heads each case, and a `0` may end them.

use super::read::{is_row, puzzle};
use super::rows::Reader;
use super::{Options, Puzzle};
use crate::grid::Size;
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::tiles::header::Header;
use crate::puzzle::tiles::{lacks_first_tile, refuse_too_many_tiles};
use crate::text::{Line, Lines, ReadError, Source, parse_number, plural, quoted};

/// The size that a line states; that of the closing `0` has no cells. Four digits are a tile.
fn stated(line: Line<'_>) -> Option<Size> {
    let lengths = line.words().flat_map(|word| word.split(['x', 'X', '×'])).filter(|word| !word.is_empty());
    let length = |word: &str| parse_number(word).filter(|_| word.len() != 4).map(|length| length as usize);
    match lengths.take(3).map(length).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some(Size::new(side, side)),
        [width, height] => Some(Size::new(width, height)),
        _ => None,
    }
}

fn is_closing(line: Line<'_>) -> bool {
    stated(line) == Some(Size::new(0, 0))
}

/// The text above a last line that is `0`.
pub(super) fn above_closing<'a>(source: Source<'a>, text: &'a str) -> Option<&'a str> {
    let last = source.lines().last().filter(|&line| is_closing(line))?;
    Some(&text[..last.text().as_ptr().addr() - text.as_ptr().addr()])
}

/// Whether a file that reads neither way is meant to have size lines, so that the error should speak of them.
pub(super) fn are_meant(source: Source<'_>) -> bool {
    let lines = source.lines_from(is_row).filter(|line| !line.is_case_heading());
    let mut sizes = lines.enumerate().filter_map(|(at, line)| Some((at, line, stated(line)?)));
    let Some((at, line, first)) = sizes.next() else { return false };
    let is_count = line.trimmed().and_then(parse_number).is_some();
    let later: Vec<_> = sizes.filter(|(_, other, _)| other.words().count() == line.words().count()).collect();
    match later[..] {
        _ if at == 0 && !is_count => true,
        [(next, ..), ..] if at == 0 && first.cells() > 1 && (next - 1).abs_diff(first.cells()) <= 1 => true,
        [(_, _, second), ..] => later[later.len() - 1].2.cells() == 0 && (at > 0 || second.cells() > 0),
        [] => false,
    }
}

/// Takes a count of cases that stands above the first size line.
fn count_line<'a>(lines: &mut Lines<'a>) -> Option<(Line<'a>, usize)> {
    let mut below = lines.clone().filter(|line| !line.is_case_heading());
    let count = below.next()?.trimmed().and_then(parse_number)?;
    below.next().and_then(stated).and_then(|_| Some((lines.next()?, count as usize)))
}

pub(super) fn cases(source: Source<'_>, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let mut lines = source.lines_from(is_row);
    let mut notes = Vec::from_iter(lines.note_on_titles(Header::is_sure));
    let count = count_line(&mut lines);
    let mut reader = Reader::new(source, options, false);
    // Each size line, its size, and the tiles above it.
    let (mut heads, mut wanted, mut is_closed) = (Vec::<(Line<'_>, Size, usize)>::new(), 0, false);
    let unfilled = |heads: &[(Line<'_>, Size, usize)], tiles: usize| {
        let (line, size, start) = heads[heads.len() - 1];
        let found = plural(tiles - start, "tile");
        format!("line {} asks for a {size} board, and its case has {found}", line.number())
    };
    const REMEDY: &str = "give each case a size line, and then a tile for each cell";
    for line in lines {
        if is_closed {
            return Err(line.error("this is left over after the closing 0", "remove it, or the 0"));
        }
        let line = reader.without_title(line)?;
        let Some(size) = stated(line) else {
            reader.read(line)?;
            if reader.tiles.len() > wanted {
                let cause = if heads.is_empty() {
                    "no size line stands above this tile".into()
                } else {
                    unfilled(&heads, reader.tiles.len()) + " with this one"
                };
                return Err(line.error(cause, REMEDY));
            }
            continue;
        };
        if reader.tiles.len() < wanted {
            return Err(line.error(
                format!("this is not a tile, but {} so far", unfilled(&heads, reader.tiles.len())),
                REMEDY,
            ));
        }
        is_closed = is_closing(line) && !heads.is_empty();
        if !is_closed {
            refuse_bad_size(line, size, options.size, heads.len())?;
            heads.push((line, size, wanted));
            wanted += size.cells();
        }
    }
    let Some(&(first, ..)) = heads.first() else {
        return Err(source.error_at_end("the file has no case", REMEDY));
    };
    if reader.tiles.len() < wanted {
        let cause = unfilled(&heads, reader.tiles.len());
        return Err(match heads.len() == 1 && lacks_first_tile(reader.tiles.len(), wanted) {
            true => first.error(cause, "correct the size; or if this is a tile, give it four edges"),
            false => source.error_at_end(cause, REMEDY),
        });
    }
    if let Some((line, _)) = count.filter(|&(_, count)| count != heads.len()) {
        let cause = format!("this is not the count of the {} below it", plural(heads.len(), "case"));
        return Err(line.error(cause, "correct it, or remove it"));
    }
    let could_be_count =
        heads.len() == 1 && !is_closed && count.is_none() && first.trimmed().and_then(parse_number).is_some();
    if could_be_count && options.size.is_none() {
        notes.push(format!(
            "{} is read as the board's size, as the tiles are too few for so many cases",
            quoted(first.text().trim_end())
        ));
    }
    notes.extend(reader.note_on_order());
    let case = |&(_, size, start): &(_, Size, usize)| puzzle(&reader, size, start, options);
    Ok(Cases { puzzles: heads.iter().map(case).collect::<Result<_, _>>()?, notes })
}

fn refuse_bad_size(line: Line<'_>, size: Size, given: Option<Size>, cases: usize) -> Result<(), ReadError> {
    refuse_too_many_tiles(size).map_err(|error| line.error(error.cause(), error.remedy()))?;
    match given.filter(|&given| given != size) {
        Some(given) => Err(line.error(
            format!("the file says {size}, and ‹size› says {given}"),
            "leave out ‹size›, or correct the line",
        )),
        None if cases == limits::CASES => Err(line.over_limit(limits::CASES, "cases")),
        None => Ok(()),
    }
}
