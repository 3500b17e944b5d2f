//! Writes a puzzle as the TOML that the reader takes.

use std::fmt;

use super::{Puzzle, Target};

/// A name as a TOML string.
fn string(name: &str) -> String {
    let escaped = name.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04X}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn key(name: &str) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    if !name.is_empty() && name.bytes().all(is_bare) { name.into() } else { string(name) }
}

fn joined(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn one_or_list(values: &[u32]) -> String {
    match values.iter().all(|&value| value == values[0]) {
        true => values[0].to_string(),
        false => format!("[{}]", joined(values.iter())),
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(names) = &self.dial_names {
            writeln!(f, "dials = [{}]", joined(names.iter().map(|name| string(name))))?;
        }
        writeln!(f, "positions = {}", one_or_list(self.positions()))?;
        writeln!(f, "start = [{}]", joined(self.start.iter()))?;
        match &self.target {
            Target::Positions(goal) => writeln!(f, "goal = {}", one_or_list(goal))?,
            Target::Equal => writeln!(f, "goal = \"equal\"")?,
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
