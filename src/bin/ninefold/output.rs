//! Where answers go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::exit::Failure;
use crate::gallery::PictureFormat;
use crate::input::is_standard_stream;

pub struct Output {
    name: String,
    writer: BufWriter<Box<dyn Write + Send>>,
    /// A file beside the target that takes its name at the end, and is removed if the end never comes.
    draft: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// Opens `path`, which may be none of `inputs`; or standard output for `-` or no path.
    pub fn open(path: Option<&Path>, inputs: &[&Path]) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
            let writer = BufWriter::with_capacity(1 << 16, Box::new(io::stdout()) as _);
            return Ok(Self { name: "standard output".into(), writer, draft: None });
        };
        let name = path.display().to_string();
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if target.is_file()
            && inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target))
        {
            return Err(Failure::new(format!("{name} is also the input"), "write to another file"));
        }
        let opened = if target.exists() && !target.is_file() {
            // A device or a pipe can't be replaced by renaming.
            File::create(&target).map(|file| (file, None))
        } else {
            draft_beside(&target).map(|(file, draft)| (file, Some((draft, target))))
        };
        let (file, draft) = opened.map_err(|error| Failure::writing(&name, &error))?;
        Ok(Self { name, writer: BufWriter::with_capacity(1 << 16, Box::new(file)), draft })
    }

    /// As [`Self::open`], for output that is text.
    pub fn open_text(path: Option<&Path>, inputs: &[&Path]) -> Result<Self, Failure> {
        if let Some(extension) =
            path.filter(|path| PictureFormat::of(path).is_some()).and_then(Path::extension)
        {
            let cause = format!("this writes text, not a .{} picture", extension.display());
            return Err(Failure::new(cause, "name a text file, such as answer.txt"));
        }
        Self::open(path, inputs)
    }

    /// Whether both would replace one file.
    pub fn has_target_of(&self, other: &Self) -> bool {
        let target = |output: &Self| std::path::absolute(&output.draft.as_ref()?.1).ok();
        target(self).is_some_and(|own| Some(own) == target(other))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer.write_all(bytes).map_err(|error| Failure::writing(&self.name, &error))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(|error| Failure::writing(&self.name, &error))
    }

    /// Puts the file in its place. Dropping the output instead leaves what was there before.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        drop(self.writer);
        let Some((draft, target)) = self.draft else { return Ok(()) };
        draft.persist(target).map_err(|error| Failure::writing(&self.name, &error.error))
    }
}

fn draft_beside(target: &Path) -> io::Result<(File, TempPath)> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // `create_new` gives the permissions of any new file, where a temporary one would be private.
    let draft =
        tempfile::Builder::new().prefix(".ninefold-").make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft.into_parts())
}
