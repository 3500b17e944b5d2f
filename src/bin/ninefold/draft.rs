//! A file that gathers what is meant for its target, and is removed if the end never comes.
//!
//! At the end it takes the target's name. Where that would lose something (the target's other links or its owner)
//! or the folder allows no new file, the target is overwritten instead.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub const PREFIX: &str = ".ninefold-";

/// The file is made at the first write, so that a search that is killed before then leaves nothing.
pub struct Draft {
    pub target: PathBuf,
    is_copied_in: bool,
    file: Option<NamedTempFile>,
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Draft {
    /// Fails now, rather than after the work, if the file can't be made.
    pub fn new(target: PathBuf) -> io::Result<Self> {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let trial = create_beside(&target).and_then(|trial| trial.as_file().metadata());
        let is_replaceable =
            old.is_none_or(|old| trial.as_ref().is_ok_and(|trial| can_stand_for(trial, &old)));
        let is_copied_in = !is_replaceable && File::options().write(true).open(&target).is_ok();
        if !is_copied_in {
            trial?;
        }
        Ok(Self { target, is_copied_in, file: None })
    }

    pub fn finish(mut self) -> io::Result<()> {
        let file = self.take_file()?;
        match self.is_copied_in {
            true => overwrite(&self.target, file.as_file()),
            false => file.into_temp_path().persist(self.target).map_err(|error| error.error),
        }
    }

    fn take_file(&mut self) -> io::Result<NamedTempFile> {
        match self.file.take() {
            Some(file) => Ok(file),
            None if self.is_copied_in => tempfile::Builder::new().prefix(PREFIX).tempfile(),
            None => create_beside(&self.target),
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let file = self.take_file()?;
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
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

#[cfg(unix)]
fn can_stand_for(new: &fs::Metadata, old: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && (new.dev(), new.uid(), new.gid()) == (old.dev(), old.uid(), old.gid())
}

#[cfg(not(unix))]
fn can_stand_for(_: &fs::Metadata, _: &fs::Metadata) -> bool {
    true
}

/// What makes the file longer is written first, so that a full disk shows while the old content is still whole.
fn overwrite(target: &Path, mut content: &File) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let (old, new) = (file.metadata()?.len(), content.metadata()?.len());
    let mut copy = |file: &mut File, start: u64, end: u64| {
        file.seek(SeekFrom::Start(start)).and(content.seek(SeekFrom::Start(start)))?;
        io::copy(&mut content.take(end.saturating_sub(start)), file)
    };
    if let Err(error) = copy(&mut file, old, new) {
        return file.set_len(old).and(Err(error));
    }
    copy(&mut file, 0, old.min(new))?;
    file.set_len(new)
}
