//! Benchmarks of the dials kinds.

fn main() {}
