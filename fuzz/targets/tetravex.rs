//! Reads TetraVex tiles.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| drop(ninefold_fuzz::puzzle::<ninefold::tetravex::Puzzle>(input)));
