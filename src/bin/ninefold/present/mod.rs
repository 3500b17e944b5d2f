//! Presents a request's events: a module for each sort of thing that the library can give.

pub mod books;
mod drawings;
mod judge;
mod lines;
pub mod picture;
pub mod pieces;
pub mod puzzles;

use std::path::Path;

pub use judge::Protocol;
use ninefold::api::{Form, Product, Start};

use self::books::Books;
use crate::exit::{Exit, Failure};
use crate::flags::Call;
use crate::gallery::Gallery;
use crate::session::Session;

pub fn run(call: &Call<'_>) -> Result<Exit, Failure> {
    let session =
        Session::new(&call.request).with_books(Books::new(call.book, call.answer_book, &call.paths));
    if let Some(protocol) = call.judge {
        return Ok(judge::run(protocol, call, &session));
    }
    let summary = match call.action.product {
        Product::Picture => picture::run(call, &session),
        Product::Pieces => pieces::run(call, &session),
        Product::Puzzles => puzzles::run(call, &session),
        Product::Drawings if call.wants_drawings() => drawings::run(call, &session),
        _ => lines::run(call, &session),
    }?;
    if call.stats {
        session.say_stats();
    }
    session.finish_books()?;
    Ok(summary.ending.into())
}

impl Call<'_> {
    /// JSON is text whatever the output is called.
    fn wants_drawings(&self) -> bool {
        !self.json && Gallery::is_wanted(self.show, self.output)
    }

    fn printed_form(&self) -> &'static [Form] {
        match self.action.product {
            _ if self.json => &[Form::Json],
            // A book takes the text's place, as a picture does.
            Product::Drawings | Product::Puzzles if self.book.is_some() => &[],
            _ => &[Form::Text],
        }
    }

    fn drawn_form(&self) -> &'static [Form] {
        if self.show { &[Form::TerminalDrawing] } else { &[Form::Drawing] }
    }

    /// The files that no output may replace.
    fn inputs<'a>(&'a self, start: &Start<'a>) -> Vec<&'a Path> {
        [start.paths, &self.paths].concat()
    }
}
