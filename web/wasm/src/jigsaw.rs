//! Rebuilds a picture from the image files that were dropped on the page.

use std::collections::BTreeMap;

use ninefold::jigsaw::{Error, Format, Options, Picture, Puzzle};
use ninefold::{Budget, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Problem;
use crate::source::Flags;
use crate::verbs::stopped;

/// WebAssembly has 4 GiB at most, for the tiles, the picture and its file together.
const MAX_PIXELS: usize = 100_000_000;

#[derive(Deserialize, Tsify)]
pub struct NamedFile {
    name: String,
    length: usize,
}

/// Sizes are a width and a height.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rebuilt {
    tiles: usize,
    board: [usize; 2],
    tile: [usize; 2],
    picture: [usize; 2],
    overlap: usize,
    is_exact: bool,
    confidence: f64,
    is_probably_wrong: bool,
    try_rotate: bool,
    try_flips: bool,
    /// A row and a column from 1, and whether the seam is below that cell rather than right of it.
    doubtful_seams: Vec<(usize, usize, bool)>,
    layout: String,
    /// The files that are no pictures.
    passed_over: Vec<String>,
}

fn options(flags: &mut Flags) -> Result<Options, Problem> {
    let mut options = Options::default();
    (options.tile, options.size) = (flags.value("tile")?, flags.value("size")?);
    options.overlap = flags.number("overlap")?;
    (options.rotate, options.flips) = (flags.switch("rotate")?, flags.switch("flips")?);
    Ok(options)
}

fn refusal(error: &Error, file: Option<&str>) -> Problem {
    let problem = Problem::new(error.cause(), error.remedy());
    match file {
        Some(name) => problem.about(&format!("the file {name}")),
        None => problem,
    }
}

#[derive(Default)]
struct Sorted<'a> {
    names: Vec<&'a str>,
    pictures: Vec<Picture>,
    strays: Vec<String>,
}

/// A file that is only named like a picture is damaged, not stray.
fn decode<'a>(files: &'a [NamedFile], mut bytes: &[u8]) -> Result<Sorted<'a>, Problem> {
    let (mut sorted, mut pixels) = (Sorted::default(), 0);
    for NamedFile { name, length } in files {
        let file = bytes.split_off(..*length).ok_or_else(|| Problem::misuse("a file is cut short"))?;
        let named = name.rsplit_once('.').and_then(|(_, extension)| Format::from_extension(extension));
        let is_picture = !name.starts_with('.') && named.or_else(|| Format::from_signature(file)).is_some();
        if !is_picture && files.len() > 1 {
            sorted.strays.push(name.clone());
            continue;
        }
        let picture = Picture::decode(file).map_err(|error| refusal(&error, Some(name)))?;
        pixels += picture.size().width * picture.size().height;
        if pixels > MAX_PIXELS {
            let cause = format!("the pictures are over this page's limit of {MAX_PIXELS} pixels");
            return Err(Problem::new(cause, "use smaller tiles, or the ninefold command"));
        }
        sorted.names.push(name);
        sorted.pictures.push(picture);
    }
    Ok(sorted)
}

/// What was worked out, and the picture as a PNG file.
pub fn rebuild(
    files: &[NamedFile],
    bytes: &[u8],
    flags: &BTreeMap<String, String>,
    budget: &Budget,
) -> Result<(Rebuilt, Vec<u8>), Problem> {
    let options = Flags::read(flags, options)?;
    let Sorted { names, pictures, strays } = decode(files, bytes)?;
    let refuse = |error: Error| refusal(&error, error.picture().map(|index| names[index]));
    let puzzle = Puzzle::new(pictures, &options).map_err(refuse)?;
    let answer = puzzle.solve_with(budget).map_err(refuse)?.solved().ok_or_else(stopped)?;
    let pair = |size: Size| [size.width, size.height];
    let rebuilt = Rebuilt {
        tiles: answer.layout.cells().flatten().count(),
        board: pair(answer.layout.size()),
        tile: pair(answer.tile),
        picture: pair(answer.picture.size()),
        overlap: answer.overlap,
        is_exact: answer.exact,
        confidence: answer.confidence,
        is_probably_wrong: answer.probably_wrong,
        try_rotate: answer.try_rotate,
        try_flips: answer.try_flips,
        doubtful_seams: answer
            .doubtful_seams
            .iter()
            .map(|seam| (seam.row, seam.column, seam.below))
            .collect(),
        layout: answer.layout.to_string(),
        passed_over: strays,
    };
    Ok((rebuilt, png_file(&answer.picture).map_err(Problem::misuse)?))
}

/// The library's own writer would bring the encoders of five other formats into the page.
fn png_file(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.size().width as u32, picture.size().height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.to_rgba())?;
    writer.finish()?;
    Ok(file)
}
