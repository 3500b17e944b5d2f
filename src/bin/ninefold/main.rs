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

use std::process::ExitCode;

fn main() -> ExitCode {
    signals::install();
    command::run().unwrap_or_else(exit::Failure::report).code().into()
}
