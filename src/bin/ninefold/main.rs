//! The `ninefold` command: arguments, files, progress and exit codes around the library.

mod action;
mod command;
mod destination;
mod draft;
mod exit;
mod flags;
mod gallery;
mod help;
mod input;
mod kinds;
mod output;
mod progress;
mod screen;
mod session;
mod signals;
mod verbs;

use std::process::ExitCode;

fn main() -> ExitCode {
    signals::install();
    command::run().unwrap_or_else(exit::Failure::report).code().into()
}
