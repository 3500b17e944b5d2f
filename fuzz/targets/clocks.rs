//! Reads grids of clocks.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| drop(ninefold_fuzz::puzzle::<ninefold::clocks::Puzzle>(input)));
