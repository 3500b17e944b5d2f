//! Reads a game ID of Simon Tatham's Flip: `WxH:matrix,grid`, both in hex with the high bit first.

use super::{Options, Puzzle, Wiring};
use crate::engine::dials::{Move, System};
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::text::{Line, Lines, ReadError, Source, Syntax, plural, quoted};

const MAX_CELLS: usize = 4096;
const FORM: &str = "a game ID is WxH:matrix,grid; copy it from Game > Specific in Flip";

/// In `5x5c#1234`, the form of a random seed, the `#` is no comment.
const SYNTAX: &Syntax =
    &Syntax::WORDS.with_comments(|rest| !rest[1..].starts_with(|next: char| next.is_ascii_digit()));

/// The line of a game ID, and those below it, if the text is meant as one.
fn opening_id(text: &str) -> Option<(Line<'_>, Lines<'_>)> {
    let source = Source::new(text.contains('x').then_some(text)?, SYNTAX);
    let mut lines = source.lines_from(|line| split_size(line).is_some() || !line.is_title());
    Some((lines.next().filter(|&line| split_size(line).is_some())?, lines))
}

pub(crate) fn is_game_id(text: &str) -> bool {
    opening_id(text).is_some()
}

/// Nothing if the text is not meant as a game ID.
pub(super) fn read(text: &str, options: &Options) -> Option<Result<Cases<Puzzle>, ReadError>> {
    let (line, mut lines) = opening_id(text)?;
    let (size, rest) = split_size(line)?;
    Some(match lines.next() {
        Some(extra) => Err(extra.error(
            "this is left over after the game ID",
            "give one game ID, on one line: join it if it was wrapped",
        )),
        None => puzzle(line, size, rest, options).map(|puzzle| Cases::new(vec![puzzle])),
    })
}

/// The size, and the rest from its `:` or `#` on. Flip may put a letter after the size.
fn split_size(line: Line<'_>) -> Option<(Size, &str)> {
    let (size, rest) = line.text().split_at(line.text().find([':', '#'])?);
    let is_id = size.contains('x') && rest[1..].starts_with(|next: char| next.is_ascii_alphanumeric());
    Some((size.trim_end_matches(['c', 'r']).parse().ok().filter(|_| is_id)?, rest))
}

fn puzzle(line: Line, size: Size, rest: &str, options: &Options) -> Result<Puzzle, ReadError> {
    let (source, cells) = (line.source(), size.cells());
    let Some(rest) = rest.strip_prefix(':') else {
        return Err(line.error("this is a random seed of Flip, not a game ID", FORM));
    };
    if *options != (Options { goal: options.goal, size: options.size.and(Some(size)), ..Options::default() })
    {
        let remedy = "leave out ‹states›, ‹pattern›, ‹wrap› and ‹size›";
        return Err(line.error("a game ID sets its own rules, and the options differ from them", remedy));
    }
    if cells > MAX_CELLS {
        return Err(line.error(
            format!("a game ID of {size} is over the limit of {MAX_CELLS} cells"),
            "use a smaller board",
        ));
    }
    let mut words = line.part(rest).words();
    let mut next_bits = |name: &str, count: usize| match words.next() {
        Some(word) => bits(source, word, name, count),
        None => Err(line.error_at_end(format!("the game ID ends before its {name}"), FORM)),
    };
    let (matrix, lit) = (next_bits("matrix", cells * cells)?, next_bits("grid", cells)?);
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
    Ok(Puzzle { size, cells: lit, states: 2, goal: options.goal, wiring: Wiring::Listed(system) })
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
