//! A texture for each color, which tells it from the others where its hue can't be seen.
//!
//! It lies along a tile's edge and turns with it, so two edges that match have the same one side by side.

use crate::draw::color::Rgb;
use crate::draw::figures::tiles::SIDE;
use crate::draw::scene::{Paint, Point, Scene, toward};

/// It shares no factor with the number of hues, so colors that have one texture differ in hue.
pub(super) const TEXTURES: usize = 13;
const PITCH: f32 = 8.0;
const DEPTH: f32 = SIDE / 2.0;

/// The edge is along the top.
pub(super) fn texture(index: usize, ground: Rgb) -> Scene {
    let (mut scene, color) = (Scene::new(SIDE, DEPTH), ground.mixed(ground.ink(), 0.45));
    let (fill, line, bar) = (Paint::Fill(color), Paint::Stroke(color, 1.1), Paint::Stroke(color, 2.6));
    let steps = |length: f32| (0..(length / PITCH) as usize).map(|step| (step as f32 + 0.5) * PITCH);
    let cells = || steps(DEPTH).flat_map(|y| steps(SIDE).map(move |x| (x, y)));
    let alternate = || cells().filter(|(x, y)| ((x + y) / PITCH) as usize % 2 == 1);
    // Each of these strokes in each cell, in half cells from its middle.
    let mut repeat = |strokes: &[&[Point]], paint: Paint| {
        for ((x, y), stroke) in cells().flat_map(|cell| strokes.iter().map(move |stroke| (cell, stroke))) {
            scene.path(stroke.iter().map(|(dx, dy)| (x + dx * PITCH / 2.0, y + dy * PITCH / 2.0)), paint);
        }
    };
    // Only one texture has stripes square to the edge: on a tile's other sides, a second would look like it.
    let [across, along] = [[(0.0, -1.0), (0.0, 1.0)], [(-1.0, 0.0), (1.0, 0.0)]];
    let [rising, falling] = [[(-1.0, 1.0), (1.0, -1.0)], [(-1.0, -1.0), (1.0, 1.0)]];
    match index % TEXTURES {
        0 => repeat(&[&across], bar),
        1 => cells().for_each(|cell| scene.circle(cell, 1.7, fill)),
        2 => alternate()
            .flat_map(|(x, y)| [[(x - 3.2, y), (x + 3.2, y)], [(x, y - 3.2), (x, y + 3.2)]])
            .for_each(|ends| scene.path(ends, Paint::Stroke(color, 1.8))),
        3 => repeat(&[&rising, &falling], line),
        4 => alternate().for_each(|cell| scene.circle(cell, 3.8, line)),
        5 => repeat(&[&[(-1.0, 0.5), (0.0, -0.5), (1.0, 0.5)]], line),
        6 => alternate().for_each(|(x, y)| {
            scene.rectangle((x - PITCH / 2.0, y - PITCH / 2.0), (PITCH, PITCH), 0.0, fill)
        }),
        7 => repeat(&[&rising], line),
        8 => steps(DEPTH).for_each(|radius| scene.circle((SIDE / 2.0, 0.0), radius, bar)),
        9 => repeat(&[&across, &along], line),
        10 => repeat(&[&[(-0.8, -0.7), (0.8, -0.7), (0.0, 0.7)]], fill),
        11 => (0..16_u8).map(|ray| 0.25 + (f32::from(ray) + 0.5) / 32.0).for_each(|turns| {
            scene.path([4.0, DEPTH].map(|distance| toward((SIDE / 2.0, 0.0), turns, distance)), line);
        }),
        _ => alternate().for_each(|cell| scene.circle(cell, 4.0, fill)),
    }
    scene
}
