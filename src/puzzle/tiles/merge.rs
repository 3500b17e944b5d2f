//! Adds up the shards of a count, after checking that they belong together and that each is there once.

use super::tiling::Tiled;
use super::{Shard, ShardCount};
use crate::budget::Budget;
use crate::engine::tiles::Partial;
use crate::outcome::Count;
use crate::text::{ReadError, list};

/// Shards beyond these many are counted, not named.
const NAMED_SHARDS: usize = 20;

/// Adds up the shards of one count. A stopped shard is passed over if it is also there finished.
///
/// # Errors
/// Names the shards that are missing, doubled or stopped early, or that come from another puzzle, other
/// options or another way of splitting than most.
pub fn merge(shards: &[ShardCount]) -> Result<Count, ReadError> {
    let Some(first) = shards.first() else {
        return Err(ReadError::new(
            "there are no shard results",
            "pass the lines that count ‹shard I/N› printed",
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
        "give every shard the same N in ‹shard I/N›",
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

/// Refuses the shards that were not counted on this puzzle, with its options.
pub(crate) fn refuse_foreign_shards<P: Tiled>(
    puzzle: &P,
    shards: &[ShardCount],
    budget: &Budget,
) -> Result<(), ReadError> {
    let problem = puzzle.problem(budget).solved();
    let own =
        ShardCount::new(P::KIND, puzzle.content(), problem.as_deref(), Shard::WHOLE, Partial::default());
    let foreign = |is_foreign: &dyn Fn(&&ShardCount) -> bool| {
        name(shards.iter().filter(is_foreign).map(|shard| shard.shard).collect())
    };
    if let Some(names) = foreign(&|shard| (&shard.kind, shard.puzzle) != (&own.kind, own.puzzle)) {
        let remedy =
            "count this file's shards, in a folder of their own; or give the options that it was read with";
        return Err(ReadError::new(format!("from another puzzle than this: {names}"), remedy));
    }
    match foreign(&|shard| shard.is_finished() && shard.options != own.options) {
        Some(names) => Err(ReadError::new(
            format!("counted with other options: {names}"),
            "give `merge` the options that `count` had",
        )),
        None => Ok(()),
    }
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
