//! An output of `generate`: text, or drawings. It is filled first and put in place later, so that a puzzle and
//! its answer appear together or not at all.

use std::path::Path;

use crate::exit::Failure;
use crate::gallery::Gallery;
use crate::output::Output;

pub enum Destination {
    /// The output, and the text so far.
    Text(Output, Vec<u8>),
    Drawn(Gallery),
}

impl Destination {
    pub fn text(path: Option<&Path>) -> Result<Self, Failure> {
        Ok(Self::Text(Output::open_text(path, &[])?, Vec::new()))
    }

    /// Text, unless `show` or the name asks for drawings.
    pub fn open(show: bool, path: Option<&Path>, cases: usize) -> Result<Self, Failure> {
        if !Gallery::is_wanted(show, path) {
            return Self::text(path);
        }
        let gallery = Gallery::open(show, path, &[])?;
        gallery.make_room(cases)?;
        Ok(Self::Drawn(gallery))
    }

    pub fn has_target_of(&self, other: &Self) -> bool {
        self.output().zip(other.output()).is_some_and(|(own, other)| own.has_target_of(other))
    }

    /// Writes all that was gathered, and returns the outputs that are left to finish.
    pub fn fill(self) -> Result<Vec<Output>, Failure> {
        match self {
            Self::Text(mut output, text) => {
                // The other file is still wanted when the reader of a pipe has seen enough.
                match output.write(&text).and_then(|()| output.flush()) {
                    Ok(()) => Ok(vec![output]),
                    Err(failure) => failure.unless_closed_pipe().map(|()| Vec::new()),
                }
            }
            Self::Drawn(gallery) => gallery.fill(),
        }
    }

    fn output(&self) -> Option<&Output> {
        match self {
            Self::Text(output, _) => Some(output),
            Self::Drawn(gallery) => gallery.output(),
        }
    }
}
