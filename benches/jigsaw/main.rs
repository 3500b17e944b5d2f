//! Benchmarks of the jigsaw kinds.

fn main() {}
