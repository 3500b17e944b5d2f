//! What the readers of screenshots share: the way from a file to pixels, and words for what is in doubt.

use super::jigsaw::Picture;
use crate::engine::vision::{Raster, Rgb, chroma, luma};
use crate::text::ReadError;

/// Twice an 8K screen.
const MOST_PIXELS: usize = 67_000_000;

/// The remedy for most doubts.
pub(super) const RETAKE: &str =
    "take the screenshot again, as a PNG, with nothing over the board; or type the puzzle";

/// The end of a remedy, for a picture that may be no screenshot at all.
pub(super) fn if_cut_up(kind: &str) -> String {
    format!("a picture in pieces looks like the kind `jigsaw`, not `{kind}`")
}

/// Names what was guessed, if anything was.
pub(super) fn guesses_note(places: impl Iterator<Item = impl ToString>) -> Option<String> {
    let places: Vec<_> = places.map(|place| place.to_string()).collect();
    (!places.is_empty()).then(|| format!("these are guesses, so check them: {}", places.join("; ")))
}

pub(super) fn decode(file: &[u8]) -> Result<(Picture, Raster), ReadError> {
    let picture = Picture::decode(file).map_err(|error| ReadError::new(error.cause(), error.remedy()))?;
    if picture.size().cells() > MOST_PIXELS {
        let cause = format!(
            "a screenshot of {} pixels is over the limit of {} million",
            picture.size(),
            MOST_PIXELS / 1_000_000
        );
        return Err(ReadError::new(cause, "crop it to the game, or scale it down"));
    }
    let raster = Raster::from_rgba(picture.size(), &picture.to_rgba());
    Ok((picture, raster))
}

/// Such as "dark blue (#1a3d7c)".
pub(super) fn color_name(color: Rgb) -> String {
    /// Each with the hue, in degrees, at which it ends.
    const HUES: [(f32, &str); 8] = [
        (15.0, "red"),
        (42.0, "orange"),
        (70.0, "yellow"),
        (165.0, "green"),
        (195.0, "cyan"),
        (260.0, "blue"),
        (300.0, "purple"),
        (340.0, "pink"),
    ];
    let ([red, green, blue], brightness) = (color, luma(color));
    let hue = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
    let (shade, name) = if chroma(color) >= 28.0 {
        let shade = if red.max(green).max(blue) < 128.0 {
            "dark "
        } else if red.min(green).min(blue) > 150.0 {
            "light "
        } else {
            ""
        };
        (shade, HUES.iter().find(|(end, _)| hue < *end).map_or("red", |(_, name)| name))
    } else {
        match brightness {
            ..32.0 => ("", "black"),
            ..100.0 => ("dark ", "gray"),
            ..170.0 => ("", "gray"),
            ..240.0 => ("light ", "gray"),
            _ => ("", "white"),
        }
    };
    let [red, green, blue] = color.map(|level| level.round() as u8);
    format!("{shade}{name} (#{red:02x}{green:02x}{blue:02x})")
}
