//! The `ninefold` command: arguments, output files, progress and exit codes around `ninefold::api`.

mod batch;
mod checkpoint;
mod command;
mod draft;
mod exit;
mod flags;
mod gallery;
mod help;
mod output;
mod present;
mod progress;
mod screen;
mod session;
mod signals;

use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    run(std::env::args_os().collect()).into()
}

/// The whole command, from its words to its exit code. The Python package builds this file as a library, and calls this.
pub fn run(words: Vec<OsString>) -> u8 {
    signals::install();
    command::run(words).unwrap_or_else(exit::Failure::report).code()
}
