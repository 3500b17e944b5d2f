//! The dials kinds beside their peers and their targets: `cargo bench --bench dials [-- SECTION...]`.
//!
//! Every answer is checked. A peer that is not installed is skipped, and a missed target fails the run.

mod alone;
mod peers;
mod tools;

use std::process::ExitCode;

use tools::Report;

type Section = (&'static str, fn(&mut Report));

const SECTIONS: [Section; 8] = [
    ("squares", alone::squares),
    ("searches", alone::searches),
    ("large", alone::large_boards),
    ("rubiks", alone::rubiks_clock),
    ("memory", alone::memory),
    ("flip", peers::flip),
    ("cp-sat", peers::cp_sat),
    ("m4ri", peers::m4ri),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut report = Report::default();
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            section(&mut report);
        }
    }
    println!("\ntargets missed: {}", report.missed);
    ExitCode::from(u8::from(report.missed > 0))
}
