//! `ninefold solve jigsaw`.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args};
use ninefold::jigsaw::{Answer, Error, Format, Options, Puzzle};
use ninefold::{Outcome, Size};
use serde::Serialize;

use super::{failure, files, json_line, percent};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure, say};
use crate::flags::SharedFlags;
use crate::output::Output;
use crate::screen::ShowFlag;
use crate::session::Session;

const EXAMPLE: &str = "-o gets the picture, and standard output the layout.\n\n\
    Example:\n  ninefold generate jigsaw photo.png --tile 48 --rotate -o tiles\n  ninefold solve jigsaw tiles --rotate -o picture.png";
/// A note names this many doubtful seams, and `--json` all.
const SEAMS_NAMED: usize = 3;

pub const ACTION: Action =
    Action { verb: Verb::Solve, define: |command| add_flags::<Flags>(command).after_help(EXAMPLE), run };

#[derive(Args)]
struct Flags {
    /// A folder of tiles, the tiles' files, or one picture of shuffled tiles; standard input if left out or -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A tile's size in pixels, N or WxH [default: worked out]
    #[arg(long, value_name = "WxH")]
    tile: Option<Size>,
    /// The pixels that neighbors share [default: worked out]
    #[arg(long, value_name = "N")]
    overlap: Option<usize>,
    /// The board's columns and rows [default: worked out]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Tiles may be turned
    #[arg(long)]
    rotate: bool,
    /// Tiles may be mirrored
    #[arg(long)]
    flips: bool,
    #[command(flatten)]
    drawn: ShowFlag,
}

#[derive(Serialize)]
struct Fields<'a> {
    size: Size,
    holes: usize,
    #[serde(flatten)]
    answer: &'a Answer,
    files: &'a [String],
}

fn run(matches: &ArgMatches) -> Result<Exit, Failure> {
    let (shared, own) = (flags::<SharedFlags>(matches), flags::<Flags>(matches));
    let target =
        shared.output.as_deref().map(|path| Ok::<_, Failure>((path, picture_format(path)?))).transpose()?;
    let paths = files::find(&own.files)?;
    let inputs: Vec<_> = paths.iter().map(PathBuf::as_path).collect();
    // A mistake in -o should show before the work, and Ctrl-C during the reading should leave no draft.
    target.map(|(path, _)| Output::open(Some(path), &inputs)).transpose()?;
    let names: Vec<_> = paths.iter().map(|path| files::name(path)).collect();
    let refuse = |error: Error| failure(error.picture().map(|index| names[index].as_str()), &error);
    let mut options = Options::default();
    (options.tile, options.overlap, options.size) = (own.tile, own.overlap, own.size);
    (options.rotate, options.flips) = (own.rotate, own.flips);
    let puzzle = Puzzle::new(files::read_all(&paths)?, &options).map_err(refuse)?;

    let session = Session::start(&shared);
    let outcome = puzzle.solve_with(&session.budget);
    session.finish();
    let (answer, stopped) = match outcome.map_err(refuse)? {
        Outcome::Solved(answer) => (Some(answer), false),
        Outcome::Stopped(stopped) => (stopped.best, true),
        _ => (None, true),
    };
    let exit = if stopped { Exit::Stopped } else { Exit::Done };
    if stopped {
        let state =
            if answer.is_some() { "this is the best so far, and unproven" } else { "no tile is laid yet" };
        say("stopped", format!("{}: {state}", session.stop_cause()));
    }
    let Some(answer) = answer else {
        Output::print(if shared.json { json_line("stopped", ()) } else { String::new() })?;
        return Ok(exit);
    };
    if let Some((path, format)) = target {
        files::write(&answer.picture, format, path, &inputs)?;
        if !format.keeps(&answer.picture) {
            say(
                "note",
                format!("the format of {} may not keep every pixel as it is; .tiff does", path.display()),
            );
        }
    }
    let holes = answer.layout.cells().filter(Option::is_none).count();
    let text = if shared.json {
        let status = if stopped {
            "stopped"
        } else if answer.probably_wrong {
            "doubtful"
        } else {
            "solved"
        };
        json_line(status, Fields { size: answer.layout.size(), holes, answer: &answer, files: &names })
    } else if own.drawn.show {
        files::shown(&answer.picture)
    } else {
        format!("{}\n", answer.layout)
    };
    let printed = Output::print(text);
    remark_on(&answer, holes, &options);
    if target.is_none() && !shared.json {
        say("hint", "add -o picture.png to save the picture");
    }
    printed.map(|()| exit)
}

fn picture_format(path: &Path) -> Result<Format, Failure> {
    files::output_format(path).ok_or_else(|| {
        let cause = format!("-o gets the picture, and {} is not named like one", path.display());
        Failure::new(
            cause,
            "end the name in .png, .jpg, .webp, .bmp, .gif, .tiff or .svg; the layout goes to standard output",
        )
    })
}

/// Says what was worked out, and how far to trust the answer.
fn remark_on(answer: &Answer, holes: usize, options: &Options) {
    let (board, Answer { tile, overlap, .. }) = (answer.layout.size(), answer);
    let tiles = counted(answer.layout.cells().len() - holes, "tile");
    let holes = if holes > 0 { format!(" with {}", counted(holes, "hole")) } else { String::new() };
    let pixels = answer.picture.size();
    say(
        "note",
        format!("{tiles} of {tile} pixels, overlap {overlap}, board {board}{holes}, picture {pixels} pixels"),
    );
    let doubtful = &answer.doubtful_seams;
    let mut verdict = format!("confidence {}", percent(answer.confidence));
    if answer.exact {
        verdict += "; all overlaps match exactly";
    }
    if !doubtful.is_empty() {
        let named = doubtful.iter().take(SEAMS_NAMED).map(|seam| {
            format!(
                "{} row {}, column {}",
                if seam.below { "below" } else { "right of" },
                seam.row,
                seam.column
            )
        });
        let more = (doubtful.len() > SEAMS_NAMED).then(|| "--json lists all".into());
        let places: Vec<_> = named.chain(more).collect();
        verdict += &format!("; {} ({})", counted(doubtful.len(), "doubtful seam"), places.join("; "));
    }
    say("note", verdict);
    if answer.probably_wrong {
        say("warning", format!("the picture is probably wrong\n  help: {}", advice(answer, options)));
    } else if answer.try_rotate || answer.try_flips {
        say("hint", format!("some {}", advice(answer, options)));
    }
}

fn advice(answer: &Answer, options: &Options) -> &'static str {
    match (answer.try_rotate, answer.try_flips) {
        (true, true) => "tiles seem to be turned and mirrored: add --rotate --flips",
        (true, false) => "tiles seem to be turned: add --rotate",
        (false, true) => "tiles seem to be mirrored: add --flips",
        _ if options.tile.is_some() || options.overlap.is_some() || options.size.is_some() => {
            "check --tile, --overlap and --size, or leave them out; tiles that are tiny, noisy or blank may tell too little"
        }
        _ => {
            "give --tile, --overlap or --size if you know them; tiles that are tiny, noisy or blank may tell too little"
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
