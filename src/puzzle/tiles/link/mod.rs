//! Links to the Eternity II viewer, in which people share boards.
//!
//! `board_edges` has four letters a cell, clockwise from the top, with `a` for color 0. `board_pieces`, if it is
//! there, has each cell's tile number in three digits.

mod alphabet;
mod board;

pub(crate) use alphabet::Alphabet;

use super::refuse_too_many_tiles;
use crate::engine::tiles::Color;
use crate::grid::Size;
use crate::text::{ReadError, Source, Syntax, parse_number, plural, quoted};

const MARK: &str = "board_edges=";
const LETTERS: &str = "abcdefghijklmnopqrstuvw";
/// What those stand for in a link with `motifs_order=jblackwood`.
const BLACKWOOD: &str = "abglqejotchmrfkpudinsvw";
const COPY_AGAIN: &str = "copy the whole link again, on one line";

pub(crate) struct Link<'a> {
    source: Source<'a>,
    /// Where errors about the whole board point.
    edges: &'a str,
    pub(crate) size: Size,
    cells: Vec<Option<Cell>>,
    /// An order of the viewer's motifs that only renames the colors, but in an unknown way.
    unknown_order: Option<&'a str>,
}

#[derive(Clone, Copy)]
struct Cell {
    colors: [u8; 4],
    number: Option<u32>,
}

pub(crate) fn has_link(text: &str) -> bool {
    text.contains(MARK)
}

/// An error in a text that wasn't read as links, with a word on that if it has one.
pub(crate) fn mention_link(text: &str, error: ReadError) -> ReadError {
    let remedy = format!("{}; or, to have the link read, keep it alone and on one line", error.remedy());
    if has_link(text) { error.with_remedy(remedy) } else { error }
}

/// The value of `key=`, up to the first character that no value has.
fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let value = &line[line.find(key)? + key.len()..];
    value.split(|character: char| !character.is_ascii_alphanumeric() && character != '_').next()
}

impl<'a> Link<'a> {
    /// The links of a text that holds nothing else but comments and headings. Beside tiles, a link is a title.
    pub(crate) fn read_all(text: &'a str) -> Result<Option<Vec<Self>>, ReadError> {
        if !has_link(text) {
            return Ok(None);
        }
        let source = Source::new(text, Syntax::LITERAL);
        let lines = source.lines().map(|line| line.text()).filter(|line| !line.starts_with(['#', '`']));
        let (links, others): (Vec<_>, Vec<_>) = lines.partition(|line| has_link(line));
        // That is how Windows saves a link.
        let is_shortcut = others.iter().any(|line| line.starts_with("[InternetShortcut]"));
        if links.is_empty() || !(is_shortcut || others.iter().all(|line| line.trim_end().ends_with(':'))) {
            return Ok(None);
        }
        links.into_iter().map(|line| Self::read(source, line)).collect::<Result<_, _>>().map(Some)
    }

    /// As [`Self::read_all`], for the answers to so many cases.
    pub(crate) fn read_each(text: &'a str, cases: usize) -> Result<Option<Vec<Self>>, ReadError> {
        match Self::read_all(text)? {
            Some(links) if links.len() != cases => {
                let cause = format!(
                    "the file has {}, and the puzzle {}",
                    plural(links.len(), "link"),
                    plural(cases, "case")
                );
                Err(links[cases.min(links.len() - 1)].error(cause, "give one link for each case"))
            }
            links => Ok(links),
        }
    }

    fn read(source: Source<'a>, line: &'a str) -> Result<Self, ReadError> {
        let edges = field(line, MARK).expect("the line has the mark");
        let side = |key| match field(line, key) {
            None => Ok((edges.len() / 4).isqrt()),
            Some(word) => match parse_number(word) {
                Some(side @ 1..) => Ok(side as usize),
                _ => {
                    Err(source.error(word, format!("{} is not a side of a board", quoted(word)), COPY_AGAIN))
                }
            },
        };
        let size = Size::new(side("board_w=")?.max(1), side("board_h=")?.max(1));
        refuse_too_many_tiles(size).map_err(|error| source.error(edges, error.cause(), error.remedy()))?;
        let checked = |value: &'a str, each: usize, is_valid: fn(char) -> bool, noun: &str| {
            if let Some(at) = value.find(|character| !is_valid(character)) {
                let wrong = &value[at..=at];
                return Err(source.error(
                    wrong,
                    format!("{} is not a {noun} that this link can have", quoted(wrong)),
                    COPY_AGAIN,
                ));
            }
            let cause = format!(
                "this has {}, and a {size} board takes {}",
                plural(value.len(), noun),
                each * size.cells()
            );
            let is_whole = value.len() == each * size.cells();
            is_whole.then_some(value).ok_or_else(|| source.error(&value[value.len()..], cause, COPY_AGAIN))
        };
        checked(edges, 4, |letter| LETTERS.contains(letter), "letter")?;
        let pieces = field(line, "board_pieces=").filter(|digits| !digits.is_empty());
        let pieces =
            pieces.map(|digits| checked(digits, 3, |digit| digit.is_ascii_digit(), "digit")).transpose()?;
        let order = field(line, "motifs_order=");
        let letters = if order == Some("jblackwood") { BLACKWOOD } else { LETTERS }.as_bytes();
        let cell = |(cell, word): (usize, &[u8])| {
            let colors = std::array::from_fn(|side| letters[usize::from(word[side] - b'a')] - b'a');
            let number = pieces
                .and_then(|digits| parse_number(&digits[3 * cell..3 * cell + 3]))
                .filter(|&number| number > 0);
            (colors != [0; 4] || number.is_some()).then_some(Cell { colors, number })
        };
        let cells = edges.as_bytes().chunks(4).enumerate().map(cell).collect();
        let unknown_order = order.filter(|order| !["", "jblackwood"].contains(order));
        Ok(Self { source, edges, size, cells, unknown_order })
    }

    pub(crate) fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        self.source.error(self.edges, cause, remedy)
    }

    /// The tiles as they lie: in the order of their numbers, or else of their cells.
    pub(crate) fn tiles(&self) -> Result<Vec<[Color; 4]>, ReadError> {
        let mut cells: Vec<_> = self.cells.iter().flatten().collect();
        if cells.len() < self.cells.len() {
            let cause = format!(
                "this board has only {} of its {} tiles, so it is no puzzle",
                cells.len(),
                self.cells.len()
            );
            return Err(self.error(
                cause,
                "give the puzzle's own file, and this board to ‹from› or as the answer to check",
            ));
        }
        cells.sort_by_cached_key(|cell| cell.number);
        Ok(cells.iter().map(|cell| cell.colors.map(|color| Color::plain(color.into()))).collect())
    }
}
