//! Where drawings go: to the terminal as they come, and together into one SVG or PNG file.

use std::path::Path;

use ninefold::draw::Drawing;

use crate::exit::Failure;
use crate::output::{Output, PictureFormat};
use crate::screen::Screen;

/// The most cases or solutions in one picture.
const MOST_DRAWINGS: usize = 100;

pub struct Gallery {
    shown: Option<(Screen, Output)>,
    file: Option<(PictureFormat, Output)>,
    picture: Option<Drawing>,
    drawings: usize,
}

impl Gallery {
    /// Whether `--show` or the name of the output asks for drawings.
    pub fn is_wanted(show: bool, path: Option<&Path>) -> bool {
        show || path.and_then(PictureFormat::of).is_some()
    }

    /// If `path` is no picture's name, it gets what `show` draws.
    pub fn open(show: bool, path: Option<&Path>, inputs: &[&Path], cases: usize) -> Result<Self, Failure> {
        let format = path.and_then(PictureFormat::of);
        let text_path = path.filter(|_| format.is_none());
        let file = format.map(|format| Output::open(path, inputs).map(|output| (format, output)));
        let shown =
            show.then(|| Output::open(text_path, inputs).map(|output| (Screen::of(text_path), output)));
        let gallery = Self { shown: shown.transpose()?, file: file.transpose()?, picture: None, drawings: 0 };
        gallery.make_room(cases).map(|()| gallery)
    }

    pub fn add(&mut self, drawing: Drawing) -> Result<(), Failure> {
        self.drawings += 1;
        self.make_room(self.drawings)?;
        if let Some((screen, output)) = &mut self.shown {
            let gap = if self.drawings > 1 { "\n" } else { "" };
            let text = gap.to_owned() + &drawing.to_terminal(screen.width, screen.colors)?;
            match output.write(text.as_bytes()).and_then(|()| output.show()) {
                // The picture is still wanted when the reader of the pipe has seen enough.
                Err(Failure::ClosedPipe) if self.file.is_some() => self.shown = None,
                written => written?,
            }
        }
        match &mut self.picture {
            Some(picture) => picture.append(drawing)?,
            None => self.picture = self.file.is_some().then_some(drawing),
        }
        Ok(())
    }

    /// Writes the picture, and returns the outputs that are left to finish: none, if nothing was drawn.
    pub fn fill(self) -> Result<Vec<Output>, Failure> {
        let mut outputs = Vec::from_iter(self.shown.filter(|_| self.drawings > 0).map(|(_, output)| output));
        if let Some(((format, mut output), picture)) = self.file.zip(self.picture) {
            output.write(&if format == PictureFormat::Svg {
                picture.to_svg().into()
            } else {
                picture.to_png()?
            })?;
            output.flush()?;
            outputs.push(output);
        }
        Ok(outputs)
    }

    /// Ends drawings that a stop cut short.
    pub fn abandon(self) -> Result<(), Failure> {
        self.shown
            .map(|(_, output)| output)
            .into_iter()
            .chain(self.file.map(|(_, output)| output))
            .try_for_each(Output::abandon)
    }

    /// The output that the path names.
    pub fn output(&self) -> Option<&Output> {
        self.file.as_ref().map(|(_, output)| output).or(self.shown.as_ref().map(|(_, output)| output))
    }

    fn make_room(&self, drawings: usize) -> Result<(), Failure> {
        if self.file.is_some() && drawings > MOST_DRAWINGS {
            let cause =
                format!("there are over {MOST_DRAWINGS} cases or solutions, too many for one picture");
            return Err(Failure::new(cause, "draw fewer, or use --show without a picture"));
        }
        Ok(())
    }
}
