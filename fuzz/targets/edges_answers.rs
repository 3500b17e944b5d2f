//! Reads answers to `edges`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::edges::Puzzle>(input));
