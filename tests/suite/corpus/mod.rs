//! Puzzles with known answers, from the folder that `NINEFOLD_CORPUS` names. `cargo test -- --ignored` runs them.

mod contests;
mod dials;
mod jigsaw;
mod mosaic;
mod screens;
mod tiles;

use std::path::PathBuf;

fn folder() -> PathBuf {
    std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS should name the corpus's folder").into()
}
