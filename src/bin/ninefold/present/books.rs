//! The PDF files that `-o` and `--answer` name. Any presenter may run beside them.

use std::path::{Path, PathBuf};

use ninefold::api::{Action, Event, Form};

use crate::exit::Failure;
use crate::output::Output;

#[derive(Default)]
pub struct Books {
    /// The book, and one of solutions.
    paths: [Option<PathBuf>; 2],
    /// What they may not replace, besides what the request reads.
    others: Vec<PathBuf>,
    /// Each with whether it is filled.
    outputs: [Option<(Output, bool)>; 2],
}

/// Whether `path` asks for a book that `action` can make.
pub fn is_book(path: &Path, action: &Action) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
        && action.options().iter().any(|option| option.is_for_book)
}

impl Books {
    pub fn new(book: Option<&Path>, solutions: Option<&Path>, others: &[&Path]) -> Self {
        let paths = [book, solutions].map(|path| path.map(PathBuf::from));
        Self { paths, others: others.iter().map(PathBuf::from).collect(), outputs: Default::default() }
    }

    /// What a request must ask for besides its other forms.
    pub fn forms(&self) -> &'static [Form] {
        if self.paths[0].is_some() { &[Form::Book] } else { &[] }
    }

    pub fn hear(&mut self, event: &Event<'_>) -> Result<(), Failure> {
        let (index, bytes) = match event {
            Event::Started(start) => return self.open(start.paths),
            Event::Book(bytes) => (0, bytes),
            Event::SolutionBook(bytes) => (1, bytes),
            _ => return Ok(()),
        };
        let Some((output, is_filled)) = &mut self.outputs[index] else { return Ok(()) };
        *is_filled = true;
        output.write(bytes).and_then(|()| output.flush())
    }

    /// Puts the books that were made in their places.
    pub fn finish(self) -> Result<(), Failure> {
        self.outputs.into_iter().flatten().filter(|own| own.1).try_for_each(|(output, _)| output.finish())
    }

    fn open(&mut self, read: &[&Path]) -> Result<(), Failure> {
        let inputs: Vec<_> = self.others.iter().map(PathBuf::as_path).chain(read.iter().copied()).collect();
        for (path, output) in self.paths.iter().zip(&mut self.outputs) {
            *output = path
                .as_deref()
                .map(|path| Output::open(Some(path), &inputs))
                .transpose()?
                .map(|own| (own, false));
        }
        match &self.outputs {
            [Some((book, _)), Some((solutions, _))] if book.has_target_of(solutions) => Err(Failure::new(
                "-o and --answer name the same file",
                "leave out --answer: a book ends with its answers",
            )),
            _ => Ok(()),
        }
    }
}
