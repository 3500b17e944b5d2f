//! Lists every board with few flaws, depth first. It proves a board the best, and finds typing mistakes.
//!
//! Sets of poses are bit sets, so the poses with no mismatch or with one are a few words' work.

use super::super::problem::{Clue, Color, Edges};
use super::super::stock::{Pose, Stock};
use super::waste::Waste;
use crate::budget::Budget;
use crate::grid::Side;

/// A larger board has too many ways to be a little wrong.
pub(super) const MOST_CELLS: usize = 400;
const STEPS_BETWEEN_POLLS: u64 = 1 << 14;

/// What a board may have wrong.
#[derive(Clone, Copy)]
pub(super) struct Flaws {
    pub(super) mismatches: usize,
    /// Whether a side on the rim may have the wrong color, as one of those.
    pub(super) is_rim_loose: bool,
    /// Whether one cell may stay empty, with one tile left over.
    pub(super) has_hole: bool,
}

/// Takes a board and its mismatches. Returns the most that later boards may have, or `None` to end the search.
pub(super) type Visitor<'a> = dyn FnMut(&[Pose], usize) -> Option<usize> + 'a;

/// The search ended early, with about this share of its tree done.
pub(super) struct Unfinished(pub(super) f64);

pub(super) struct Tree<'s> {
    stock: &'s Stock,
    /// The cells in the order of their turns, with their clues.
    order: Vec<(usize, Option<usize>)>,
    poses: Vec<(Pose, Edges)>,
    /// For each color and side, the poses that show it.
    showing: Vec<u64>,
    /// The poses of each class.
    by_class: Vec<std::ops::Range<usize>>,
    /// The sides in the rim's color, less those that the rim takes.
    pub(super) rim_surplus: i32,
}

struct Walk<'a> {
    tree: &'a Tree<'a>,
    flaws: Flaws,
    board: Vec<Pose>,
    /// The colors that the cells show.
    shown: Vec<Option<Edges>>,
    copies: Vec<usize>,
    /// The poses of the classes that have copies left.
    left: Vec<u64>,
    waste: Waste,
    has_used_hole: bool,
    /// The sides in the rim's color that may still lie inside.
    spare_rim_sides: i32,
    steps_left: u64,
    budget: &'a Budget,
    visit: &'a mut Visitor<'a>,
}

impl<'s> Tree<'s> {
    /// `None` if the board is too large.
    pub(super) fn new(stock: &'s Stock, clues: &[Clue]) -> Option<Self> {
        let size = Some(stock.size).filter(|size| size.cells() <= MOST_CELLS)?;
        let poses: Vec<_> = stock.poses().map(|pose| (pose, stock.edges(pose))).collect();
        let (words, mut by_class) = (poses.len().div_ceil(64), vec![0..0; stock.classes().count()]);
        let mut showing = vec![0; 8 * stock.names * words];
        for (number, (pose, edges)) in poses.iter().enumerate() {
            let class = &mut by_class[pose.class().index()];
            *class = number - class.len()..number + 1;
            for (side, color) in edges.iter().enumerate() {
                showing[(4 * color.index() + side) * words + number / 64] |= 1 << (number % 64);
            }
        }
        let number = |clue: &Clue| poses.iter().position(|&(pose, _)| pose == stock.pose(clue.placed));
        let mut order: Vec<_> = clues.iter().map(|clue| (clue.cell, number(clue))).collect();
        // Growing squares close the most edges for the cells that they fill.
        let mut free: Vec<_> =
            (0..size.cells()).filter(|&cell| clues.iter().all(|clue| clue.cell != cell)).collect();
        free.sort_by_cached_key(|cell| (cell % size.width).max(cell / size.width));
        order.extend(free.into_iter().map(|cell| (cell, None)));
        let in_rim_color = |class| {
            let sides =
                stock.edges(Pose::upright(class)).into_iter().filter(|&color| Some(color) == stock.rim);
            sides.count() * stock.members(class).len()
        };
        let rim_surplus = stock.classes().map(in_rim_color).sum::<usize>() as i32 - size.perimeter() as i32;
        Some(Self { stock, order, poses, showing, by_class, rim_surplus })
    }

    /// Visits each board with these flaws at most, within so many steps. A hole is [`Pose::NONE`].
    pub(super) fn search<'a>(
        &'a self,
        flaws: Flaws,
        steps: u64,
        budget: &'a Budget,
        visit: &'a mut Visitor<'a>,
    ) -> Result<(), Unfinished> {
        let mut left = vec![0; self.poses.len().div_ceil(64)];
        (0..self.poses.len()).for_each(|number| left[number / 64] |= 1 << (number % 64));
        let mut walk = Walk {
            tree: self,
            flaws,
            board: vec![Pose::NONE; self.order.len()],
            shown: vec![None; self.order.len()],
            copies: self.stock.classes().map(|class| self.stock.members(class).len()).collect(),
            left,
            waste: Waste::new(self.stock),
            has_used_hole: false,
            spare_rim_sides: self.rim_surplus + if flaws.is_rim_loose { flaws.mismatches as i32 } else { 0 },
            steps_left: steps,
            budget,
            visit,
        };
        walk.extend(0, 0)
    }
}

impl Walk<'_> {
    fn extend(&mut self, depth: usize, mismatches: usize) -> Result<(), Unfinished> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Unfinished(0.0))?;
        if self.steps_left.is_multiple_of(STEPS_BETWEEN_POLLS) && self.budget.should_stop() {
            return Err(Unfinished(0.0));
        }
        // The four sides around a hole may be what the tiles lack.
        let excused = 4 * usize::from(self.flaws.has_hole);
        if mismatches > self.flaws.mismatches || self.waste.bound() > self.flaws.mismatches + excused {
            return Ok(());
        }
        let Some(&(cell, clue)) = self.tree.order.get(depth) else {
            self.flaws.mismatches = (self.visit)(&self.board, mismatches).ok_or(Unfinished(1.0))?;
            return Ok(());
        };
        let stock = self.tree.stock;
        let around = Side::ALL.map(|side| stock.size.neighbor(cell, side));
        let needs = Side::ALL.map(|side| match around[side as usize] {
            Some(other) => self.shown[other].map(|edges| edges[side.opposite() as usize].mate()),
            None => stock.rim,
        });
        let (slack, mut tried) = (self.flaws.mismatches - mismatches, 0);
        for word in 0..self.left.len() {
            let mut candidates = self.candidates(word, needs, around, slack, clue);
            while candidates != 0 {
                let number = 64 * word + candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                let mismatches = mismatches + self.lay(cell, number, needs, around, -1);
                let result = self.extend(depth + 1, mismatches);
                self.lay(cell, number, needs, around, 1);
                if let Err(Unfinished(done)) = result {
                    let count = |word| self.candidates(word, needs, around, slack, clue).count_ones();
                    let all: u32 = (0..self.left.len()).map(count).sum();
                    return Err(Unfinished((f64::from(tried) + done) / f64::from(all)));
                }
                tried += 1;
            }
        }
        if self.flaws.has_hole && !self.has_used_hole && clue.is_none() {
            self.has_used_hole = true;
            self.extend(depth + 1, mismatches)?;
            self.has_used_hole = false;
        }
        Ok(())
    }

    /// One word of the poses that are left and may have no more than `slack` mismatches here.
    #[inline(always)]
    fn candidates(
        &self,
        word: usize,
        needs: [Option<Color>; 4],
        around: [Option<usize>; 4],
        slack: usize,
        clue: Option<usize>,
    ) -> u64 {
        let (mut allowed, mut miss_once, mut miss_twice) = (self.left[word], 0, 0);
        for side in 0..4 {
            let showing =
                |color: Color| self.tree.showing[(4 * color.index() + side) * self.left.len() + word];
            if let Some(rim) =
                self.tree.stock.rim.filter(|_| self.spare_rim_sides <= 0 && around[side].is_some())
            {
                allowed &= !showing(rim);
            }
            let Some(color) = needs[side] else { continue };
            let misses = !showing(color);
            if around[side].is_none() && !self.flaws.is_rim_loose {
                allowed &= !misses;
            }
            miss_twice |= miss_once & misses;
            miss_once |= misses;
        }
        allowed &= clue.map_or(u64::MAX, |number| u64::from(number / 64 == word) << (number % 64));
        allowed & ![miss_once, miss_twice, 0][slack.min(2)]
    }

    /// Lays a pose for a `count` of -1, and takes it up again for 1. Returns its mismatches.
    #[inline(always)]
    fn lay(
        &mut self,
        cell: usize,
        number: usize,
        needs: [Option<Color>; 4],
        around: [Option<usize>; 4],
        count: i32,
    ) -> usize {
        let (pose, edges) = self.tree.poses[number];
        (self.board[cell], self.shown[cell]) =
            if count < 0 { (pose, Some(edges)) } else { (Pose::NONE, None) };
        let (class, mut mismatches) = (pose.class().index(), 0);
        let before = self.copies[class];
        self.copies[class] = before.wrapping_add_signed(count as isize);
        if before.min(self.copies[class]) == 0 {
            self.tree.by_class[class].clone().for_each(|number| self.left[number / 64] ^= 1 << (number % 64));
        }
        for side in Side::ALL {
            let color = edges[side as usize];
            if Some(color) == self.tree.stock.rim && around[side as usize].is_some() {
                self.spare_rim_sides += count;
            }
            match needs[side as usize] {
                Some(needed) if needed != color => {
                    mismatches += 1;
                    self.waste.add(side, color, count);
                    self.waste.add(side.opposite(), needed.mate(), count);
                }
                None if around[side as usize].is_none() => self.waste.add(side, color, count),
                _ => {}
            }
        }
        mismatches
    }
}
