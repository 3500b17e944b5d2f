//! Local search for boards of few colors: fill the board anyhow, and swap tiles until every edge matches.
//!
//! A tile with one wrong edge can mostly be swapped for one that differs from it in that edge alone. The
//! mismatch then wanders at no cost, until it meets the rim or its opposite. Where it is stuck its edge
//! gains weight, as in Morris's breakout method, until moving it is worth some new mismatches.

use super::super::batch::Random;
use super::super::groups::Groups;
use super::super::problem::{Color, Edges};
use super::super::stock::{ClassId, Pose};
use super::super::task::{Facing, Task};
use super::Effort;
use crate::grid::Side;

/// The poses that a step looks at, and the tiles of each.
const MOST_POSES: usize = 512;
const MOST_COPIES: usize = 6;
/// Of so many swaps that gain nothing, one is passed over to weigh the edge down.
const LEVEL_SWAPS: usize = 10;
/// Swaps seldom succeed with fewer boards, as a logarithm for each tile, or with more poses.
const LEAST_ODDS: f64 = 0.5;
const MOST_POSES_IN_ALL: usize = 1 << 17;
/// The weight of an edge that has not been stuck lately.
const LIGHT: i32 = 2;

#[derive(Clone, Copy, Default)]
struct Cell {
    shows: Edges,
    needs: Edges,
    /// What a mismatch costs on each side: 0 on a rim that takes any color.
    weights: [i32; 4],
}

impl Cell {
    #[inline]
    fn cost(&self, edges: &Edges) -> i32 {
        (0..4).map(|side| if edges[side] == self.needs[side] { 0 } else { self.weights[side] }).sum()
    }

    fn is_wrong(&self, side: Side) -> bool {
        self.weights[side as usize] > 0 && self.shows[side as usize] != self.needs[side as usize]
    }
}

pub(super) struct Swaps<'a> {
    task: &'a Task<'a>,
    random: Random,
    /// By side and color, the poses that show it there.
    showing: Groups<(Edges, Pose)>,
    board: Vec<Pose>,
    cells: Vec<Cell>,
    /// The cells that hold each class, and each cell's place in its list.
    homes: Vec<Vec<u32>>,
    place_in_homes: Vec<u32>,
    /// Every side that is wrong, once, among some that no longer are.
    suspects: Vec<(u32, Side)>,
    is_suspect: Vec<[bool; 4]>,
    /// A side for each unit of weight that is added, and the most that there may be.
    heavy: Vec<(u32, Side)>,
    memory: usize,
    last_swap: [usize; 2],
}

fn key(side: Side, color: Color) -> usize {
    4 * color.index() + side as usize
}

impl<'a> Swaps<'a> {
    pub(super) fn suits(task: &Task<'_>, log_boards: f64) -> bool {
        log_boards > LEAST_ODDS * task.empty_cells as f64 + 5.0
            && task.copies.len() * task.stock.ways <= MOST_POSES_IN_ALL
    }

    pub(super) fn new(task: &'a Task<'a>, mut random: Random) -> Self {
        let (stock, cells) = (task.stock, task.fixed.len());
        let entries = stock.poses().flat_map(|pose| {
            let edges = stock.edges(pose);
            Side::ALL.map(|side| (key(side, edges[side as usize]), (edges, pose)))
        });
        let cell = |cell| {
            let facings = Side::ALL.map(|side| task.facing(cell, side));
            Cell {
                shows: Edges::default(),
                needs: facings
                    .map(|facing| if let Facing::Color(color) = facing { color } else { Color::default() }),
                weights: facings
                    .map(|facing| if facing == Facing::Rim || !task.is_empty(cell) { 0 } else { LIGHT }),
            }
        };
        let mut swaps = Self {
            task,
            // No one length of memory suits all boards.
            memory: 10 << random.below(4),
            random,
            showing: Groups::new(8 * stock.names, entries),
            board: task.fixed.clone(),
            cells: (0..cells).map(cell).collect(),
            homes: vec![Vec::new(); task.copies.len()],
            place_in_homes: vec![0; cells],
            suspects: Vec::new(),
            is_suspect: vec![[false; 4]; cells],
            heavy: Vec::new(),
            last_swap: [0; 2],
        };
        let mut tiles: Vec<ClassId> = stock
            .classes()
            .flat_map(|class| std::iter::repeat_n(class, task.copies[class.index()] as usize))
            .collect();
        for cell in (0..cells).filter(|&cell| task.is_empty(cell)) {
            let class = tiles.swap_remove(swaps.random.below(tiles.len()));
            swaps.place_in_homes[cell] = swaps.homes[class.index()].len() as u32;
            swaps.homes[class.index()].push(cell as u32);
            swaps.show(cell, Pose::upright(class));
        }
        swaps
    }

    /// The cell across a side, unless that is the rim or a clue.
    fn neighbor(&self, cell: usize, side: Side) -> Option<usize> {
        self.task.stock.size.neighbor(cell, side).filter(|&other| self.task.is_empty(other))
    }

    fn show(&mut self, cell: usize, pose: Pose) {
        let edges = self.task.stock.edges(pose);
        (self.board[cell], self.cells[cell].shows) = (pose, edges);
        for side in Side::ALL {
            if let Some(other) = self.neighbor(cell, side) {
                self.cells[other].needs[side.opposite() as usize] = edges[side as usize].mate();
                self.suspect(other, side.opposite());
            }
            self.suspect(cell, side);
        }
    }

    fn suspect(&mut self, cell: usize, side: Side) {
        if self.cells[cell].is_wrong(side)
            && !std::mem::replace(&mut self.is_suspect[cell][side as usize], true)
        {
            self.suspects.push((cell as u32, side));
        }
    }

    /// A random side that is wrong.
    fn mismatch(&mut self) -> Option<(usize, Side)> {
        while !self.suspects.is_empty() {
            let index = self.random.below(self.suspects.len());
            let (cell, side) = self.suspects[index];
            if self.cells[cell as usize].is_wrong(side) {
                return Some((cell as usize, side));
            }
            self.suspects.swap_remove(index);
            self.is_suspect[cell as usize][side as usize] = false;
        }
        None
    }

    /// Mends a side if that costs nothing, and otherwise makes it heavier. Returns the tiles looked at.
    fn step(&mut self, cell: usize, side: Side) -> usize {
        let (stock, here) = (self.task.stock, self.cells[cell]);
        let mut own = [(Edges::default(), Pose::NONE); 8];
        let poses = stock.poses_of(self.board[cell].class()).zip(&mut own);
        let ways = poses.map(|(pose, own)| *own = (stock.edges(pose), pose)).count();
        let (cost_now, width) = (here.cost(&here.shows), stock.size.width);
        let fitting = self.showing.get(key(side, here.needs[side as usize]));
        let (before, after) = fitting.split_at(self.random.below(fitting.len()));
        let (mut best, mut least, mut ties, mut looked_at) = (None, 0, 0, 8);
        for (edges, pose) in after.iter().chain(before).take(MOST_POSES) {
            let change_here = here.cost(edges) - cost_now;
            looked_at += 1;
            if change_here > least + LIGHT {
                continue;
            }
            let homes = &self.homes[pose.class().index()];
            let (before, after) = homes.split_at(self.random.below(homes.len()));
            for other in after.iter().chain(before).take(MOST_COPIES).map(|&other| other as usize) {
                let there = &self.cells[other];
                let costs = own[..ways].iter().map(|(edges, pose)| (there.cost(edges), *pose));
                let (cost_there, pose_there) = costs.min().expect("a class has a pose");
                let change =
                    change_here + if other == cell { 0 } else { cost_there - there.cost(&there.shows) };
                looked_at += 1 + ways;
                // The costs of neighbors depend on each other.
                if change > least
                    || [1, width].contains(&cell.abs_diff(other))
                    || [other, cell] == self.last_swap
                {
                    continue;
                }
                ties = if change < least { 1 } else { ties + 1 };
                if self.random.below(ties) == 0 {
                    (best, least) = (Some((other, *pose, pose_there)), change);
                }
            }
        }
        match best.filter(|_| least < 0 || self.random.below(LEVEL_SWAPS) > 0) {
            Some((other, pose, pose_there)) => self.swap([(other, pose_there), (cell, pose)]),
            None => self.weigh_down(cell, side),
        }
        looked_at
    }

    /// Trades the tiles of two cells, which may be the same, and gives them these poses.
    fn swap(&mut self, moves: [(usize, Pose); 2]) {
        self.place_in_homes.swap(moves[0].0, moves[1].0);
        for (cell, pose) in moves {
            self.homes[pose.class().index()][self.place_in_homes[cell] as usize] = cell as u32;
            self.show(cell, pose);
        }
        self.last_swap = [moves[1].0, moves[0].0];
    }

    fn weigh_down(&mut self, cell: usize, side: Side) {
        self.reweigh(cell, side, 1);
        self.heavy.push((cell as u32, side));
        if self.heavy.len() > self.memory {
            let (cell, side) = self.heavy.swap_remove(self.random.below(self.heavy.len()));
            self.reweigh(cell as usize, side, -1);
        }
    }

    fn reweigh(&mut self, cell: usize, side: Side, change: i32) {
        self.cells[cell].weights[side as usize] += change;
        if let Some(other) = self.neighbor(cell, side) {
            self.cells[other].weights[side.opposite() as usize] += change;
        }
    }

    pub(super) fn solve(mut self, effort: &mut Effort<'_>) -> Option<Vec<Pose>> {
        while let Some((cell, side)) = self.mismatch() {
            effort.spend(self.step(cell, side))?;
        }
        Some(self.board)
    }
}
