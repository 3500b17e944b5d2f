//! Reads a file of dials: TOML, or else [button lines](super::buttons).

use super::document::{Document, Entry, Value, in_order, integer};
use super::draft::{ANY, Draft, EQUAL, MAX_DIALS, MAX_POSITIONS, Place};
use super::read_turns::DialNames;
use super::repair::repaired;
use super::{Puzzle, Target, buttons};
use crate::engine::dials::Tariff;
use crate::puzzle::Cases;
use crate::text::{Content, ReadError, list, parse_number, plural, quoted, tidied};

const KEYS: [&str; 5] = ["dials", "positions", "start", "goal", "moves"];
/// Keys that may also name a move, since no move has such a value as theirs.
const RULES: [&str; 2] = ["backward", "uses"];
/// A parsed file takes many times the room of its text.
const MAX_MIB: usize = 8;

pub(super) fn cases(text: &str) -> Result<Cases<Puzzle>, ReadError> {
    if text.len() > MAX_MIB << 20 {
        return Err(ReadError::new(
            format!("the file is over the limit of {MAX_MIB} MiB"),
            "use a smaller puzzle",
        ));
    }
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    if let Ok(document) = Document::parse(text) {
        return document.cases();
    }
    let text = tidied(text, Content::Words)?;
    buttons::read(&text).unwrap_or_else(|| Document::parse(&repaired(&text, &KEYS))?.cases())
}

/// One value for each entry of a list, or the same for all `count` dials.
fn each<T: Clone>(
    value: &Value,
    count: usize,
    read: impl Fn(&Value) -> Result<T, ReadError>,
) -> Result<Vec<T>, ReadError> {
    match value.get_ref().as_array() {
        Some(list) => list.iter().map(read).collect(),
        None => Ok(vec![read(value)?; count]),
    }
}

fn is_word(value: &Value, word: &str) -> bool {
    value.get_ref().as_str().is_some_and(|own| own.eq_ignore_ascii_case(word))
}

impl Document<'_> {
    /// TOML puts every line below `[moves]` in that table, where `goal = [1, 2]` would pass for a move.
    fn is_misplaced(&self, (name, value): &Entry) -> bool {
        let is_move = value.get_ref().is_array() || value.get_ref().is_table();
        (KEYS.contains(name.get_ref()) && !self.root.contains_key(*name.get_ref()))
            || (RULES.contains(name.get_ref()) && !is_move)
    }

    fn cases(&self) -> Result<Cases<Puzzle>, ReadError> {
        let is_key = |key| KEYS.contains(key) || RULES.contains(key);
        if let Some((key, _)) = in_order(&self.root).iter().find(|(key, _)| !is_key(key.get_ref())) {
            let remedy = "expected `dials`, `positions`, `start`, `goal`, `backward` or `uses`, or a move below `[moves]`";
            return Err(self.error(
                key.span(),
                format!("{} is not a key of a puzzle", quoted(key.get_ref())),
                remedy,
            ));
        }
        let positions = self.required("positions", "a line such as `positions = 4`")?;
        let start = self.required("start", "a line such as `start = [1, 0, 3]`")?;
        let moves = self.required("moves", "a `[moves]` table with lines such as `a = [1, 2]`")?;
        let moves = moves.get_ref().as_table().map(in_order).ok_or_else(|| {
            self.unexpected(
                moves,
                "a table of moves",
                "write `[moves]`, and below it lines such as `a = [1, 2]`",
            )
        })?;

        if let Some((name, _)) = moves.iter().find(|entry| self.is_misplaced(entry)) {
            return Err(self.misplaced(name.span()));
        }

        let dial_names = self.root.get("dials").map(|names| self.names(names)).transpose()?;
        let position_names = self.position_names(positions)?;
        let lists = [Some(start), position_names.is_none().then_some(positions), self.root.get("goal")];
        let listed = lists.into_iter().flatten().find_map(|value| Some(value.get_ref().as_array()?.len()));
        let stated = dial_names.as_ref().map(Vec::len).or(listed);
        let count = stated
            .or_else(|| self.highest_dial(&moves).filter(|&dial| dial <= MAX_DIALS))
            .ok_or_else(|| {
                let remedy =
                    format!("name them in a `dials` list, or give `start` as a list of up to {MAX_DIALS}");
                self.error(start.span(), "nothing says how many dials there are", remedy)
            })?;
        let (names, dials) =
            (position_names.as_deref(), DialNames::new(dial_names.as_deref().unwrap_or_default(), count));
        let read_move = |(name, turns): &Entry| Ok((name.get_ref().to_string(), self.turns(turns, &dials)?));
        let draft = Draft {
            positions: match names {
                Some(names) => vec![names.len() as u32; count],
                None => each(positions, count, |value| self.number(value))?,
            },
            start: each(start, count, |value| self.position(value, names))?,
            target: self.target(count, names)?,
            moves: moves.iter().map(read_move).collect::<Result<_, ReadError>>()?,
            tariff: self.tariff()?,
            dial_names,
            position_names,
        };
        let puzzle = draft.into_puzzle().map_err(|fault| {
            let span = match fault.place {
                Place::Move(index) => moves[index].0.span(),
                Place::Value(key, entry) => {
                    let value = self.root.get(key).unwrap_or(start);
                    entry.and_then(|entry| value.get_ref().as_array()?.get(entry)).unwrap_or(value).span()
                }
            };
            self.error(span, fault.cause, fault.remedy)
        })?;
        let note =
            || format!("the puzzle is read as {}, since the moves name none higher", plural(count, "dial"));
        Ok(Cases { notes: Vec::from_iter(stated.is_none().then(note)), ..Cases::new(vec![puzzle]) })
    }

    /// The names, if `positions` is a list that starts with one.
    fn position_names(&self, positions: &Value) -> Result<Option<Vec<String>>, ReadError> {
        let first = positions.get_ref().as_array().and_then(|list| list.first());
        first.filter(|first| first.get_ref().is_str()).map(|_| self.names(positions)).transpose()
    }

    fn number(&self, value: &Value) -> Result<u32, ReadError> {
        integer(value).and_then(|number| u32::try_from(number).ok()).ok_or_else(|| {
            let remedy = match value.get_ref().as_str() {
                Some(ANY) => format!("only `goal` may have \"{ANY}\""),
                Some(word) if parse_number(word).is_none() => {
                    "expected a number; to use names, list them, as in `positions = [\"up\", \"down\"]`"
                        .into()
                }
                _ => format!("expected a whole number from 0 to {MAX_POSITIONS}, the limit"),
            };
            self.unexpected(value, "a number that a dial can have", &remedy)
        })
    }

    /// A name, or a number from 0. Where names are numbers themselves, a number is a name.
    fn position(&self, value: &Value, names: Option<&[String]>) -> Result<u32, ReadError> {
        let Some(names) = names else { return self.number(value) };
        let word = value.get_ref().as_str().unwrap_or(&self.text[value.span()]);
        match names.iter().position(|name| name == word) {
            Some(position) => Ok(position as u32),
            None if integer(value).is_some() && names.iter().all(|name| parse_number(name).is_none()) => {
                self.number(value)
            }
            None => {
                let remedy =
                    format!("expected one of the {}", list("name", names.iter().map(|name| quoted(name)), 8));
                Err(self.unexpected(value, "a position", &remedy))
            }
        }
    }

    fn target(&self, count: usize, names: Option<&[String]>) -> Result<Target, ReadError> {
        let wanted = |value: &Value| (!is_word(value, ANY)).then(|| self.position(value, names)).transpose();
        match self.root.get("goal") {
            None => Ok(Target::Positions(vec![0; count])),
            Some(goal) if is_word(goal, EQUAL) => Ok(Target::Equal),
            Some(goal) if goal.get_ref().is_str() && wanted(goal).is_err() => {
                let remedy =
                    format!("expected a position, a list of positions and \"{ANY}\", or \"{EQUAL}\"");
                Err(self.unexpected(goal, "a goal", &remedy))
            }
            Some(goal) => each(goal, count, wanted).map(Target::of),
        }
    }

    fn tariff(&self) -> Result<Tariff, ReadError> {
        let switch = |value: &Value| {
            let remedy = "write `backward = true` to let moves be undone";
            value.get_ref().as_bool().ok_or_else(|| self.unexpected(value, "true or false", remedy))
        };
        let limit = |value: &Value| {
            let most = integer(value).and_then(|most| u32::try_from(most).ok()).filter(|&most| most > 0);
            most.ok_or_else(|| self.unexpected(value, "a limit on uses", "expected a whole number from 1"))
        };
        Ok(Tariff {
            backward: self.root.get("backward").map_or(Ok(false), switch)?,
            most: self.root.get("uses").map(limit).transpose()?,
        })
    }
}
