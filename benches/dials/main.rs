//! The dials kinds beside their peers and their targets: `cargo bench --bench dials [-- SECTION...]`.
//!
//! Every answer is checked. A peer that is not installed is skipped, and a missed target fails the run.

mod alone;
#[path = "../common/mod.rs"]
mod common;
mod peers;
mod tools;

use std::process::ExitCode;

use common::Section;

const SECTIONS: [Section; 9] = [
    ("squares", alone::squares),
    ("searches", alone::searches),
    ("shapes", alone::shapes),
    ("large", alone::large_boards),
    ("rubiks", alone::rubiks_clock),
    ("memory", alone::memory),
    ("flip", peers::flip),
    ("cp-sat", peers::cp_sat),
    ("m4ri", peers::m4ri),
];

fn main() -> ExitCode {
    common::run_sections(&SECTIONS)
}
