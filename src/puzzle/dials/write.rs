//! Writes a puzzle as the TOML that the reader takes.
//!
//! The TOML library quotes the keys and strings. The layout is ours, since it is part of what a seed prints.

use std::fmt;

use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use super::draft::{ANY, EQUAL};
use super::{Puzzle, buttons};

fn string(name: &str) -> String {
    TomlStringBuilder::new(name).as_basic().to_toml_value()
}

fn key(name: &str) -> String {
    let key = TomlKeyBuilder::new(name);
    key.as_unquoted().unwrap_or_else(|| key.as_basic()).to_toml_key()
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn one_or_list<T: Copy + PartialEq>(values: &[T], write: impl Fn(T) -> String) -> String {
    match values.iter().all(|&value| value == values[0]) {
        true => write(values[0]),
        false => format!("[{}]", joined(values.iter().copied().map(write))),
    }
}

/// TOML, or the button line that it was read from.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = buttons::line(self) {
            return f.write_str(&line);
        }
        let list = |names: &[String]| format!("[{}]", joined(names.iter().map(|name| string(name))));
        let position = |at: u32| {
            self.position_names().map_or_else(|| at.to_string(), |names| string(&names[at as usize]))
        };
        if let Some(names) = &self.dial_names {
            writeln!(f, "dials = {}", list(names))?;
        }
        let counts = || one_or_list(self.positions(), |count| count.to_string());
        writeln!(f, "positions = {}", self.position_names().map_or_else(counts, list))?;
        writeln!(f, "start = [{}]", joined(self.start.iter().copied().map(position)))?;
        let goal =
            |wanted: Vec<_>| one_or_list(&wanted, |at: Option<u32>| at.map_or_else(|| string(ANY), position));
        writeln!(f, "goal = {}", self.target.wanted().map_or_else(|| string(EQUAL), goal))?;
        if self.tariff.backward {
            writeln!(f, "backward = true")?;
        }
        if let Some(most) = self.tariff.most {
            writeln!(f, "uses = {most}")?;
        }
        f.write_str("\n[moves]")?;
        for (name, turn) in self.move_names.iter().zip(&self.system.moves) {
            let dials = turn.turns.iter().map(|&(dial, steps)| (self.dial_name(dial as usize), steps));
            if dials.clone().all(|(_, steps)| steps == 1) {
                let item =
                    |(dial, _): (String, _)| if self.dial_names.is_some() { string(&dial) } else { dial };
                write!(f, "\n{} = [{}]", key(name), joined(dials.map(item)))?;
            } else {
                let entry = |(dial, steps): (String, _)| format!("{} = {steps}", key(&dial));
                write!(f, "\n{} = {{ {} }}", key(name), joined(dials.map(entry)))?;
            }
        }
        Ok(())
    }
}
