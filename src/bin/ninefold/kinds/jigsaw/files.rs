//! Finds, reads and writes picture files.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::jigsaw::{Format, Picture};

use super::failure;
use crate::exit::{Failure, say};
use crate::input::{is_standard_stream, other_kind, read_capped};
use crate::output::Output;
use crate::output::PictureFormat;
use crate::screen::Screen;

const MAX_FILE_GIB: usize = 1;
const SIGNATURE_BYTES: u64 = 16;
/// Enough to guess what a file is that is no picture.
const TEXT_SAMPLE_BYTES: u64 = 16 << 10;
/// A note names this many stray files, and counts the rest.
const STRAYS_NAMED: usize = 5;

pub fn name(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// The pictures among `paths`: files in the order given, and the files of a folder in the order of their
/// names.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    match paths {
        [] => return Ok(vec!["-".into()]),
        [file] if !file.is_dir() => return Ok(vec![file.clone()]),
        _ => {}
    }
    let (mut pictures, mut strays) = (Vec::new(), Vec::new());
    for path in paths {
        if path.is_dir() {
            let entries =
                fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
            let mut entries: Vec<_> = entries.map_err(|error| unreadable(path, &error))?;
            entries.sort_by_cached_key(|entry| (natural_order(entry), entry.clone()));
            for entry in entries {
                let is_hidden =
                    entry.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
                let is_special = entry.exists() && !entry.is_file();
                if is_hidden || is_special || !is_picture(&entry) { &mut strays } else { &mut pictures }
                    .push(entry);
            }
        } else {
            if path.is_file() && !is_picture(path) { &mut strays } else { &mut pictures }.push(path.clone());
        }
    }
    if !strays.is_empty() {
        let names: Vec<_> = strays.iter().take(STRAYS_NAMED).map(|path| name(path)).collect();
        let more = strays.len().checked_sub(STRAYS_NAMED + 1).map(|more| format!(" and {} more", more + 1));
        say(
            "note",
            format!("passed over what is not a tile: {}{}", names.join(", "), more.unwrap_or_default()),
        );
    }
    if pictures.is_empty() {
        let place =
            if let [folder] = paths { format!("in {}", name(folder)) } else { "among these files".into() };
        return Err(Failure::new(
            format!("there are no pictures {place}"),
            "tiles are PNG, JPEG, WebP, BMP, GIF or TIFF files",
        ));
    }
    Ok(pictures)
}

/// Whether a file is named like a picture or starts like one. One that is only named so is damaged, not
/// stray.
fn is_picture(path: &Path) -> bool {
    let start = || File::open(path).and_then(|file| read_up_to(file, SIGNATURE_BYTES));
    format_of(path).is_some() || start().is_ok_and(|start| Format::from_signature(&start).is_some())
}

/// A key that puts `tile2` before `tile10`: the name's runs of digits, by length first, and what lies
/// between.
fn natural_order(path: &Path) -> Vec<(usize, Vec<u8>)> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
    let key = |run: &[u8]| match run[0] {
        b'0'..=b'9' => {
            let digits: Vec<_> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (digits.len(), digits)
        }
        _ => (usize::MAX, run.to_vec()),
    };
    name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(key).collect()
}

pub fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}

/// Reads a picture from a file, or from standard input for `-`.
pub fn read(path: &Path) -> Result<Picture, Failure> {
    if is_standard_stream(path) && io::stdin().is_terminal() {
        return Err(Failure::new(
            "no picture is named, and none is piped in",
            "name a picture, or a folder of tiles",
        ));
    }
    let read = |source: &mut dyn Read, expected: u64| {
        let start = read_up_to(&mut *source, SIGNATURE_BYTES)?;
        // What doesn't start like a picture may never end.
        match Format::from_signature(&start) {
            Some(_) => read_capped(start.chain(source), expected, MAX_FILE_GIB << 30),
            None => read_up_to(start.chain(source), TEXT_SAMPLE_BYTES),
        }
    };
    let bytes = match is_standard_stream(path) {
        true => read(&mut io::stdin(), 0),
        false => File::open(path).and_then(|file| read(&mut &file, file.metadata()?.len())),
    };
    let bytes = bytes.map_err(|error| {
        let trouble = match error.kind() {
            io::ErrorKind::FileTooLarge => "is over",
            io::ErrorKind::OutOfMemory => "fills the memory, even before",
            _ => return unreadable(path, &error),
        };
        Failure::new(
            format!("{} {trouble} the limit of {MAX_FILE_GIB} GiB", name(path)),
            "use a smaller picture",
        )
    })?;
    Picture::decode(&bytes)
        .map_err(|error| failure(Some(&name(path)), &error).with_hint(other_kind(&bytes, "jigsaw")))
}

/// Reads tiles, and stops as soon as they are too large together.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Picture>, Failure> {
    let mut pixels = 0;
    let read = |path: &PathBuf| {
        let picture = read(path)?;
        pixels += picture.size().width * picture.size().height;
        if pixels > Picture::MAX_PIXELS {
            let cause = format!(
                "{}: with this one, the tiles are over the limit of {} pixels",
                name(path),
                Picture::MAX_PIXELS
            );
            return Err(Failure::new(cause, "use smaller tiles"));
        }
        Ok(picture)
    };
    paths.iter().map(read).collect()
}

fn read_up_to(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(
        format!("cannot read {}: {error}", name(path)),
        "name a picture file that exists and can be read",
    )
}

/// The format to write `path` in. An SVG holds a PNG.
pub fn output_format(path: &Path) -> Option<Format> {
    if is_svg(path) { Some(Format::Png) } else { format_of(path) }
}

fn is_svg(path: &Path) -> bool {
    PictureFormat::of(path) == Some(PictureFormat::Svg)
}

/// Writes `picture` to `path`, which may be none of `inputs`.
pub fn write(picture: &Picture, format: Format, path: &Path, inputs: &[&Path]) -> Result<(), Failure> {
    let output = Output::open(Some(path), inputs)?;
    let bytes = if is_svg(path) { picture.to_svg().map(String::into_bytes) } else { picture.encode(format) };
    output.finish_with(bytes.map_err(|error| failure(None, &error))?)
}

/// The picture as `--show` draws it on standard output.
pub fn shown(picture: &Picture) -> String {
    let screen = Screen::of(None);
    picture.to_terminal(screen.width, screen.colors)
}
