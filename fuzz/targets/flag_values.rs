//! Reads sizes, clues, shards and orders of sides.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::flag_values(input));
