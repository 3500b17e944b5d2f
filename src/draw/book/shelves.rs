//! Shelf packing: cards go on pages in their order, from left to right and then down.

use super::frame::Frame;
use crate::draw::page::MILLIMETER;
use crate::draw::pdf::Document;
use crate::draw::scene::{Point, Scene};

/// Between cards.
pub(super) const GUTTER: f32 = 6.0 * MILLIMETER;
/// What rounding may add to cards that fill a page exactly.
const SLACK: f32 = 0.1;

/// Where cards go.
pub(super) struct Cursor {
    room: Point,
    most_cards: usize,
    full_pages: usize,
    /// Of this page: its cards, where they end, and where the next goes if its shelf has room.
    cards: usize,
    bottom: f32,
    next: Point,
}

pub(super) struct Shelves<'a> {
    pub room: Point,
    frame: &'a Frame<'a>,
    document: &'a mut Document,
    cursor: Cursor,
    page: Scene,
}

impl Cursor {
    pub(super) fn new(room: Point, most_cards: usize) -> Self {
        Self { room, most_cards, full_pages: 0, cards: 0, bottom: 0.0, next: (0.0, 0.0) }
    }

    /// The corner of the next card, which is the origin if it starts a page.
    pub(super) fn place(&mut self, (width, height): Point) -> Point {
        if self.next.0 + width > self.room.0 + SLACK {
            self.next = (0.0, self.bottom + GUTTER);
        }
        if self.next.1 + height > self.room.1 + SLACK || self.cards == self.most_cards {
            *self = Self { full_pages: self.full_pages + 1, ..Self::new(self.room, self.most_cards) };
        }
        let corner = self.next;
        self.next.0 += width + GUTTER;
        (self.cards, self.bottom) = (self.cards + 1, self.bottom.max(corner.1 + height));
        corner
    }

    /// Full pages, and how far down the last one is filled.
    pub(super) fn paper_used(&self) -> (usize, u32) {
        (self.full_pages, self.bottom as u32)
    }
}

impl<'a> Shelves<'a> {
    pub(super) fn new(frame: &'a Frame<'a>, most_cards: usize, document: &'a mut Document) -> Self {
        let room = frame.room();
        Self { room, frame, document, cursor: Cursor::new(room, most_cards), page: Scene::default() }
    }

    pub(super) fn add(&mut self, card: Scene) {
        let corner = self.cursor.place((card.width, card.height));
        if corner == (0.0, 0.0) {
            self.turn_page();
        }
        self.page.place(card, corner, 1.0);
    }

    /// Writes the page, unless it is empty.
    pub(super) fn turn_page(&mut self) {
        let cards = std::mem::take(&mut self.page);
        if !cards.shapes.is_empty() {
            self.document.add_page(&self.frame.page(cards, self.document.pages() + 1));
        }
    }
}
