//! Reads TetraVex files: an optional count of cases, then tiles as `6513` or `6 5 1 3`.

use super::{Options, Puzzle};
use crate::engine::tiles::{Color, Edges, Freedom, Problem};
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::puzzle::tiles::sides::Header;
use crate::puzzle::tiles::{clues, packed_digits, square};
use crate::text::{Line, ReadError, Source, Syntax, parse_number, plural, quoted};

const CONTEST: Size = Size::new(3, 3);
const TILE_FORMS: &str = "write a tile as top, right, bottom, left: 6513 or 6 5 1 3";

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let source = Source::new(text, Syntax::NUMBERS);
    let mut lines = source.data_lines();
    let Some(first) = lines.next() else {
        return Err(source.error_at_end("the file has no tiles", TILE_FORMS));
    };
    let is_alone = lines.clone().next().is_none();
    let title = source.lines().take_while(|line| line.text().as_ptr() < first.text().as_ptr()).last();
    let header = title.map(|line| Header::of(line, &line.words().collect::<Vec<_>>())).transpose()?.flatten();
    let (mut count, first) = split_count(first, is_alone);

    let mut reader = Reader {
        tiles: Vec::with_capacity(text.len() / 8),
        words: Vec::new(),
        header,
        is_alone,
        could_be_grid: true,
    };
    for line in std::iter::once(first).chain(lines) {
        if line.text().starts_with(char::is_alphabetic) && reader.skip_title(line)? {
            continue;
        }
        reader.read(line)?;
    }
    let mut tiles = reader.tiles;
    if let Some((word, tile)) = count.and_then(|word| Some((word, packed_digits(word)?))) {
        // Four digits alone on the first line are a count only if the tiles bear that out.
        let cases =
            parse_number(word).filter(|&cases| cases >= 1000 && tiles.len().is_multiple_of(cases as usize));
        let each = cases.map(|cases| tiles.len() / cases as usize);
        if !each.is_some_and(|each| {
            options.size.map_or(each > 1 && square(each).is_some(), |size| size.cells() == each)
        }) {
            tiles.insert(0, tile);
            count = None;
        }
    }

    let mut notes = Vec::new();
    let size = board_size(source, count, tiles.len(), options.size, &mut notes)?;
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

struct Reader<'a> {
    tiles: Vec<Edges>,
    words: Vec<&'a str>,
    header: Option<Header>,
    /// Whether the file is one line.
    is_alone: bool,
    /// Whether every line so far is four words of four digits.
    could_be_grid: bool,
}

impl<'a> Reader<'a> {
    /// Takes a heading between cases, or a header between the count and the tiles.
    fn skip_title(&mut self, line: Line<'a>) -> Result<bool, ReadError> {
        let header =
            if self.tiles.is_empty() { Header::of(line, &line.words().collect::<Vec<_>>())? } else { None };
        self.header = header.or(self.header);
        Ok(header.is_some() || line.is_case_heading())
    }

    #[inline]
    fn read(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        if let Some(tile) = packed_digits(line.text()) {
            self.could_be_grid = false;
            self.tiles.push(tile);
            return Ok(());
        }
        self.words.clear();
        self.words.extend(line.words());
        if let Some(header) = self.header.filter(|header| header.columns == self.words.len()) {
            self.words = header.edges(&self.words, None).into();
        }
        let is_packed = self.words.iter().all(|word| packed_digits(word).is_some());
        self.could_be_grid &= is_packed && self.words.len().is_multiple_of(4);
        if is_packed && (self.words.len() != 4 || self.is_alone) {
            self.tiles.extend(self.words.iter().filter_map(|word| packed_digits(word)));
        } else if self.words.len() == 4 || (self.words.len().is_multiple_of(4) && !self.is_mostly_packed()) {
            let color = |word| line.source().number(word, "a color", Color::MAX_NAME).map(Color::plain);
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
                true => "expected four digits; a spreadsheet drops leading zeros unless the column is text",
                false => TILE_FORMS,
            };
            return source.error(word, format!("{} is not a tile", quoted(word)), remedy);
        }
        let cause = format!("this line has {}, and a tile has 4", plural(words.len(), "number"));
        match words.iter().find_map(|word| source.number(word, "a color", Color::MAX_NAME).err()) {
            Some(error) => error,
            None if words.len() % 4 == 1 => source.error(words[words.len() - 1], cause, TILE_FORMS),
            None => line.error_at_end(cause, TILE_FORMS),
        }
    }
}

/// The board of each case, which the tiles must fill exactly.
fn board_size(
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
                "add what is missing, or correct --size",
            ),
            None => source.error_at_end(
                format!("the file has {found}, which make no square board"),
                "add what is missing, or give --size WxH",
            ),
        })?;
        if given.is_none() && size.cells() < tiles {
            notes.push(format!(
                "the {found} were read as {} cases of {size}; for one board, give --size WxH",
                tiles / size.cells()
            ));
        }
        return Ok(size);
    };
    let cases = parse_number(word).filter(|&cases| cases > 0).ok_or_else(|| {
        source.error(
            word,
            format!("{} is neither a count of cases nor a tile", quoted(word)),
            format!("expected a count from 1 to {}; or {TILE_FORMS}", u32::MAX),
        )
    })? as usize;
    // Boards of one tile each are likelier a count of tiles, put where the count of cases goes.
    let size = given.or(square(tiles / cases).filter(|size| size.cells() > 1 || cases == 1));
    if let Some(size) = size.filter(|size| size.cells().checked_mul(cases) == Some(tiles)) {
        return Ok(size);
    }
    let size = size.filter(|size| given.is_some() || size.width >= CONTEST.width).unwrap_or(CONTEST);
    let needed = size.cells().saturating_mul(cases);
    let cause = format!("the file has {found}, but {} of {size} would need {needed}", plural(cases, "case"));
    let remedy = "correct the count of cases or the tiles; for another board, give --size WxH";
    Err(match tiles < needed {
        true => source.error_at_end(cause, remedy),
        false => line_of_tile(source, needed)
            .map_or_else(|| source.error(word, &cause, remedy), |line| line.error(&cause, remedy)),
    })
}

/// The line of a tile, in a file of a count and then a tile a line.
fn line_of_tile(source: Source<'_>, tile: usize) -> Option<Line<'_>> {
    source.data_lines().filter(|&line| !line.is_case_heading()).nth(tile + 1)
}
