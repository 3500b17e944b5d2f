//! How the command ends: exit codes, and the messages on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

use ninefold::ReadError;

/// The exit codes. Of several cases, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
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
    Message(String),
    /// The reader of standard output has all that it wants.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display, remedy: impl Display) -> Self {
        Self::Message(format!("{cause}\n  help: {remedy}"))
    }

    /// Bad text in the file called `name`.
    pub fn in_file(name: &str, error: &ReadError) -> Self {
        let place = error.line().zip(error.column()).map(|(line, column)| format!(":{line}:{column}"));
        let mut cause = format!("{name}{}: {}", place.unwrap_or_default(), error.cause());
        for line in error.excerpt().into_iter().flat_map(str::lines) {
            cause += &format!("\n    {line}");
        }
        Self::new(cause, error.remedy())
    }

    pub fn with_hint(self, hint: Option<impl Display>) -> Self {
        match (self, hint) {
            (Self::Message(message), Some(hint)) => Self::Message(format!("{message}\n  hint: {hint}")),
            (failure, _) => failure,
        }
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
            Self::Message(message) => {
                say("error", message);
                Exit::BadInput
            }
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Message(message) => message,
            Self::ClosedPipe => "the pipe is closed",
        })
    }
}

/// A user's word, made safe and short enough for a message.
pub fn shown(word: &str) -> String {
    let start: String = word.chars().take(40).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < word.len() { "…" } else { "" })
}

/// Writes `label: message` on standard error. If that is closed there is nobody left to tell.
pub fn say(label: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}

/// The error's own text would name the draft file, which the user never asked for.
fn describe(kind: io::ErrorKind) -> String {
    match kind {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => kind.to_string(),
    }
}
