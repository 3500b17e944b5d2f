//! What a cut would cost, and the bands that make that least.
//!
//! Times are in the units of the batched search's estimate, about a nanosecond. They use only arithmetic that is
//! the same on every machine, since shards must agree on the plan.

use super::super::batch::Random;
use super::bands::{Band, Bands};
use super::codes::{Codes, TileSet};
use super::cut::{Area, Cut, LEFT, LOWER, RIGHT, UPPER, colorings};
use super::half_list::Halves;
use super::halves::ABREAST;
use super::lanes::{LANES, Lanes};
use super::region::{Census, Filling, Region};

const PLACEMENT: f64 = 2.0;
/// Storing a left quadrant, and a right one; and clearing and transposing a slab of 64 tiles.
const STORING: [f64; 2] = [5.0, 4.0];
const NEW_SLAB: f64 = 900.0;
/// For each tile of a query: reading it, and ORing its row of one slab.
const READING: f64 = 0.3;
const ORING: f64 = 0.15;
const QUEUEING: f64 = 1.2;
/// Fetching a slab of 64 tiles from memory.
const FETCHING: f64 = 200.0;
/// An upper half and a lower one, while the filter is small. Each million that it holds adds so much to both.
const HALF: [f64; 2] = [3.2, 2.0];
const CROWDING: f64 = 4.0;
/// Comparing a half exactly.
const MATCH: f64 = 250.0;
const NEW_BAND: f64 = 1e5;
const NEW_JOB: f64 = 2e4;

const MAX_SIDE_SEAMS: f64 = (1 << 20) as f64;
const MAX_STORED_HALVES: usize = 1 << 21;
/// Threads share the left bands, so a few are too few.
const ENOUGH_BANDS: f64 = 32.0;

/// Samples of a cut's quadrants and halves.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    cut: Cut,
    quadrants: [[Census; 2]; 2],
    halves: [f64; 2],
}

/// A cut and its bands, with what is expected of them.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) cut: Cut,
    pub(super) bands: [Bands; 2],
    /// For each half, the colorings of its side seam, and the slabs of its largest right band.
    pub(super) seams: [usize; 2],
    pub(super) slabs: [usize; 2],
    /// The time to list each wing once, and to do all the jobs.
    pub(super) listing: [f64; 2],
    pub(super) joining: f64,
    /// The memory of the largest right band, and of a thread.
    pub(super) band_bytes: f64,
    pub(super) thread_bytes: f64,
}

/// The upper halves that a thread may store.
pub(super) fn room_for_halves(memory: usize) -> usize {
    (memory / 8 / Halves::BYTES_EACH).clamp(4, MAX_STORED_HALVES)
}

impl Survey {
    /// `None` if the seams don't fit a filling.
    pub(super) fn new<S: TileSet>(codes: &Codes<'_>, cut: Cut, crowd: usize) -> Option<Self> {
        let area = |half, wing| cut.quadrant(codes.task.stock.size, half, wing);
        let fits = |side: usize| {
            (cut.rows[side] + 1) * codes.bits <= 32
                && colorings(&area(side, LEFT).side_seam(codes)) <= MAX_SIDE_SEAMS
                && colorings(&area(UPPER, side).middle_seam(codes)) <= f64::from(u32::MAX)
        };
        let mut random = Random(crowd as u64);
        let mut census =
            |area: Area| Region::<S>::new(codes, area, &Band::default()).census(crowd, &mut random);
        (codes.bits <= 6 && fits(0) && fits(1)).then(|| Self {
            cut,
            quadrants: [UPPER, LOWER].map(|half| [LEFT, RIGHT].map(|wing| census(area(half, wing)))),
            halves: [UPPER, LOWER].map(|half| census(area(half, LEFT).widened(cut.columns[RIGHT])).fillings),
        })
    }

    pub(super) fn steps(self) -> f64 {
        self.quadrants.as_flattened().iter().map(|census| census.placements).chain(self.halves).sum()
    }

    /// The cheapest layout that needs no more than `memory`, in any roles, if there are so many `boards`.
    pub(super) fn layout<S: TileSet>(self, codes: &Codes<'_>, boards: f64, memory: usize) -> Option<Layout> {
        let Self { cut, quadrants: [upper, lower], halves } = self;
        let upside_down =
            Self { cut: cut.upside_down(), quadrants: [lower, upper], halves: [halves[1], halves[0]] };
        let mirrored = |survey: Self| Self {
            cut: survey.cut.mirrored(),
            quadrants: survey.quadrants.map(|[left, right]| [right, left]),
            ..survey
        };
        let mut best: Option<Layout> = None;
        for survey in [self, upside_down, mirrored(self), mirrored(upside_down)] {
            let area = |half, wing| survey.cut.quadrant(codes.task.stock.size, half, wing);
            let [lefts, rights] =
                [LEFT, RIGHT].map(|wing| Bands::ladder(&area(UPPER, wing).middle_seam(codes)));
            let seams = [UPPER, LOWER].map(|half| colorings(&area(half, LEFT).side_seam(codes)));
            for bands in lefts.iter().flat_map(|left| rights.iter().map(move |right| [left, right])) {
                let layout = survey.weigh::<S>(bands, seams, boards, room_for_halves(memory));
                let merit = |layout: &Layout, lefts: &Bands| {
                    layout.time() * (1.0 + 1.0 / ENOUGH_BANDS.min(lefts.count() as f64))
                };
                if layout.band_bytes + layout.thread_bytes <= memory as f64
                    && best
                        .as_ref()
                        .is_none_or(|best| merit(&layout, bands[LEFT]) < merit(best, &best.bands[LEFT]))
                {
                    best = Some(Layout { bands: bands.map(Bands::clone), ..layout });
                }
            }
        }
        best
    }

    /// The layout of these bands, without a copy of them.
    fn weigh<S: TileSet>(&self, bands: [&Bands; 2], seams: [f64; 2], boards: f64, room: usize) -> Layout {
        let [lefts, rights] = bands.map(|bands| bands.count() as f64);
        let (jobs, words) = (lefts * rights, (S::BITS / 64) as f64);
        let stored = self.halves[UPPER] / jobs;
        let crowding = CROWDING * stored.min(MAX_STORED_HALVES as f64) / 1e6;
        let passes = [1.0, (1.5 * stored / MAX_STORED_HALVES as f64).max(1.0)];
        let mut layout = Layout {
            cut: self.cut,
            bands: Default::default(),
            seams: seams.map(|seams| seams as usize),
            slabs: [0; 2],
            listing: [lefts, rights].map(|bands| bands * NEW_BAND),
            joining: jobs * NEW_JOB,
            band_bytes: 0.0,
            thread_bytes: (2 * room * Halves::BYTES_EACH) as f64,
        };
        for half in [UPPER, LOWER] {
            let (quadrants, halves) = (self.quadrants[half], self.halves[half]);
            // A seam's last slab is half full, or its only one less; and rare seams have none.
            let slabs_of = |share: f64| {
                let lanes = quadrants[RIGHT].fillings * share / seams[half];
                (lanes / LANES as f64 + 0.5).max(1.0).min(lanes)
            };
            let (slabs, queries) = (slabs_of(1.0 / rights), quadrants[LEFT].fillings);
            let tiles = (self.cut.rows[half] * self.cut.columns[LEFT]) as f64;
            let readings = (slabs / ABREAST as f64 + 0.4).max(1.0).min(slabs);
            let tests = readings * tiles * READING * words + slabs * (tiles * ORING + QUEUEING);
            let fetches = (lefts * seams[half]).min(queries) * slabs * FETCHING * words;
            layout.joining +=
                passes[half] * (rights * (queries * tests + fetches) + halves * (HALF[half] + crowding));
            layout.joining += halves.min(boards) * MATCH;
            for wing in [LEFT, RIGHT] {
                layout.listing[wing] +=
                    quadrants[wing].placements * PLACEMENT + quadrants[wing].fillings * STORING[wing];
            }
            layout.listing[RIGHT] += rights * seams[half] * slabs * NEW_SLAB * words;
            let most_slabs = seams[half] * slabs_of(bands[RIGHT].largest);
            layout.slabs[half] = most_slabs as usize;
            layout.band_bytes += most_slabs * Lanes::slab_bytes(S::BITS) as f64;
            let each_query = (size_of::<S>() + size_of::<u32>() + size_of::<Filling<S>>()) as f64;
            layout.thread_bytes += queries * bands[LEFT].largest * each_query + 8.0 * seams[half];
        }
        layout
    }
}

impl Layout {
    /// The time, given the memory to list each band once.
    pub(super) fn time(&self) -> f64 {
        self.listing[LEFT] + self.listing[RIGHT] + self.joining
    }
}
