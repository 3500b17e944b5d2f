//! The result of counting one shard, as a line of JSON, and the sum of such lines.

use std::fmt;
use std::hash::Hasher;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::Shard;
use crate::engine::tiles::{Color, Fingerprint, Partial, Problem};
use crate::outcome::Count;
use crate::puzzle::answers::below_titles;
use crate::text::{Line, ReadError, Source, Syntax, list, parse_long_number, read_pasted};

const VERSION: u32 = 1;
const JSON_LINES: &Syntax = &Syntax::new(b"", |_| true);
/// Shards beyond these many are counted, not named.
const NAMED_SHARDS: usize = 20;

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
    kind: String,
    puzzle: u64,
    options: u64,
    shard: Shard,
    partial: Partial,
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
            below_titles(Source::new(text, JSON_LINES), is_result).map(Self::read).collect()
        })
    }

    fn read(line: Line<'_>) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Version {
            ninefold_shard: u64,
        }
        let damaged = || {
            line.error(
                "this is not a whole result of count --shard",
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

/// Adds up the shards of one count. A stopped shard is passed over if it is also there finished.
///
/// # Errors
/// Names the shards that are missing, doubled or stopped early, or that come from another puzzle, other
/// options or another way of splitting than most.
pub fn merge(shards: &[ShardCount]) -> Result<Count, ReadError> {
    let Some(first) = shards.first() else {
        return Err(ReadError::new(
            "there are no shard results",
            "pass the lines that count --shard I/N printed",
        ));
    };
    let all: Vec<&ShardCount> = shards.iter().collect();
    let finished: Vec<&ShardCount> = shards.iter().filter(|shard| shard.is_finished()).collect();
    agree(
        &all,
        |shard| (&shard.kind, shard.puzzle),
        "another puzzle",
        "count the same file for every shard",
    )?;
    agree(&finished, |shard| shard.options, "other options", "give every shard the same flags")?;
    agree(
        &all,
        |shard| shard.shard.parts(),
        "another way of splitting",
        "give every shard the same N in --shard I/N",
    )?;
    agree(
        &finished,
        |shard| shard.partial.split,
        "another way of splitting",
        "count every shard with the same release of ninefold",
    )?;

    let parts = first.shard.parts();
    let mut runs = vec![[0usize; 2]; parts];
    shards.iter().for_each(|shard| runs[shard.shard.part() - 1][usize::from(shard.is_finished())] += 1);
    let fault = |label: &str, is_at_fault: fn(&[usize; 2]) -> bool| {
        let faulty = (1..=parts)
            .filter(|part| is_at_fault(&runs[part - 1]))
            .filter_map(|part| Shard::new(part, parts));
        name(faulty.collect()).map(|names| format!("{label}: {names}"))
    };
    let faults = [
        fault("missing", |runs| *runs == [0, 0]),
        fault("doubled", |runs| runs[1] > 1),
        fault("stopped early", |runs| runs[0] > 0 && runs[1] == 0),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    if !faults.is_empty() {
        return Err(ReadError::new(
            faults.join("; "),
            format!("pass one finished result for each shard from 1 to {parts}"),
        ));
    }
    let mut sum = Partial::default();
    for ShardCount { partial, .. } in finished {
        sum.boards += &partial.boards;
        sum.placements += &partial.placements;
        sum.share += &partial.share;
    }
    sum.total().ok_or_else(|| {
        ReadError::new("the results don't add up to a whole count", "one was altered: run the shards again")
    })
}

/// Refuses the shards whose `key` differs from that of most.
fn agree<'a, K: Ord>(
    shards: &[&'a ShardCount],
    key: impl Fn(&'a ShardCount) -> K,
    origin: &str,
    remedy: &str,
) -> Result<(), ReadError> {
    let mut keys: Vec<(K, usize)> = shards.iter().map(|&shard| key(shard)).zip(0..).collect();
    keys.sort_unstable();
    let usual =
        keys.chunk_by(|a, b| a.0 == b.0).max_by_key(|same| (same.len(), std::cmp::Reverse(same[0].1)));
    let strays = shards.iter().filter(|&&shard| usual.is_some_and(|same| same[0].0 != key(shard)));
    match name(strays.map(|shard| shard.shard).collect()) {
        Some(names) => Err(ReadError::new(format!("from {origin} than the rest: {names}"), remedy)),
        None => Ok(()),
    }
}

fn name(shards: Vec<Shard>) -> Option<String> {
    (!shards.is_empty()).then(|| list("shard", shards.iter().map(Shard::to_string), NAMED_SHARDS))
}
