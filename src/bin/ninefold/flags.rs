//! The flags that every verb and kind takes.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use ninefold::Goal;

#[derive(Args, Debug)]
#[command(next_help_heading = "Shared options")]
pub struct SharedFlags {
    /// Print one JSON object a line, a line a case
    #[arg(long, global = true)]
    pub json: bool,
    /// Write to FILE, whole or not at all
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    pub threads: Option<u16>,
    /// Stop after this long, print the best so far and exit with 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Report the time and the search steps on standard error
    #[arg(long, global = true)]
    pub stats: bool,
}

#[derive(Args, Debug)]
pub struct GoalFlag {
    /// Any valid answer will do, rather than the shortest or smallest
    #[arg(long)]
    any: bool,
}

impl GoalFlag {
    pub fn goal(&self) -> Goal {
        if self.any { Goal::Any } else { Goal::Best }
    }
}

#[derive(Args, Debug)]
pub struct PuzzleFile {
    /// The puzzle; standard input if left out or -
    pub file: Option<PathBuf>,
}

#[derive(Args, Debug)]
pub struct SeedFlag {
    /// The same seed gives the same puzzle, in every release [default: chosen and reported]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedFlag {
    pub fn or_random(&self) -> u64 {
        // 32 bits are easy to retype, and safe in any reader of JSON.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 30 or 0.5")
}
