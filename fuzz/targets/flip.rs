//! Reads game IDs of Flip.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::flip(input));
