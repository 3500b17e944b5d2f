//! One part of a count that is split among machines.

use std::fmt;
use std::str::FromStr;

use crate::text::ReadError;

/// Part I of N, written `I/N`, with I from 1.
///
/// ```
/// let shard: ninefold::tiles::Shard = "3/8".parse()?;
/// assert_eq!((shard.part(), shard.parts()), (3, 8));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    part: usize,
    parts: usize,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { part: 1, parts: 1 };
    const MAX_PARTS: usize = 100_000;

    /// `None` unless `1 <= part <= parts <= 100_000`.
    pub fn new(part: usize, parts: usize) -> Option<Self> {
        ((1..=parts).contains(&part) && parts <= Self::MAX_PARTS).then_some(Self { part, parts })
    }

    /// Which part this is, from 1.
    pub fn part(self) -> usize {
        self.part
    }

    /// The number of parts.
    pub fn parts(self) -> usize {
        self.parts
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

impl FromStr for Shard {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let shard =
            text.split_once('/').and_then(|(part, parts)| Self::new(part.parse().ok()?, parts.parse().ok()?));
        let remedy =
            || format!("write I/N, such as 3/8, with I from 1 to N and N at most {}", Self::MAX_PARTS);
        shard.ok_or_else(|| ReadError::new("this is not a shard", remedy()))
    }
}
