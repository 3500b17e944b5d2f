//! The tiles engine beside its peers and its targets: `cargo bench --bench tiles [-- SECTION...]`.
//!
//! Every count and answer is checked. A peer that is not installed is skipped.

#[path = "../common/mod.rs"]
mod common;
mod counting;
mod generate;
mod plain_memo;
mod search;
mod size;
mod stalls;

fn main() -> std::process::ExitCode {
    common::run_sections(&[
        ("baseline", search::beside_baseline),
        ("threads", search::threads),
        ("solvers", search::beside_solvers),
        ("macmahon", size::macmahon),
        ("large", size::large_photos),
        ("smallest", size::smallest),
        ("plenty", stalls::plenty),
        ("tables", stalls::tables),
        ("propagation", stalls::large_on_threads),
        ("shards", counting::shards),
        ("checkpoints", counting::checkpoints),
        ("memory", counting::memory),
        ("owen", counting::owen),
        ("generate", generate::proven),
    ])
}
