//! A drawing, and the three forms that it can take.

#[cfg(feature = "images")]
use super::overlay::Overlay;
use super::section::{Flow, Load, Section};
use super::{Colors, Error, page, svg, terminal};

/// One or more puzzles or answers, ready to be written out.
#[derive(Debug)]
pub struct Drawing {
    pub(super) sections: Vec<Section>,
    /// Takes the place of the sections in a file, though not in a terminal.
    #[cfg(feature = "images")]
    overlay: Option<Box<Overlay>>,
}

impl Drawing {
    pub(super) fn of(section: Section) -> Self {
        Self {
            sections: vec![section],
            #[cfg(feature = "images")]
            overlay: None,
        }
    }

    #[cfg(feature = "images")]
    pub(crate) fn set_overlay(&mut self, mut overlay: Overlay) {
        self.sections[0].warning.inspect(|warning| overlay.warn(warning));
        self.overlay = Some(Box::new(overlay));
    }

    /// Adds `label`, such as `case 2`, to the title.
    #[must_use]
    pub fn with_label(mut self, label: &str) -> Self {
        self.sections.iter_mut().for_each(|section| section.title += &format!(", {label}"));
        self
    }

    /// Puts another drawing after this one.
    ///
    /// # Errors
    /// If the two are too large for one picture. This one is then left as it was.
    pub fn append(&mut self, other: Self) -> Result<(), Error> {
        self.load().plus(other.load()).within_picture()?;
        self.sections.extend(other.sections);
        #[cfg(feature = "images")]
        self.overlay.take();
        Ok(())
    }

    /// An SVG document that refers to no other file.
    pub fn to_svg(&self) -> String {
        #[cfg(feature = "images")]
        if let Some(Overlay { picture, scene }) = self.overlay.as_deref() {
            return svg::over(picture, scene, &self.sections[0].title);
        }
        svg::document(&page::lay_out(&self.sections), &self.sections[0].title)
    }

    /// A PNG file. Its text is set in a font that is part of the library.
    ///
    /// # Errors
    /// If the drawing would take too many pixels to stay legible.
    #[cfg(feature = "images")]
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        match self.overlay.as_deref() {
            Some(Overlay { picture, scene }) => super::png::over(picture, scene),
            None => super::png::file(&page::lay_out(&self.sections).scene),
        }
    }

    /// Lines of at most `width` columns, each with its line break. A width under 2 counts as 2.
    ///
    /// # Errors
    /// If the drawing is too large to read in a terminal.
    pub fn to_terminal(&self, width: usize, colors: Colors) -> Result<String, Error> {
        self.fits_terminal()?;
        Ok(terminal::lay_out(&self.sections, width.max(2)).write(colors))
    }

    pub(crate) fn fits_terminal(&self) -> Result<(), Error> {
        self.load().within_terminal().map(drop)
    }

    pub(super) fn with_warning(mut self, warning: &'static str) -> Self {
        for section in &mut self.sections {
            section.warning = Some(warning);
            // Nobody should be invited to cut out a puzzle that can't be solved.
            if let Flow::Sheet(_) = section.flow {
                section.flow = Flow::Wrap;
            }
        }
        self
    }

    fn load(&self) -> Load {
        self.sections.iter().fold(Load::default(), |load, section| load.plus(section.load))
    }
}
