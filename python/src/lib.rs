//! `ninefold._native`: runs requests for the Python package, and tells it what the registry holds.

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, or it would end the interpreter");

mod art;
mod errors;
mod job;
mod registry;
mod run;
mod watch;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::{panic, process};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::art::{Picture, Sketch};
    #[pymodule_export]
    use crate::registry::{Action, Kind, Operand, OptionSpec, actions, verbs};
    #[pymodule_export]
    use crate::run::Run;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and ends the process as that would. Back in Python, a Ctrl-C would be handled once more.
    #[pyfunction]
    fn command(words: Vec<OsString>) {
        let code = panic::catch_unwind(|| ninefold_command::run(words)).unwrap_or_else(|_| process::abort());
        process::exit(code.into())
    }
}
