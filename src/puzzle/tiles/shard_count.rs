//! The result of counting one shard, as a line of JSON.

use std::fmt;
use std::hash::Hasher;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::Shard;
use crate::engine::tiles::{Color, Fingerprint, Partial, Problem};
use crate::puzzle::answers::below_titles;
use crate::text::{Line, ReadError, Source, Syntax, parse_long_number, read_pasted};

const VERSION: u32 = 1;

/// One shard's part of a count. It prints as one line of JSON, which every later release can read.
///
/// ```
/// use ninefold::tiles::{Shard, ShardCount, Tiling, merge};
/// use ninefold::{Budget, Solvable, tetravex};
///
/// let puzzle: tetravex::Puzzle = "0000 0000 0000 1000".parse()?;
/// let line = |part| puzzle.count_shard(Shard::new(part, 2).unwrap(), &Budget::default()).to_string();
/// let shards = ShardCount::read_all(&format!("{}\n{}", line(2), line(1)))?;
/// assert_eq!(merge(&shards)?, puzzle.count());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShardCount {
    pub(super) kind: String,
    pub(super) puzzle: u64,
    pub(super) options: u64,
    pub(super) shard: Shard,
    pub(super) partial: Partial,
}

/// Large numbers are strings, so that tools which round JSON numbers pass them on whole.
#[derive(Serialize, Deserialize)]
struct Record {
    ninefold_shard: u32,
    kind: String,
    shard: usize,
    of: usize,
    status: Status,
    puzzle: String,
    options: String,
    split: String,
    boards: String,
    placements: String,
    count_24ths: String,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Status {
    Counted,
    Stopped,
}

fn fingerprint(numbers: impl Iterator<Item = u32>) -> u64 {
    let mut hasher = Fingerprint::default();
    numbers.for_each(|number| hasher.write(&number.to_le_bytes()));
    hasher.finish()
}

impl ShardCount {
    pub(super) fn new(
        kind: &str,
        content: impl Iterator<Item = u32>,
        problem: Option<&Problem>,
        shard: Shard,
        partial: Partial,
    ) -> Self {
        let options = problem.into_iter().flat_map(|problem| {
            let rules = [problem.size.width, problem.size.height, problem.orientation_count()];
            let clues = problem
                .clues
                .iter()
                .flat_map(|clue| [clue.cell, clue.placed.tile.index(), clue.placed.orientation.index()]);
            // The colors reflect the options that say how to read tiles, and the rim's is among them.
            rules
                .into_iter()
                .chain(clues)
                .map(|number| number as u32)
                .chain(problem.colors().map(Color::code))
        });
        Self {
            kind: kind.into(),
            puzzle: fingerprint(content),
            options: fingerprint(options),
            shard,
            partial,
        }
    }

    pub(crate) fn kind(&self) -> &str {
        &self.kind
    }

    /// Which part this is.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// Whether the part was counted to its end.
    pub fn is_finished(&self) -> bool {
        self.partial.is_finished
    }

    /// Reads a result from each line that isn't blank.
    ///
    /// # Errors
    /// If a line is damaged, or in a version of the format that is newer than this release.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ReadError> {
        read_pasted(text, |text| {
            let is_result = |line: Line| line.text().contains(['{', '"']);
            below_titles(Source::new(text, Syntax::SPACED), is_result).map(Self::read).collect()
        })
    }

    fn read(line: Line<'_>) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Version {
            ninefold_shard: u64,
        }
        let damaged = || {
            line.error(
                "this is not a whole result of count ‹shard›",
                "pass each line as it was printed, not wrapped or reformatted; or run that shard again",
            )
        };
        let json = line.text().trim_end_matches(|character| character != '}');
        if json.is_empty() || !line.part(&line.text()[json.len()..]).is_blank() {
            return Err(damaged());
        }
        let Version { ninefold_shard: version } = serde_json::from_str(json).map_err(|_| damaged())?;
        if version > VERSION.into() {
            return Err(line.error(
                format!("this result is in format {version}, and this release reads up to {VERSION}"),
                "use a newer ninefold",
            ));
        }
        serde_json::from_str(json).ok().and_then(Self::from_record).ok_or_else(damaged)
    }

    fn from_record(record: Record) -> Option<Self> {
        let hex = |digits: &str| u64::from_str_radix(digits, 16).ok();
        let partial = Partial {
            boards: parse_long_number(&record.boards)?,
            placements: parse_long_number(&record.placements)?,
            share: match record.count_24ths.strip_prefix('-') {
                Some(digits) => -BigInt::from(parse_long_number(digits)?),
                None => parse_long_number(&record.count_24ths)?.into(),
            },
            split: hex(&record.split)?,
            is_finished: record.status == Status::Counted,
        };
        let shard = Shard::new(record.shard, record.of).filter(|_| record.ninefold_shard == VERSION)?;
        Some(Self {
            puzzle: hex(&record.puzzle)?,
            options: hex(&record.options)?,
            kind: record.kind,
            shard,
            partial,
        })
    }
}

impl fmt::Display for ShardCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = Record {
            ninefold_shard: VERSION,
            kind: self.kind.clone(),
            shard: self.shard.part(),
            of: self.shard.parts(),
            status: if self.is_finished() { Status::Counted } else { Status::Stopped },
            puzzle: format!("{:016x}", self.puzzle),
            options: format!("{:016x}", self.options),
            split: format!("{:016x}", self.partial.split),
            boards: self.partial.boards.to_string(),
            placements: self.partial.placements.to_string(),
            count_24ths: self.partial.share.to_string(),
        };
        f.write_str(&serde_json::to_string(&record).map_err(|_| fmt::Error)?)
    }
}
