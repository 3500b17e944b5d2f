//! Reads a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use ninefold::{ReadError, Solvable};

use crate::exit::{Failure, say};

const MAX_MIB: u64 = 512;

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
            Some(path) => File::open(path).and_then(|file| read_capped(&file, file.metadata()?.len())),
            None => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    say(
                        "hint",
                        format!("reading standard input: type or paste, then press {end}; or name a FILE"),
                    );
                }
                read_capped(io::stdin().lock(), 0)
            }
        };
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Failure::new(
                format!("{name} is over the limit of {MAX_MIB} MiB"),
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
pub fn read_puzzles<P: Solvable>(path: Option<&Path>, options: &P::Options) -> Result<Vec<P>, Failure> {
    let cases = Input::load(path)?.parse(|text| P::read_cases(text, options))?;
    cases.notes.iter().for_each(|note| say("note", note));
    Ok(cases.puzzles)
}

fn read_capped(reader: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let cap = MAX_MIB << 20;
    if expected <= cap {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(expected as usize + 1)?;
        if reader.take(cap + 1).read_to_end(&mut bytes)? as u64 <= cap {
            return Ok(bytes);
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}
