//! Saves a folder of files, all or none, and replaces nothing that is there.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ninefold::api::{File, Folder};

use crate::draft::{PREFIX, folder_of};
use crate::exit::Failure;

pub fn save(folder: &Folder<'_>) -> Result<(), Failure> {
    let cannot_write = |error| Failure::writing(folder.path.display(), &error);
    let exists = folder.path.is_dir();
    if !exists && folder.path.symlink_metadata().is_ok() {
        let cause = format!("{} is there already, and is not a folder", folder.path.display());
        return Err(Failure::new(cause, "name a folder, or something new"));
    }
    let files = missing(folder)?;
    let beside = if exists { folder.path } else { folder_of(folder.path) };
    let draft = tempfile::Builder::new().prefix(PREFIX).tempdir_in(beside).map_err(cannot_write)?;
    files.iter().try_for_each(|file| write(&draft.path().join(&file.name), file)).map_err(cannot_write)?;
    if !exists {
        return fs::rename(draft.path(), folder.path).map_err(cannot_write);
    }
    // A folder that exists may hold other things, or be somebody's working directory, so it is filled.
    let mut moved = Vec::new();
    move_into(draft.path(), folder.path, &mut moved).map_err(|error| {
        moved.iter().for_each(|(from, to)| drop(fs::rename(to, from)));
        cannot_write(error)
    })
}

/// The files that the folder lacks. One that it has must be the same to the byte.
fn missing<'a>(folder: &Folder<'a>) -> Result<Vec<&'a File>, Failure> {
    let mut missing = Vec::new();
    for file in folder.files {
        let path = folder.path.join(&file.name);
        if path.symlink_metadata().is_err() {
            missing.push(file);
        } else if !path.is_file() || !fs::read(&path).is_ok_and(|old| old == file.text.as_bytes()) {
            let cause = format!("{} is there already, with other content", path.display());
            return Err(Failure::new(cause, "name another folder, or remove the old tests from this one"));
        }
    }
    Ok(missing)
}

fn write(path: &Path, file: &File) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if file.is_program { 0o777 } else { 0o666 });
    options.write(true).create_new(true).open(path)?.write_all(file.text.as_bytes())
}

/// Moves what `draft` holds into `folder`, and notes each move so that it can be undone.
fn move_into(draft: &Path, folder: &Path, moved: &mut Vec<(PathBuf, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(draft)?.collect::<io::Result<Vec<_>>>()? {
        let (from, to) = (entry.path(), folder.join(entry.file_name()));
        if from.is_dir() && to.is_dir() {
            move_into(&from, &to, moved)?;
        } else {
            fs::rename(&from, &to)?;
            moved.push((from, to));
        }
    }
    Ok(())
}
