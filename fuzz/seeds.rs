//! Gives each target the seeds that `fuzz/seed` wrote for it, without libFuzzer.

// The targets are compiled as modules of this program, with its own `fuzz_target!` in place of libFuzzer's.
extern crate self as libfuzzer_sys;

use std::path::{Path, PathBuf};

#[macro_export]
macro_rules! fuzz_target {
    (|$input:ident: &str| $body:expr) => {
        $crate::fuzz_target!(|bytes: &[u8]| {
            let $input = str::from_utf8(bytes).expect("a seed of text is UTF-8");
            $body
        });
    };
    (|$input:ident: &[u8]| $body:expr) => {
        pub fn run($input: &[u8]) {
            $body
        }
    };
}

type Target = fn(&[u8]);

macro_rules! targets {
    ($($name:ident)*) => {
        #[allow(unused_attributes, reason = "each target says `no_main`")]
        mod targets {
            $(pub mod $name;)*
        }
        const TARGETS: &[(&str, Target)] = &[$((stringify!($name), targets::$name::run)),*];
    };
}

targets! {
    clocks clocks_answers compare decode dials dials_answers edges edges_answers flag_values flip guess lights
    lights_answers links photos photos_answers rubiks_clock rubiks_clock_answers shards tetravex
    tetravex_answers yes_no
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(files(&root.join("targets")).len(), TARGETS.len(), "a target is missing from the list");
    for (name, run) in TARGETS {
        let mut seeds = files(&root.join("corpus").join(name));
        seeds.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("seed-"));
        assert!(!seeds.is_empty(), "{name} has no seeds");
        for seed in &seeds {
            let ending = std::panic::catch_unwind(|| run(&std::fs::read(seed).unwrap()));
            assert!(ending.is_ok(), "{name} fails on {}", seed.display());
        }
        println!("{name}: {} seeds", seeds.len());
    }
}
