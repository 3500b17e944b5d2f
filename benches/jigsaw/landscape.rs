//! Draws a lake under mountains at dusk, at any size. Like a photo, it has smooth sky and fine detail.

use ninefold::Size;
use ninefold::jigsaw::Picture;

type Color = [f32; 3];

/// Heights count from the top, in picture heights.
const SHORE: f32 = 0.68;
const SUN: (f32, f32) = (1.02, 0.33);

pub fn draw(size: Size) -> Picture {
    let pixel = |index: usize| {
        let (column, row) = ((index % size.width) as f32, (index / size.width) as f32);
        let at = |(right, down): (f32, f32)| {
            scene((column + right) / size.height as f32, (row + down) / size.height as f32)
        };
        let [a, b, c, d] = [(0.125, 0.375), (0.375, 0.875), (0.625, 0.125), (0.875, 0.625)].map(at);
        let [red, green, blue] = mix(mix(a, b, 0.5), mix(c, d, 0.5), 0.5).map(|level| level.round() as u8);
        [red, green, blue, 255]
    };
    Picture::from_rgba(size, (0..size.width * size.height).flat_map(pixel).collect()).unwrap()
}

fn scene(x: f32, y: f32) -> Color {
    if y < SHORE {
        return above_water(x, y);
    }
    let depth = y - SHORE;
    let ripple = fractal(x * 9.0, 24.0 * (depth + 0.04).ln(), 4) - 0.5;
    let mirrored =
        above_water(x + ripple * (0.01 + 0.1 * depth), SHORE - depth * 1.25 + ripple * 0.1 * depth);
    mix(mirrored, [18.0, 44.0, 84.0], 0.22 + 1.1 * depth + 0.25 * ripple)
}

fn above_water(x: f32, y: f32) -> Color {
    let from_sun = (x - SUN.0).hypot(y - SUN.1);
    let mut color = mix([34.0, 52.0, 118.0], [226.0, 116.0, 124.0], y / 0.3);
    color = mix(color, [255.0, 196.0, 118.0], (y - 0.24) / 0.22);
    color = mix(color, [255.0, 228.0, 160.0], 0.9 * (-from_sun * 5.5).exp());
    color = mix(color, [255.0, 250.0, 226.0], (0.058 - from_sun) / 0.004);
    let cloud = fractal(x * 3.0 + y * 2.0, y * 13.0, 7);
    let lining = mix([255.0, 190.0, 160.0], [104.0, 72.0, 128.0], (cloud - 0.55) * 5.0);
    color = mix(color, lining, ((cloud - 0.47) * 4.0).min(0.8) * (from_sun * 6.0).min(1.0));
    let ranges = [
        (0.57, 0.3, [150.0, 98.0, 140.0]),
        (0.62, 0.24, [92.0, 70.0, 124.0]),
        (0.66, 0.16, [48.0, 52.0, 96.0]),
    ];
    for (index, (foot, height, rock)) in (0u8..).zip(ranges) {
        let along = x * (2.2 + f32::from(index)) + 7.3 * f32::from(index) + 1.0;
        let crest = foot - height * (0.45 + 0.55 * (x - SUN.0).abs()) * 1.9 * fractal(along, 0.5, 7);
        if y > crest {
            let lit =
                fractal(along * 7.0 + 14.0 * fractal(along * 2.0, y * 9.0, 2) * (y - crest), y * 14.0, 6);
            color = mix(
                rock.map(|level| level * (0.6 + 0.8 * lit)),
                [232.0, 150.0, 140.0],
                (y - crest) * 2.2 / f32::from(index + 1),
            );
        }
    }
    if (-2..=2).any(|near| is_in_pine((x * 70.0).floor() + near as f32, x, y)) {
        color = [16.0, 32.0, 48.0].map(|level| level * (0.5 + fractal(x * 90.0, y * 90.0, 3)));
    }
    color
}

fn is_in_pine(number: f32, x: f32, y: f32) -> bool {
    let trunk = (number + lattice(number, 1.0)) / 70.0;
    let height = (0.015 + 0.17 * (trunk - SUN.0).powi(2).min(0.8)) * (0.4 + 0.9 * lattice(number, 2.0));
    let below_tip = y - (SHORE - height);
    (x - trunk).abs() < below_tip * (0.11 + 0.07 * (below_tip * 110.0).fract())
}

fn mix(a: Color, b: Color, share: f32) -> Color {
    std::array::from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share.clamp(0.0, 1.0))
}

/// Smooth noise from 0 to 1, with `octaves` of ever finer detail.
fn fractal(x: f32, y: f32, octaves: i32) -> f32 {
    let layer = |x: f32, y: f32| {
        let (left, top) = (x.floor(), y.floor());
        let blend = |a: f32, b: f32, share: f32| a + (b - a) * share * share * (3.0 - 2.0 * share);
        let row = |y| blend(lattice(left, y), lattice(left + 1.0, y), x - left);
        blend(row(top), row(top + 1.0), y - top)
    };
    (0..octaves)
        .map(|octave| 2.03f32.powi(octave))
        .map(|scale| layer(x * scale + scale, y * scale) / (2.0 * scale))
        .sum()
}

/// A number from 0 to 1 that looks random, for a point with whole coordinates.
fn lattice(x: f32, y: f32) -> f32 {
    let stir = |hash: u64| (hash ^ hash >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (stir(stir(stir(x as i64 as u64) ^ y as i64 as u64)) >> 40) as f32 / (1 << 24) as f32
}
