//! Reads a file of photos: square grids one after another, with blank lines or `Tile 1234:` between them or not.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::album::{Album, MAX_CELLS};
use super::picture::Style;
use super::rows::{ALL_CHARACTERS, style_of};
use super::{Options, Puzzle};
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::puzzle::tiles::{refuse_too_many_tiles, square};
use crate::text::{Content, Line, Lines, ReadError, Source, Syntax, list, parse_number, plural, tidied};

const MAX_TITLES: usize = 64;

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    options.size.map_or(Ok(()), refuse_too_many_tiles)?;
    let read = |text: &str, style| {
        let (album, titles) = album(text, style, options)?;
        let puzzle = Puzzle::of(album, options)?;
        let note = (options.size.is_none() && puzzle.shapes[0].width != puzzle.shapes[0].height).then(|| {
            let boards = list("board", puzzle.shapes.iter().map(Size::to_string), 6);
            format!(
                "{} make no square, so the first that works of the {boards} is taken; ‹size WxH› chooses",
                plural(puzzle.album.len(), "photo")
            )
        });
        Ok(Cases { puzzles: vec![puzzle], notes: titles.into_iter().chain(note).collect() })
    };
    let characters = tidied(text, Content::Characters)?;
    let numbers = || Cases::read(text, |text| read(text, Style::Numbers));
    // Quotes and the lines of a table make numbers look like characters.
    let is_decorated = || {
        matches!(characters, Cow::Owned(_))
            && !has_backtick_between_digits(text)
            && tidied(text, Content::Words).is_ok_and(|words| style_of(&words) == Style::Numbers)
    };
    match style_of(&characters) {
        Style::Numbers => numbers(),
        style if is_decorated() => numbers().or_else(|_| read(&characters, style)),
        style => read(&characters, style),
    }
}

/// Markdown's backticks stand around a number, so these are cells.
fn has_backtick_between_digits(text: &str) -> bool {
    let pieces = text.split('`').filter(|piece| !piece.is_empty());
    let mut pairs = pieces.clone().zip(pieces.skip(1));
    pairs.any(|(before, after)| before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
}

/// The photos, and a note on their titles.
fn album(text: &str, style: Style, options: &Options) -> Result<(Album, Option<String>), ReadError> {
    let read = |syntax| read_album(Source::new(text, syntax), style, options);
    match read(style.syntax()) {
        usual if style != Style::Characters => usual,
        // Commas among characters may be a spreadsheet's, or cells like any other.
        Err(error) => read(ALL_CHARACTERS).map_err(|_| error),
        // Where backticks are cells, a row of them is no code fence.
        Ok(album) if album.0.cells.contains(&'`'.into()) => read(ALL_CHARACTERS).or(Ok(album)),
        Ok(album) => Ok(album),
    }
}

/// The syntax that an album's text was read by, which its pictures follow too.
pub(super) fn picture_syntax(album: &Album) -> &'static Syntax {
    let has_marks = || album.cells.iter().any(|&cell| b",;\"`".iter().any(|&mark| cell == u32::from(mark)));
    if album.style == Style::Characters && has_marks() { ALL_CHARACTERS } else { album.style.syntax() }
}

/// The number of a heading such as `Tile 1234:`.
fn label(line: Line<'_>) -> Option<u32> {
    let mut words = line.words();
    let number = words.next().filter(|word| word.eq_ignore_ascii_case("tile")).and(words.next())?;
    parse_number(number.strip_suffix(':')?).filter(|_| words.next().is_none())
}

/// The lines from the first row or label on.
pub(super) fn below_titles(source: Source<'_>, style: Style) -> Lines<'_> {
    let first = source.lines().take(MAX_TITLES);
    let row = first.clone().filter(|line| !line.is_heading()).last().or_else(|| first.last());
    source.lines_from(|line| {
        label(line).is_some() || line.says_no_solution() || row.is_some_and(|row| style.is_row(line, row))
    })
}

/// Rows that blank lines or a heading set apart.
struct Block<'a> {
    first: Line<'a>,
    rows: usize,
}

fn read_album(
    source: Source<'_>,
    style: Style,
    options: &Options,
) -> Result<(Album, Option<String>), ReadError> {
    let mut lines = below_titles(source, style);
    let titles = lines.note_on_titles(|_| false);
    let count = lines
        .clone()
        .next()
        .filter(|line| style == Style::Numbers && line.words().count() == 1)
        .and_then(|_| lines.next());
    let (mut cells, mut labels, mut blocks) = (Vec::new(), Vec::new(), Vec::<Block<'_>>::new());
    let (mut width, mut seen, mut follows_heading) = (0, FxHashSet::default(), false);
    while let Some(line) = lines.next() {
        if line.text().contains(':')
            && line.is_heading()
            && (line.words().count() > 1 || style != Style::Characters)
        {
            if let Some(label) = label(line) {
                if !seen.insert(label) {
                    return Err(line.error(
                        format!("there is a tile {label} already"),
                        "give each photo a label of its own",
                    ));
                }
                labels.push(label);
                blocks.push(Block { first: line, rows: 0 });
            } else if !labels.is_empty() || !line.is_case_heading() {
                return Err(line.error(
                    "this heading is not like the others",
                    "head every photo as `Tile 1234:`, or none",
                ));
            }
            follows_heading = true;
            continue;
        }
        if blocks.is_empty() || (labels.is_empty() && (follows_heading || lines.blank_lines_before() > 0)) {
            blocks.push(Block { first: line, rows: 0 });
        }
        follows_heading = false;
        blocks.last_mut().expect("a block is open").rows += 1;
        let before = cells.len();
        style.read_row(line, &mut cells)?;
        if cells.len() > MAX_CELLS || blocks.len() > MAX_CELLS / 4 {
            return Err(line.over_limit(MAX_CELLS, "cells"));
        }
        if before == 0 {
            width = usual_width(style, cells.len(), lines.clone());
        }
        if cells.len() - before != width {
            return Err(style.wrong_length(line, cells.len() - before, width));
        }
    }
    if cells.is_empty() {
        return Err(source
            .error_at_end("the file has no photos", "write each as a square grid of numbers or characters"));
    }
    let side = photo_side(source, width, &blocks, labels.len(), options.size)?;
    let flips = options.flips || !labels.is_empty();
    let album = Album { side, overlap: options.overlap, flips, cells, labels, style };
    if let Some(line) = count.filter(|line| line.trimmed().and_then(parse_number) != Some(album.len() as u32))
    {
        return Err(line.error(
            format!("this is neither a row nor the number of photos, {}", album.len()),
            "remove it, or complete the row",
        ));
    }
    if let Some(size) = options.size.filter(|size| size.cells() != album.len()) {
        let cause = format!(
            "the file has {}, and a {size} board takes {}",
            plural(album.len(), "photo"),
            size.cells()
        );
        return Err(
            source.error_at_end(cause, "correct the photos, or ‹size›, which counts photos and not cells")
        );
    }
    Ok((album, titles))
}

/// The length of the first row, unless the next two agree on another: then it is the first that is damaged.
pub(super) fn usual_width(style: Style, first: usize, later: Lines<'_>) -> usize {
    let length = |line: Line<'_>| {
        if style == Style::Numbers { line.words().count() } else { line.words().flat_map(str::chars).count() }
    };
    match later.filter(|line| !line.is_heading()).take(2).map(length).collect::<Vec<_>>()[..] {
        [second, third] if second == third => second,
        _ => first,
    }
}

/// The side of a photo: the length of a row, unless the rows are whole photos or the whole file.
fn photo_side(
    source: Source<'_>,
    width: usize,
    blocks: &[Block<'_>],
    labels: usize,
    board: Option<Size>,
) -> Result<usize, ReadError> {
    let rows: usize = blocks.iter().map(|block| block.rows).sum();
    let misfit = blocks.iter().find(|block| block.rows != width);
    if labels > 0 && labels < blocks.len() {
        return Err(blocks[0].first.error(
            "this photo has no heading, and later ones do",
            "head every photo as `Tile 1234:`, or none",
        ));
    }
    let has_a_row_a_photo =
        board.is_some_and(|board| board.cells() == rows && width > 4 && square(width).is_some());
    // Blocks that are all alike are the photos, even if their rows would add up to squares.
    let are_oblong = blocks.len() > 1
        && blocks
            .iter()
            .all(|block| block.rows == blocks[0].rows && block.rows > 1 && block.rows % width != 0);
    if rows.is_multiple_of(width) && !has_a_row_a_photo && !are_oblong && (labels == 0 || misfit.is_none()) {
        return Ok(width);
    }
    let photos = board.map_or(if rows == 1 { 9 } else { rows }, Size::cells);
    let is_a_photo_a_row = rows == photos && (board.is_some() || (rows < width && square(rows).is_some()));
    let side = square(rows * width / photos)
        .filter(|photo| photo.cells() * photos == rows * width && photo.width > 2);
    if let Some(photo) = side.filter(|_| labels == 0 && (rows == 1 || is_a_photo_a_row)) {
        return Ok(photo.width);
    }
    let remedy = "photos are square: add the missing rows, or remove those left over";
    let odd = if labels > 0 { misfit } else { blocks.iter().find(|block| !block.rows.is_multiple_of(width)) };
    Err(match odd.filter(|_| blocks.len() > 1 && (labels > 0 || blocks.len() < rows)) {
        Some(block) => block
            .first
            .error(format!("this photo has {} of {width} cells", plural(block.rows, "row")), remedy),
        None => source.error_at_end(
            format!("the last photo has {} of {width} cells", plural(rows % width, "row")),
            remedy,
        ),
    })
}
