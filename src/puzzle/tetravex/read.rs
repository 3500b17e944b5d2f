//! Reads TetraVex files: an optional count of cases, then tiles as `6513` or `6 5 1 3`.

use super::size::{CONTEST, board_size, too_many_cases};
use super::{Options, Puzzle};
use crate::engine::tiles::{Color, Edges, Freedom, Problem};
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::tiles::header::Header;
use crate::puzzle::tiles::sides::SideOrder;
use crate::puzzle::tiles::{clues, packed_digits, refuse_too_many_tiles, square};
use crate::text::{DELIMITERS, LOST_ZEROS, Line, ReadError, Source, Syntax, parse_number, plural, quoted};

const MAX_WORDS: usize = 4 * limits::TILES + 1;
pub(super) const TILE_FORMS: &str = "write a tile as top, right, bottom, left: 6513 or 6 5 1 3";

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    options.size.map_or(Ok(()), refuse_too_many_tiles)?;
    let source = Source::new(text, Syntax::NUMBERS);
    let mut lines = source.lines_from(is_row);
    let titles = lines.note_on_titles(Header::is_sure);
    let Some(first) = lines.next() else {
        return Err(source.error_at_end("the file has no tiles", TILE_FORMS));
    };
    let is_alone = lines.clone().next().is_none();
    let (mut count, first) = split_count(first, is_alone);

    let mut reader = Reader {
        tiles: Vec::with_capacity(limits::TILES.min(text.len() / 8)),
        words: Vec::new(),
        header: None,
        has_columns: None,
        bare_order: SideOrder::CLOCKWISE,
        is_alone,
        could_be_grid: true,
        case_starts: Vec::new(),
    };
    let mut order_note = None;
    for mut line in std::iter::once(first).chain(lines) {
        if line.text().starts_with(char::is_alphabetic) {
            line = reader.without_title(line)?;
        }
        if line.is_blank() {
            continue;
        }
        if reader.tiles.is_empty() {
            reader.header = Header::above(line)?;
            if let Some(header) = reader.header {
                (reader.bare_order, order_note) = header.order_of_bare_rows();
            }
        }
        match reader.header {
            Some(header) => reader.read_under(header, line)?,
            None => reader.read(line)?,
        }
        if reader.tiles.len() > limits::TILES_IN_FILE {
            return Err(line.over_limit(limits::TILES_IN_FILE, "tiles"));
        }
    }
    let (listed, mut tiles) = (reader.tiles.len(), reader.tiles);
    if let Some((word, tile)) = count.and_then(|word| Some((word, packed_digits(word)?))) {
        // Four digits alone on the first line are a count only if the tiles bear that out.
        let cases =
            parse_number(word).filter(|&cases| cases >= 1000 && tiles.len().is_multiple_of(cases as usize));
        let each = cases.map(|cases| tiles.len() / cases as usize);
        if !each.is_some_and(|each| {
            options.size.map_or(each > 1 && square(each).is_some(), |size| size.cells() == each)
        }) {
            tiles.insert(0, reader.bare_order.clockwise(tile));
            count = None;
        }
    }

    let mut notes = Vec::from_iter(order_note.filter(|_| reader.has_columns != Some(true)));
    notes.extend(titles);
    let shifted = |&(line, start): &(_, usize)| (line, start + tiles.len() - listed);
    let mut case_starts = reader.case_starts.iter().map(shifted).filter(|&(_, start)| start > 0);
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
    let puzzle = |tiles: &[Edges]| {
        let mut problem = Problem::new(size, tiles.to_vec(), Freedom::Upright);
        problem.clues = clues(&problem, &options.fixes)?;
        Ok(Puzzle { problem })
    };
    Ok(Cases { puzzles: tiles.chunks(size.cells()).map(puzzle).collect::<Result<_, _>>()?, notes })
}

/// A row of a table may have a label of many words.
pub(super) fn is_row(line: Line<'_>) -> bool {
    !line.is_title() || DELIMITERS.iter().any(|&mark| line.cells(mark).filter_map(parse_number).count() >= 4)
}

fn has_gap_after_nine(source: Source<'_>) -> bool {
    let mut lines = source.data_lines();
    lines.nth(CONTEST.cells()).is_some() && lines.blank_lines_before() > 0
}

/// The word that may be the count of cases, and the rest of the first line.
fn split_count(line: Line<'_>, is_alone: bool) -> (Option<&str>, Line<'_>) {
    let (mut words, count) = (line.words(), line.words().count());
    let first = words.next().expect("a line has a word");
    // A whole file on one line has the count before its tiles, of either form.
    let leads_tiles =
        is_alone && first.len() != 4 && (count % 4 == 1 || words.all(|word| packed_digits(word).is_some()));
    if count == 1 || leads_tiles {
        (Some(first), line.part(&line.text()[first.len()..]))
    } else {
        (None, line)
    }
}

#[inline]
fn color(line: Line<'_>, word: &str) -> Result<Color, ReadError> {
    line.source().number(word, "a color", Color::MAX_NAME).map(Color::plain)
}

struct Reader<'a> {
    tiles: Vec<Edges>,
    words: Vec<&'a str>,
    header: Option<Header<'a>>,
    /// Whether the first row has the header's columns, and the order of the edges in rows that have not.
    has_columns: Option<bool>,
    bare_order: SideOrder,
    /// Whether the file is one line.
    is_alone: bool,
    /// Whether every line so far is four words of four digits.
    could_be_grid: bool,
    /// The tiles before each heading such as `Case 2:`.
    case_starts: Vec<(Line<'a>, usize)>,
}

impl<'a> Reader<'a> {
    /// Takes a heading between cases, or a header between the count and the tiles, and returns the rest.
    fn without_title(&mut self, line: Line<'a>) -> Result<Line<'a>, ReadError> {
        self.case_starts.extend(line.is_numbered_case().then_some((line, self.tiles.len())));
        let is_title = (self.tiles.is_empty() && Header::of(line)?.is_some()) || line.is_case_heading();
        Ok(if is_title { line.part(&line.text()[..0]) } else { line.without_case_label() })
    }

    fn read_under(&mut self, header: Header<'a>, line: Line<'a>) -> Result<(), ReadError> {
        self.words.clear();
        self.words.extend(line.words().take(MAX_WORDS + 1));
        let is_packed = self.words.iter().all(|word| packed_digits(word).is_some());
        let edges = if is_packed && self.is_alone { None } else { header.edges(line, &self.words, None)? };
        if *self.has_columns.get_or_insert(edges.is_some()) != edges.is_some() && header.has_other_columns() {
            let cause = format!("this line has {}, unlike the first", plural(self.words.len(), "field"));
            return Err(line.error(cause, "give every tile the header's columns"));
        }
        let Some([top, right, bottom, left]) = edges else {
            let start = self.tiles.len();
            self.read(line)?;
            self.tiles[start..].iter_mut().for_each(|tile| *tile = self.bare_order.clockwise(*tile));
            return Ok(());
        };
        let color = |word| color(line, word);
        self.tiles.push([color(top)?, color(right)?, color(bottom)?, color(left)?]);
        self.could_be_grid &= is_packed;
        Ok(())
    }

    #[inline]
    fn read(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        if let Some(tile) = packed_digits(line.text()) {
            self.could_be_grid = false;
            self.tiles.push(tile);
            return Ok(());
        }
        self.words.clear();
        self.words.extend(line.words().take(MAX_WORDS + 1));
        if self.words.len() > MAX_WORDS {
            return Err(line.over_limit(MAX_WORDS, "numbers on a line"));
        }
        let is_packed = self.words.iter().all(|word| packed_digits(word).is_some());
        self.could_be_grid &= is_packed && self.words.len().is_multiple_of(4);
        if is_packed && (self.words.len() != 4 || self.is_alone) {
            self.tiles.extend(self.words.iter().filter_map(|word| packed_digits(word)));
        } else if self.words.len() == 4 || (self.words.len().is_multiple_of(4) && !self.is_mostly_packed()) {
            let color = |word| color(line, word);
            for &[top, right, bottom, left] in self.words.as_chunks().0 {
                self.tiles.push([color(top)?, color(right)?, color(bottom)?, color(left)?]);
            }
        } else {
            return Err(self.fault(line));
        }
        Ok(())
    }

    fn is_mostly_packed(&self) -> bool {
        self.words.len() == 1
            || 2 * self.words.iter().filter(|word| word.len() == 4).count() > self.words.len()
    }

    #[cold]
    fn fault(&self, line: Line<'_>) -> ReadError {
        let (source, words) = (line.source(), &self.words);
        if self.is_mostly_packed() {
            let word = words.iter().find(|word| packed_digits(word).is_none()).expect("a word is no tile");
            let lost_zeros = word.len() < 4 && parse_number(word).is_some();
            let remedy = match lost_zeros {
                true => format!("expected four digits; {LOST_ZEROS}"),
                false => TILE_FORMS.into(),
            };
            return source.error(word, format!("{} is not a tile", quoted(word)), remedy);
        }
        let cause = format!("this line has {}, and a tile has 4", plural(words.len(), "number"));
        match words.iter().find_map(|word| color(line, word).err()) {
            Some(error) => error,
            None if words.len() % 4 == 1 => source.error(words[words.len() - 1], cause, TILE_FORMS),
            None => line.error_at_end(cause, TILE_FORMS),
        }
    }
}
