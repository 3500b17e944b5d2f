//! Reads answers to `dials`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::dials::Puzzle>(input));
