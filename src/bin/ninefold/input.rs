//! Reads a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use ninefold::{ReadError, Solvable, limits};

use crate::exit::{Failure, say};

/// The bytes of a file, and its name for messages.
pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

impl Input {
    /// Reads `path`, or standard input for `-` or no path.
    pub fn load(path: Option<&Path>) -> Result<Self, Failure> {
        let path = path.filter(|path| !is_standard_stream(path));
        let name = path.map_or("<stdin>".into(), |path| path.display().to_string());
        let bytes = match path {
            Some(path) => File::open(path)
                .and_then(|file| read_capped(&file, file.metadata()?.len(), limits::TEXT_BYTES)),
            None => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    say(
                        "hint",
                        format!("reading standard input: type or paste, then press {end}; or name a FILE"),
                    );
                }
                read_capped(io::stdin().lock(), 0, limits::TEXT_BYTES)
            }
        };
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Failure::new(
                format!("{name} is over the limit of {} MiB", limits::TEXT_BYTES >> 20),
                "split it into smaller files",
            )),
            Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(Failure::new(
                format!("{name} fills the memory, even before the limit of {} MiB", limits::TEXT_BYTES >> 20),
                "split it into smaller files",
            )),
            Err(error) => Err(Failure::new(
                format!("cannot read {name}: {error}"),
                "name a text file, or - for standard input",
            )),
        }
    }

    /// Decodes the file and hands its text to `read`.
    pub fn parse<T>(&self, read: impl FnOnce(&str) -> Result<T, ReadError>) -> Result<T, Failure> {
        ninefold::decode(&self.bytes)
            .and_then(|text| read(&text))
            .map_err(|error| Failure::in_file(&self.name, &error))
    }
}

/// Reads a file's puzzles, and passes on the reader's notes.
pub fn read_puzzles<P: Solvable>(
    kind: &str,
    path: Option<&Path>,
    options: &P::Options,
) -> Result<Vec<P>, Failure> {
    let input = Input::load(path)?;
    let other_kind = other_kind(&input.bytes, kind);
    let cases = input.parse(|text| P::read_cases(text, options));
    let cases = cases.map_err(|failure| failure.with_hint(other_kind.as_ref()))?;
    other_kind.iter().chain(&cases.notes).for_each(|note| say("note", note));
    Ok(cases.puzzles)
}

/// Names the kinds that a file looks like, unless `kind` is among them.
pub fn other_kind(file: &[u8], kind: &str) -> Option<String> {
    let guesses = ninefold::guess_kinds(file);
    let is_other = !guesses.is_empty() && !guesses.contains(&kind);
    is_other.then(|| format!("this file looks like the kind `{}`, not `{kind}`", guesses.join("` or `")))
}

/// Reads up to `cap` bytes, in no more memory than that. `expected` is their number, or 0 if it is unknown.
pub fn read_capped(mut reader: impl Read, expected: u64, cap: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut room = usize::try_from(expected).unwrap_or(usize::MAX).max(1 << 16);
    while room <= cap && bytes.len() <= cap {
        bytes.try_reserve_exact(room + 1)?;
        if reader.by_ref().take(room as u64 + 1).read_to_end(&mut bytes)? <= room {
            return Ok(bytes);
        }
        room = bytes.len().min(cap.saturating_sub(bytes.len()));
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
