//! The option `picture`: finds each color's picture, and tells of those that no tile shows.

use std::path::Path;

use super::Binder;
use super::options::PICTURE;
use crate::api::run::{Halt, Run};
use crate::api::{Error, Input, Request, pictures};
use crate::text::{list, quoted};

const NAMES_LISTED: usize = 12;

impl Binder {
    pub(super) fn illustrate(&mut self, request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
        let named_for_itself = |file: Input<'_>| {
            Path::new(&*file.name()).file_stem().unwrap_or_default().to_string_lossy().into_owned()
        };
        for value in request.values(&PICTURE) {
            let (color, files) = match value.split_once('=') {
                Some((color, file)) => (Some(color), vec![request.file(file)]),
                None => (None, pictures::find(&[request.file(value)], run)?),
            };
            for file in files {
                let color =
                    color.map_or_else(|| named_for_itself(file.clone()), String::from).trim().to_lowercase();
                if self.illustrated.contains(&color) {
                    return Err(Error::new(
                        format!("the color {} has two pictures", quoted(&color)),
                        "give it one",
                    )
                    .into());
                }
                self.press.illustrate(&color, &pictures::read_each(&[file], run)?[0]);
                self.illustrated.push(color);
            }
        }
        Ok(())
    }

    /// A note on the pictures whose color no tile has. If that is all of them, it is a mistake.
    pub(super) fn unused_pictures(&self) -> Result<Option<String>, Error> {
        let colors = self.press.colors();
        let unused: Vec<_> = self.illustrated.iter().filter(|color| !colors.contains(*color)).collect();
        if unused.is_empty() || colors.is_empty() {
            return Ok(None);
        }
        let named = list("color", unused.iter().map(|color| quoted(color)), NAMES_LISTED);
        let cause = format!("‹picture› is given for the {named}, which no tile has");
        if unused.len() < self.illustrated.len() {
            return Ok(Some(cause));
        }
        let known = list("color", colors.iter().map(|color| quoted(color)), NAMES_LISTED);
        Err(Error::new(cause, format!("the tiles have the {known}; one picture serves both halves")))
    }
}
