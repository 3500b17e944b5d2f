//! Reads answers to `rubiks-clock`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::rubiks_clock::Puzzle>(input));
