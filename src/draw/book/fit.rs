//! Chooses how large each entry is, and how many share a page.
//!
//! A size that was asked for is never changed. Without one, an entry shrinks a little to stay on one page, and
//! otherwise runs over several at its usual size.

use super::entry::Entry;
use super::shelves::GUTTER;
use crate::draw::Error;
use crate::draw::scene::Point;

/// Sizes of pieces to cut out, in millimeters.
const USUAL_PIECE: f32 = 25.0;
const LARGEST_PIECE: f32 = 60.0;
const SMALLEST_PIECE: f32 = 10.0;
/// Scales of other figures.
const LARGEST_SCALE: f32 = 2.0;
const SMALLEST_SCALE: f32 = 0.4;
/// The share of its usual size that an entry may shrink to, so as to stay on one page.
const GIVE: f32 = 0.7;
const MOST_COLUMNS: usize = 4;

pub(super) struct Sizing {
    /// What a page has for entries.
    pub room: Point,
    pub millimeters: Option<f32>,
    /// The usual scale of figures.
    pub scale: f32,
    /// Whether entries grow to fill their room.
    pub fills: bool,
}

pub(super) enum Fit {
    /// At a size, in a room.
    Whole(f32, Point),
    /// At a size, with its figures shared among pages.
    Paged(f32),
    /// At a scale, with each figure cut into pages.
    Poster(f32),
}

impl Sizing {
    pub(super) fn fit(&self, entry: &Entry<'_>) -> Result<Fit, Error> {
        let (usual, size) = (self.usual(entry), self.largest(entry, self.room));
        let least = self.asked(entry).unwrap_or((GIVE * usual).max(legible(entry)));
        if size >= least {
            let on_a_page = |columns: usize| {
                let height =
                    entry.height(size, self.slot(columns, 1)).map_or(f32::INFINITY, |own| own + GUTTER);
                columns * ((self.room.1 + GUTTER) / height) as usize
            };
            let columns = (1..=MOST_COLUMNS).rev().max_by_key(|&columns| on_a_page(columns));
            return Ok(Fit::Whole(size, self.slot(columns.unwrap_or(1), 1)));
        }
        let below_head = entry.below_head(usual, self.room);
        let size = largest(entry, usual, |size| entry.capacity(size, below_head).is_some());
        match self.asked(entry) {
            Some(asked) if entry.capacity(asked, below_head).is_none() => Err(Error::new(
                format!("a tile of {asked} mm doesn't fit on the page, which has room for one of {size} mm"),
                "give a smaller ‹tile-mm›",
            )),
            Some(asked) => Ok(Fit::Paged(asked)),
            None if !entry.is_cut_out() && entry.grain().is_some_and(|grain| size < grain.least_scale) => {
                Ok(Fit::Poster(legible(entry)))
            }
            None => Ok(Fit::Paged(size)),
        }
    }

    /// The room for each of `count` entries on a page, in the grid that makes the smallest of them largest.
    pub(super) fn share(&self, entries: &[Entry<'_>], count: usize) -> Result<Point, Error> {
        let sizes = |slot| entries.iter().map(move |entry| (self.largest(entry, slot), entry));
        let smallest = |slot| sizes(slot).map(|sized| sized.0).fold(f32::INFINITY, f32::min);
        let slots = (1..=count).rev().map(|columns| self.slot(columns, count.div_ceil(columns)));
        let best = slots.map(|slot| (smallest(slot), slot)).max_by(|one, other| one.0.total_cmp(&other.0));
        let slot = best.map_or(self.room, |best| best.1);
        let Some((size, entry)) =
            sizes(slot).find(|&(size, entry)| size < self.asked(entry).unwrap_or(legible(entry)))
        else {
            return Ok(slot);
        };
        let cause = format!("{} doesn't fit at ‹per-page {count}›", entry.heading.to_lowercase());
        Err(match self.asked(entry) {
            Some(asked) if size >= SMALLEST_PIECE => Error::new(
                format!("{cause} with tiles of {asked} mm, and would with {size} mm"),
                "give a smaller ‹tile-mm› or ‹per-page›, or leave one out",
            ),
            _ => Error::new(
                format!("{cause} in a size that can be read"),
                "give a smaller ‹per-page›; without it, a large puzzle runs over several pages",
            ),
        })
    }

    /// The largest size that the entry should have and `room` holds, or 0.
    pub(super) fn largest(&self, entry: &Entry<'_>, room: Point) -> f32 {
        let full = if entry.is_cut_out() { LARGEST_PIECE } else { LARGEST_SCALE * self.scale };
        let most = if self.fills && self.asked(entry).is_none() { full } else { 0.0 };
        largest(entry, self.usual(entry).max(most), |size| entry.height(size, room).is_some())
    }

    fn asked(&self, entry: &Entry<'_>) -> Option<f32> {
        self.millimeters.filter(|_| entry.is_cut_out())
    }

    fn usual(&self, entry: &Entry<'_>) -> f32 {
        self.asked(entry).unwrap_or(legible(entry).max(if entry.is_cut_out() {
            USUAL_PIECE
        } else {
            self.scale
        }))
    }

    fn slot(&self, columns: usize, rows: usize) -> Point {
        let part = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
        (part(self.room.0, columns), part(self.room.1, rows))
    }
}

/// The least size at which an entry's labels can be read.
fn legible(entry: &Entry<'_>) -> f32 {
    let scale = entry.grain().map(|grain| grain.least_scale);
    match entry.is_cut_out() {
        true => scale.map_or(0.0, |scale| (scale / entry.scale(1.0)).ceil()).max(SMALLEST_PIECE),
        false => scale.unwrap_or(SMALLEST_SCALE),
    }
}

/// Bisects for the largest size up to `most` that `fits`. A piece that has to be smaller gets whole millimeters.
fn largest(entry: &Entry<'_>, most: f32, fits: impl Fn(f32) -> bool) -> f32 {
    if fits(most) {
        return most;
    }
    let (mut low, mut high) = (0.0, most);
    for _ in 0..16 {
        let middle = (low + high) / 2.0;
        if fits(middle) { low = middle } else { high = middle }
    }
    if entry.is_cut_out() { low.floor() } else { low }
}
