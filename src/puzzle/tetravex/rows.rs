//! Reads the lines that hold tiles, as `6513` or `6 5 1 3`, under any header and with any `@` after them.

use super::Options;
use crate::engine::tiles::{Color, Edges};
use crate::limits;
use crate::puzzle::tiles::header::Header;
use crate::puzzle::tiles::packed_digits;
use crate::puzzle::tiles::sides::SideOrder;
use crate::text::{LOST_ZEROS, Line, ReadError, Source, parse_number, plural, quoted};

const MAX_WORDS: usize = 4 * limits::TILES + 1;
pub(super) const TILE_FORMS: &str = "write a tile as top, right, bottom, left: 6513 or 6 5 1 3";

#[inline]
fn color(line: Line<'_>, word: &str) -> Result<Color, ReadError> {
    line.source().number(word, "a color", Color::MAX_NAME).map(Color::plain)
}

pub(super) struct Reader<'a> {
    pub(super) tiles: Vec<Edges>,
    /// The tiles that have an `@`, in rising order.
    pub(super) pins: Vec<usize>,
    has_pins: bool,
    sides: Option<SideOrder>,
    order_note: Option<String>,
    words: Vec<&'a str>,
    header: Option<Header<'a>>,
    /// The first row under the header, and whether it has its columns.
    first_row: Option<(Line<'a>, bool)>,
    /// The order of the edges in rows that have not.
    bare_order: SideOrder,
    /// Whether the file is one line.
    is_alone: bool,
    /// Whether every line so far is four words of four digits.
    pub(super) could_be_grid: bool,
    /// The tiles before each heading such as `Case 2:`.
    pub(super) case_starts: Vec<(Line<'a>, usize)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: Source<'a>, options: &Options, is_alone: bool) -> Self {
        Self {
            tiles: Vec::with_capacity(limits::TILES.min(source.text().len() / 8)),
            pins: Vec::new(),
            has_pins: source.text().contains('@'),
            sides: options.sides,
            order_note: None,
            words: Vec::new(),
            header: None,
            first_row: None,
            bare_order: options.sides.unwrap_or(SideOrder::CLOCKWISE),
            is_alone,
            could_be_grid: true,
            case_starts: Vec::new(),
        }
    }

    /// Takes a heading between cases, or a header between the count and the tiles, and returns the rest.
    #[inline]
    pub(super) fn without_title(&mut self, line: Line<'a>) -> Result<Line<'a>, ReadError> {
        if !line.text().starts_with(char::is_alphabetic) {
            return Ok(line);
        }
        self.case_starts.extend(line.is_numbered_case().then_some((line, self.tiles.len())));
        let is_title = (self.tiles.is_empty() && Header::of(line)?.is_some()) || line.is_case_heading();
        Ok(if is_title { line.part(&line.text()[..0]) } else { line.without_case_label() })
    }

    /// A note if the rows lack the columns of a line that names the sides.
    pub(super) fn note_on_order(&self) -> Option<String> {
        self.order_note.clone().filter(|_| !matches!(self.first_row, Some((_, true))))
    }

    /// Adds a tile that stood alone on the first line, where a count may stand.
    pub(super) fn prepend(&mut self, tile: Edges) {
        self.tiles.insert(0, self.bare_order.clockwise(tile));
        self.pins
            .iter_mut()
            .chain(self.case_starts.iter_mut().map(|(_, start)| start))
            .for_each(|tile| *tile += 1);
    }

    #[inline]
    pub(super) fn read(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        if self.tiles.is_empty() && !line.is_blank() {
            self.header = Header::above(line)?;
            if let Some(header) = self.header.filter(|_| self.sides.is_none()) {
                (self.bare_order, self.order_note) = header.order_of_bare_rows();
            }
        }
        if self.has_pins { self.read_pinned(line) } else { self.read_tiles(line) }?;
        match self.tiles.len() > limits::TILES_IN_FILE {
            true => Err(line.over_limit(limits::TILES_IN_FILE, "tiles")),
            false => Ok(()),
        }
    }

    fn read_pinned(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let (text, mut start) = (line.text(), 0);
        // In a table's other columns an `@` may be anything.
        let is_table = self.header.is_some_and(Header::has_other_columns);
        for (at, mark) in
            text.match_indices('@').filter(|&(at, _)| !is_table || line.part(&text[at + 1..]).is_blank())
        {
            let before = self.tiles.len();
            self.read_tiles(line.part(&text[start..at]))?;
            if self.tiles.len() == before {
                return Err(line.source().error(
                    mark,
                    "this `@` follows no tile",
                    "write it after the tile that it pins",
                ));
            }
            self.pins.push(self.tiles.len() - 1);
            start = at + 1;
        }
        self.read_tiles(line.part(&text[start..]))
    }

    #[inline]
    fn read_tiles(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        match self.header {
            _ if line.is_blank() => Ok(()),
            Some(header) => self.read_under(header, line),
            None => self.read_bare(line),
        }
    }

    fn read_under(&mut self, header: Header<'a>, line: Line<'a>) -> Result<(), ReadError> {
        self.words.clear();
        self.words.extend(line.words().take(MAX_WORDS + 1));
        let is_packed = self.words.iter().all(|word| packed_digits(word).is_some());
        let edges =
            if is_packed && self.is_alone { None } else { header.edges(line, &self.words, self.sides)? };
        let (first, has_columns) = *self.first_row.get_or_insert((line, edges.is_some()));
        if has_columns != edges.is_some() && header.has_other_columns() {
            let line = if has_columns { line } else { first };
            let cause = format!(
                "this line has {}, which are not the header's columns",
                plural(line.fields().len(), "field")
            );
            return Err(line.error(cause, "give every tile the header's columns"));
        }
        let Some([top, right, bottom, left]) = edges else { return self.read_bare(line) };
        let color = |word| color(line, word);
        self.tiles.push([color(top)?, color(right)?, color(bottom)?, color(left)?]);
        self.could_be_grid &= is_packed;
        Ok(())
    }

    #[inline]
    fn read_bare(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let start = self.tiles.len();
        self.read_as_listed(line)?;
        if self.bare_order != SideOrder::CLOCKWISE {
            self.tiles[start..].iter_mut().for_each(|tile| *tile = self.bare_order.clockwise(*tile));
        }
        Ok(())
    }

    #[inline]
    fn read_as_listed(&mut self, line: Line<'a>) -> Result<(), ReadError> {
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
