//! The flags of `generate` for each kind of text puzzle.

pub mod dials;
pub mod tiles;

use clap::Args;

#[derive(Args)]
struct CasesFlag {
    /// The number of cases in the file
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=ninefold::limits::CASES as i64))]
    cases: u32,
}
