//! Saves a count's place now and then. A file is replaced by renaming, so it is whole whenever the count is killed.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use ninefold::api::Checkpoint;

use crate::draft::PREFIX;
use crate::exit::{Failure, say};

/// Between two saves lies a tenth of the time so far, within these bounds.
const PAUSES: [Duration; 2] = [Duration::from_millis(10), Duration::from_secs(10)];

#[derive(Default)]
pub struct Keeper {
    first_and_last: Option<(Instant, Instant)>,
    has_warned: bool,
}

impl Keeper {
    /// Only the first save has to succeed. A disk that fills up later is no reason to end a long count.
    pub fn keep(&mut self, checkpoint: &Checkpoint<'_>) -> Result<(), Failure> {
        let name = checkpoint.path.display();
        let first = match self.first_and_last {
            None => {
                replace(checkpoint.path, checkpoint.text)
                    .map_err(|error| Failure::writing(name.to_string(), &error))?;
                Instant::now()
            }
            Some((first, last))
                if checkpoint.is_due
                    || last.elapsed() >= ((last - first) / 10).clamp(PAUSES[0], PAUSES[1]) =>
            {
                let saved = replace(checkpoint.path, checkpoint.text);
                if let Some(error) = saved.as_ref().err().filter(|_| checkpoint.is_due || !self.has_warned) {
                    say("warning", format!("cannot write {name}, which keeps an earlier place: {error}"));
                }
                self.has_warned = saved.is_err();
                first
            }
            Some(_) => return Ok(()),
        };
        self.first_and_last = Some((first, Instant::now()));
        Ok(())
    }
}

/// The draft is named for its target, so that the next run takes over one that a kill left behind.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let name = target.file_name().ok_or(io::ErrorKind::IsADirectory)?;
    let draft = target.with_file_name(OsString::from_iter([PREFIX.as_ref(), name]));
    _ = fs::remove_file(&draft);
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    written.and_then(|()| fs::rename(&draft, &target)).inspect_err(|_| _ = fs::remove_file(&draft))
}
