//! Where answers go: standard output, or a file that appears whole or not at all.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};

use ninefold::api::Report;

use crate::draft::{Draft, folder_of};
use crate::exit::{Failure, say};

const BUFFER: usize = 1 << 16;
const PICTURES: [&str; 10] = ["svg", "png", "pdf", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff"];

pub struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    /// Standard output, a device or a pipe, which can't be replaced by renaming.
    Stream(BufWriter<Box<dyn Write + Send>>),
    File(BufWriter<Draft>),
}

/// The names that ask for a drawing rather than text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
}

impl PictureFormat {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

impl Output {
    /// Opens `path`, which may be none of `inputs`; or standard output for `-` or no path.
    pub fn open(path: Option<&Path>, inputs: &[&Path]) -> Result<Self, Failure> {
        let stream = |writer| Sink::Stream(BufWriter::with_capacity(BUFFER, writer));
        let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
            return Ok(Self { name: "standard output".into(), sink: stream(Box::new(io::stdout())) });
        };
        let name = path.display().to_string();
        if names_open_file(path) || is_null(path) {
            let file =
                File::options().append(true).open(path).map_err(|error| Failure::writing(&name, &error))?;
            return Ok(Self { name, sink: stream(Box::new(file)) });
        }
        let target = resolved(path).map_err(|error| Failure::writing(&name, &error))?;
        if inputs.iter().any(|input| is_same_file(input, &target)) {
            return Err(Failure::new(format!("{name} is also the input"), "write to another file"));
        }
        let sink = if target.exists() && !target.is_file() {
            File::create(&target).map(|file| stream(Box::new(file)))
        } else {
            Draft::new(target).map(|draft| Sink::File(BufWriter::with_capacity(BUFFER, draft)))
        };
        Ok(Self { sink: sink.map_err(|error| Failure::writing(&name, &error))?, name })
    }

    /// As [`Self::open`], for output that is text.
    pub fn open_text(path: Option<&Path>, inputs: &[&Path]) -> Result<Self, Failure> {
        let is_picture =
            |extension: &&OsStr| PICTURES.iter().any(|known| extension.eq_ignore_ascii_case(known));
        if let Some(extension) = path.and_then(Path::extension).filter(is_picture) {
            let cause = format!("this writes text, not a .{} picture", extension.display());
            return Err(Failure::new(
                cause,
                "name a text file, such as answer.txt; solve, read and generate also draw .svg, .png and .pdf",
            ));
        }
        Self::open(path, inputs)
    }

    /// Writes all there is to standard output.
    pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        Self::open(None, &[])?.finish_with(bytes)
    }

    /// Whether this replaces a file, so that it can be done more than once.
    pub fn is_file(&self) -> bool {
        matches!(self.sink, Sink::File(_))
    }

    /// Whether both would replace one file.
    pub fn has_target_of(&self, other: &Self) -> bool {
        matches!((&self.sink, &other.sink), (Sink::File(own), Sink::File(other)) if own.get_ref().target == other.get_ref().target
            || is_same_file(&own.get_ref().target, &other.get_ref().target))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer().write_all(bytes).map_err(|error| Failure::writing(&self.name, &error))
    }

    pub fn write_report(&mut self, report: &Report<'_>) -> Result<(), Failure> {
        let [text, end] = printed(report);
        self.write(text.as_bytes())?;
        if end.is_empty() { Ok(()) } else { self.write(end.as_bytes()) }
    }

    /// Hands on what is written so far, if anyone can see it before the end.
    pub fn show(&mut self) -> Result<(), Failure> {
        if let Sink::Stream(_) = self.sink { self.flush() } else { Ok(()) }
    }

    /// Finds out whether there is room for what is written so far.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer().flush().map_err(|error| Failure::writing(&self.name, &error))
    }

    /// Puts the file in its place. Dropping the output instead leaves what was there before.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        let Sink::File(writer) = self.sink else { return Ok(()) };
        writer.into_parts().0.finish().map_err(|error| Failure::writing(&self.name, &error))
    }

    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write(bytes.as_ref())?;
        self.finish()
    }

    /// Ends output that a stop cut short. A stream keeps what it got, and a file is not written.
    pub fn abandon(mut self) -> Result<(), Failure> {
        if let Sink::File(_) = self.sink {
            say(
                "note",
                format!(
                    "{} is not written, as it would not be whole; standard output keeps a part",
                    self.name
                ),
            );
        }
        self.show()
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stream(writer) => writer,
            Sink::File(writer) => writer,
        }
    }
}

/// What is printed of a report that was asked for as text or as JSON.
pub fn printed<'a>(report: &Report<'a>) -> [&'a str; 2] {
    if report.json.is_empty() { [report.text, ""] } else { [report.json, "\n"] }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The shell opened such a file, perhaps to append to it.
fn names_open_file(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| path.starts_with(name))
}

/// Whether this is the device that throws everything away.
pub fn is_null(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case(if cfg!(windows) { "NUL" } else { "/dev/null" })
}

/// Opening anything but a file to compare it could wait for ever.
fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The name that links lead to, whether or not a file has it yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| match fs::read_link(path) {
        // Links that go round in a circle give another error.
        Ok(link) if error.kind() == io::ErrorKind::NotFound => resolved(&folder_of(path).join(link)),
        Ok(_) => Err(error),
        Err(_) => {
            let name = path.file_name().filter(|_| !path.to_string_lossy().ends_with(path::is_separator));
            Ok(fs::canonicalize(folder_of(path))?.join(name.ok_or(io::ErrorKind::IsADirectory)?))
        }
    })
}
