//! Reads answers to `tetravex`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::tetravex::Puzzle>(input));
