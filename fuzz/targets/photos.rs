//! Reads photos.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| drop(ninefold_fuzz::puzzle::<ninefold::photos::Puzzle>(input)));
