//! The `ninefold` command: arguments, output files, progress and exit codes around `ninefold::api`.
//!
//! The Python package builds this file as a library. It calls `run`, and saves its own files with the public modules.

#![allow(missing_docs, reason = "no interface is promised here")]

mod batch;
pub mod checkpoint;
mod command;
mod draft;
pub mod exit;
mod flags;
pub mod folder;
mod gallery;
mod help;
mod output;
pub mod present;
mod progress;
mod protocol;
mod screen;
mod session;
mod signals;

use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    run(std::env::args_os().collect()).into()
}

/// The whole command, from its words to its exit code.
pub fn run(words: Vec<OsString>) -> u8 {
    signals::install();
    command::run(words).unwrap_or_else(exit::Failure::report).code()
}
