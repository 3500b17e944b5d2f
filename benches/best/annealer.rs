//! Plain simulated annealing on a square board: swap two tiles, and turn each to suit its new cell.

use std::time::Instant;

/// The temperatures at the start and at the end.
const HEAT: [f64; 2] = [0.3, 0.12];

struct Board {
    side: usize,
    is_framed: bool,
    tiles: Vec<[u32; 4]>,
    /// Each cell's tile and turns.
    cells: Vec<(usize, usize)>,
}

impl Board {
    fn neighbor(&self, cell: usize, side: usize) -> Option<usize> {
        let (x, y, n) = (cell % self.side, cell / self.side, self.side);
        [y > 0, x + 1 < n, y + 1 < n, x > 0][side]
            .then(|| [cell.wrapping_sub(n), cell + 1, cell + n, cell.wrapping_sub(1)][side])
    }

    fn color(&self, cell: usize, side: usize) -> u32 {
        let (tile, turns) = self.cells[cell];
        self.tiles[tile][(side + 4 - turns) % 4]
    }

    fn matches(&self, cell: usize, except: usize) -> i32 {
        let meets = |side| {
            self.neighbor(cell, side).is_some_and(|other| {
                other != except && self.color(cell, side) == self.color(other, (side + 2) % 4)
            })
        };
        (0..4).map(|side| i32::from(meets(side))).sum()
    }

    fn rim_sides(&self, cell: usize) -> usize {
        (0..4).filter(|&side| self.is_framed && self.neighbor(cell, side).is_none()).count()
    }

    fn turn_to_suit(&mut self, cell: usize) {
        let worth = |turns| {
            self.cells[cell].1 = turns;
            let keeps_rim = (0..4).all(|side| {
                !self.is_framed || self.neighbor(cell, side).is_some() || self.color(cell, side) == 0
            });
            (keeps_rim, self.matches(cell, cell), turns)
        };
        let turns = (0..4).map(worth).max().unwrap().2;
        self.cells[cell].1 = turns;
    }
}

/// The best board that it sees in so many seconds, as `check` reads it.
pub fn anneal(puzzle: &str, is_framed: bool, seconds: f64) -> String {
    let numbers: Vec<u32> =
        puzzle.lines().skip(1).flat_map(str::split_whitespace).map(|word| word.parse().unwrap()).collect();
    let tiles: Vec<[u32; 4]> = numbers.chunks(4).map(|tile| tile.try_into().unwrap()).collect();
    let count = tiles.len();
    let mut board = Board { side: count.isqrt(), is_framed, tiles, cells: vec![(0, 0); count] };
    let pools =
        [0, 1, 2].map(|sides| (0..count).filter(|&cell| board.rim_sides(cell) == sides).collect::<Vec<_>>());
    for (sides, pool) in pools.iter().enumerate() {
        let tiles: Vec<_> = (0..count)
            .filter(|&tile| {
                !is_framed || board.tiles[tile].iter().filter(|&&color| color == 0).count() == sides
            })
            .collect();
        for (&cell, tile) in pool.iter().zip(tiles) {
            board.cells[cell].0 = tile;
            if is_framed {
                board.turn_to_suit(cell);
            }
        }
    }
    let mut state = 1_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((state >> 32) * bound as u64) >> 32) as usize
    };
    let (started, mut score, mut best) = (Instant::now(), 0, (0, board.cells.clone()));
    while started.elapsed().as_secs_f64() < seconds {
        let heat = HEAT[0] + (HEAT[1] - HEAT[0]) * started.elapsed().as_secs_f64() / seconds;
        let odds: [usize; 9] = std::array::from_fn(|loss| ((-(loss as f64) / heat).exp() * 1e9) as usize);
        for _ in 0..10_000 {
            let one = below(count);
            let pool = &pools[board.rim_sides(one)];
            let other = pool[below(pool.len())];
            let both = |board: &Board| {
                board.matches(one, other) + board.matches(other, other) * i32::from(one != other)
            };
            let (before, old) = (both(&board), [board.cells[one], board.cells[other]]);
            board.cells.swap(one, other);
            [one, other].into_iter().filter(|_| is_framed).for_each(|cell| board.turn_to_suit(cell));
            let gain = both(&board) - before;
            if gain >= 0 || below(1_000_000_000) < odds[-gain as usize] {
                score += gain;
            } else {
                [board.cells[one], board.cells[other]] = old;
            }
            if score > best.0 {
                best = (score, board.cells.clone());
            }
        }
    }
    let word = |&(tile, turns): &(usize, usize)| {
        if is_framed { format!("{}/{turns}", tile + 1) } else { (tile + 1).to_string() }
    };
    best.1.iter().map(word).collect::<Vec<_>>().join(" ")
}
