//! Books: numbered puzzles on pages of a true size, and their answers at the back.
//!
//! The figures are those of every other drawing. A section becomes an `entry`, `fit` chooses its size, `overflow`
//! parts one that no page holds, and `shelves` fills each page's `frame`. `artwork` gives tiles a `texture` or a `motif`.

mod artwork;
mod drawings;
mod entry;
mod fit;
mod frame;
#[cfg(feature = "jigsaw")]
mod motif;
mod overflow;
mod shelves;
mod texture;

use std::collections::BTreeSet;

pub(super) use self::artwork::Artwork;
use self::entry::Entry;
use self::fit::{Fit, Sizing};
use self::frame::Frame;
use self::shelves::Shelves;
use super::page::MILLIMETER;
use super::pdf::Document;
use super::section::Section;
use super::{Drawing, Error, font, label};

/// The usual scales of figures.
const PUZZLE_SCALE: f32 = 0.9;
const ANSWER_SCALE: f32 = 0.55;
/// The most that the lines which all entries share may take of each page.
const TALLEST_HEAD: f32 = 60.0 * MILLIMETER;

/// What the designer chooses.
#[derive(Clone, Default)]
pub(crate) struct Design {
    /// The width and height in millimeters.
    pub paper: (f32, f32),
    /// The longer side of a piece to cut out.
    pub millimeters: Option<f32>,
    pub per_page: Option<usize>,
    pub title: Option<String>,
}

/// A puzzle or an answer under its heading.
pub(crate) type Numbered = (String, Drawing);

pub(crate) struct Press {
    design: Design,
    artwork: Artwork,
    /// The characters that were printed as boxes, since the font lacks them.
    pub missing: BTreeSet<char>,
}

impl Press {
    pub(crate) fn new(design: Design) -> Self {
        Self { design, artwork: Artwork::default(), missing: BTreeSet::new() }
    }

    /// Gives the color of this name a picture.
    #[cfg(feature = "jigsaw")]
    pub(crate) fn illustrate(&mut self, color: &str, picture: &crate::jigsaw::Picture) {
        self.artwork.motifs.insert(color.into(), motif::Motif::of(picture));
    }

    /// The names of the colors that the tiles so far have.
    #[cfg(feature = "jigsaw")]
    pub(crate) fn colors(&self) -> &BTreeSet<String> {
        &self.artwork.colors
    }

    /// Finds out whether the puzzles fit as the design asks, without printing them.
    pub(crate) fn admit(&mut self, puzzles: &[Numbered]) -> Result<(), Error> {
        self.lay_out(puzzles, false, None, &|| false)
    }

    /// A PDF file, which lacks the entries that come after a stop.
    pub(crate) fn print(
        &mut self,
        puzzles: &[Numbered],
        answers: &[Numbered],
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Vec<u8>, Error> {
        let mut document = Document::new();
        self.lay_out(puzzles, false, Some(&mut document), is_stopped)?;
        self.lay_out(answers, true, Some(&mut document), is_stopped)?;
        self.missing.extend(document.characters().iter().filter(|&&own| font::glyph(own).is_none()));
        Ok(document.finish(&self.title(if puzzles.is_empty() { answers } else { puzzles })))
    }

    fn title(&self, part: &[Numbered]) -> String {
        let kind = part.first().map_or("", |first| first.1.kind());
        self.design.title.as_deref().unwrap_or(kind).chars().map(label::harmless).collect()
    }

    fn lay_out(
        &mut self,
        part: &[Numbered],
        are_answers: bool,
        document: Option<&mut Document>,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<(), Error> {
        let Design { paper, millimeters, per_page, .. } = self.design;
        let mut frame = Frame {
            paper: (paper.0 * MILLIMETER, paper.1 * MILLIMETER),
            title: self.title(part) + if are_answers { ": answers" } else { "" },
            lines: shared_lines(part.iter().map(|numbered| numbered.1.section())),
            has_ruler: false,
        };
        if frame.head().height > TALLEST_HEAD {
            frame.lines.clear();
        }
        let artwork = &mut self.artwork;
        let entries: Vec<_> = part
            .iter()
            .map(|(heading, own)| Entry::new(heading, own.section(), &frame.lines, artwork))
            .collect();
        frame.has_ruler = entries.iter().any(Entry::is_cut_out);

        let per_page = per_page.filter(|_| !are_answers);
        let scale = if are_answers { ANSWER_SCALE } else { PUZZLE_SCALE };
        let sizing =
            Sizing { room: frame.room(), millimeters, scale, fills: per_page.is_some() || part.len() == 1 };
        let slot = per_page.map(|count| sizing.share(&entries, count)).transpose()?;
        let fits = match slot {
            Some(slot) => entries.iter().map(|entry| Fit::Whole(sizing.largest(entry, slot), slot)).collect(),
            None => sizing.fit_all(&entries)?,
        };

        let Some(document) = document else { return Ok(()) };
        let mut shelves = Shelves::new(&frame, per_page.unwrap_or(usize::MAX), document);
        for (entry, fit) in entries.iter().zip(fits).take_while(|_| !is_stopped()) {
            match fit {
                Fit::Whole(size, room) => {
                    let mut card = entry.whole(size, room, artwork);
                    card.height = slot.map_or(card.height, |slot| slot.1);
                    shelves.add(card);
                }
                Fit::Paged(size) => entry.add_paged(size, artwork, &mut shelves),
                Fit::Poster(scale) => entry.add_poster(scale, artwork, &mut shelves),
            }
        }
        shelves.turn_page();
        Ok(())
    }
}

/// The summary and notes that all sections with figures have, which a page need say only once.
fn shared_lines<'a>(sections: impl Iterator<Item = &'a Section>) -> Vec<&'a str> {
    let lines =
        |section: &'a Section| [&section.summary].into_iter().chain(&section.notes).map(String::as_str);
    let mut sections = sections.filter(|section| !section.panels.is_empty());
    let mut shared: Vec<_> = sections.next().into_iter().flat_map(lines).collect();
    sections.for_each(|section| shared.retain(|&line| lines(section).any(|own| own == line)));
    shared
}
