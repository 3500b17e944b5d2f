//! How honest the verdict is: whether what is called solved is right, and what is right is called solved.

use image::imageops::{flip_horizontal, replace, rotate90, rotate180, rotate270};
use image::{GenericImageView, RgbaImage};
use ninefold::jigsaw::{self, Answer, Options, Picture, Puzzle, Saved};
use ninefold::tiles::Placement;
use ninefold::{Budget, Size};

use crate::borderline::{Case, HARDSHIPS};
use crate::common::Report;

/// Tiles look alike if they differ by no more levels of 255 than this, as a root mean square.
const ALIKE: f64 = 4.0;
const PUZZLES_OF_EACH: u64 = 100;
/// The verdict's constants were chosen on seeds below this, and on the other half of the photos.
const HELD_BACK_SEEDS: u64 = 1 << 32;

/// Counts of puzzles.
#[derive(Default)]
struct Tally {
    all: usize,
    solved: usize,
    /// Called solved, with under 90% of their neighbors right or in the wrong shape.
    falsely_solved: usize,
    right: usize,
    /// Entirely right, and called doubtful.
    falsely_doubted: usize,
}

impl Tally {
    fn add(&mut self, is_solved: bool, truth: Truth) {
        let is_right = truth.neighbors == 1.0 && truth.has_shape;
        self.all += 1;
        self.solved += usize::from(is_solved);
        self.falsely_solved += usize::from(is_solved && (truth.but_for_likenesses < 0.9 || !truth.has_shape));
        self.right += usize::from(is_right);
        self.falsely_doubted += usize::from(is_right && !is_solved);
    }
}

/// How right an answer is. It goes by the undamaged tiles.
#[derive(Clone, Copy)]
pub struct Truth {
    pub neighbors: f64,
    /// The share of right neighbors if tiles that look alike may swap.
    pub but_for_likenesses: f64,
    pub has_shape: bool,
}

impl Truth {
    pub fn of(case: &Case, answer: &Answer) -> Self {
        let mut options = Options::default();
        options.overlap = Some(0);
        let clean = jigsaw::apply(case.clean.clone(), &filled(case, answer), &options).unwrap().picture;
        let accuracy =
            |rebuilt: &Picture| jigsaw::check(&case.original, rebuilt, &case.cut).unwrap().neighbor();
        let [original, rebuilt] = [&case.original, &clean].map(|picture| {
            let Size { width, height } = picture.size();
            RgbaImage::from_raw(width as u32, height as u32, picture.to_rgba()).unwrap()
        });
        let quarters = case.options.rotate.then(|| [rotate90(&rebuilt), rotate270(&rebuilt)]);
        let turned = [rotate180(&rebuilt), rebuilt].into_iter().chain(quarters.into_iter().flatten());
        let fitting: Vec<_> = turned.filter(|image| image.dimensions() == original.dimensions()).collect();
        let ways = fitting.iter().flat_map(|image| [image.clone(), flip_horizontal(image)]);
        let nearest = ways
            .map(|image| with_likenesses_replaced(image, &original, case.cut.tile))
            .max_by_key(|pair| pair.0);
        let neighbors = accuracy(&clean);
        let but_for_likenesses = nearest.map_or(0.0, |(_, picture)| accuracy(&picture)).max(neighbors);
        Self { neighbors, but_for_likenesses, has_shape: !fitting.is_empty() }
    }
}

/// The answer's layout, with each missing tile in a hole: its own, where the board lies as the original does.
fn filled(case: &Case, answer: &Answer) -> Saved {
    let (mut cells, width) = (answer.layout.cells().collect::<Vec<_>>(), answer.layout.size().width);
    let is_missing = |own: &Placement| own.tile as usize > case.tiles.len();
    let mut homeless = Vec::new();
    for (cell, own) in case.layout.cells().flatten().enumerate().filter(|(_, own)| is_missing(own)) {
        match cells.get_mut(cell) {
            Some(hole @ None) => *hole = Some(own),
            _ => homeless.push(own),
        }
    }
    cells.resize(cells.len().max(case.clean.len().next_multiple_of(width)), None);
    let words: Vec<_> = cells
        .into_iter()
        .map(|cell| cell.or_else(|| homeless.pop()).map_or("-".into(), |own| own.to_string()))
        .collect();
    words.chunks(width).map(|row| row.join(" ") + "\n").collect::<String>().parse().unwrap()
}

/// Puts the original's tile wherever `image` has one that looks like it, and counts those.
fn with_likenesses_replaced(mut image: RgbaImage, original: &RgbaImage, tile: Size) -> (usize, Picture) {
    let (width, height, mut count) = (tile.width as u32, tile.height as u32, 0);
    for top in (0..image.height()).step_by(tile.height) {
        for left in (0..image.width()).step_by(tile.width) {
            let [own, wanted] =
                [&image, original].map(|whole| whole.view(left, top, width, height).to_image());
            let squares = own.iter().zip(wanted.iter()).map(|(a, b)| f64::from(a.abs_diff(*b)).powi(2));
            if squares.sum::<f64>() <= ALIKE * ALIKE * f64::from(3 * width * height) {
                replace(&mut image, &wanted, left.into(), top.into());
                count += 1;
            }
        }
    }
    (
        count,
        Picture::from_rgba(Size::new(image.width() as usize, image.height() as usize), image.into_raw())
            .unwrap(),
    )
}

/// Measures on the photos at even places, on which the verdict was tuned, or on those that were `held_back`.
pub fn measure(photos: &[Picture], held_back: bool, report: &mut Report) {
    let photos: Vec<_> = photos.iter().skip(held_back.into()).step_by(2).cloned().collect();
    let (mut sum, budget) = (Tally::default(), Budget::default().with_threads(1));
    for (kind, hardship) in (0..).zip(HARDSHIPS) {
        let mut tally = Tally::default();
        for index in 0..PUZZLES_OF_EACH {
            let case =
                Case::new(hardship, &photos, u64::from(held_back) * HELD_BACK_SEEDS + (kind << 16) + index);
            let puzzle = Puzzle::new(case.tiles.clone(), &case.options).unwrap();
            let answer = puzzle.solve_with(&budget).unwrap().solved().unwrap();
            let truth = Truth::of(&case, &answer);
            tally.add(!answer.probably_wrong, truth);
            sum.add(!answer.probably_wrong, truth);
        }
        let Tally { all, solved, falsely_solved, right, falsely_doubted } = tally;
        let figure = format!(
            "{solved} of {all} solved, {falsely_solved} falsely; {right} right, {falsely_doubted} doubted"
        );
        report.figure(&format!("{hardship:?}"), &figure);
    }
    let Tally { solved, falsely_solved, right, falsely_doubted, .. } = sum;
    let figure = format!("{falsely_solved} of {solved}");
    report.target("called solved, but wrong", &figure, "1 in 100", 100 * falsely_solved <= solved);
    let figure = format!("{falsely_doubted} of {right}");
    report.target("entirely right, but doubted", &figure, "1 in 10", 10 * falsely_doubted <= right);
}
