//! Reads lines of `Case 1: YES`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::yes_no(input));
