//! Saves shuffled tiles, as one picture or as a folder of files, and their solution.

use std::path::Path;
use std::{fs, io};

use ninefold::Budget;
use ninefold::api::{Ending, Event, Form, Solutions, Summary};
use ninefold::jigsaw::{Format, Picture, Shuffled};

use super::picture::{PictureFile, shown, value};
use crate::draft;
use crate::exit::{Failure, say};
use crate::flags::Call;
use crate::output::{Output, is_null, is_standard_stream, printed};
use crate::session::{Session, stop_cause};

/// Names with these endings are surely not meant as folders.
const OTHER_FILES: [&str; 6] = ["avif", "heic", "jxl", "txt", "json", "zip"];

pub fn run(call: &Call<'_>, session: &Session) -> Result<Summary, Failure> {
    let target = call.output.filter(|path| !is_standard_stream(path));
    if target.is_none() && call.book.is_none() && !call.show {
        return Err(Failure::new(
            "the tiles have nowhere to go",
            "add -o shuffled.png, or -o FOLDER for a file each",
        ));
    }
    if let Some(book) = call.book.filter(|_| call.jpeg.is_some()) {
        return Err(Failure::new(
            format!("--jpeg doesn't suit {}", book.display()),
            "name a .jpg file or a folder",
        ));
    }
    let jpeg = call.jpeg.map(|quality| Format::Jpeg { quality });
    target.map(|target| sheet_format(target, jpeg)).transpose()?;
    let mut request = call.with_inputs()?;
    let forms = [call.printed_form()[0], Form::Value];
    let form = if call.answer_book.is_some() { Form::Book } else { Form::Text };
    (request.forms, request.solutions) = (&forms, Some(Solutions::new(form, Budget::clone)));

    let (mut answer, mut text, mut is_saved) = (None, String::new(), true);
    let mut summary = session.run(&request, &mut |event| {
        match event {
            Event::Solution(report) if call.answer.is_some() => {
                let answer = answer.insert(Output::open_text(call.answer, &call.paths)?);
                answer.write_report(&report).and_then(|()| answer.flush())?;
            }
            Event::Report(report) => {
                let shuffled: &Shuffled = value(&report).expect("its value was asked for");
                is_saved = target
                    .map_or(Ok(true), |target| save(shuffled, target, jpeg, &call.paths, &session.budget))?;
                text = if call.show { shown(&shuffled.sheet()?) } else { printed(&report).concat() };
            }
            Event::Remark(level, remark) if is_saved => say(level.name(), remark),
            _ => {}
        }
        Ok(())
    })?;
    if is_saved {
        answer.map(Output::finish).transpose()?;
        Output::print(text)?;
    } else {
        say("stopped", format!("{}: nothing is written", stop_cause()));
        summary.ending = Ending::Stopped;
    }
    Ok(summary)
}

/// Saves the tiles as `target` asks, which may be none of `inputs`. Says whether it got to the end.
pub fn save(
    shuffled: &Shuffled,
    target: &Path,
    jpeg: Option<Format>,
    inputs: &[&Path],
    budget: &Budget,
) -> Result<bool, Failure> {
    match sheet_format(target, jpeg)? {
        Some(format) => PictureFile::open(target, format, inputs)?.save(&shuffled.sheet()?).map(|()| true),
        None => write_folder(target, &shuffled.tiles, jpeg, budget),
    }
}

/// The format of the one picture that `target` names, or nothing if it names a folder.
fn sheet_format(target: &Path, jpeg: Option<Format>) -> Result<Option<Format>, Failure> {
    let is_other_file = OTHER_FILES
        .iter()
        .any(|ending| target.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)));
    match (PictureFile::format_for(target).ok(), jpeg) {
        _ if target.is_dir() => Ok(None),
        (format, _) if is_null(target) => Ok(format),
        (Some(Format::Jpeg { .. }), Some(jpeg)) => Ok(Some(jpeg)),
        (Some(_), Some(_)) => Err(Failure::new(
            format!("--jpeg doesn't suit {}", target.display()),
            "name a .jpg file or a folder",
        )),
        (None, _) if is_other_file || target.exists() => Err(Failure::new(
            format!("{} is neither a folder nor a picture that can be written", target.display()),
            "name a new folder, or end the name in .png, .jpg, .webp, .bmp, .gif, .tiff, .svg or .pdf",
        )),
        (format, _) => Ok(format),
    }
}

/// Writes a file for each tile, all or none. Says whether it got to the end.
fn write_folder(
    folder: &Path,
    tiles: &[Picture],
    jpeg: Option<Format>,
    budget: &Budget,
) -> Result<bool, Failure> {
    let cannot_write = |error: io::Error| Failure::writing(folder.display(), &error);
    let exists = folder.is_dir();
    if exists && fs::read_dir(folder).map_err(cannot_write)?.next().is_some() {
        let cause = format!("{} is not empty, and what it holds would mix with the tiles", folder.display());
        return Err(Failure::new(cause, "name a new or empty folder"));
    }
    let (format, ending) = match jpeg {
        Some(jpeg) => (jpeg, "jpg"),
        None if Format::Png.keeps(&tiles[0]) => (Format::Png, "png"),
        None => (Format::Tiff, "tiff"),
    };

    let draft = tempfile::Builder::new().prefix(draft::PREFIX).tempdir_in(if exists {
        folder
    } else {
        draft::folder_of(folder)
    });
    let draft = draft.map_err(cannot_write)?;
    let digits = tiles.len().to_string().len();
    let names: Vec<_> = (1..=tiles.len()).map(|number| format!("tile-{number:0digits$}.{ending}")).collect();
    for (tile, name) in tiles.iter().zip(&names) {
        if budget.should_stop() {
            return Ok(false);
        }
        let bytes = tile.encode(format)?;
        fs::write(draft.path().join(name), bytes).map_err(cannot_write)?;
    }
    // A folder that exists may be somebody's working directory, so it is filled rather than replaced.
    let moved = match exists {
        true => names.iter().try_for_each(|name| fs::rename(draft.path().join(name), folder.join(name))),
        false => fs::rename(draft.path(), folder),
    };
    moved.map(|()| true).map_err(cannot_write)
}
