//! Seeded puzzles, as text. The benchmarks use them too.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub type Grid = Vec<Vec<u32>>;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    #[allow(dead_code, reason = "only the benchmarks pick")]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub fn grid(&mut self, width: usize, height: usize, colors: usize) -> Grid {
        (0..height).map(|_| (0..width).map(|_| self.below(colors) as u32).collect()).collect()
    }

    /// A square of zeros, in which so many cells of a hundred have a mark from 1 to `values`.
    pub fn marks(&mut self, side: usize, values: usize, percent: usize) -> Grid {
        let mut cell = || if self.below(100) < percent { 1 + self.below(values) as u32 } else { 0 };
        (0..side).map(|_| (0..side).map(|_| cell()).collect()).collect()
    }

    /// The shuffled tiles of a board with random colors, each as top, right, bottom, left.
    pub fn tiles(&mut self, width: usize, height: usize, colors: usize) -> Grid {
        let (across, down) = (self.grid(width, height + 1, colors), self.grid(width + 1, height, colors));
        let tile = |(x, y): (usize, usize)| vec![across[y][x], down[y][x + 1], across[y + 1][x], down[y][x]];
        let mut tiles: Grid = (0..width * height).map(|cell| tile((cell % width, cell / width))).collect();
        self.shuffle(&mut tiles);
        tiles
    }

    /// The shuffled, turned tiles of a square board whose frame is color 0.
    pub fn framed_tiles(&mut self, side: usize, colors: usize) -> Grid {
        let lines = [(); 2].map(|()| self.grid(side, side + 1, colors));
        let edge = |axis: usize, line: usize, along: usize| {
            u32::from(!line.is_multiple_of(side)) * (1 + lines[axis][line][along])
        };
        let tile = |(x, y)| vec![edge(0, y, x), edge(1, x + 1, y), edge(0, y + 1, x), edge(1, x, y)];
        let mut tiles: Grid = (0..side * side).map(|cell| tile((cell % side, cell / side))).collect();
        tiles.iter_mut().for_each(|tile| tile.rotate_left(self.below(4)));
        self.shuffle(&mut tiles);
        tiles
    }

    /// A picture cut into shuffled, turned photos.
    pub fn photos(&mut self, picture: &Grid, side: usize, overlap: usize, flips: bool) -> Vec<Grid> {
        let starts = |length: usize| (0..=length - side).step_by(side - overlap);
        let mut photos = Vec::new();
        for (y, x) in starts(picture.len()).flat_map(|y| starts(picture[0].len()).map(move |x| (y, x))) {
            let photo = picture[y..y + side].iter().map(|row| row[x..x + side].to_vec()).collect();
            photos.push(images(&photo, flips).swap_remove(self.below(if flips { 8 } else { 4 })));
        }
        self.shuffle(&mut photos);
        photos
    }
}

/// A grid's four turns, and then those of its mirror image.
pub fn images(grid: &Grid, flips: bool) -> Vec<Grid> {
    let turn = |grid: &Grid| {
        Some((0..grid[0].len()).map(|x| grid.iter().rev().map(|row| row[x]).collect()).collect())
    };
    let mirrored = grid.iter().map(|row| row.iter().rev().copied().collect()).collect();
    let faces = [grid.clone(), mirrored].into_iter().take(1 + usize::from(flips));
    faces.flat_map(|face| std::iter::successors(Some(face), turn).take(4)).collect()
}

pub fn text(grid: &Grid) -> String {
    grid.iter().map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n").collect()
}

pub fn album(photos: &[Grid]) -> String {
    photos.iter().map(text).collect::<Vec<_>>().join("\n")
}
