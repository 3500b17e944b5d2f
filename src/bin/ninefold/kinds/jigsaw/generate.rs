//! `ninefold generate jigsaw`.

use std::fs;

use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args};
use ninefold::jigsaw::{self, Cut, Format, Layout, Picture};
use ninefold::{Budget, Seed, Size};
use serde::Serialize;

use super::{failure, files, json_line};
use crate::action::{Action, Verb, add_flags, flags};
use crate::draft;
use crate::exit::{Exit, Failure, say};
use crate::flags::{SeedFlag, SharedFlags};
use crate::output::Output;
use crate::screen::ShowFlag;
use crate::session::Session;

const EXAMPLE: &str = "-o names a picture for all the tiles, or a new folder for a file each.\n\n\
    Example:\n  ninefold generate jigsaw photo.png --tile 28 --rotate --seed 1 -o tiles";
/// Names with these endings are surely not meant as folders.
const OTHER_FILES: [&str; 7] = ["pdf", "avif", "heic", "jxl", "txt", "json", "zip"];

pub const ACTION: Action =
    Action { verb: Verb::Generate, define: |command| add_flags::<Flags>(command).after_help(EXAMPLE), run };

#[derive(Args)]
struct Flags {
    /// The picture to cut, or - for standard input
    image: PathBuf,
    /// A tile's size in pixels, N or WxH
    #[arg(long, value_name = "WxH")]
    tile: Size,
    /// The pixels that neighbors share
    #[arg(long, value_name = "N", default_value_t = 0)]
    overlap: usize,
    /// Turn the tiles: by quarters if they are square, else by halves
    #[arg(long)]
    rotate: bool,
    /// Mirror the tiles
    #[arg(long)]
    flips: bool,
    #[command(flatten)]
    seed: SeedFlag,
    /// Write the layout that solves it to FILE
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    /// Save as JPEG of this quality, from 1 to 100 [default: PNG tiles]
    #[arg(long, value_name = "QUALITY", value_parser = clap::value_parser!(u8).range(1..=100))]
    jpeg: Option<u8>,
    #[command(flatten)]
    drawn: ShowFlag,
}

#[derive(Serialize)]
struct Fields<'a> {
    seed: u64,
    size: Size,
    tile: Size,
    overlap: usize,
    layout: &'a Layout,
}

fn run(matches: &ArgMatches) -> Result<Exit, Failure> {
    let (shared, own) = (flags::<SharedFlags>(matches), flags::<Flags>(matches));
    let target = shared.output.as_deref().filter(|path| *path != Path::new("-"));
    if target.is_none() && !own.drawn.show {
        return Err(Failure::new(
            "the tiles have nowhere to go",
            "add -o shuffled.png, or -o FOLDER for a file each",
        ));
    }
    let jpeg = own.jpeg.map(|quality| Format::Jpeg { quality });
    let sheet_format = target.map(|target| sheet_format(target, jpeg)).transpose()?.flatten();
    let picture = files::read(&own.image)?;
    let mut cut = Cut::new(own.tile);
    (cut.overlap, cut.rotate, cut.flips) = (own.overlap, own.rotate, own.flips);
    let seed = own.seed.or_random();
    let refuse = |error| failure(Some(&files::name(&own.image)), &error);
    let shuffled = jigsaw::generate(&picture, &cut, Seed::new(seed)).map_err(refuse)?;
    let session = Session::start(&shared);
    let mut answer =
        own.answer.as_deref().map(|path| Output::open_text(Some(path), &[&own.image])).transpose()?;
    if let Some(answer) = &mut answer {
        answer.write(format!("{}\n", shuffled.layout).as_bytes()).and_then(|()| answer.flush())?;
    }
    if let Some((target, format)) = target.zip(sheet_format) {
        files::write(&shuffled.sheet().map_err(refuse)?, format, target, &[&own.image])?;
    } else if let Some(target) = target
        && !write_folder(target, &shuffled.tiles, jpeg, &session.budget)?
    {
        say("stopped", format!("{}: nothing is written", session.stop_cause()));
        return Ok(Exit::Stopped);
    }
    answer.map(Output::finish).transpose()?;
    session.finish();
    if shuffled.covered != picture.size() {
        say(
            "note",
            format!("cropped from {} to {} pixels, to fit whole tiles", picture.size(), shuffled.covered),
        );
    }
    let size = shuffled.layout.size();
    say("note", format!("board {size}, tiles of {} pixels, seed {seed}", own.tile));
    if shared.json {
        let fields = Fields { seed, size, tile: own.tile, overlap: own.overlap, layout: &shuffled.layout };
        Output::print(json_line("generated", fields))?;
    } else if own.drawn.show {
        Output::print(files::shown(&shuffled.sheet().map_err(refuse)?))?;
    }
    Ok(Exit::Done)
}

/// The format of the one picture that `target` names, or nothing if it names a folder.
fn sheet_format(target: &Path, jpeg: Option<Format>) -> Result<Option<Format>, Failure> {
    let is_other_file = OTHER_FILES
        .iter()
        .any(|ending| target.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)));
    match (files::output_format(target), jpeg) {
        _ if target.is_dir() => Ok(None),
        (Some(Format::Jpeg { .. }), Some(jpeg)) => Ok(Some(jpeg)),
        (Some(_), Some(_)) => Err(Failure::new(
            format!("--jpeg doesn't suit {}", target.display()),
            "name a .jpg file or a folder",
        )),
        (None, _) if is_other_file || target.exists() => Err(Failure::new(
            format!("{} is neither a folder nor a picture that can be written", target.display()),
            "name a new folder, or end the name in .png, .jpg, .webp, .bmp, .gif, .tiff or .svg",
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
        let bytes = tile.encode(format).map_err(|error| failure(None, &error))?;
        fs::write(draft.path().join(name), bytes).map_err(cannot_write)?;
    }
    // A folder that exists may be somebody's working directory, so it is filled rather than replaced.
    let moved = match exists {
        true => names.iter().try_for_each(|name| fs::rename(draft.path().join(name), folder.join(name))),
        false => fs::rename(draft.path(), folder),
    };
    moved.map(|()| true).map_err(cannot_write)
}
