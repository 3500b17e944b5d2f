//! Follows a likely offset down the pyramid to the pixel, and makes a link of it.

use super::detail::Details;
use super::offset::{Offset, Pose, QUARTER};
use super::pair::Pair;
use crate::grid::{Orientation, Side};

/// Structure of this energy is well above the noise.
const BOLD: f32 = 0.4;

/// Two tiles that seem to overlap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) host: usize,
    pub(super) guest: usize,
    /// The guest's, as the host sees it.
    pub(super) pose: Pose,
    /// Above zero, the match is hardly chance.
    pub(super) merit: f32,
    /// How alike the tiles are there, however well they would fit nearby.
    pub(super) fidelity: f32,
    /// The level of the pyramid at which it is clearest.
    pub(super) level: usize,
    /// Whether there is structure in the overlap that is well above the noise, and whether they plainly don't share it.
    pub(super) is_bold: bool,
    pub(super) clashes: bool,
}

impl Link {
    pub(super) fn guess(host: usize, guest: usize, pose: Pose, level: usize) -> Self {
        Self { host, guest, pose, merit: f32::MIN, fidelity: f32::MIN, level, is_bold: false, clashes: false }
    }

    /// The same link, with the tile of the lower number as its host.
    pub(super) fn in_order(self) -> Self {
        if self.host < self.guest {
            self
        } else {
            Self { host: self.guest, guest: self.host, pose: self.pose.inverse(), ..self }
        }
    }

    /// The turn that lays the seam level. Rows that run along it are long, and so quick.
    pub(super) fn lengthwise(&self) -> Orientation {
        if self.pose.at.is_across() { QUARTER } else { Orientation::UPRIGHT }
    }

    /// The side of each tile that the other lies at.
    pub(super) fn sides(&self) -> [(usize, Side); 2] {
        [(self.host, self.pose.at.side()), (self.guest, self.pose.inverse().at.side())]
    }
}

/// The best link within about `reach` pixels of a guess. The search starts at the guess's level, or a coarser one
/// if the reach is long.
pub(super) fn register(details: &Details, guess: Link, reach: i32) -> Link {
    let (way, levels) = (guess.lengthwise(), details.tiles[0].len());
    let first = (guess.level..levels).find(|&level| reach >> level <= 3).unwrap_or(levels - 1);
    let mut link = Link::guess(guess.host, guess.guest, guess.pose, guess.level);
    let mut estimate = guess.pose.at.turned(way);
    for level in (0..=first).rev() {
        let (scale, reach) = (1 << level, if level == first { (reach >> level).clamp(1, 8) } else { 1 });
        let near = Offset::new((estimate.x + scale / 2) >> level, (estimate.y + scale / 2) >> level);
        let Some(pair) = Pair::new(details, guess, level, near, reach + 3) else { continue };
        let (top, correlation) = pair.climb(near, reach);
        let found = pair.judge(top, correlation);
        estimate = Offset::new(top.x * scale, top.y * scale);
        if found.fidelity > 0.0 || level == first {
            link.pose.at = estimate.turned(way.inverse());
        }
        if found.merit > link.merit {
            (link.merit, link.level) = (found.merit, level);
        }
        link.fidelity = link.fidelity.max(found.fidelity);
        let is_bold = found.area > 200 && found.energy > BOLD;
        link.is_bold |= is_bold;
        link.clashes |= is_bold && correlation < 0.3;
        // Finer levels have more noise, and no more to tell.
        if found.fidelity <= 0.0 && (found.area > 2000 || found.area > 400 && correlation < 0.25) {
            break;
        }
    }
    link.clashes &= link.merit < 0.0;
    link
}
