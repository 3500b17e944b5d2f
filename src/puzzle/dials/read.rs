//! Reads the TOML of a puzzle, and keeps the place of every value for the errors.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::draft::{Draft, MAX_POSITIONS, Place};
use super::repair::repaired;
use super::{Puzzle, Target};
use crate::text::{Content, ReadError, parse_number, quoted, tidied};

const KEYS: [&str; 5] = ["dials", "positions", "start", "goal", "moves"];
/// Parsed TOML takes many times the room of its text.
const MAX_MIB: usize = 8;

type Value<'a> = Spanned<DeValue<'a>>;

struct Document<'a> {
    text: &'a str,
    root: DeTable<'a>,
}

/// The dials as moves name them.
struct DialNames<'a> {
    by_name: FxHashMap<&'a str, usize>,
    count: usize,
}

pub(super) fn puzzle(text: &str) -> Result<Puzzle, ReadError> {
    if text.len() > MAX_MIB << 20 {
        return Err(ReadError::new(
            format!("the file is over the limit of {MAX_MIB} MiB"),
            "use a smaller puzzle",
        ));
    }
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    match Document::parse(text) {
        Ok(document) => document.puzzle(),
        Err(_) => Document::parse(&repaired(&tidied(text, Content::Words)?, &KEYS))?.puzzle(),
    }
}

/// The entries of a table in the order of the file.
fn in_order<'t, 'a>(table: &'t DeTable<'a>) -> Vec<(Spanned<&'t str>, &'t Value<'a>)> {
    let mut entries: Vec<_> =
        table.iter().map(|(key, value)| (Spanned::new(key.span(), &**key.get_ref()), value)).collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

impl<'a> Document<'a> {
    fn parse(text: &'a str) -> Result<Self, ReadError> {
        let root = DeTable::parse(text).map_err(|error| {
            let span = error.span().filter(|span| text.get(span.clone()).is_some()).unwrap_or(0..0);
            let cause = format!("this is not valid TOML: {}", error.message().trim_end().replace('\n', ", "));
            ReadError::at(
                text,
                span,
                cause,
                "write lines such as `start = [1, 0]` and `a = [\"left\"]`, each key once",
            )
        })?;
        Ok(Self { text, root: root.into_inner() })
    }

    fn error(&self, span: Range<usize>, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        ReadError::at(self.text, span, cause, remedy)
    }

    fn unexpected(&self, value: &Value, what: &str, remedy: &str) -> ReadError {
        self.error(value.span(), format!("{} is not {what}", quoted(&self.text[value.span()])), remedy)
    }

    /// TOML puts every line below `[moves]` in that table, where `goal = [1, 2]` would pass for a move.
    fn is_misplaced(&self, move_name: &str) -> bool {
        KEYS.contains(&move_name) && !self.root.contains_key(move_name)
    }

    fn misplaced(&self, key: Range<usize>) -> ReadError {
        self.error(
            key.clone(),
            format!("{} is among the moves", quoted(&self.text[key])),
            "put it above `[moves]`",
        )
    }

    fn required(&self, key: &str, example: &str) -> Result<&Value<'a>, ReadError> {
        let end = self.text.trim_end().len();
        let misplaced = || self.root.get("moves")?.get_ref().as_table()?.get_key_value(key);
        self.root.get(key).ok_or_else(|| match misplaced() {
            Some((name, _)) => self.misplaced(name.span()),
            None => self.error(end..end, format!("the puzzle has no `{key}`"), format!("add {example}")),
        })
    }

    fn puzzle(&self) -> Result<Puzzle, ReadError> {
        if let Some((key, _)) = in_order(&self.root).iter().find(|(key, _)| !KEYS.contains(key.get_ref())) {
            let remedy = "expected `dials`, `positions`, `start` or `goal`, or a move below `[moves]`";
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

        let dial_names = self.root.get("dials").map(|names| self.names(names)).transpose()?;
        let length = |value: &Value| value.get_ref().as_array().map(|list| list.len());
        let count =
            (dial_names.as_ref().map(Vec::len).or(length(start)).or(length(positions))).ok_or_else(|| {
                self.unexpected(start, "a list", "give a number for each dial, as in `[1, 0, 3]`")
            })?;
        let dials =
            DialNames { by_name: dial_names.iter().flatten().map(String::as_str).zip(0..).collect(), count };
        let read_move = |(name, turns): &(Spanned<&str>, &Value)| {
            Ok((name.get_ref().to_string(), self.turns(name, turns, &dials)?))
        };
        let draft = Draft {
            positions: self.numbers(positions, count)?,
            start: self.numbers(start, count)?,
            target: self.target(count)?,
            moves: moves.iter().map(read_move).collect::<Result<_, ReadError>>()?,
            dial_names,
        };
        draft.into_puzzle().map_err(|fault| {
            let span = match fault.place {
                Place::Move(index) => moves[index].0.span(),
                Place::Value(key, entry) => {
                    let value = self.root.get(key).unwrap_or(start);
                    entry.and_then(|entry| value.get_ref().as_array()?.get(entry)).unwrap_or(value).span()
                }
            };
            self.error(span, fault.cause, fault.remedy)
        })
    }

    fn names(&self, list: &Value) -> Result<Vec<String>, ReadError> {
        let remedy = "write names in quotes, each once, as in `[\"left\", \"right\"]`";
        let entries =
            list.get_ref().as_array().ok_or_else(|| self.unexpected(list, "a list of names", remedy))?;
        let mut seen = FxHashSet::default();
        let name = |entry: &'_ Value| {
            let name =
                entry.get_ref().as_str().map(String::from).or_else(|| Some(integer(entry)?.to_string()));
            match name.filter(|name| !name.is_empty() && !name.contains(char::is_control)) {
                Some(name) if seen.insert(name.clone()) => Ok(name),
                Some(_) => Err(self.unexpected(entry, "a new name", remedy)),
                None => Err(self.unexpected(entry, "a name", remedy)),
            }
        };
        entries.iter().map(name).collect()
    }

    /// A list, or one number that stands for all `count` dials.
    fn numbers(&self, value: &Value, count: usize) -> Result<Vec<u32>, ReadError> {
        let number = |value: &Value| {
            let number = integer(value).and_then(|number| u32::try_from(number).ok());
            number.ok_or_else(|| {
                self.unexpected(
                    value,
                    "a number that a dial can have",
                    &format!("expected a whole number from 0 to {MAX_POSITIONS}, the limit"),
                )
            })
        };
        match value.get_ref().as_array() {
            Some(list) => list.iter().map(number).collect(),
            None => Ok(vec![number(value)?; count]),
        }
    }

    fn target(&self, count: usize) -> Result<Target, ReadError> {
        let Some(goal) = self.root.get("goal") else { return Ok(Target::Positions(vec![0; count])) };
        match goal.get_ref().as_str() {
            Some(word) if word.eq_ignore_ascii_case("equal") => Ok(Target::Equal),
            Some(_) => {
                Err(self.unexpected(goal, "a goal", "expected a number, a list of numbers or \"equal\""))
            }
            None => self.numbers(goal, count).map(Target::Positions),
        }
    }

    fn turns(
        &self,
        name: &Spanned<&str>,
        value: &Value,
        dials: &DialNames,
    ) -> Result<Vec<(usize, i64)>, ReadError> {
        let mut seen = FxHashSet::default();
        let mut dial = |word: &str, span: Range<usize>| {
            let by_number =
                || (parse_number(word)? as usize).checked_sub(1).filter(|&dial| dial < dials.count);
            match dials.by_name.get(word).copied().or_else(by_number) {
                Some(dial) if seen.insert(dial) => Ok(dial),
                Some(_) => {
                    let remedy = "name it once; for several steps, write a table such as `{ left = 2 }`";
                    Err(self.error(span, format!("this move names dial {} twice", quoted(word)), remedy))
                }
                None => Err(self.error(span, format!("there is no dial {}", quoted(word)), dials.remedy())),
            }
        };
        match value.get_ref() {
            _ if self.is_misplaced(name.get_ref()) => Err(self.misplaced(name.span())),
            DeValue::Array(list) => {
                let word = |entry: &'_ Value| {
                    entry.get_ref().as_str().unwrap_or(&self.text[entry.span()]).to_owned()
                };
                list.iter().map(|entry| Ok((dial(&word(entry), entry.span())?, 1))).collect()
            }
            DeValue::Table(table) => {
                let steps = |value| {
                    integer(value).ok_or_else(|| {
                        self.unexpected(
                            value,
                            "a number of steps",
                            "expected a whole number, such as 2 or -1",
                        )
                    })
                };
                in_order(table)
                    .into_iter()
                    .map(|(key, value)| Ok((dial(key.get_ref(), key.span())?, steps(value)?)))
                    .collect()
            }
            _ => Err(self.unexpected(
                value,
                "a move",
                "write a list of dials, or a table such as `{ left = 2 }`",
            )),
        }
    }
}

impl DialNames<'_> {
    fn remedy(&self) -> String {
        match self.by_name.is_empty() {
            true => format!("expected a number from 1 to {}; a `dials` list gives them names", self.count),
            false => "expected a name from the `dials` list".into(),
        }
    }
}

fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}
