//! Turns overlapping pictures into tiles, by giving each border strip a color.
//!
//! A strip is read clockwise, from the outside in. Its neighbor holds the same cells turned by a half,
//! which is the same list backwards: so a strip's mate is its reverse.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::engine::tiles::{Color, Edges};
use crate::grid::Size;

/// Numbers the strips of pictures that have one size and overlap.
pub(crate) struct Strips<T> {
    /// For each side, the cells of its strip: upright, and with the picture mirrored left to right.
    cells: [[Vec<usize>; 4]; 2],
    /// The lesser of each strip and its reverse, one after another, and where each of those starts.
    known: Vec<T>,
    starts: Vec<usize>,
    names: HashTable<u32>,
}

impl<T: Copy + Ord + Hash> Strips<T> {
    /// For about `pictures` pictures of `size` that share `overlap` rows or columns with a neighbor.
    pub(crate) fn new(size: Size, overlap: usize, pictures: usize) -> Self {
        let Size { width, height } = size;
        let strip = |side: usize, mirrored: bool| {
            let length = if side.is_multiple_of(2) { width } else { height };
            let cell = move |depth: usize, along: usize| {
                let (x, y) = match side {
                    0 => (along, depth),
                    1 => (width - 1 - depth, along),
                    2 => (width - 1 - along, height - 1 - depth),
                    _ => (depth, height - 1 - along),
                };
                y * width + if mirrored { width - 1 - x } else { x }
            };
            (0..overlap).flat_map(|depth| (0..length).map(move |along| cell(depth, along))).collect()
        };
        let cells = [false, true].map(|mirrored| std::array::from_fn(|side| strip(side, mirrored)));
        Self { cells, known: Vec::new(), starts: vec![0], names: HashTable::with_capacity(2 * pictures + 16) }
    }

    /// The colors of a picture, given row by row; if `mirrored`, once it is mirrored left to right.
    pub(crate) fn edges(&mut self, picture: &[T], mirrored: bool) -> Edges {
        std::array::from_fn(|side| {
            let start = self.known.len();
            self.known.extend(self.cells[usize::from(mirrored)][side].iter().map(|&cell| picture[cell]));
            self.color_of_last(start)
        })
    }

    /// Names the strip at the end of `known`, and keeps it there only if it is new.
    fn color_of_last(&mut self, start: usize) -> Color {
        let strip = &mut self.known[start..];
        let order = strip.iter().cmp(strip.iter().rev());
        if order.is_gt() {
            strip.reverse();
        }
        let (known, starts) = (&self.known, &self.starts);
        let (strip, named) =
            (&known[start..], |name: &u32| &known[starts[*name as usize]..starts[*name as usize + 1]]);
        let fresh = starts.len() as u32 - 1;
        let hash = |strip: &[T]| FxBuildHasher.hash_one(strip);
        let name = *self
            .names
            .entry(hash(strip), |name| named(name) == strip, |name| hash(named(name)))
            .or_insert(fresh)
            .get();
        if name == fresh {
            self.starts.push(self.known.len());
        } else {
            self.known.truncate(start);
        }
        if order.is_eq() { Color::plain(name) } else { Color::half(name, order.is_gt()) }
    }
}
