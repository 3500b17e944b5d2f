//! The search that contestants write for a 3×3 board, with the choices that they make differently.

use std::collections::HashMap;

pub type Order = [usize; 9];

pub const ROWS: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
pub const COLUMNS: Order = [0, 3, 6, 1, 4, 7, 2, 5, 8];

/// The generator doesn't climb against the last.
pub const ORDERS: [(&str, Order); 9] = [
    ("rows", ROWS),
    ("columns", COLUMNS),
    ("backward", [8, 7, 6, 5, 4, 3, 2, 1, 0]),
    ("bottom up", [6, 7, 8, 3, 4, 5, 0, 1, 2]),
    ("to and fro", [0, 1, 2, 5, 4, 3, 6, 7, 8]),
    ("diagonals", [0, 1, 3, 2, 4, 6, 5, 7, 8]),
    ("spiral out", [4, 3, 6, 7, 8, 5, 2, 1, 0]),
    ("middle row first", [3, 4, 5, 0, 1, 2, 6, 7, 8]),
    ("spiral in", [0, 1, 2, 5, 8, 7, 6, 3, 4]),
];

/// One way to lay a piece.
pub struct Pose {
    pub piece: usize,
    /// Top, right, bottom, left.
    pub edges: [String; 4],
    /// All that it shows, which is what makes two poses equal.
    pub face: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Backtracker {
    pub order: Order,
    pub skips_equal: bool,
    pub backs_up: bool,
}

pub const PLAIN: Backtracker = Backtracker { order: ROWS, skips_equal: false, backs_up: true };

/// Sets of poses are bits.
struct Search {
    rules: Backtracker,
    /// For each pose and side: those that can have it on that side of them.
    beside: Vec<[u64; 4]>,
    equal: Vec<u64>,
    of_same_piece: Vec<u64>,
    board: [Option<usize>; 9],
    placements: u64,
    /// What each dead end cost, so that a billion placements can be counted without making them.
    dead_ends: Option<HashMap<(u64, Vec<u64>), u64>>,
}

impl Backtracker {
    /// The pose in each cell of the first full board, and the placements made on the way.
    pub fn run(self, poses: &[Pose]) -> (Option<[usize; 9]>, u64) {
        let those = |test: &dyn Fn(&Pose) -> bool| {
            poses.iter().rev().fold(0, |set, pose| set << 1 | u64::from(test(pose)))
        };
        let beside =
            |pose: &Pose| [0, 1, 2, 3].map(|side| those(&|other| other.edges[side] == pose.edges[side ^ 2]));
        let mut search = Search {
            rules: self,
            beside: poses.iter().map(beside).collect(),
            equal: poses.iter().map(|pose| those(&|other| other.face == pose.face)).collect(),
            of_same_piece: poses.iter().map(|pose| those(&|other| other.piece == pose.piece)).collect(),
            board: [None; 9],
            placements: 0,
            dead_ends: (poses.len() > 9).then(HashMap::new),
        };
        let is_solved = search.fills(0, those(&|_| true));
        (is_solved.then(|| search.board.map(Option::unwrap)), search.placements)
    }
}

impl Search {
    fn fitting(&self, cell: usize, mut poses: u64) -> u64 {
        let mut meet = |other: usize, side: usize| {
            if let Some(pose) = self.board[other] {
                poses &= self.beside[pose][side];
            }
        };
        (cell > 2).then(|| meet(cell - 3, 0));
        (cell % 3 < 2).then(|| meet(cell + 1, 1));
        (cell < 6).then(|| meet(cell + 3, 2));
        (!cell.is_multiple_of(3)).then(|| meet(cell - 1, 3));
        poses
    }

    fn fills(&mut self, step: usize, free: u64) -> bool {
        if step == 9 {
            return true;
        }
        let (cell, before) = (self.rules.order[step], self.placements);
        let mut untried = self.fitting(cell, free);
        let key = (untried != 0 && self.dead_ends.is_some())
            .then(|| (free, self.rules.order[step..].iter().map(|&cell| self.fitting(cell, free)).collect()));
        if let Some(cost) = self.dead_ends.as_ref().zip(key.as_ref()).and_then(|(known, key)| known.get(key))
        {
            self.placements += cost;
            return false;
        }
        while untried != 0 {
            let pose = untried.trailing_zeros() as usize;
            (self.board[cell], self.placements) = (Some(pose), self.placements + 1);
            if self.fills(step + 1, free & !self.of_same_piece[pose]) {
                return true;
            }
            untried &= match self.rules {
                Backtracker { backs_up: false, .. } => 0,
                Backtracker { skips_equal: true, .. } => !self.equal[pose],
                _ => untried - 1,
            };
        }
        self.board[cell] = None;
        if let Some((known, key)) = self.dead_ends.as_mut().zip(key) {
            known.insert(key, self.placements - before);
        }
        false
    }
}
