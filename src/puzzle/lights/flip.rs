//! Reads a game ID of Simon Tatham's Flip, alone or in a link: `WxH:matrix,grid`, in hex with the high bit first.

use std::borrow::Cow;

use super::outline::Outline;
use super::setup::Setup;
use super::{Options, Puzzle, Reach};
use crate::engine::dials::{Move, System};
use crate::grid::Size;
use crate::text::{Line, Lines, ReadError, Source, Syntax, plural, quoted};

const MAX_CELLS: usize = 4096;
const FORM: &str = "a game ID is WxH:matrix,grid; copy it from Game > Specific in Flip";
const FOR_SEED: &str = "only Flip can make a board of it: enter it there under Game > Random Seed, and copy the \
                        game ID from Game > Specific; on the web page, take the link “by game ID”";

/// In a link, and in `5x5c#1234`, the form of a random seed, the `#` is no comment.
const SYNTAX: &Syntax =
    &Syntax::WORDS.with_comments(|rest| !rest[1..].starts_with(|next: char| next.is_ascii_digit()));

/// A game ID or a seed, and the address before it if it is in a link.
struct Mention<'a> {
    address: Option<&'a str>,
    size: Size,
    id: Line<'a>,
    /// From the `:` or `#` on.
    rest: &'a str,
}

impl<'a> Mention<'a> {
    fn of(line: Line<'a>) -> Option<Self> {
        let link = line.text().split_once('#').filter(|(address, _)| address.contains(['/', '.']));
        let id = link.map_or(line, |(_, id)| line.part(id.trim_end().trim_end_matches(['>', ')'])));
        let (parameters, rest) = id.text().split_at(id.text().find([':', '#'])?);
        let is_id =
            parameters.contains('x') && rest[1..].starts_with(|next: char| next.is_ascii_alphanumeric());
        Some(Self { address: link.map(|link| link.0), size: size(parameters).filter(|_| is_id)?, id, rest })
    }
}

/// Flip may put a letter after the size.
pub(super) fn size(parameters: &str) -> Option<Size> {
    parameters.trim_end_matches(['c', 'r']).parse().ok()
}

/// A link may have escapes for the marks of an ID.
fn unescaped(text: &str) -> Cow<'_, str> {
    let escapes = [("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ","), ("%23", "#")];
    escapes
        .iter()
        .filter(|_| text.contains('%'))
        .fold(text.into(), |text, (escape, mark)| text.replace(escape, mark).into())
}

/// The mention, and the lines below it, if the text is meant as one.
fn opening_id(text: &str) -> Option<(Mention<'_>, Lines<'_>)> {
    let source = Source::new(text.contains('x').then_some(text)?, SYNTAX);
    let mut lines = source.lines_from(|line| Mention::of(line).is_some() || !line.is_title());
    Some((Mention::of(lines.next()?)?, lines))
}

pub(crate) fn is_game_id(text: &str) -> bool {
    opening_id(&unescaped(text)).is_some() || super::flip_save::is_save_file(text)
}

/// Nothing if the text is not meant as a game ID.
pub(super) fn read(text: &str, setup: &Setup) -> Option<Result<Puzzle, ReadError>> {
    let text = unescaped(text);
    let (Mention { address, size, id, rest }, mut lines) = opening_id(&text)?;
    Some(
        match (
            address.filter(|address| !address.to_lowercase().contains("flip")),
            rest.strip_prefix(':'),
            lines.next(),
        ) {
            (Some(address), ..) => Err(id.source().error(address, "this is not a link to Flip", FORM)),
            (_, None, _) => Err(id.error("this is a random seed of Flip, not a game ID", FOR_SEED)),
            (_, _, Some(extra)) => Err(extra.error(
                "this is left over after the game ID",
                "give one game ID, on one line: join it if it was wrapped",
            )),
            (_, Some(description), None) => puzzle(id.part(description), size, setup),
        },
    )
}

/// `line` is `matrix,grid`.
pub(super) fn puzzle(line: Line, size: Size, setup: &Setup) -> Result<Puzzle, ReadError> {
    let (source, cells) = (line.source(), size.cells());
    let Options { states, pattern, ref stencil, wrap, size: given, .. } = *setup.options;
    if (states, pattern, stencil, wrap) != (2, Default::default(), &None, false)
        || given.is_some_and(|given| given != size)
    {
        let remedy = "leave out ‹states›, ‹pattern›, ‹wrap› and ‹size›";
        return Err(line.error("a game of Flip sets its own rules, and the options differ from them", remedy));
    }
    if cells > MAX_CELLS {
        return Err(line.error(
            format!("a game ID of {size} is over the limit of {MAX_CELLS} cells"),
            "use a smaller board",
        ));
    }
    let mut words = line.words();
    let mut next_bits = |name: &str, count: usize| match words.next() {
        Some(word) => bits(source, word, name, count),
        None => Err(line.error_at_end(format!("the game ID ends before its {name}"), FORM)),
    };
    let (matrix, dark) = (next_bits("matrix", cells * cells)?, next_bits("grid", cells)?);
    if let Some(extra) = words.next() {
        return Err(source.error(extra, format!("{} is left over after the grid", quoted(extra)), FORM));
    }
    let press = |row: &[u8]| Move {
        turns: (0..).zip(row).filter(|&(_, &bit)| bit == 1).map(|(cell, _)| (cell, 1)).collect(),
        order: 2,
    };
    let system = System {
        positions: vec![2; cells],
        moves: matrix.chunks(cells).map(press).collect(),
        width: Some(size.width),
    };
    let mut puzzle = setup.puzzle(Outline::rectangle(size), dark)?;
    puzzle.game.reach = Reach::Flip(system);
    Ok(puzzle)
}

fn bits(source: Source, hex: &str, name: &str, count: usize) -> Result<Vec<u8>, ReadError> {
    if let Some(wrong) = hex.matches(|character: char| !character.is_ascii_hexdigit()).next() {
        return Err(source.error(wrong, format!("{} is not a hex digit", quoted(wrong)), FORM));
    }
    let digits = count.div_ceil(4);
    if hex.len() != digits {
        let cause =
            format!("the {name} has {}, and this size needs {digits}", plural(hex.len(), "hex digit"));
        return Err(source.error(&hex[hex.len().min(digits)..], cause, FORM));
    }
    let nibbles = hex.chars().filter_map(|digit| digit.to_digit(16));
    let mut bits: Vec<_> =
        nibbles.flat_map(|nibble| [3, 2, 1, 0].map(|bit| (nibble >> bit & 1) as u8)).collect();
    if bits.split_off(count).contains(&1) {
        return Err(source.error(&hex[digits - 1..], format!("the {name} has a bit set past its end"), FORM));
    }
    Ok(bits)
}
