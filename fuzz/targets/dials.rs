//! Reads the TOML of dials.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| drop(ninefold_fuzz::puzzle::<ninefold::dials::Puzzle>(input)));
