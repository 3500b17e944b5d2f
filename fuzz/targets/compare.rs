//! Compares the solver, the counter and the checker with a brute force.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninefold_fuzz::compare::run(bytes));
