//! Scores a glyph as each digit, by normalized cross-correlation with templates drawn from strokes.
//!
//! A picture has one font, so its height, width, weight and blur are fitted once, to many glyphs together.

use std::array::from_fn;

use super::pattern_search::minimize;
use super::raster::{Point, Raster, Rgb, luma, mean, median};
use super::strokes::{Form, forms};

/// The samples of a template, of which a digit is ten high.
const COLUMNS: usize = 11;
const ROWS: usize = 13;
/// A template slides this many half samples each way.
const SLIDE: usize = 3;
const FINE: [usize; 2] = [2 * (COLUMNS + SLIDE) - 1, 2 * (ROWS + SLIDE) - 1];
/// JPEG keeps color at half the resolution of brightness, so color counts for less in a shape.
const COLOR_WEIGHT: f32 = 0.4;

/// With a mean of 0 and a length of 1, and padded to whole lanes.
type Window = [f32; (COLUMNS * ROWS).next_multiple_of(8)];

/// The surroundings of the place where a digit is due.
pub(super) struct Glyph {
    pub(super) ground: Rgb,
    /// The mean difference from the ground, which is the ink's color times the share that it covers.
    pub(super) tint: Rgb,
    /// The root mean square of the ink.
    pub(super) contrast: f32,
    /// At every half sample.
    ink: Vec<f32>,
}

fn weighted(color: Rgb) -> [f32; 3] {
    [
        luma(color),
        COLOR_WEIGHT * 0.56 * (color[2] - luma(color)),
        COLOR_WEIGHT * 0.71 * (color[0] - luma(color)),
    ]
}

impl Glyph {
    pub(super) fn new(raster: &Raster, center: Point, height: f32) -> Self {
        let offset = |at: usize| {
            [(at % FINE[0]) as f32 - (FINE[0] / 2) as f32, (at / FINE[0]) as f32 - (FINE[1] / 2) as f32]
        };
        let color = |[x, y]: Point| {
            raster.around(
                [center[0] + x * height / 20.0, center[1] + y * height / 20.0],
                (height / 14.0).min(2.0),
            )
        };
        let colors: Vec<_> = (0..FINE[0] * FINE[1]).map(|at| color(offset(at))).collect();
        // 1 is the rim of a template that has not slid.
        let reach = |at: usize| {
            (offset(at)[0].abs() / (COLUMNS - 1) as f32).max(offset(at)[1].abs() / (ROWS - 1) as f32)
        };
        let ground =
            median((0..colors.len()).filter(|&at| (0.99..1.11).contains(&reach(at))).map(|at| colors[at]));
        let change = |at: usize| -> Rgb { from_fn(|channel| colors[at][channel] - ground[channel]) };
        let middle = || (0..colors.len()).filter(|&at| reach(at) < 0.85);
        let tint = mean(middle().map(change));
        let way = weighted(tint);
        let length = dot(&way, &way).sqrt().max(f32::EPSILON);
        let ink: Vec<_> = (0..colors.len()).map(|at| dot(&weighted(change(at)), &way) / length).collect();
        let contrast = mean(middle().map(|at| [ink[at] * ink[at]]))[0].sqrt();
        Self { ground, tint, contrast, ink }
    }

    /// The correlation with another glyph, where that fits best.
    pub(super) fn likeness(&self, other: &Self) -> f32 {
        let unmoved = window(|column, row| other.ink[(SLIDE + 2 * row) * FINE[0] + SLIDE + 2 * column]);
        self.windows().iter().map(|window| correlation(window, &unmoved)).fold(0.0, f32::max)
    }

    fn windows(&self) -> Vec<Window> {
        let slides =
            (0..=2 * SLIDE).flat_map(|down| (0..=2 * SLIDE).map(move |across| down * FINE[0] + across));
        slides.map(|slide| window(|column, row| self.ink[slide + 2 * (row * FINE[0] + column)])).collect()
    }
}

fn dot(a: &[f32; 3], b: &[f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// In eight sums, which the compiler can keep in vector registers.
fn correlation(a: &Window, b: &Window) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}

fn window(level: impl Fn(usize, usize) -> f32) -> Window {
    let mut window: Window =
        from_fn(|at| if at < COLUMNS * ROWS { level(at % COLUMNS, at / COLUMNS) } else { 0.0 });
    let mean = window.iter().sum::<f32>() / (COLUMNS * ROWS) as f32;
    window[..COLUMNS * ROWS].iter_mut().for_each(|level| *level -= mean);
    let scale = correlation(&window, &window).sqrt().max(f32::EPSILON).recip();
    window.map(|level| level * scale)
}

pub(super) struct Font {
    templates: Vec<(u8, Window)>,
}

impl Font {
    /// The font that suits these glyphs best.
    pub(super) fn fit(glyphs: &[Glyph]) -> Self {
        let (forms, windows) = (forms(), glyphs.iter().map(Glyph::windows).collect::<Vec<_>>());
        let misfit = |measures| {
            let font = Self::new(&forms, measures);
            -windows
                .iter()
                .map(|windows| font.score_windows(windows).into_iter().fold(0.0, f32::max))
                .sum::<f32>()
        };
        let best = minimize([5.0, 7.8, 2.0, 1.5], [0.6, 0.6, 0.4, 0.5], 1, misfit);
        Self::new(&forms, best.0)
    }

    /// The measures are in samples; the width and height are between the middles of strokes.
    fn new(forms: &[Form], [width, height, weight, blur]: [f32; 4]) -> Self {
        let (extent, blur) = ([width.max(3.0), height.max(5.5)], blur.max(0.6));
        let past = |offset: f32| {
            let offset = (offset / blur).clamp(-1.0, 1.0);
            offset - offset * offset.abs() / 2.0
        };
        let template = |form: &Form| {
            window(|column, row| {
                let away = form
                    .distance([column as f32 - (COLUMNS / 2) as f32, row as f32 - (ROWS / 2) as f32], extent);
                past(away + weight.max(0.6) / 2.0) - past(away - weight.max(0.6) / 2.0)
            })
        };
        Self { templates: forms.iter().map(|form| (form.digit, template(form))).collect() }
    }

    /// For each digit, the correlation of its best form where that fits best; 1 is a perfect match.
    pub(super) fn scores(&self, glyph: &Glyph) -> [f32; 10] {
        self.score_windows(&glyph.windows())
    }

    fn score_windows(&self, windows: &[Window]) -> [f32; 10] {
        let mut scores = [0.0; 10];
        for (digit, template) in &self.templates {
            let score = &mut scores[usize::from(*digit)];
            *score = windows.iter().map(|window| correlation(window, template)).fold(*score, f32::max);
        }
        scores
    }
}
