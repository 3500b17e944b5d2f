//! Reads answers to `lights`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::answers::<ninefold::lights::Puzzle>(input));
