//! Rebuilds a picture from the image files that were dropped on the page.

use std::collections::BTreeMap;

use ninefold::Budget;
use ninefold::api::{Form, Verb};
use ninefold::jigsaw::Picture;
use serde::Serialize;
use serde_json::value::RawValue;
use tsify::Tsify;

use crate::Problem;
use crate::call::NamedFile;
use crate::source::{Heard, with_options};

#[derive(Serialize, Tsify)]
pub struct Rebuilt {
    /// As `--json` prints it.
    #[tsify(type = "unknown")]
    report: Box<RawValue>,
    /// The width and height in pixels.
    picture: [usize; 2],
    layout: String,
    /// What the reader of the files had to say.
    notes: Vec<String>,
}

/// What was worked out, and the picture as a PNG file.
pub fn rebuild<'a>(
    files: &'a [NamedFile],
    mut bytes: &'a [u8],
    options: &BTreeMap<String, String>,
    budget: &Budget,
) -> Result<(Rebuilt, Vec<u8>), Problem> {
    let mut request = with_options(Verb::Solve, "jigsaw", options);
    request.forms = &[Form::Json, Form::Text, Form::Value];
    for file in files {
        request.inputs.push(file.input(&mut bytes)?);
    }
    let mut heard = Heard::of(&request, budget)?;
    let picture: Picture = heard.value()?;
    let rebuilt = Rebuilt {
        report: RawValue::from_string(heard.json)?,
        picture: [picture.size().width, picture.size().height],
        layout: heard.text.trim_end().into(),
        notes: heard.notes,
    };
    Ok((rebuilt, png_file(&picture).map_err(Problem::misuse)?))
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
