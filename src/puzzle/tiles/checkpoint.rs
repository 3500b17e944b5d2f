//! The places of a count, as a line of JSON that says whose they are.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::tiling::Tiled;
use super::{Shard, ShardCount};
use crate::engine::tiles::{Fingerprint, Partial, Place, Places, Stage};
use crate::text::{ReadError, parse_long_number};

const VERSION: u64 = 1;

/// The count that a checkpoint belongs to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Owner {
    kind: String,
    puzzle: String,
    options: String,
    shard: String,
}

/// Large numbers are strings, as in a shard's line.
#[derive(Serialize, Deserialize)]
struct Record {
    ninefold_checkpoint: u64,
    #[serde(flatten)]
    owner: Owner,
    searches: Vec<Search>,
    /// A hash of the rest, since a changed digit would make a wrong count.
    check: String,
}

#[derive(Serialize, Deserialize)]
struct Search {
    task: String,
    plan: String,
    boards: String,
    unsplit: bool,
    done: Done,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Done {
    Jobs(Vec<[u64; 2]>),
    Path(Vec<Vec<u16>>),
    All,
}

fn hex(number: u64) -> String {
    format!("{number:016x}")
}

impl Owner {
    pub(crate) fn new<P: Tiled>(puzzles: &[P], shard: Shard) -> Self {
        let (mut tiles, mut options) = (Fingerprint::default(), Fingerprint::default());
        for puzzle in puzzles {
            let problem = Some(puzzle.likeliest_problem());
            let case = ShardCount::new(P::KIND, puzzle.content(), problem, shard, Partial::default());
            tiles.write_u64(case.puzzle);
            options.write_u64(case.options);
        }
        let (puzzle, options) = (hex(tiles.finish()), hex(options.finish()));
        Self { kind: P::KIND.into(), puzzle, options, shard: shard.to_string() }
    }

    pub(crate) fn write(&self, places: &Places) -> String {
        let search = |(&task, place): (&u64, &Place)| Search {
            task: hex(task),
            plan: hex(place.plan),
            boards: place.boards.to_string(),
            unsplit: place.is_unsplit,
            done: match &place.stage {
                Stage::Jobs(jobs) => Done::Jobs(jobs.iter().map(|jobs| [jobs.start, jobs.end]).collect()),
                Stage::Path(path) => Done::Path(path.clone()),
                Stage::Finished => Done::All,
            },
        };
        let searches = places.iter().map(search).collect();
        let mut record =
            Record { ninefold_checkpoint: VERSION, owner: self.clone(), searches, check: String::new() };
        record.check = record.hash();
        record.json() + "\n"
    }

    /// The places in a checkpoint of this count. An empty file has none.
    pub(crate) fn read(&self, text: &str) -> Result<Places, ReadError> {
        #[derive(Deserialize)]
        struct Version {
            ninefold_checkpoint: u64,
        }
        const START_AFRESH: &str = "name another file for ‹checkpoint›, or remove this one to start afresh";
        if text.trim().is_empty() {
            return Ok(Places::new());
        }
        let damaged = || ReadError::new("this is not a checkpoint, or it is damaged", START_AFRESH);
        let Version { ninefold_checkpoint: version } = serde_json::from_str(text).map_err(|_| damaged())?;
        if version > VERSION {
            let cause =
                format!("this checkpoint is in format {version}, and this release reads up to {VERSION}");
            return Err(ReadError::new(cause, "use a newer ninefold"));
        }
        let mut record: Record = serde_json::from_str(text).map_err(|_| damaged())?;
        if std::mem::take(&mut record.check) != record.hash() {
            return Err(damaged());
        }
        let other = match &record.owner {
            owner if owner == self => {
                return record
                    .searches
                    .into_iter()
                    .map(Search::place)
                    .collect::<Option<_>>()
                    .ok_or_else(damaged);
            }
            owner if (&owner.kind, &owner.puzzle) != (&self.kind, &self.puzzle) => "another puzzle".into(),
            owner if owner.options != self.options => "this puzzle with other options".into(),
            owner if owner.shard == Shard::WHOLE.to_string() => "the whole count".into(),
            owner => format!("shard {}", owner.shard),
        };
        Err(ReadError::new(format!("this is the checkpoint of {other}"), START_AFRESH))
    }
}

impl Record {
    fn json(&self) -> String {
        serde_json::to_string(self).expect("this is a plain record")
    }

    /// Of a record whose `check` is empty.
    fn hash(&self) -> String {
        let mut hasher = Fingerprint::default();
        hasher.write(self.json().as_bytes());
        hex(hasher.finish())
    }
}

impl Search {
    fn place(self) -> Option<(u64, Place)> {
        let stage = match self.done {
            Done::Jobs(jobs) if !jobs.as_flattened().is_sorted_by(|a, b| a < b) => return None,
            Done::Jobs(jobs) => Stage::Jobs(jobs.into_iter().map(|[start, end]| start..end).collect()),
            Done::Path(path) => Stage::Path(path),
            Done::All => Stage::Finished,
        };
        let [task, plan] = [self.task, self.plan].map(|digits| u64::from_str_radix(&digits, 16).ok());
        Some((
            task?,
            Place { plan: plan?, boards: parse_long_number(&self.boards)?, is_unsplit: self.unsplit, stage },
        ))
    }
}
