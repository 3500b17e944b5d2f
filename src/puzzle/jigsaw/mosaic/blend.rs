//! Joins tiles at any positions into one picture, by feathering.
//!
//! Where tiles overlap, each counts by its distance from its own edges, so steps in brightness and dark
//! corners fade out. Pixels that only one tile has, or on which all agree, are copied as they are.

use std::borrow::Cow;

use image::ColorType;

use super::Position;
use crate::budget::Budget;
use crate::grid::Size;
use crate::puzzle::jigsaw::color::depth;
use crate::puzzle::jigsaw::metadata::Metadata;
use crate::puzzle::jigsaw::{Error, Picture};

/// The rows of the picture in one job.
const BAND: usize = 64;

/// The weighted colors of a pixel, the sum of their weights, and that sum if all were opaque.
#[derive(Clone, Copy, Default)]
struct Sum {
    colors: [f32; 3],
    shown: f32,
    weight: f32,
}

/// A stretch of one row of a tile.
struct Run<'a> {
    bytes: &'a [u8],
    /// The tile's pixels before the stretch, and from its start on.
    before: usize,
    rest: usize,
    /// The row's distance from the tile's top or bottom.
    weight: f32,
}

/// The picture that tiles of one color type make, and whether they overlap and agree wherever they do.
pub(super) fn blend(
    tiles: &[(Position, Cow<'_, Picture>)],
    budget: &Budget,
) -> Result<(Picture, bool), Error> {
    let size = tiles.iter().fold(Size::new(0, 0), |size, (at, tile)| {
        let (right, bottom) =
            (at.x.saturating_add(tile.size().width), at.y.saturating_add(tile.size().height));
        Size::new(size.width.max(right), size.height.max(bottom))
    });
    let color = tiles[0].1.color();
    let mut picture = Picture::blank(size, color)?;
    picture.metadata = Metadata::shared_by(tiles.iter().map(|(_, tile)| &tile.metadata));
    let pixel = usize::from(color.bytes_per_pixel());
    let bands = picture.bytes_mut().chunks_mut(BAND * size.width * pixel).enumerate();
    let agreements = budget.map_each(bands, |(band, bytes)| {
        let top = band * BAND;
        let near: Vec<_> =
            tiles.iter().filter(|(at, tile)| at.y < top + BAND && top < at.y + tile.size().height).collect();
        let mut stops: Vec<_> = near.iter().flat_map(|(at, tile)| [at.x, at.x + tile.size().width]).collect();
        stops.sort_unstable();
        stops.dedup();
        let (mut all_agree, mut runs, mut sums) = (None, Vec::new(), Vec::new());
        for (&left, &right) in stops.iter().zip(stops.iter().skip(1)) {
            let over: Vec<_> =
                near.iter().filter(|(at, tile)| at.x <= left && left < at.x + tile.size().width).collect();
            for (y, row) in (top..).zip(bytes.chunks_mut(size.width * pixel)) {
                runs.clear();
                runs.extend(over.iter().filter_map(|(at, tile)| {
                    let Size { width, height } = tile.size();
                    let (before, line) = (left - at.x, y.checked_sub(at.y).filter(|&line| line < height)?);
                    let bytes = &tile.bytes()[(line * width + before) * pixel..][..(right - left) * pixel];
                    Some(Run {
                        bytes,
                        before,
                        rest: width - before,
                        weight: (line + 1).min(height - line) as f32,
                    })
                }));
                let Some((first, others)) = runs.split_first() else { continue };
                let (target, agree) = (
                    &mut row[left * pixel..right * pixel],
                    others.iter().all(|run| run.bytes == first.bytes),
                );
                if agree {
                    target.copy_from_slice(first.bytes);
                } else {
                    feather(&runs, color, &mut sums, target);
                }
                if !others.is_empty() {
                    all_agree = Some(agree && all_agree != Some(false));
                }
            }
        }
        all_agree
    });
    Ok((picture, agreements.contains(&Some(true)) && !agreements.contains(&Some(false))))
}

fn feather(runs: &[Run<'_>], color: ColorType, sums: &mut Vec<Sum>, target: &mut [u8]) {
    match depth(color) {
        1 => mix(runs, color, sums, target, |[byte]| byte.into(), |level| [(level + 0.5) as u8]),
        2 => {
            let write = |level: f32| ((level + 0.5) as u16).to_ne_bytes();
            mix(runs, color, sums, target, |bytes| u16::from_ne_bytes(bytes).into(), write);
        }
        _ => mix(runs, color, sums, target, f32::from_ne_bytes, f32::to_ne_bytes),
    }
}

/// The weighted mean of samples of `N` bytes. A color counts as far as it is opaque.
fn mix<const N: usize>(
    runs: &[Run<'_>],
    color: ColorType,
    sums: &mut Vec<Sum>,
    target: &mut [u8],
    read: impl Fn([u8; N]) -> f32,
    write: impl Fn(f32) -> [u8; N],
) {
    let channels = usize::from(color.channel_count());
    let colors = channels - usize::from(color.has_alpha());
    sums.clear();
    sums.resize(target.len() / N / channels, Sum::default());
    for run in runs {
        for (x, (sum, pixel)) in sums.iter_mut().zip(run.bytes.as_chunks().0.chunks(channels)).enumerate() {
            let weight = run.weight * (run.before + x + 1).min(run.rest - x) as f32;
            let shown = pixel.get(colors).map_or(weight, |&alpha| weight * read(alpha).max(1e-9));
            sum.colors
                .iter_mut()
                .zip(&pixel[..colors])
                .for_each(|(sum, &sample)| *sum += shown * read(sample));
            (sum.shown, sum.weight) = (sum.shown + shown, sum.weight + weight);
        }
    }
    for (sum, pixel) in sums.iter().zip(target.as_chunks_mut().0.chunks_mut(channels)) {
        pixel[..colors]
            .iter_mut()
            .zip(sum.colors)
            .for_each(|(sample, total)| *sample = write(total / sum.shown));
        if let Some(alpha) = pixel.get_mut(colors) {
            *alpha = write(sum.shown / sum.weight);
        }
    }
}
