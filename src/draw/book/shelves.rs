//! Shelf packing: cards go on pages in their order, from left to right and then down. Each page gets its head and foot.

use super::entry::{SMALL_PRINT, foot, stacked};
use crate::draw::color::{INK, MUTED};
use crate::draw::font;
use crate::draw::page::{MILLIMETER, write_lines};
use crate::draw::pdf::Document;
use crate::draw::scene::{Paint, Point, Scene, Text};

/// Between cards.
pub(super) const GUTTER: f32 = 6.0 * MILLIMETER;
/// What office printers can't reach, with some to spare.
const MARGIN: f32 = 12.0 * MILLIMETER;
const FOOT: f32 = 7.0 * MILLIMETER;
const RULER_MILLIMETERS: u8 = 50;
/// What rounding may add to cards that fill a page exactly.
const SLACK: f32 = 0.1;

/// What is the same on all pages of puzzles, or of answers.
pub(super) struct Frame<'a> {
    pub paper: Point,
    pub title: String,
    /// What holds for every entry.
    pub lines: Vec<&'a str>,
    /// Whether there are pieces to cut out, whose size matters.
    pub has_ruler: bool,
}

pub(super) struct Shelves<'a> {
    pub room: Point,
    frame: &'a Frame<'a>,
    document: &'a mut Document,
    most_cards: usize,
    /// The cards of this page. Its height is where they end.
    page: Scene,
    /// Where the next card goes if the shelf has room.
    next: Point,
}

impl Frame<'_> {
    pub(super) fn head(&self) -> Scene {
        let mut title = Scene::new(self.paper.0 - 2.0 * MARGIN, 0.0);
        write_lines(&mut title, &self.title, 20.0, INK);
        let lines = foot(&self.lines, title.width);
        stacked([title, lines, Scene::new(0.0, 8.0)])
    }

    /// What a page has for cards.
    pub(super) fn room(&self) -> Point {
        let head = self.head();
        (head.width, self.paper.1 - 2.0 * MARGIN - FOOT - head.height)
    }

    fn page(&self, cards: Scene, number: usize) -> Scene {
        let (mut page, number) = (Scene::new(self.paper.0, self.paper.1), number.to_string());
        page.place(stacked([self.head(), cards]), (MARGIN, MARGIN), 1.0);
        let (right, y) = (page.width - MARGIN, page.height - MARGIN - SMALL_PRINT / 2.0);
        page.text(Text::starting(&number, (right - font::width(&number) * SMALL_PRINT, y), SMALL_PRINT, INK));
        if self.has_ruler {
            let (at, line) = (|mark: u8| MARGIN + f32::from(mark) * MILLIMETER, Paint::Stroke(INK, 0.5));
            page.path([(MARGIN, y + 3.0), (at(RULER_MILLIMETERS), y + 3.0)], line);
            for mark in (0..=RULER_MILLIMETERS).step_by(10) {
                page.path([(at(mark), y - 3.0), (at(mark), y + 3.0)], line);
            }
            let words = format!("{RULER_MILLIMETERS} mm, if printed at 100%. Cut along the dashed lines.");
            page.text(Text::starting(&words, (at(RULER_MILLIMETERS + 2), y), 9.0, MUTED));
        }
        page
    }
}

impl<'a> Shelves<'a> {
    pub(super) fn new(frame: &'a Frame<'a>, most_cards: usize, document: &'a mut Document) -> Self {
        Self { room: frame.room(), frame, document, most_cards, page: Scene::default(), next: (0.0, 0.0) }
    }

    pub(super) fn add(&mut self, card: Scene) {
        if self.next.0 + card.width > self.room.0 + SLACK {
            self.next = (0.0, self.page.height + GUTTER);
        }
        if self.next.1 + card.height > self.room.1 + SLACK || self.page.shapes.len() == self.most_cards {
            self.turn_page();
        }
        let corner = self.next;
        (self.next.0, self.page.height) =
            (corner.0 + card.width + GUTTER, self.page.height.max(corner.1 + card.height));
        self.page.place(card, corner, 1.0);
    }

    /// Writes the page, unless it is empty.
    pub(super) fn turn_page(&mut self) {
        let cards = std::mem::take(&mut self.page);
        if !cards.shapes.is_empty() {
            self.document.add_page(&self.frame.page(cards, self.document.pages() + 1));
        }
        self.next = (0.0, 0.0);
    }
}
