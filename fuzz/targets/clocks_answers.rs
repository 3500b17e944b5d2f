//! Reads answers to `clocks`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::clocks::Puzzle>(input));
