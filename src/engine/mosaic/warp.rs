//! The offset of a long seam that a lens has bent.
//!
//! Under distortion, the middle of a seam and its ends register a few pixels apart, and the peak of the whole is that
//! of whichever part is the most even. The offset halfway between the extremes leaves the least doubling anywhere.

use super::detail::Details;
use super::offset::Offset;
use super::pair::Pair;
use super::register::Link;

/// The most stretches that a seam is cut into, and the least pixels along each.
const STRETCHES: usize = 8;
const LEAST_LENGTH: usize = 64;
/// How far a stretch may lie from the whole.
const REACH: i32 = 8;
/// A stretch has an offset of its own only if that raises its correlation by this much.
const LEAST_GAIN: f32 = 0.05;

/// Twice the amount by which the link's offset should move, as its host sees it.
pub(super) fn bend(details: &Details, link: Link) -> Offset {
    let way = link.lengthwise();
    let (whole, length) = (link.pose.at.turned(way), way.size_of(details.size).width);
    let stretches = (length / LEAST_LENGTH).min(STRETCHES);
    let Some(mut pair) = (stretches > 3).then(|| Pair::new(details, link, 0, whole, REACH + 3)).flatten()
    else {
        return Offset::default();
    };
    let mut found = Vec::new();
    // From the middle outwards, as the bend grows by little from one stretch to the next.
    for half in [(stretches / 2..stretches).collect::<Vec<_>>(), (0..stretches / 2).rev().collect()] {
        let mut near = whole;
        for stretch in half {
            pair.narrow(stretch, stretches);
            let (top, correlation) = pair.climb(near, 2);
            if (top - whole).step() <= REACH && pair.judge(top, correlation).merit > 0.0 {
                near = if correlation > pair.correlation(whole) + LEAST_GAIN { top } else { whole };
                found.push(near - whole);
            }
        }
    }
    if 2 * found.len() <= stretches {
        return Offset::default();
    }
    let ends = |part: fn(&Offset) -> i32| {
        found.iter().map(part).min().unwrap_or(0) + found.iter().map(part).max().unwrap_or(0)
    };
    Offset::new(ends(|at| at.x), ends(|at| at.y)).turned(way.inverse())
}
