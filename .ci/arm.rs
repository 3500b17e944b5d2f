//! The tile search's kernel and the modules that it stands on, as a crate of their own for `.ci/arm`.
#![allow(dead_code, unused_imports, reason = "the kernel's tests use a part of each module")]

extern crate self as rustc_hash;

type FxHashMap<K, V> = std::collections::HashMap<K, V>;

/// `src/grid.rs`, less its use of serde.
#[path = "../target/arm-grid.rs"]
mod grid;

/// `grid` can read sizes, which nothing here does.
mod text {
    #[derive(Debug, PartialEq)]
    pub struct ReadError;

    impl ReadError {
        pub fn new(_cause: impl Into<String>, _remedy: impl Into<String>) -> Self {
            Self
        }
    }
}

#[path = "../src/engine/tiles"]
mod tiles {
    mod fingerprint;
    mod groups;
    mod obstacle;
    mod problem;
    mod samples;
    mod span;
    mod stock;
    mod surplus;
    mod task;

    mod batch {
        mod descend;
        mod kernel;
        mod ledger;
        mod outline;
        mod pattern;
        mod pieces;
        mod plan;
        mod random;
    }
}
