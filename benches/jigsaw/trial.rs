//! Cuts pictures one way, solves them from the bytes of their tiles' files, and scores the results.

use std::collections::HashSet;
use std::time::Instant;

use ninefold::jigsaw::{self, Cut, Format, Layout, Options, Picture, Puzzle};
use ninefold::tiles::Placement;
use ninefold::{Seed, Size};

#[derive(Clone, Copy)]
pub struct Trial {
    pub tile: usize,
    pub overlap: usize,
    pub rotate: bool,
    pub flips: bool,
    pub jpeg: Option<u8>,
    pub missing: usize,
    /// The overlap is never given.
    pub size_given: bool,
}

/// Means over the runs, but for the last two.
#[derive(Default)]
pub struct Score {
    pub neighbor: f64,
    /// Neighbor accuracy when tiles that look the same must still be told apart.
    pub strict: f64,
    pub direct: f64,
    pub confidence: f64,
    pub seconds: f64,
    pub slowest: f64,
    pub warned: usize,
}

impl Score {
    pub const HEADER: &str =
        "trial                        neighbor  strict  direct  confidence  warned  mean s  slowest s";
}

impl Trial {
    pub const ROTATED: Self =
        Self { tile: 28, overlap: 0, rotate: true, flips: false, jpeg: None, missing: 0, size_given: false };

    pub fn run(self, name: &str, pictures: &[Picture], seeds: u64) -> Score {
        let mut cut = Cut::new(Size::new(self.tile, self.tile));
        (cut.overlap, cut.rotate, cut.flips) = (self.overlap, self.rotate, self.flips);
        let format = self.jpeg.map_or(Format::Png, |quality| Format::Jpeg { quality });
        let (mut sum, runs) = (Score::default(), pictures.len() * seeds as usize);
        assert!(runs > 0, "{name} has no pictures");
        for (picture, seed) in
            pictures.iter().flat_map(|picture| (1..=seeds).map(move |seed| (picture, seed)))
        {
            let shuffled = jigsaw::generate(picture, &cut, Seed::new(seed)).unwrap();
            let files: Vec<_> = shuffled.tiles.iter().map(|tile| tile.encode(format).unwrap()).collect();
            let mut options = Options::default();
            (options.rotate, options.flips) = (self.rotate, self.flips);
            options.size = self.size_given.then_some(shuffled.layout.size());
            let started = Instant::now();
            let tiles = files[..files.len() - self.missing].iter().map(|file| Picture::decode(file).unwrap());
            let answer = Puzzle::new(tiles.collect(), &options).unwrap().solve().unwrap();
            let seconds = started.elapsed().as_secs_f64();
            let accuracy = jigsaw::check(picture, &answer.picture, &cut).unwrap();
            sum.neighbor += accuracy.neighbor();
            sum.strict += joints(&answer.layout).intersection(&joints(&shuffled.layout)).count() as f64
                / accuracy.seams as f64;
            sum.direct += accuracy.direct();
            sum.confidence += answer.confidence;
            sum.seconds += seconds;
            sum.slowest = sum.slowest.max(seconds);
            sum.warned += usize::from(answer.probably_wrong);
        }
        let [neighbor, strict, direct, confidence, seconds] =
            [sum.neighbor, sum.strict, sum.direct, sum.confidence, sum.seconds].map(|sum| sum / runs as f64);
        let [a, b, c, d] =
            [neighbor, strict, direct, confidence].map(|share| format!("{:.1}%", 100.0 * share));
        let warned = format!("{}/{runs}", sum.warned);
        println!("{name:<28} {a:>8} {b:>7} {c:>7} {d:>11} {warned:>7} {seconds:>7.2} {:>10.2}", sum.slowest);
        Score { neighbor, strict, direct, confidence, seconds, ..sum }
    }
}

/// Each seam as the two tiles' own sides that meet there, and whether just one of the tiles is mirrored.
fn joints(layout: &Layout) -> HashSet<([(u32, u8); 2], bool)> {
    let (cells, width) = (layout.cells().collect::<Vec<_>>(), layout.size().width);
    // Sides count clockwise from the top.
    let own = |Placement { tile, orientation: way, .. }, side: u8| {
        let unturned = (side + 4 - way.turns()) % 4;
        (tile, if way.is_flipped() { (4 - unturned) % 4 } else { unturned })
    };
    let joint = |cell: usize, next: usize, side: u8| {
        let (a, b) = (cells[cell]?, (*cells.get(next)?)?);
        let mut sides = [own(a, side), own(b, (side + 2) % 4)];
        sides.sort_unstable();
        Some((sides, a.orientation.is_flipped() != b.orientation.is_flipped()))
    };
    let across =
        (0..cells.len()).filter(|cell| cell % width + 1 < width).filter_map(|cell| joint(cell, cell + 1, 1));
    across.chain((0..cells.len()).filter_map(|cell| joint(cell, cell + width, 2))).collect()
}
