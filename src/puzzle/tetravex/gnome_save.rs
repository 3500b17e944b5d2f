//! Reads the game that GNOME Tetravex keeps in its settings, from a key file or as `dconf` and `gsettings` print it.
//!
//! The value is `(size, colors, seconds, [tiles], moves made, [moves])`. A tile is its column and row, its colors
//! clockwise from the top, and its place in the solution, which is not used. The tray's columns follow the board's.

use super::table::Table;
use super::{Options, Puzzle};
use crate::grid::Size;
use crate::puzzle::Cases;
use crate::text::{ReadError, Source, Syntax, plural, quoted};

const SECTION: &str = "[org/gnome/Tetravex]";
const KEY: &str = "saved-game";
const TYPE: &str = "@m(yyda(yyyyyyyy)ua(yyyyu))";
const WHOLE: &str = "give the whole file, as the game wrote it";

/// The text from the saved game on, which is empty if the settings have none; or nothing if these are no settings.
fn saved_game(text: &str) -> Option<&str> {
    // A contest's file must not wait for a search.
    if text.trim_start().starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let section = text.split_once(SECTION).map(|(_, rest)| &rest[..rest.find("\n[").unwrap_or(rest.len())]);
    let lines = section.unwrap_or(text);
    let keyed = lines.match_indices(KEY).find_map(|(at, _)| {
        let lead = lines[..at].rsplit(['\n', '\r']).next()?.trim_matches([' ', '\t', '\u{feff}']);
        let rest = lines[at + KEY.len()..].trim_start_matches([' ', '\t']);
        if lead == "org.gnome.Tetravex" {
            Some(rest)
        } else {
            rest.strip_prefix('=').filter(|_| lead.is_empty())
        }
    });
    let bare = || Some(text.trim_start()).filter(|value| value.starts_with(TYPE));
    keyed.or_else(bare).or(section.map(|section| &section[..0]))
}

pub(crate) fn is_gnome_save(text: &str) -> bool {
    saved_game(text).is_some()
}

/// Nothing if the text is not the game's settings.
pub(super) fn read(text: &str, options: &Options) -> Option<Result<Cases<Puzzle>, ReadError>> {
    let mut value = Value { source: Source::new(text, Syntax::NUMBERS), rest: saved_game(text)? };
    Some(value.table().and_then(|table| table.cases("the saved game", options)))
}

/// What is left to read, in GVariant's text form.
struct Value<'a> {
    source: Source<'a>,
    rest: &'a str,
}

impl<'a> Value<'a> {
    fn takes(&mut self, mark: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).inspect(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: &str) -> Result<(), ReadError> {
        if self.takes(mark) {
            return Ok(());
        }
        Err(self.source.error(&self.rest[..0], format!("the saved game should have `{mark}` here"), WHOLE))
    }

    fn word(&mut self) -> &'a str {
        self.takes("byte");
        self.rest = self.rest.trim_start();
        let is_inside = |next: char| next.is_alphanumeric() || matches!(next, '.' | '-' | '+');
        let word;
        (word, self.rest) =
            self.rest.split_at(self.rest.find(|next| !is_inside(next)).unwrap_or(self.rest.len()));
        word
    }

    /// A number that is followed by `end`. `what` is such as "a row".
    fn byte(&mut self, what: &str, range: std::ops::Range<u8>, end: &str) -> Result<u8, ReadError> {
        let word = self.word();
        let number = word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u8::from_str_radix(hex, 16));
        let Some(number) = number.ok().filter(|number| range.contains(number)) else {
            let found = if word.is_empty() { "this".into() } else { quoted(word) };
            let cause = format!("{found} is not {what}, which is from {} to {}", range.start, range.end - 1);
            return Err(self.source.error(word, cause, WHOLE));
        };
        self.expect(end).map(|()| number)
    }

    fn table(&mut self) -> Result<Table, ReadError> {
        self.takes(TYPE);
        self.takes("just");
        if self.takes("nothing") || self.rest.is_empty() {
            let remedy = "close GNOME Tetravex in the middle of a game, which saves it, or give a screenshot";
            return Err(self.source.error(&self.rest[..0], "these settings hold no saved game", remedy));
        }
        self.expect("(")?;
        let side = self.byte("a size", 1..128, ",")?;
        self.byte("a number of colors", 1..11, ",")?;
        self.word();
        self.expect(",")?;
        self.expect("[")?;

        let size = Size::new(side.into(), side.into());
        let mut places = vec![None; 2 * size.cells()];
        loop {
            self.expect("(")?;
            let start = &self.rest[..0];
            let (column, row) = (self.byte("a column", 0..2 * side, ",")?, self.byte("a row", 0..side, ",")?);
            let mut tile = [0; 4];
            for color in &mut tile {
                *color = self.byte("a color", 0..10, ",")?;
            }
            self.byte("a column", 0..side, ",")?;
            self.byte("a row", 0..side, ")")?;
            let [half, column, row] = [column / side, column % side, row].map(usize::from);
            let place = half * size.cells() + row * size.width + column;
            if places[place].replace(tile).is_some() {
                return Err(self.source.error(
                    start,
                    format!("a second tile is at {}", Table::place(size, place)),
                    WHOLE,
                ));
            }
            if !self.takes(",") {
                break;
            }
        }
        let (end, count) = (&self.rest[..0], places.iter().flatten().count());
        self.expect("]")?;
        if count != size.cells() {
            let cause = format!(
                "the saved game has {}, and a {size} board has {} cells",
                plural(count, "tile"),
                size.cells()
            );
            return Err(self.source.error(end, cause, WHOLE));
        }
        Ok(Table { size, places })
    }
}
