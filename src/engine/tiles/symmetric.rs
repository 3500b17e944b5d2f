//! Counts the boards that look the same after a turn or a mirroring.
//!
//! Such a board is decided by one cell of each orbit, and it needs nearly every look in pairs or fours, so
//! most puzzles have none and leave at once. The rest are searched an orbit at a time, with a memo.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::looks::{Look, arrangements, product};
use super::stock::Pose;
use super::task::Task;
use crate::budget::Budget;
use crate::grid::{Orientation, Side};

const MAX_MEMO_WORDS: usize = 1 << 26;

/// Tiles of one class that the search need not tell apart: a look that could lie in a cell that the
/// symmetry doesn't move, or else all the others together.
struct Group<'a> {
    look: Option<&'a Look>,
    left: u32,
}

/// A way to fill an orbit, and the number of different-looking ways that it stands for.
#[derive(Clone, Copy)]
struct Choice {
    pose: Pose,
    group: usize,
    ways: usize,
}

struct Frame {
    choices: Vec<Choice>,
    taken: Option<Choice>,
    boards: BigUint,
    key: Option<Vec<u32>>,
}

struct Search<'a> {
    task: &'a Task<'a>,
    symmetry: Orientation,
    /// Each begins with its least cell, and they are in that order.
    orbits: Vec<Vec<usize>>,
    groups: Vec<Vec<Group<'a>>>,
    board: Vec<Pose>,
}

/// The boards of looks that `symmetry` leaves unchanged; `None` if stopped.
pub(super) fn unchanged_by(
    symmetry: Orientation,
    task: &Task<'_>,
    looks: &[Vec<Look>],
    budget: &Budget,
) -> Option<BigUint> {
    let (stock, size) = (task.stock, task.stock.size);
    let order = if symmetry.then(symmetry) == Orientation::UPRIGHT { 2 } else { 4 };
    let unmoved = (0..size.cells()).filter(|&cell| symmetry.move_cell(size, cell) == cell).count();
    if looks.iter().flatten().map(|look| look.tiles.len() % order).sum::<usize>() > unmoved {
        return Some(BigUint::ZERO);
    }
    let (mut groups, mut mixes, mut repeats) = (Vec::new(), Vec::new(), Vec::new());
    for (class, looks) in stock.classes().zip(looks) {
        let can_stay = |look: &&Look| {
            Orientation::first(stock.ways).any(|way| look.normal(way.then(symmetry)) == look.normal(way))
        };
        let (apart, together): (Vec<&Look>, Vec<&Look>) =
            looks.iter().partition(|look| unmoved > 0 && can_stay(look));
        if together.iter().any(|look| look.tiles.len() % order != 0) {
            return Some(BigUint::ZERO);
        }
        let tiles: usize = together.iter().map(|look| look.tiles.len()).sum();
        mixes.extend(arrangements(tiles / order, 1));
        for look in together {
            let ways = look.ways(stock, Pose::upright(class)).count() as u64;
            mixes.extend(std::iter::repeat_n(ways, look.tiles.len() / order));
            repeats.extend(arrangements(look.tiles.len() / order, 1));
        }
        let apart = apart.into_iter().map(|look| Group { look: Some(look), left: look.tiles.len() as u32 });
        groups.push(apart.chain([Group { look: None, left: tiles as u32 }]).collect());
    }
    let orbit = |first: usize| {
        let next = |&cell: &usize| Some(symmetry.move_cell(size, cell)).filter(|&cell| cell != first);
        Some(std::iter::successors(Some(first), next).collect::<Vec<_>>())
            .filter(|orbit| orbit.iter().all(|&cell| cell >= first))
    };
    let orbits = (0..size.cells()).filter_map(orbit).collect();
    let boards =
        Search { task, symmetry, orbits, groups, board: vec![Pose::NONE; size.cells()] }.count(budget)?;
    Some(boards * product(mixes.into_iter()) / product(repeats.into_iter()))
}

impl Search<'_> {
    fn count(&mut self, budget: &Budget) -> Option<BigUint> {
        let (mut memo, mut memo_words) = (FxHashMap::<Vec<u32>, BigUint>::default(), 0);
        let mut stack = vec![self.frame(0)];
        for step in 0u64.. {
            if step % 1024 == 1023 && budget.should_stop() {
                break;
            }
            let depth = stack.len() - 1;
            let known = stack[depth]
                .key
                .as_ref()
                .filter(|_| stack[depth].taken.is_none())
                .and_then(|key| memo.get(key));
            let boards = if let Some(known) = known {
                known.clone()
            } else if let Some(choice) = stack[depth].choices.pop() {
                self.set(depth, choice, true);
                stack[depth].taken = Some(choice);
                stack.push(self.frame(depth + 1));
                continue;
            } else {
                let boards = std::mem::take(&mut stack[depth].boards);
                if let Some(key) = stack[depth].key.take().filter(|_| memo_words < MAX_MEMO_WORDS) {
                    memo_words += key.len() + 32;
                    memo.insert(key, boards.clone());
                }
                boards
            };
            stack.pop();
            let Some(parent) = stack.last_mut() else { return Some(boards) };
            let choice = parent.taken.expect("the parent made a choice");
            parent.boards += boards * choice.ways;
            self.set(depth - 1, choice, false);
        }
        None
    }

    fn frame(&mut self, depth: usize) -> Frame {
        let is_full = depth == self.orbits.len();
        let choices = if is_full { Vec::new() } else { self.choices(depth) };
        let key = (choices.len() > 1).then(|| self.key(depth));
        Frame { choices, taken: None, boards: u8::from(is_full).into(), key }
    }

    /// The tiles left, and the colors that face empty cells.
    fn key(&self, depth: usize) -> Vec<u32> {
        let stock = self.task.stock;
        let mut key: Vec<u32> = self.groups.iter().flatten().map(|group| group.left).collect();
        for cell in self.orbits[..depth].iter().flatten().copied() {
            let is_open = |&side: &Side| {
                stock.size.neighbor(cell, side).is_some_and(|other| self.board[other] == Pose::NONE)
            };
            key.extend(
                Side::ALL
                    .into_iter()
                    .filter(is_open)
                    .map(|side| stock.edges(self.board[cell])[side as usize].index() as u32),
            );
        }
        key
    }

    fn choices(&mut self, depth: usize) -> Vec<Choice> {
        let (stock, cell, cells) = (self.task.stock, self.orbits[depth][0], self.orbits[depth].len() as u32);
        let before = [Side::Left, Side::Top]
            .into_iter()
            .find_map(|side| Some((side, stock.size.neighbor(cell, side)?)));
        let poses: Vec<Pose> = match before {
            Some((side, other)) => {
                stock.showing(side, stock.edges(self.board[other])[side.opposite() as usize].mate()).collect()
            }
            None => stock.poses().collect(),
        };
        let mut choices = Vec::new();
        for pose in poses {
            self.lay(depth, pose);
            let fits = self.orbits[depth].iter().all(|&cell| self.fits(cell));
            for (index, group) in self.groups[pose.class().index()]
                .iter()
                .enumerate()
                .filter(|(_, group)| fits && group.left >= cells)
            {
                let ways = group.look.map_or(usize::from(cells > 1), |look| {
                    look.ways(stock, pose)
                        .filter(|&way| cells > 1 || look.normal(way.then(self.symmetry)) == way)
                        .count()
                });
                choices.extend((ways > 0).then_some(Choice { pose, group: index, ways }));
            }
        }
        self.lay(depth, Pose::NONE);
        choices
    }

    fn fits(&self, cell: usize) -> bool {
        let (stock, pose) = (self.task.stock, self.board[cell]);
        let meets = |side: Side| {
            let color = stock.edges(pose)[side as usize];
            match stock.size.neighbor(cell, side).map(|other| self.board[other]) {
                None => stock.rim.is_none_or(|rim| rim == color),
                Some(Pose::NONE) => true,
                Some(other) => stock.edges(other)[side.opposite() as usize] == color.mate(),
            }
        };
        [Pose::NONE, pose].contains(&self.task.fixed[cell]) && Side::ALL.into_iter().all(meets)
    }

    /// Puts `pose` in an orbit's first cell, and its images in the others.
    fn lay(&mut self, depth: usize, mut pose: Pose) {
        for &cell in &self.orbits[depth] {
            self.board[cell] = pose;
            if pose != Pose::NONE {
                pose = self.task.stock.turn(pose, self.symmetry);
            }
        }
    }

    /// Makes a choice, or takes it back.
    fn set(&mut self, depth: usize, choice: Choice, is_made: bool) {
        let (left, cells) = (
            &mut self.groups[choice.pose.class().index()][choice.group].left,
            self.orbits[depth].len() as u32,
        );
        *left = if is_made { *left - cells } else { *left + cells };
        self.lay(depth, if is_made { choice.pose } else { Pose::NONE });
    }
}
