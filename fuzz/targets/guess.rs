//! Guesses the kind of a file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninefold_fuzz::guess(bytes));
