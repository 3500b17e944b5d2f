//! Reads scrambles and positions of Rubik's Clock.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::scramble(input));
