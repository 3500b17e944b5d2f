//! A camera on a stage, which takes overlapping photographs of a scene with the faults of real ones; and some scenes.
#![allow(dead_code, reason = "the tests and the benchmark each use their own share")]

use image::imageops::fast_blur;
use image::{ColorType, DynamicImage, GrayImage, ImageBuffer, Luma};
use ninefold::Size;
use ninefold::jigsaw::Answer;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Lengths are in pixels, across and down. Levels are shares of white.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub tile: [u32; 2],
    pub overlap: [u32; 2],
    /// How far a tile may lie from its place, to either side.
    pub jitter: u32,
    /// How much brighter or darker a tile may be, and how much darker its corners are.
    pub gain: f32,
    pub vignette: f32,
    /// The standard deviations of each tile's own noise, and of the noise and the stripes that all share.
    pub noise: f32,
    pub pattern: f32,
    /// The specks on the sensor.
    pub dust: usize,
    /// How far each column lies above the one before, and each row to the right.
    pub slant: u32,
    /// How far every other row lies to the right.
    pub backlash: u32,
    /// Whether one more row and column take in what is left of the scene.
    pub covers_all: bool,
}

/// Shuffled tiles, and the truth about them.
pub struct Shots {
    pub tiles: Vec<DynamicImage>,
    pub board: Size,
    pub places: Vec<Place>,
}

pub struct Place {
    pub cell: usize,
    pub corner: [u32; 2],
    /// Whether the scene's brightness there has a standard deviation under 4 in 255.
    pub is_blank: bool,
}

struct Chance(ChaCha8Rng);

impl Chance {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound
    }

    /// From -1 to 1.
    fn even(&mut self) -> f32 {
        self.0.next_u32() as f32 / (1u32 << 31) as f32 - 1.0
    }

    /// Nearly normal, with a standard deviation of 1.
    fn normal(&mut self) -> f32 {
        (self.0.next_u32().to_le_bytes().into_iter().map(f32::from).sum::<f32>() - 510.0) / 147.8
    }
}

impl Camera {
    pub const fn perfect(tile: u32, overlap: u32) -> Self {
        let (tile, overlap) = ([tile; 2], [overlap; 2]);
        Self {
            tile,
            overlap,
            jitter: 0,
            gain: 0.0,
            vignette: 0.0,
            noise: 0.0,
            pattern: 0.0,
            dust: 0,
            slant: 0,
            backlash: 0,
            covers_all: false,
        }
    }

    pub const fn usual(tile: u32, overlap: u32, jitter: u32) -> Self {
        Self { jitter, gain: 0.12, vignette: 0.25, noise: 3.0 / 255.0, ..Self::perfect(tile, overlap) }
    }

    /// As many tiles as fit in the scene, in its color type.
    pub fn shoot(&self, scene: &DynamicImage, seed: u64) -> Shots {
        let (mut chance, [width, height]) = (Chance::new(seed), self.tile);
        let slack = self.slant
            * (scene.width() / (width - self.overlap[0])).max(scene.height() / (height - self.overlap[1]));
        let [columns, rows] =
            [(0, scene.width() - self.backlash), (1, scene.height())].map(|(axis, length)| {
                let last = length - self.tile[axis] - 2 * self.jitter - slack;
                let mut starts: Vec<_> =
                    (0..=last).step_by((self.tile[axis] - self.overlap[axis]) as usize).collect();
                starts.extend((self.covers_all && !starts.contains(&last)).then_some(last));
                starts
            });
        let (sensor, board) = (self.sensor(&mut chance), Size::new(columns.len(), rows.len()));
        let mut cells: Vec<_> = (0..columns.len() * rows.len()).collect();
        cells.sort_by_cached_key(|_| chance.below(u32::MAX));
        let shots = cells.into_iter().map(|cell| {
            let (column, row) = (cell % board.width, cell / board.width);
            let x = columns[column] + self.slant * row as u32 + self.backlash * (row as u32 % 2);
            let y = rows[row] + slack - self.slant * column as u32;
            let corner = [x, y].map(|start| start + chance.below(2 * self.jitter + 1));
            let view = scene.crop_imm(corner[0], corner[1], width, height);
            (self.expose(&view, &sensor, &mut chance), Place { cell, corner, is_blank: is_blank(&view) })
        });
        let (tiles, places) = shots.unzip();
        Shots { tiles, board, places }
    }

    /// What each pixel is multiplied by, and what is then added.
    fn sensor(&self, chance: &mut Chance) -> Vec<(f32, f32)> {
        let [width, height] = self.tile;
        let specks: Vec<_> = (0..self.dust).map(|_| (chance.even(), chance.even())).collect();
        let stripes: Vec<_> = (0..width).map(|_| chance.normal()).collect();
        let pixels = (0..width * height).map(|index| {
            let [x, y] = [(index % width, width), (index / width, height)]
                .map(|(at, all)| (2 * at + 1) as f32 / all as f32 - 1.0);
            let shade: f32 =
                specks.iter().map(|(u, v)| if (x - u).hypot(y - v) < 0.04 { 0.5 } else { 1.0 }).product();
            let fixed = self.pattern * (chance.normal() + stripes[(index % width) as usize]);
            (shade * (1.0 - self.vignette * (x * x + y * y) / 2.0), fixed)
        });
        pixels.collect()
    }

    fn expose(&self, view: &DynamicImage, sensor: &[(f32, f32)], chance: &mut Chance) -> DynamicImage {
        if self.gain + self.vignette + self.noise + self.pattern == 0.0 && self.dust == 0 {
            return view.clone();
        }
        let (mut levels, gain) = (view.to_rgba32f(), 1.0 + self.gain * chance.even());
        for (pixel, (shade, fixed)) in levels.pixels_mut().zip(sensor) {
            let mut noise = chance.normal();
            for level in &mut pixel.0[..3] {
                *level = *level * gain * shade + fixed + self.noise * noise;
                noise = if view.color().has_color() { chance.normal() } else { noise };
            }
        }
        let levels = DynamicImage::from(levels);
        match view.color() {
            ColorType::L8 => levels.into_luma8().into(),
            ColorType::L16 => levels.into_luma16().into(),
            ColorType::Rgb16 => levels.into_rgb16().into(),
            ColorType::Rgba8 => levels.into_rgba8().into(),
            _ => levels.into_rgb8().into(),
        }
    }
}

fn is_blank(view: &DynamicImage) -> bool {
    let levels: Vec<_> = view.to_luma8().iter().map(|&level| f64::from(level)).collect();
    let mean = levels.iter().sum::<f64>() / levels.len() as f64;
    // A deep scene may use little of its range.
    view.color() != ColorType::L16
        && levels.iter().map(|level| (level - mean).powi(2)).sum::<f64>() < 16.0 * levels.len() as f64
}

impl Shots {
    /// Whether the board has its shape, and each tile that isn't blank its cell.
    pub fn are_in_order(&self, answer: &Answer) -> bool {
        let cells: Vec<_> = answer.layout.cells().collect();
        let is_there = |(tile, place): (usize, &Place)| {
            cells[place.cell].is_some_and(|laid| laid.tile as usize == tile + 1)
        };
        answer.layout.size() == self.board
            && self.places.iter().enumerate().filter(|(_, place)| !place.is_blank).all(is_there)
    }

    /// How far each tile that isn't blank lies from where it should on either axis, once the median is taken out.
    pub fn errors(&self, corners: &[[f64; 2]]) -> Vec<f64> {
        let shown = self.places.iter().zip(corners).filter(|(place, _)| !place.is_blank);
        let misses: Vec<_> =
            shown.map(|(place, at)| [0, 1].map(|axis| at[axis] - f64::from(place.corner[axis]))).collect();
        let [x, y] = [0, 1].map(|axis| {
            let mut all: Vec<_> = misses.iter().map(|miss| miss[axis]).collect();
            all.sort_by(f64::total_cmp);
            all[all.len() / 2]
        });
        misses.iter().map(|miss| (miss[0] - x).abs().max((miss[1] - y).abs())).collect()
    }
}

pub fn corners(answer: &Answer) -> Vec<[f64; 2]> {
    answer.positions.iter().map(|at| [at.x as f64, at.y as f64]).collect()
}

/// Gray grain of a few sizes, as on etched metal.
pub fn grain(width: u32, height: u32, seed: u64) -> GrayImage {
    let mut chance = Chance::new(seed);
    let [fine, coarse] = [1.0, 3.0].map(|sigma| {
        fast_blur(&GrayImage::from_fn(width, height, |_, _| Luma([chance.below(256) as u8])), sigma)
    });
    let level =
        |x, y| (i32::from(fine[(x, y)].0[0]) + 2 * i32::from(coarse[(x, y)].0[0]) - 260).clamp(0, 255);
    GrayImage::from_fn(width, height, |x, y| Luma([level(x, y) as u8]))
}

/// So many glowing cells in the dark, in the lowest levels of 16 bits.
pub fn fluorescence(width: u32, height: u32, cells: usize, seed: u64) -> DynamicImage {
    let (mut chance, grain) = (Chance::new(seed), grain(width, height, seed));
    let mut scene = ImageBuffer::from_pixel(width, height, Luma([400u16]));
    for _ in 0..cells {
        let (left, top, glow) = (chance.below(width), chance.below(height), 100 + chance.below(800));
        let (across, down) = (7 + chance.below(10), 7 + chance.below(10));
        for (x, y) in (left..(left + across).min(width))
            .flat_map(|x| (top..(top + down).min(height)).map(move |y| (x, y)))
        {
            let [u, v] =
                [(x - left, across), (y - top, down)].map(|(at, all)| (2 * at + 1) as f32 / all as f32 - 1.0);
            scene[(x, y)].0[0] += ((1.0 - u * u - v * v).max(0.0)
                * (glow * u32::from(grain[(x, y)].0[0])) as f32
                / 128.0) as u16;
        }
    }
    scene.into()
}

/// A bold grid that repeats after `period` pixels, over faint grain.
pub fn mesh(width: u32, height: u32, period: u32, seed: u64) -> DynamicImage {
    let grain = grain(width, height, seed);
    let level = |x: u32, y: u32| {
        grain[(x, y)].0[0] / 4 + if (x % period).min(y % period) < period / 3 { 140 } else { 40 }
    };
    GrayImage::from_fn(width, height, |x, y| Luma([level(x, y)])).into()
}
