//! `ninefold check jigsaw`.

use std::path::PathBuf;

use clap::{ArgMatches, Args};
use ninefold::Size;
use ninefold::jigsaw::{self, Accuracy, Cut};
use serde::Serialize;

use super::{failure, files, json_line, percent};
use crate::action::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure};
use crate::flags::SharedFlags;
use crate::output::Output;
use crate::session::Session;

const EXAMPLE: &str = "Example:
  ninefold generate jigsaw photo.png --tile 48 -o tiles
  ninefold solve jigsaw tiles -o rebuilt.png
  ninefold check jigsaw photo.png rebuilt.png --tile 48";

pub const ACTION: Action =
    Action { verb: Verb::Check, define: |command| add_flags::<Flags>(command).after_help(EXAMPLE), run };

#[derive(Args)]
struct Flags {
    /// The picture before it was cut
    original: PathBuf,
    /// The picture that was put together
    rebuilt: PathBuf,
    /// The jury's answer, which judges pass; it is not needed
    jury: Option<PathBuf>,
    /// A tile's size in pixels, N or WxH
    #[arg(long, value_name = "WxH")]
    tile: Size,
    /// The pixels that neighbors share
    #[arg(long, value_name = "N", default_value_t = 0)]
    overlap: usize,
}

#[derive(Serialize)]
struct Fields {
    direct: f64,
    neighbor: f64,
    #[serde(flatten)]
    counts: Accuracy,
}

fn run(matches: &ArgMatches) -> Result<Exit, Failure> {
    let (shared, own) = (flags::<SharedFlags>(matches), flags::<Flags>(matches));
    let inputs: Vec<_> =
        [&own.original, &own.rebuilt].into_iter().chain(&own.jury).map(PathBuf::as_path).collect();
    let (original, rebuilt) = (files::read(&own.original)?, files::read(&own.rebuilt)?);
    let mut cut = Cut::new(own.tile);
    cut.overlap = own.overlap;
    // A session catches Ctrl-C, and a check has no best so far to stop with.
    let session = shared.stats.then(|| Session::start(&shared));
    let counts = jigsaw::check(&original, &rebuilt, &cut).map_err(|error| {
        failure(error.picture().map(|index| files::name(inputs[index])).as_deref(), &error)
    })?;
    session.inspect(Session::finish);
    let (direct, neighbor) = (counts.direct(), counts.neighbor());
    let (status, exit) = if counts.is_perfect() { ("right", Exit::Done) } else { ("wrong", Exit::No) };
    let text = if shared.json {
        json_line(status, Fields { direct, neighbor, counts })
    } else {
        let Accuracy { tiles, right_tiles, seams, right_seams, .. } = counts;
        format!(
            "direct accuracy: {} ({right_tiles} of {tiles} tiles)\nneighbor accuracy: {} ({right_seams} of {seams} seams)\n",
            percent(direct),
            percent(neighbor)
        )
    };
    // The exit code is the verdict, whether or not anyone reads the rest.
    Output::open_text(shared.output.as_deref(), &inputs)?
        .finish_with(text)
        .or_else(Failure::unless_closed_pipe)
        .map(|()| exit)
}
