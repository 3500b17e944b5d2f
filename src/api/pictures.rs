//! Finds and reads the pictures among a request's inputs.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use super::input::{Source, other_kind, read_capped};
use super::run::{Halt, Run};
use super::{Error, Input};
use crate::jigsaw::{Format, Picture};

const MAX_FILE_GIB: usize = 1;
/// A 32-bit program has 4 GiB at most, for the tiles, the picture and its file together.
const MAX_PIXELS: usize = if usize::BITS > 32 { Picture::MAX_PIXELS } else { 100_000_000 };
const SIGNATURE_BYTES: u64 = 16;
/// Enough to guess what a file is that is no picture.
const TEXT_SAMPLE_BYTES: u64 = 16 << 10;
/// A note names this many files, and counts the rest.
const FILES_NAMED: usize = 5;
/// How far a subfolder is searched for pictures. Map tiles lie in `zoom/column/row.png`.
const SUBFOLDER_DEPTH: usize = 2;
const ENTRIES_LOOKED_AT: usize = 20;

/// The pictures among `inputs`: files in the order given, and the files of a folder in the order of their names.
pub(super) fn find<'a>(inputs: &[Input<'a>], run: &mut Run<'_>) -> Result<Vec<Input<'a>>, Halt> {
    let (mut pictures, mut strays, mut subfolders) = (Vec::new(), Vec::new(), Vec::new());
    for input in inputs {
        let Some(folder) = input.as_path().filter(|path| path.is_dir()) else {
            let is_stray = inputs.len() > 1
                && match &input.0 {
                    Source::Path(path) => path.is_file() && !is_picture(input),
                    // Whoever holds the bytes may have listed a folder for them.
                    Source::Bytes { name, .. } => is_hidden(Path::new(name)) || !is_picture(input),
                    _ => false,
                };
            if is_stray { &mut strays } else { &mut pictures }.push(input.clone());
            continue;
        };
        let entries =
            fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut entries: Vec<_> = entries.map_err(|error| unreadable(input, &error))?;
        entries.sort_by_cached_key(|entry| (natural_order(entry), entry.clone()));
        for path in entries {
            if !is_hidden(&path) && has_pictures(&path, SUBFOLDER_DEPTH) {
                subfolders.push(Input::path(path));
                continue;
            }
            let is_passed_over = is_hidden(&path) || (path.exists() && !path.is_file());
            let entry = Input::path(path);
            if is_passed_over || !is_picture(&entry) { &mut strays } else { &mut pictures }.push(entry);
        }
    }
    if !strays.is_empty() {
        run.note(format!("passed over what is not a tile: {}", listed(strays.iter())))?;
    }
    let is_named = |subfolder: &Input<'_>| inputs.iter().any(|input| input.as_path() == subfolder.as_path());
    subfolders.retain(|subfolder| !is_named(subfolder));
    let deeper = (!subfolders.is_empty()).then(|| {
        format!(
            "subfolders are not read; if their pictures are tiles, name them too: {}",
            listed(subfolders.iter())
        )
    });
    if pictures.is_empty() {
        let place =
            if let [folder] = inputs { format!("in {}", folder.name()) } else { "among these files".into() };
        let remedy = deeper.as_deref().unwrap_or("tiles are PNG, JPEG, WebP, BMP, GIF or TIFF files");
        return Err(Error::new(format!("there are no pictures {place}"), remedy).into());
    }
    deeper.map_or(Ok(()), |note| run.note(note)).map(|()| pictures)
}

/// Whether `folder` is one, and has a picture in it or in the folders down to `depth` below it.
fn has_pictures(folder: &Path, depth: usize) -> bool {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(ENTRIES_LOOKED_AT);
    entries.map(|entry| entry.path()).filter(|path| !is_hidden(path)).any(|path| match path.is_file() {
        true => is_picture(&Input::path(path)),
        false => depth > 0 && has_pictures(&path, depth - 1),
    })
}

fn listed<'a>(mut files: impl Iterator<Item = &'a Input<'a>>) -> String {
    let names = files.by_ref().take(FILES_NAMED).map(Input::name).collect::<Vec<_>>().join(", ");
    match files.count() {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

/// Says what the files have that their pictures lack: a note for each kind of loss, however many files it hits.
fn note_losses(inputs: &[Input<'_>], pictures: &[Picture], run: &mut Run<'_>) -> Result<(), Halt> {
    let mut note = |loss: &str, applies: fn(&Picture) -> bool| {
        let files = listed(inputs.iter().zip(pictures).filter(|pair| applies(pair.1)).map(|pair| pair.0));
        if files.is_empty() { Ok(()) } else { run.note(format!("{loss}: {files}")) }
    };
    note("of several pages or frames, only the first frame is used", Picture::has_more_frames)?;
    note("samples are rounded to 32-bit floats", Picture::is_rounded)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a file is named like a picture or starts like one. One that is only named so is damaged, not stray.
fn is_picture(input: &Input<'_>) -> bool {
    let start = || input.content(|stream, _| read_up_to(stream, SIGNATURE_BYTES));
    Path::new(&*input.name())
        .extension()
        .and_then(|ending| Format::from_extension(ending.to_str()?))
        .is_some()
        || start().is_ok_and(|start| Format::from_signature(&start).is_some())
}

/// A key that puts `tile2` before `tile10`: the name's runs of digits, by length first, and what lies between.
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

fn read(input: &Input<'_>) -> Result<Picture, Error> {
    if let Source::Picture { picture, .. } = input.0 {
        return Ok(picture.clone());
    }
    let bytes = input.content(|stream, length| {
        let start = read_up_to(&mut *stream, SIGNATURE_BYTES)?;
        // What doesn't start like a picture may never end.
        match Format::from_signature(&start) {
            Some(_) => read_capped(start.chain(stream), length, MAX_FILE_GIB << 30),
            None => read_up_to(start.chain(stream), TEXT_SAMPLE_BYTES),
        }
    });
    let bytes = bytes.map_err(|error| unreadable(input, &error))?;
    let refuse = |error| Error::from(error).in_file(&input.name()).with_hint(other_kind(&bytes, "jigsaw"));
    Picture::decode(&bytes).map_err(refuse)
}

/// Reads pictures that are each a whole of their own.
pub(super) fn read_each(inputs: &[Input<'_>], run: &mut Run<'_>) -> Result<Vec<Picture>, Halt> {
    let pictures: Vec<_> = inputs.iter().map(read).collect::<Result<_, _>>()?;
    note_losses(inputs, &pictures, run).map(|()| pictures)
}

/// Reads tiles, and stops as soon as they are too large together.
pub(super) fn read_tiles(inputs: &[Input<'_>], run: &mut Run<'_>) -> Result<Vec<Picture>, Halt> {
    let (mut tiles, mut pixels) = (Vec::new(), 0);
    for input in inputs {
        let mut tile = read(input)?;
        if let Some(last) = tiles.last() {
            tile.share_profile_of(last);
        }
        pixels += tile.size().cells();
        if pixels > MAX_PIXELS {
            let cause = format!("with this one, the tiles are over the limit of {MAX_PIXELS} pixels");
            return Err(Error::new(cause, "use smaller tiles").in_file(&input.name()).into());
        }
        tiles.push(tile);
    }
    note_losses(inputs, &tiles, run).map(|()| tiles)
}

/// An error about pictures, with the name of the one at fault if it tells.
pub(super) fn refusal(error: crate::jigsaw::Error, inputs: &[Input<'_>]) -> Error {
    match error.picture() {
        Some(index) => Error::from(error).in_file(&inputs[index].name()),
        None => error.into(),
    }
}

fn read_up_to(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(input: &Input<'_>, error: &io::Error) -> Error {
    let remedy = "name a picture file that exists and can be read";
    input.unreadable(error, &format!("{MAX_FILE_GIB} GiB"), "use a smaller picture", remedy)
}
