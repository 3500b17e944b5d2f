//! Draws a page of print in a made-up alphabet: black on white, with margins and blank lines.

use ninefold::Size;
use ninefold::jigsaw::Picture;

use crate::common::boards::Dice;

const LETTERS: usize = 26;

/// A page whose small letters are `height` pixels high.
pub fn draw(size: Size, height: usize, dice: &mut Dice) -> Picture {
    let mut ink = vec![0f32; size.width * size.height];
    let alphabet: Vec<_> = (0..LETTERS).map(|_| letter(dice)).collect();
    let (unit, margin) = (height as f32, 2 * height);
    for base in (2 * margin..size.height - margin).step_by(height * 8 / 3) {
        let short = if dice.below(6) == 0 { dice.below(size.width / 2) } else { dice.below(margin) };
        let mut left = margin as f32;
        while left + unit < (size.width - margin - short) as f32 {
            for &(x, y) in &alphabet[dice.below(LETTERS)] {
                blot(&mut ink, size, (left + x * unit, base as f32 - y * unit), unit / 9.0);
            }
            left += unit * if dice.below(5) == 0 { 1.8 } else { 1.03 };
        }
    }
    let pixel = |ink: f32| [1.0 - ink, 1.0 - ink, 1.0 - ink, 1.0].map(|level| (255.0 * level) as u8);
    Picture::from_rgba(size, ink.into_iter().flat_map(pixel).collect()).unwrap()
}

/// Points along an arc and a stroke, which may rise above the line or hang below it.
fn letter(dice: &mut Dice) -> Vec<(f32, f32)> {
    let (start, sweep) = (dice.below(6) as f32, 3.0 + dice.below(4) as f32);
    let [foot, head] = [[0.0, 1.0], [0.0, 1.0], [0.0, 1.5], [-0.45, 1.0]][dice.below(4)];
    let [from, to] = [[0.0, 0.0], [0.7, 0.7], [0.0, 0.7], [0.35, 0.35]][dice.below(4)];
    let points = (0..=40u8).map(|step| f32::from(step) / 40.0).flat_map(|along| {
        let (sine, cosine) = (start + sweep * along).sin_cos();
        [(0.35 + 0.35 * cosine, 0.5 + 0.5 * sine), (from + (to - from) * along, foot + (head - foot) * along)]
    });
    points.collect()
}

fn blot(ink: &mut [f32], size: Size, (x, y): (f32, f32), radius: f32) {
    let around = |center: f32| (center - radius - 1.0) as usize..=(center + radius + 1.0) as usize;
    for (column, row) in around(x).flat_map(|column| around(y).map(move |row| (column, row))) {
        let cover = radius + 0.5 - (column as f32 - x).hypot(row as f32 - y);
        let own = &mut ink[row * size.width + column];
        *own = own.max(cover.min(1.0));
    }
}
