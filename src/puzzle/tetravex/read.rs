//! Reads TetraVex files: an optional count of cases, then tiles as `6513` or `6 5 1 3`.

use super::rows::{Reader, TILE_FORMS};
use super::size::{CONTEST, board_size, too_many_cases};
use super::{Options, Puzzle, size_lines};
use crate::engine::tiles::{Freedom, Problem};
use crate::grid::{Orientation, Size};
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::tiles::header::Header;
use crate::puzzle::tiles::{Fix, Placement, clues, packed_digits, refuse_too_many_tiles, square};
use crate::text::{DELIMITERS, Line, ReadError, Source, Syntax, parse_number};

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    options.size.map_or(Ok(()), refuse_too_many_tiles)?;
    let source = Source::new(text, Syntax::NUMBERS);
    counted(source, options).or_else(|error| {
        size_lines::cases(source, options).or_else(|other| {
            let closed =
                size_lines::above_closing(source, text).map(|text| Source::new(text, Syntax::NUMBERS));
            let cases = closed.and_then(|source| counted(source, options).ok());
            cases.ok_or_else(|| if size_lines::are_meant(source) { other } else { error })
        })
    })
}

/// The case whose tiles begin at `start`.
#[inline]
pub(super) fn puzzle(
    reader: &Reader<'_>,
    size: Size,
    start: usize,
    options: &Options,
) -> Result<Puzzle, ReadError> {
    let mut problem = Problem::new(size, reader.tiles[start..][..size.cells()].to_vec(), Freedom::Upright);
    let pins = &reader.pins[reader.pins.partition_point(|&tile| tile < start)..];
    let cells = pins.iter().map(|tile| tile - start).take_while(|&cell| cell < size.cells());
    let pin = |cell: usize| {
        Fix::new(
            cell / size.width + 1,
            cell % size.width + 1,
            Placement::new(cell as u32 + 1, Orientation::UPRIGHT),
        )
    };
    let fixes: Vec<Fix> = cells.map(pin).chain(options.fixes.iter().copied()).collect();
    problem.clues = clues(&problem, &fixes)?;
    Ok(Puzzle { problem, has_pins: !reader.pins.is_empty() })
}

/// Reads cases of one size, after any count of them.
fn counted(source: Source<'_>, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let mut lines = source.lines_from(is_row);
    let titles = lines.note_on_titles(Header::is_sure);
    let Some(first) = lines.next() else {
        return Err(source.error_at_end("the file has no tiles", TILE_FORMS));
    };
    let is_alone = lines.clone().next().is_none();
    let (mut count, first) = split_count(first, is_alone);

    let mut reader = Reader::new(source, options, is_alone);
    for line in std::iter::once(first).chain(lines) {
        let line = reader.without_title(line)?;
        reader.read(line)?;
    }
    if let Some((word, tile)) = count.and_then(|word| Some((word, packed_digits(word)?))) {
        // Four digits alone on the first line are a count only if the tiles bear that out.
        let tiles = &reader.tiles;
        let cases =
            parse_number(word).filter(|&cases| cases >= 1000 && tiles.len().is_multiple_of(cases as usize));
        let each = cases.map(|cases| tiles.len() / cases as usize);
        if !each.is_some_and(|each| {
            options.size.map_or(each > 1 && square(each).is_some(), |size| size.cells() == each)
        }) {
            reader.prepend(tile);
            count = None;
        }
    }

    let (tiles, mut notes) =
        (&reader.tiles, Vec::from_iter(titles.into_iter().chain(reader.note_on_order())));
    let mut case_starts = reader.case_starts.iter().copied().filter(|&(_, start)| start > 0);
    let headed = case_starts.clone().next().and_then(|(_, start)| square(start));
    let size = board_size(source, count, tiles.len(), options.size.or(headed), &mut notes)?;
    refuse_too_many_tiles(size)?;
    if tiles.len() / size.cells() > limits::CASES {
        return Err(too_many_cases(source, None));
    }
    if let Some((line, _)) = case_starts.find(|(_, start)| !start.is_multiple_of(size.cells())) {
        return Err(line.error(
            format!("the case before this one doesn't fill a {size} board"),
            "give every case the same number of tiles",
        ));
    }
    if count.is_none() && options.size.or(headed).is_none() && size != CONTEST && has_gap_after_nine(source) {
        notes
            .push(format!("the tiles were read as one {size} board; for cases of nine tiles, give ‹size 3›"));
    }
    if reader.could_be_grid && !is_alone && tiles.len() > 1 {
        notes.push("each line was read as one tile with four-digit colors; if it is four tiles, put each on its own line".into());
    }
    let case = |start| puzzle(&reader, size, start, options);
    Ok(Cases { puzzles: (0..tiles.len()).step_by(size.cells()).map(case).collect::<Result<_, _>>()?, notes })
}

/// A row of a table may have a label of many words.
pub(super) fn is_row(line: Line<'_>) -> bool {
    !line.is_title()
        || DELIMITERS.iter().any(|&mark| {
            line.cells(mark).filter_map(parse_number).count() >= 3 && line.cells(mark).count() > 4
        })
}

fn has_gap_after_nine(source: Source<'_>) -> bool {
    let mut lines = source.data_lines();
    lines.nth(CONTEST.cells()).is_some() && lines.blank_lines_before() > 0
}

/// The word that may be the count of cases, and the rest of the first line.
fn split_count(line: Line<'_>, is_alone: bool) -> (Option<&str>, Line<'_>) {
    let mut words = line.words().map(|word| word.trim_end_matches('@')).filter(|word| !word.is_empty());
    let (count, first) = (words.clone().count(), line.words().next().expect("a line has a word"));
    // A whole file on one line has the count before its tiles, of either form.
    let leads_tiles = is_alone
        && !first.contains(char::is_alphabetic)
        && first.len() != 4
        && (count % 4 == 1 || words.by_ref().skip(1).all(|word| packed_digits(word).is_some()));
    if (line.words().count() == 1 || leads_tiles) && !first.contains('@') {
        (Some(first), line.part(&line.text()[first.len()..]))
    } else {
        (None, line)
    }
}
