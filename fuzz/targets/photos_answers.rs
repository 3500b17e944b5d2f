//! Reads answers to `photos`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::photos::Puzzle>(input));
