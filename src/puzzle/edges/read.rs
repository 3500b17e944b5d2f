//! Reads the lines of an edges file: titles, an optional size and header, and then a tile a line.

use super::palette::Palette;
use super::rows::{
    EDGES, Row, count_line, fields, has_form_of_tile, is_packed, rows_in_comments, size_line, title_lines,
    unquoted, usual_row,
};
use super::{Options, Puzzle, board};
use crate::engine::tiles::Edges;
use crate::grid::Size;
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::tiles::header::Header;
use crate::puzzle::tiles::sides::SideOrder;
use crate::text::{LOST_ZEROS, Line, ReadError, Source, note_on, parse_number, plural, quoted};

const TILE_FORMS: &str =
    "write a tile's four edges clockwise from the top: 1 0 0 2, AbDC, or star/top,moon/bottom,…";

/// What a file lists.
pub(super) struct Listing<'a> {
    pub(super) source: Source<'a>,
    /// The size line, and what it says.
    pub(super) size: Option<(Line<'a>, Size)>,
    pub(super) tiles: Vec<Edges>,
    pub(super) palette: Palette,
    pub(super) notes: Vec<String>,
}

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let source = Source::new(text, EDGES);
    refuse_too_many_words(source, text.len())?;
    let read = |rare_tiles: usize| {
        let (puzzle, notes) = board::assemble(listing(source, options, rare_tiles)?, options)?;
        Ok(Cases { puzzles: vec![puzzle], notes })
    };
    read(0).or_else(|error| match rare_tiles(source, options.size) {
        0 => Err(error),
        tiles => read(tiles),
    })
}

fn all_rows(source: Source<'_>) -> Vec<Row<'_>> {
    source.lines_from(|_| true).map(|line| (line, fields(line))).collect()
}

/// The number of tiles that the board lacks, if as many of the last titles have the form of one.
fn rare_tiles(source: Source<'_>, given: Option<Size>) -> usize {
    let all = all_rows(source);
    let (size, rows) = below_size(&all);
    let next_square = || (rows.len().saturating_sub(1).isqrt() + 1).pow(2);
    let wanted = size.map(|(_, size)| size).or(given).map_or_else(next_square, Size::cells);
    let titles = all[..all.len() - rows.len()].iter().rev();
    let lacking = wanted.saturating_sub(rows.len());
    if titles.take_while(|title| size_line(&title.1).is_none() && has_form_of_tile(title, rows)).count()
        >= lacking
    {
        lacking
    } else {
        0
    }
}

/// The size line and what it says, and the rows below that and the titles.
fn below_size<'r, 'a>(all: &'r [Row<'a>]) -> (Option<(Line<'a>, Size)>, &'r [Row<'a>]) {
    let (mut size, mut rows) = (None, all);
    // A header may stand above the size line or below it.
    loop {
        rows = &rows[title_lines(rows)..];
        let Some((line, fields)) = rows.first().filter(|_| size.is_none()) else { break };
        size = size_line(fields).map(|size| (*line, size));
        if size.is_none() {
            break;
        }
        rows = &rows[1..];
        // With as many rows as the size asks for, none is a title, whatever its colors are called.
        if size.is_some_and(|(_, size)| size.cells() == rows.len()) {
            break;
        }
    }
    (size, rows)
}

/// Reads the rows, of which the first `rare_tiles` would pass for titles.
fn listing<'a>(source: Source<'a>, options: &Options, rare_tiles: usize) -> Result<Listing<'a>, ReadError> {
    let (all, sides) = (all_rows(source), options.sides);
    let (mut size, mut rows) = below_size(&all);
    rows = &all[all.len() - rows.len() - rare_tiles..];
    let count = rows.first().and_then(|(line, fields)| Some((*line, count_line(fields)?)));
    rows = &rows[usize::from(count.is_some())..];
    if rows.is_empty() {
        return Err(source.error_at_end("the file has no tiles", TILE_FORMS));
    }

    let is_used = |line: Line| {
        Header::is_sure(line)
            || size
                .iter()
                .map(|size| size.0)
                .chain(count.map(|count| count.0))
                .any(|used| !used.is_above(line) && !line.is_above(used))
    };
    let titles = source.lines_from(|line| !line.is_above(rows[0].0)).note_on_titles(is_used);

    let (mut words, is_alone) = (Vec::new(), rows.len() == 1);
    let (example, like_it) = usual_row(rows);
    let usual = example.len();
    let has_labels = matches!(usual, 2 | 5) && 2 * like_it > rows.len();
    // Among names, `pink,teal,gold` is a tile that lacks an edge, and not three tiles of letters.
    let is_name = |field: &&str| field.len() > 1 && parse_number(field).is_none();
    let has_names = matches!(usual, 4 | 5) && 2 * like_it > rows.len() && example[1..].iter().all(is_name);
    let comments = has_names.then(|| note_on(rows_in_comments(source), "a comment")).flatten();
    let may_hold_all = is_alone && size.is_none_or(|(_, size)| size.cells() > 1);
    let holds_all_tiles = |fields: &[&str]| may_hold_all && fields.chunks(1).all(is_packed);
    let Order { header, bare, note } = Order::of(&rows[0], holds_all_tiles(&rows[0].1), sides)?;
    for (line, fields) in rows {
        if let Some(edges) = header.map(|header| header.edges(*line, fields, sides)).transpose()?.flatten() {
            words.extend(edges.map(unquoted));
            continue;
        }
        let mut listed = &fields[..];
        if is_alone && size.is_none() && listed.len() % 4 == 2 {
            size = size_line(&listed[..2]).map(|size| (*line, size));
            listed = &listed[size.map_or(0, |_| 2)..];
        } else if has_labels && listed.len() == usual && !is_packed(listed) {
            listed = &listed[1..];
        }
        let edges: Vec<&str> = match header {
            _ if (is_packed(listed) && !has_names) || holds_all_tiles(listed) => {
                listed.iter().flat_map(|tile| tile.split_inclusive(|_| true)).collect()
            }
            None if fields.len() == usual && listed.len().is_multiple_of(4) => listed.to_vec(),
            _ => return Err(wrong_length(*line, fields, header.map_or(usual, |header| header.columns))),
        };
        words.extend(edges.as_chunks().0.iter().flat_map(|&tile| bare.clockwise(tile)));
    }
    // The number may count cases, tiles, or the tiles along a side.
    let tiles = words.len() / 4;
    if let Some((line, _)) =
        count.filter(|&(_, count)| ![count, count.saturating_mul(count)].contains(&tiles) && count != 1)
    {
        return Err(line.error(
            format!("this is neither a tile nor a count of the {}", plural(tiles, "tile")),
            TILE_FORMS,
        ));
    }
    // The rows are the larger part of the peak memory.
    drop(all);
    let (palette, colors) = Palette::read(source, &words, options.halves)?;
    Ok(Listing {
        source,
        size,
        tiles: colors.as_chunks().0.to_vec(),
        palette,
        notes: [titles, comments, note].into_iter().flatten().collect(),
    })
}

/// How the rows list their edges.
struct Order<'a> {
    /// The header whose columns they must have, unless they are packed tiles.
    header: Option<Header<'a>>,
    /// The order in any other row.
    bare: SideOrder,
    note: Option<String>,
}

impl<'a> Order<'a> {
    fn of(
        (line, fields): &Row<'a>,
        is_line_of_tiles: bool,
        sides: Option<SideOrder>,
    ) -> Result<Self, ReadError> {
        let given = sides.unwrap_or(SideOrder::CLOCKWISE);
        let Some(header) = Header::above(*line)? else {
            return Ok(Self { header: None, bare: given, note: None });
        };
        let (bare, note) = if sides.is_some() { (given, None) } else { header.order_of_bare_rows() };
        let are_tiles = is_line_of_tiles || (header.is_comment && is_packed(fields));
        let has_columns = !are_tiles && header.edges(*line, fields, sides)?.is_some();
        let header = Some(header).filter(|header| has_columns || !(are_tiles || header.is_comment));
        Ok(Self { header, bare, note: note.filter(|_| !has_columns) })
    }
}

/// Rows take many times the room of their text, so a long file is measured first.
fn refuse_too_many_words(source: Source<'_>, bytes: usize) -> Result<(), ReadError> {
    const TITLE_LINES: usize = 100;
    const MAX_WORDS: usize = 10 * limits::TILES;
    let mut words = 0;
    for (index, line) in source.lines().enumerate().take_while(|_| bytes > 2 * limits::TILES) {
        words += line.words().take(MAX_WORDS + 1).count();
        if index > limits::TILES + TITLE_LINES {
            return Err(line.over_limit(limits::TILES, "tiles"));
        } else if words > MAX_WORDS {
            return Err(line.over_limit(MAX_WORDS, "words"));
        }
    }
    Ok(())
}

fn wrong_length(line: Line<'_>, fields: &[&str], usual: usize) -> ReadError {
    let expected = if (usual >= 5 && fields.len() != usual) || fields.len() == 4 { usual } else { 4 };
    let cause = match expected == fields.len() {
        true => "this line's cells are not parted as the header's are".into(),
        false => format!("this line has {}, where {expected} were expected", plural(fields.len(), "field")),
    };
    match fields {
        [word] if word.len() < 4 && parse_number(word).is_some() => line
            .error(format!("{} is not a tile", quoted(word)), format!("expected four edges; {LOST_ZEROS}")),
        [word] => line.error(format!("{} is not a tile", quoted(word)), TILE_FORMS),
        _ if fields.len() > expected => line.source().error(fields[expected], cause, TILE_FORMS),
        _ => line.error_at_end(cause, TILE_FORMS),
    }
}
