//! The files that a call can make, as the command's `-o` does: drawings, books, pictures and shuffled tiles.

use ninefold::api::{Action, Error, Event, Form, Product, Report, Request, Solutions};
use ninefold::draw::Drawing;
use ninefold::jigsaw::{Format, Picture, Shuffled};

use super::budget_of_one;
use super::news::{Listener, News};
use crate::Problem;

/// Asks for a file for each shuffled tile.
const TILES: &str = "tiles";

pub struct Album<'a> {
    format: &'a str,
    /// Those of all the reports so far.
    drawing: Option<Drawing>,
}

impl<'a> Album<'a> {
    /// Has `request` ask for what the format needs.
    pub fn new(format: &'a str, request: &mut Request<'_>) -> Result<Self, Error> {
        let is_picture = format == "svg" || Format::from_extension(format).is_some();
        let action = Action::of(request.verb, request.kind)?;
        request.forms = match action.product {
            _ if format == "pdf" && action.options().iter().any(|option| option.is_for_book) => {
                request.solutions = request.solutions.or(Some(Solutions::in_book(budget_of_one(request))));
                &[Form::Json, Form::Text, Form::Book]
            }
            Product::Drawings | Product::Puzzles if matches!(format, "svg" | "png") => {
                &[Form::Json, Form::Text, Form::Drawing]
            }
            Product::Picture if is_picture => &[Form::Json, Form::Text, Form::Value, Form::Positions],
            Product::Pieces if is_picture || format == TILES => &[Form::Json, Form::Text, Form::Value],
            _ => {
                return Err(Error::new(
                    format!(
                        "{} {} makes no file of the format `{format}`",
                        request.verb.name(),
                        request.kind
                    ),
                    "a drawing is svg, png or pdf; a jigsaw may also be jpg, webp, bmp, gif or tiff",
                ));
            }
        };
        Ok(Self { format, drawing: None })
    }

    pub fn add(&mut self, event: Event<'_>, listener: Listener<'_>) -> Result<(), Problem> {
        match event {
            Event::Book(pdf) => tell("book.pdf", pdf, listener),
            Event::Positions(text) => tell("TileConfiguration.txt", text.as_bytes(), listener),
            Event::Report(Report { drawing: Some(drawing), .. }) => match &mut self.drawing {
                Some(earlier) => earlier.append(drawing).map_err(Error::from)?,
                None => self.drawing = Some(drawing),
            },
            Event::Report(Report { value: Some(value), .. }) => {
                if let Some(picture) = value.downcast_ref() {
                    self.tell_picture(picture, listener)?;
                } else if let Some(shuffled) = value.downcast_ref() {
                    self.tell_pieces(shuffled, listener)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn finish(self, listener: Listener<'_>) -> Result<(), Problem> {
        if let Some(drawing) = self.drawing {
            let bytes = if self.format == "svg" { Ok(drawing.to_svg().into()) } else { drawing.to_png() };
            tell(&format!("picture.{}", self.format), &bytes.map_err(Error::from)?, listener);
        }
        Ok(())
    }

    fn tell_picture(&self, picture: &Picture, listener: Listener<'_>) -> Result<(), Error> {
        let bytes = match Format::from_extension(self.format) {
            Some(format) => picture.encode(format)?,
            None => picture.to_svg()?.into(),
        };
        tell(&format!("picture.{}", self.format), &bytes, listener);
        Ok(())
    }

    fn tell_pieces(&self, shuffled: &Shuffled, listener: Listener<'_>) -> Result<(), Error> {
        if self.format != TILES {
            return self.tell_picture(&shuffled.sheet()?, listener);
        }
        let digits = shuffled.tiles.len().to_string().len();
        for (number, tile) in (1..).zip(&shuffled.tiles) {
            let (format, ending) =
                if Format::Png.keeps(tile) { (Format::Png, "png") } else { (Format::Tiff, "tiff") };
            tell(&format!("tile-{number:0digits$}.{ending}"), &tile.encode(format)?, listener);
        }
        Ok(())
    }
}

/// A listener that has had enough says so again at the next report.
fn tell(name: &str, bytes: &[u8], listener: Listener<'_>) {
    _ = News::File { name }.tell(bytes, listener);
}
