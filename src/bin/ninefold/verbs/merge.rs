//! `ninefold merge`.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command};
use ninefold::tiles::{ShardCount, merge};

use super::count;
use super::each_case::{Unread, each_case};
use crate::action::{add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::SharedFlags;
use crate::input::Input;

const EXAMPLE: &str = "Example:
  ninefold generate edges --size 4 -o board.txt
  ninefold count edges board.txt --shard 1/2 -o part-1.json
  ninefold count edges board.txt --shard 2/2 -o part-2.json
  ninefold merge part-1.json part-2.json";

#[derive(Args)]
struct Files {
    /// Files of lines that count --shard printed; standard input if left out or -
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
}

pub fn define(command: Command) -> Command {
    add_flags::<SharedFlags>(add_flags::<Files>(command)).after_help(EXAMPLE)
}

pub fn run(matches: &ArgMatches) -> Result<Exit, Failure> {
    let (shared, Files { files }): (SharedFlags, _) = (flags(matches), flags(matches));
    let files: Vec<&Path> = files.iter().map(PathBuf::as_path).collect();
    let mut shards = Vec::new();
    for &file in &files {
        shards.extend(Input::load(Some(file))?.parse(ShardCount::read_all)?);
    }
    let total = merge(&shards).map_err(|error| Failure::new(error.cause(), error.remedy()))?;
    each_case(&shared, &files, 1, Unread::Stop, |case, _, report| {
        count::write(&total, case, shared.json, report)
    })
}
