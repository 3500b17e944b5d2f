//! What a book needs of a drawing, which here always has one section.

use crate::draw::Drawing;
use crate::draw::section::{Load, Section};

impl Drawing {
    pub(super) fn section(&self) -> &Section {
        &self.sections[0]
    }

    /// Its title, less any label.
    pub(super) fn kind(&self) -> &str {
        self.section().title.split(',').next().unwrap_or_default()
    }

    /// The same figures, without any screenshot under them.
    pub(crate) fn copy(&self) -> Self {
        Self::of(self.section().clone())
    }

    /// How much there is to draw, in plain cells.
    pub(crate) fn weight(&self) -> usize {
        self.section().load.0
    }

    pub(crate) fn warn(&mut self, warning: &'static str) {
        self.sections[0].warning = Some(warning);
    }

    /// A drawing of the same kind that has only these words.
    pub(crate) fn in_words(&self, words: &'static str) -> Self {
        let section = Section::new(self.kind(), String::new(), Load::default(), Vec::new());
        Self::of(Section { warning: Some(words), ..section })
    }
}
