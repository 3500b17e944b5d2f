//! A file beside its target that takes the target's name at the end, and is removed if the end never comes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub const PREFIX: &str = ".ninefold-";

/// The file is made at the first write, so that a search that is killed before then leaves nothing.
pub struct Draft {
    pub target: PathBuf,
    file: Option<NamedTempFile>,
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Draft {
    /// Fails now, rather than after the work, if the file can't be made.
    pub fn new(target: PathBuf) -> io::Result<Self> {
        create_beside(&target).map(|_| Self { target, file: None })
    }

    pub fn finish(self) -> io::Result<()> {
        let file = self.file.map_or_else(|| create_beside(&self.target), Ok)?;
        file.into_temp_path().persist(self.target).map_err(|error| error.error)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let file = self.file.take().map_or_else(|| create_beside(&self.target), Ok)?;
        self.file.insert(file).as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn create_beside(target: &Path) -> io::Result<NamedTempFile> {
    // `create_new` gives the permissions of any new file, where a temporary one would be private.
    let draft =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder_of(target), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
