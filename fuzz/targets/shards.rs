//! Reads shard lines, and merges them.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ninefold_fuzz::shards(input));
