//! How the command ends: exit codes, and the messages on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

use ninefold::api::{Ending, Error};

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// A case has no solution, or the answer checked is wrong.
    No,
    BadInput,
    Stopped,
    /// A code of a judge's protocol.
    Judged(u8),
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Stopped => 3,
            Self::Judged(code) => code,
        }
    }
}

/// Why a verb ended early.
#[derive(Debug)]
pub enum Failure {
    Error(Error),
    /// The reader of standard output has all that it wants.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display, remedy: impl Display) -> Self {
        Error::new(cause, remedy).into()
    }

    /// A failed write to the file called `name`.
    pub fn writing(name: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            kind => Self::new(
                format!("cannot write {name}: {}", describe(kind)),
                "choose a file in a folder that exists, has room and can be written to",
            ),
        }
    }

    /// Passes over a closed pipe, where the exit code still has something to tell.
    pub fn unless_closed_pipe(self) -> Result<(), Self> {
        if let Self::ClosedPipe = self { Ok(()) } else { Err(self) }
    }

    pub fn report(self) -> Exit {
        match self {
            Self::ClosedPipe => Exit::Done,
            Self::Error(error) => {
                say("error", error);
                Exit::BadInput
            }
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Error(error) => error.fmt(f),
            Self::ClosedPipe => f.write_str("the pipe is closed"),
        }
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

impl From<Ending> for Exit {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Done => Self::Done,
            Ending::No => Self::No,
            Ending::Stopped => Self::Stopped,
        }
    }
}

/// Writes `label: message` on standard error. If that is closed there is nobody left to tell.
pub fn say(label: &str, message: impl Display) {
    say_line(&format!("{label}: {message}"));
}

/// Writes a line with no label on standard error.
pub fn say_line(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// The error's own text would name the draft file, which the user never asked for.
fn describe(kind: io::ErrorKind) -> String {
    match kind {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => kind.to_string(),
    }
}
