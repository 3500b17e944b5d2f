//! A list of named moves.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::draft::UNDO;

/// A list of moves, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// Each name, and how many times in a row it stands.
    pub(crate) runs: Vec<(String, u64)>,
}

impl Answer {
    /// A list of moves to check.
    pub fn new<'a>(moves: impl IntoIterator<Item = &'a str>) -> Self {
        let mut runs: Vec<(String, u64)> = Vec::new();
        for name in moves {
            match runs.last_mut() {
                Some((last, times)) if last == name => *times += 1,
                _ => runs.push((name.into(), 1)),
            }
        }
        Self { runs }
    }

    /// Negative uses undo a move.
    pub(super) fn from_uses(names: &[String], uses: impl Iterator<Item = i64>) -> Self {
        let run = |(name, times): (&String, i64)| {
            (if times < 0 { format!("{name}{UNDO}") } else { name.clone() }, times.unsigned_abs())
        };
        Self { runs: names.iter().zip(uses).filter(|&(_, times)| times != 0).map(run).collect() }
    }

    /// The moves in order, each as often as it is used.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.runs.iter().flat_map(|(name, times)| (0..*times).map(|_| name.as_str()))
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.runs.iter().map(|(_, times)| times).sum()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves()
            .enumerate()
            .try_for_each(|(index, name)| write!(f, "{}{name}", if index == 0 { "" } else { " " }))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Moves<'a>(&'a Answer);
        impl Serialize for Moves<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.moves())
            }
        }
        let mut fields = serializer.serialize_struct("Answer", 2)?;
        fields.serialize_field("length", &self.length())?;
        fields.serialize_field("moves", &Moves(self))?;
        fields.end()
    }
}
