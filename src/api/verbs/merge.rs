//! `merge`. Told which puzzle the shards are for, it reads that as their own kind, and refuses any other's.

use super::count::add_count;
use super::large_count::only_case;
use crate::Budget;
use crate::api::option::text;
use crate::api::run::{Halt, Run};
use crate::api::setting::specs;
use crate::api::text_kind::{TextKind, read_puzzles};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Error, Operand, OptionSpec, Product, Request, Verb, kinds};
use crate::tiles::tiling::Tiled;
use crate::tiles::{ShardCount, merge, refuse_foreign_shards};

const PUZZLE: OptionSpec = text(
    "puzzle",
    "FILE",
    "Refuse shards of any other puzzle; give the options that they were counted with, too",
);

/// Refuses shards that are not of the puzzle of a request.
pub(in crate::api) type ShardTest = fn(&Request<'_>, &[ShardCount], &mut Run<'_>) -> Result<(), Halt>;

pub(in crate::api) const OF_ANY_KIND: Action = Action {
    verb: Verb::Merge,
    operands: &[Operand {
        is_repeated: true,
        ..Operand::text("FILE", "Files of lines that count ‹shard› printed")
    }],
    product: Product::Lines,
    options,
    run,
};

/// What a kind that has shards gives to `merge`.
#[derive(Debug)]
pub(in crate::api) struct Sharded {
    options: fn() -> Vec<OptionSpec>,
    refuse_foreign: ShardTest,
}

impl Sharded {
    pub(in crate::api) const fn of<P: TextKind + Tiled>() -> Option<Self> {
        Some(Self {
            options: || specs(P::READING).collect(),
            refuse_foreign: |request, shards, run| {
                let puzzles = read_puzzles::<P>(request, run)?;
                let fault = refuse_foreign_shards(only_case(&puzzles)?, shards, &Budget::default());
                Ok(fault.map_err(|fault| Error::from(fault).in_file(&request.inputs[0].name()))?)
            },
        })
    }
}

fn options() -> Vec<OptionSpec> {
    let mut options = vec![PUZZLE];
    for option in kinds().filter_map(|kind| kind.sharded.as_ref()).flat_map(|sharded| (sharded.options)()) {
        if options.iter().all(|known| known.name != option.name) {
            let mut option = option.hidden();
            option.default = None;
            options.push(option);
        }
    }
    options
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (mut shards, mut inputs) = (Vec::new(), request.inputs.clone());
    for input in &request.inputs {
        shards.extend(input.parse(ShardCount::read_all)?);
    }
    let mut reading = request.clone();
    reading
        .options
        .retain(|(name, _)| Request::SHARED_OPTIONS.iter().chain([&PUZZLE]).all(|own| own.name != name));
    match (request.values(&PUZZLE).next(), shards.first(), reading.options.first()) {
        (Some(path), Some(shard), _) => {
            let kind = kinds().find(|kind| kind.name == shard.kind());
            let (kind, sharded) =
                kind.and_then(|kind| Some((kind.name, kind.sharded.as_ref()?))).ok_or_else(|| {
                    Error::new(
                        "the shards are of a kind that this release can't count",
                        "use a newer ninefold",
                    )
                })?;
            (reading.kind, reading.inputs) = (kind, vec![request.file(path)]);
            reading.check_options(&(sharded.options)())?;
            (sharded.refuse_foreign)(&reading, &shards, run)?;
            inputs.append(&mut reading.inputs);
        }
        (None, _, Some((name, _))) => {
            let cause = format!("‹{name}› says how to read a puzzle, and none is named");
            return Err(Error::new(cause, "give ‹puzzle FILE› too").into());
        }
        _ => {}
    }
    let total = merge(&shards)?;
    run.start(1, &inputs)?;
    let mut transcript = Transcript::new(run.forms);
    add_count(total, Case::ONLY, &mut transcript);
    run.publish(&mut transcript)
}
