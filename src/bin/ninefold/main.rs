//! The `ninefold` command: arguments, files, progress and exit codes around the library.

mod command;
mod destination;
mod exit;
mod flags;
mod gallery;
mod input;
mod kinds;
mod output;
mod progress;
mod screen;
mod session;
mod verbs;

use std::process::ExitCode;

fn main() -> ExitCode {
    command::run().unwrap_or_else(exit::Failure::report).into()
}
