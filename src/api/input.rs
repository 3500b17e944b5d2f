//! What a request reads. This is the one place in the library that opens a file.

use std::any::Any;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Error, IS_LIGHT_MODULE};
#[cfg(feature = "jigsaw")]
use crate::jigsaw::{Format, Picture};
use crate::{ReadError, Solvable, limits};

/// A puzzle, an answer, a picture or a folder of them.
#[derive(Clone, Debug)]
pub struct Input<'a>(pub(super) Source<'a>);

#[derive(Clone, Debug)]
pub(super) enum Source<'a> {
    Path(PathBuf),
    Stdin,
    Bytes {
        name: &'a str,
        bytes: &'a [u8],
    },
    Puzzles(Arc<dyn Any + Send + Sync>),
    #[cfg(feature = "jigsaw")]
    Picture {
        name: &'a str,
        picture: &'a Picture,
    },
}

impl<'a> Input<'a> {
    /// A file, or a folder of tiles.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        Self(Source::Path(path.into()))
    }

    /// Standard input.
    pub fn stdin() -> Self {
        Self(Source::Stdin)
    }

    /// A file's content, or a text in UTF-8, and what messages are to call it.
    pub fn bytes(name: &'a str, bytes: &'a [u8]) -> Self {
        Self(Source::Bytes { name, bytes })
    }

    /// Puzzles of the request's kind that need no reading, so that its options for reading don't apply.
    pub fn puzzles<P: Solvable + 'static>(puzzles: Vec<P>) -> Self {
        Self(Source::Puzzles(Arc::new(puzzles)))
    }

    /// A picture that needs no decoding, and what messages are to call it.
    #[cfg(feature = "jigsaw")]
    pub fn picture(name: &'a str, picture: &'a Picture) -> Self {
        Self(Source::Picture { name, picture })
    }

    pub(super) fn name(&self) -> Cow<'_, str> {
        match &self.0 {
            Source::Path(path) => path.to_string_lossy(),
            Source::Stdin => "<stdin>".into(),
            Source::Bytes { name, .. } => (*name).into(),
            Source::Puzzles(_) => "the list of puzzles".into(),
            #[cfg(feature = "jigsaw")]
            Source::Picture { name, .. } => (*name).into(),
        }
    }

    pub(super) fn as_path(&self) -> Option<&Path> {
        if let Source::Path(path) = &self.0 { Some(path) } else { None }
    }

    /// The content, as `read` takes it from a stream. That is told the length to expect, or 0.
    pub(super) fn content(
        &self,
        read: impl FnOnce(&mut dyn Read, u64) -> io::Result<Vec<u8>>,
    ) -> io::Result<Cow<'a, [u8]>> {
        match &self.0 {
            Source::Path(path) => {
                File::open(path).and_then(|file| read(&mut &file, file.metadata()?.len())).map(Cow::from)
            }
            Source::Stdin => read(&mut io::stdin().lock(), 0).map(Cow::from),
            Source::Bytes { bytes, .. } => Ok((*bytes).into()),
            Source::Puzzles(_) => Err(io::Error::other("it is not what this verb and kind take")),
            #[cfg(feature = "jigsaw")]
            Source::Picture { picture, .. } => {
                picture.encode(Format::Png).map(Cow::from).map_err(io::Error::other)
            }
        }
    }

    /// The bytes of a file that is no larger than a text may be.
    pub(super) fn load(&self) -> Result<Cow<'a, [u8]>, Error> {
        let content = self.content(|stream, length| read_capped(stream, length, limits::TEXT_BYTES));
        let within_limit = |bytes: Cow<'a, [u8]>| match bytes.len() {
            ..=limits::TEXT_BYTES => Ok(bytes),
            _ => Err(io::ErrorKind::FileTooLarge.into()),
        };
        content.and_then(within_limit).map_err(|error| {
            let limit = format!("{} MiB", limits::TEXT_BYTES >> 20);
            self.unreadable(
                &error,
                &limit,
                "split it into smaller files",
                "name a text file, or - for standard input",
            )
        })
    }

    pub(super) fn unreadable(
        &self,
        error: &io::Error,
        limit: &str,
        if_large: &str,
        otherwise: &str,
    ) -> Error {
        let name = self.name();
        match error.kind() {
            io::ErrorKind::FileTooLarge => {
                Error::new(format!("{name} is over the limit of {limit}"), if_large)
            }
            io::ErrorKind::OutOfMemory => {
                Error::new(format!("{name} fills the memory, even before the limit of {limit}"), if_large)
            }
            _ => Error::new(format!("cannot read {name}: {error}"), otherwise),
        }
    }

    /// Loads and decodes the file, and hands its text to `read`.
    pub(super) fn parse<T>(&self, read: impl FnOnce(&str) -> Result<T, ReadError>) -> Result<T, Error> {
        self.parse_loaded(&self.load()?, read)
    }

    pub(super) fn parse_loaded<T>(
        &self,
        bytes: &[u8],
        read: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Result<T, Error> {
        let text = if IS_LIGHT_MODULE { Ok(String::from_utf8_lossy(bytes)) } else { crate::decode(bytes) };
        let value = text.and_then(|text| read(&text));
        value.map_err(|error| Error::from(error).in_file(&self.name()))
    }
}

/// Names the kinds that a file looks like, unless `kind` is among them.
pub(super) fn other_kind(file: &[u8], kind: &str) -> Option<String> {
    let guesses = match IS_LIGHT_MODULE {
        true => crate::guess_kinds_of_text(&String::from_utf8_lossy(file)),
        false => crate::guess_kinds(file),
    };
    let is_other = !guesses.is_empty() && !guesses.contains(&kind);
    is_other.then(|| format!("this file looks like the kind `{}`, not `{kind}`", guesses.join("` or `")))
}

/// Reads up to `cap` bytes, in no more memory than that. `expected` is their number, or 0 if it is unknown.
pub(super) fn read_capped(mut reader: impl Read, expected: u64, cap: usize) -> io::Result<Vec<u8>> {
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
