//! Saves or shows the picture that a report has, and prints its text.

use std::path::Path;

use ninefold::api::{Event, Form, Report, Summary};
use ninefold::jigsaw::{Format, Picture};

use crate::exit::{Failure, say};
use crate::flags::Call;
use crate::output::{Output, PictureFormat, is_null, printed};
use crate::screen::Screen;
use crate::session::Session;

/// A file that a picture is to be saved in.
pub struct PictureFile<'a> {
    path: &'a Path,
    format: Format,
    output: Output,
}

pub fn run(call: &Call<'_>, session: &Session) -> Result<Summary, Failure> {
    // A mistake in the name should show before the reading.
    call.output.map(PictureFile::format_for).transpose()?;
    let (mut request, mut file, mut is_unsaved) = (call.with_inputs()?, None, false);
    let forms = [call.printed_form()[0], Form::Value, Form::Positions];
    request.forms = &forms[..2 + usize::from(call.positions.is_some())];
    let mut positions = None;
    let summary = session.run(&request, &mut |event| {
        match event {
            Event::Started(start) => {
                let open = |path| PictureFile::open(path, PictureFile::format_for(path)?, start.paths);
                file = call.output.map(open).transpose()?;
                positions =
                    call.positions.map(|path| Output::open_text(Some(path), start.paths)).transpose()?;
                if file.iter().zip(&positions).any(|(file, other)| file.output.has_target_of(other)) {
                    return Err(Failure::new(
                        "-o and --positions name the same file",
                        "give each a file of its own",
                    ));
                }
            }
            Event::Positions(text) => {
                positions.iter_mut().try_for_each(|output| output.write(text.as_bytes()))?
            }
            Event::Report(report) => {
                let picture = value::<Picture>(&report);
                is_unsaved = picture.is_some() && file.is_none();
                if let Some((picture, file)) = picture.zip(file.take()) {
                    file.loss(picture).inspect(|loss| say("note", loss));
                    file.save(picture)?;
                }
                positions.take().filter(|_| picture.is_some()).map(Output::finish).transpose()?;
                let text = picture.filter(|_| call.show).map_or_else(|| printed(&report).concat(), shown);
                Output::print(text).or_else(Failure::unless_closed_pipe)?;
            }
            Event::Remark(level, remark) => say(level.name(), remark),
            _ => {}
        }
        Ok(())
    })?;
    if is_unsaved && !call.json && call.book.is_none() {
        say("hint", "add -o picture.png to save the picture");
    }
    Ok(summary)
}

pub fn value<'a, T: 'static>(report: &'a Report<'_>) -> Option<&'a T> {
    report.value.as_ref()?.downcast_ref()
}

/// The picture as `--show` draws it on standard output.
pub fn shown(picture: &Picture) -> String {
    let screen = Screen::of(None);
    picture.to_terminal(screen.width, screen.colors)
}

fn is_svg(path: &Path) -> bool {
    PictureFormat::of(path) == Some(PictureFormat::Svg)
}

impl<'a> PictureFile<'a> {
    /// The format to write `path` in. An SVG holds a PNG.
    pub fn format_for(path: &Path) -> Result<Format, Failure> {
        let named = || Format::from_extension(path.extension()?.to_str()?);
        if is_svg(path) || is_null(path) { Some(Format::Png) } else { named() }.ok_or_else(|| {
            Failure::new(
                format!("-o gets the picture, and {} is not named like one", path.display()),
                "end the name in .png, .jpg, .webp, .bmp, .gif, .tiff, .svg or .pdf; the layout goes to standard output",
            )
        })
    }

    /// Opens `path`, which may be none of `inputs`.
    pub fn open(path: &'a Path, format: Format, inputs: &[&Path]) -> Result<Self, Failure> {
        Output::open(Some(path), inputs).map(|output| Self { path, format, output })
    }

    /// A note, if the format can't hold the picture as it is.
    pub fn loss(&self, picture: &Picture) -> Option<String> {
        let note =
            || format!("the format of {} may not keep every pixel as it is; .tiff does", self.path.display());
        (!self.format.keeps(picture) && !is_null(self.path)).then(note)
    }

    pub fn save(self, picture: &Picture) -> Result<(), Failure> {
        let bytes = if is_svg(self.path) {
            picture.to_svg().map(String::into_bytes)
        } else {
            picture.encode(self.format)
        };
        self.output.finish_with(bytes?)
    }
}
