//! From a board to positions: an offset for each seam, and the least squares fit to them all.
//!
//! A seam that shows nothing takes the offset of the others between the same two rows or columns, with so little
//! weight that it moves no tile that anything else holds.

use super::groups::{tolerance, trial};
use super::link::Linked;
use super::offset::{Offset, Pose, median, meeting, quantile};
use super::register::{Link, register};
use super::stage::Stage;
use super::warp::bend;
use crate::budget::Budget;
use crate::engine::seams::{Board, Seam};
use crate::grid::{Side, Size};

/// A link of this merit is believed at any offset.
const PLAIN_MERIT: f32 = 0.5;
/// Two views of bold structure are at least this alike.
const LEAST_FIDELITY: f32 = 0.3;
const GUESS_WEIGHT: f64 = 1e-5;

/// A seam, and its guest's offset from its host on the board.
#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub(super) seam: Seam,
    offset: Offset,
    /// What a lens adds to that, in half pixels.
    bend: Offset,
    /// The merit of the link that gave the offset, unless that is a guess.
    pub(super) merit: Option<f32>,
    /// Whether its tiles have bold structure there that they hardly share.
    pub(super) clashes: bool,
}

impl Joint {
    /// The link that would have this offset.
    fn guess(&self, level: usize) -> Link {
        let Seam { host, guest, .. } = self.seam;
        let frame = Pose { way: host.orientation, at: Offset::default() };
        let pose = Pose { way: guest.orientation, at: self.offset }.seen_from(frame);
        Link::guess(host.tile.index(), guest.tile.index(), pose, level)
    }

    fn with(self, link: Link) -> Self {
        let pose = if link.host == self.seam.host.tile.index() { link.pose } else { link.pose.inverse() };
        Self {
            offset: pose.at.turned(self.seam.host.orientation),
            merit: Some(link.merit),
            clashes: link.is_bold && link.fidelity < LEAST_FIDELITY,
            ..self
        }
    }

    /// Whether it registered, at an offset like the others or beyond all doubt.
    pub(super) fn is_firm(&self, stage: &Stage, tile: Size) -> bool {
        !self.clashes
            && self
                .merit
                .is_some_and(|merit| merit > PLAIN_MERIT || stage.admits(self.guess(0).pose.at, tile))
    }

    fn weight(&self) -> f64 {
        self.merit.map_or(GUESS_WEIGHT, |merit| f64::from(merit.clamp(0.05, 1.0)))
    }
}

/// The offset of each seam of `board`, on which tiles are of size `tile` and usually share `overlap`.
pub(super) fn joints(
    board: &Board,
    linked: &mut Linked,
    tile: Size,
    overlap: Size,
    budget: &Budget,
) -> Vec<Joint> {
    let Linked { details, groups, trials, .. } = linked;
    let level = median(groups.links.iter().map(|link| link.level)).unwrap_or(0);
    let mut joints: Vec<_> = board
        .seams()
        .map(|seam| Joint {
            seam,
            offset: Offset::default(),
            bend: Offset::default(),
            merit: None,
            clashes: false,
        })
        .collect();
    for joint in joints.iter_mut().filter(|joint| groups.are_neighbors(meeting(joint.seam))) {
        let [host, guest] = [joint.seam.host, joint.seam.guest].map(|placed| placed.tile.index());
        let guess =
            Link::guess(host, guest, groups.poses[guest].seen_from(groups.poses[host]), level).in_order();
        let link = trial(details, trials, guess);
        // Where the overlap is blank, the rest of the group still says where the tiles lie.
        *joint = if link.merit > 0.0 { joint.with(link) } else { Joint { merit: None, ..joint.with(guess) } };
    }
    let line = |Seam { side, cells: [cell, _], .. }: Seam| {
        (side, if side == Side::Right { cell % board.size.width } else { cell / board.size.width })
    };
    let middle = |is_like: &dyn Fn(Seam) -> bool| {
        let offsets = || {
            joints
                .iter()
                .filter(|joint| joint.merit.is_some() && is_like(joint.seam))
                .map(|joint| joint.offset)
        };
        Some(Offset::new(median(offsets().map(|at| at.x))?, median(offsets().map(|at| at.y))?))
    };
    let step = Offset::of(tile) - Offset::of(overlap);
    let [across, down] = [(Side::Right, Offset::new(step.x, 0)), (Side::Bottom, Offset::new(0, step.y))]
        .map(|(side, plain)| middle(&|seam| seam.side == side).unwrap_or(plain));
    let usual = |seam: Seam| if seam.side == Side::Right { across } else { down };
    let strays = joints
        .iter()
        .filter(|joint| joint.merit.is_some())
        .map(|joint| (joint.offset - usual(joint.seam)).step());
    let reach = 2 * quantile(strays, 0.7).unwrap_or(0) + tolerance(tile);
    let settle = |joint: Joint| {
        if groups.are_neighbors(meeting(joint.seam)) {
            return joint;
        }
        let in_line = middle(&|seam| line(seam) == line(joint.seam));
        let joint = Joint { offset: in_line.unwrap_or(usual(joint.seam)), ..joint };
        let link = (!budget.should_stop()).then(|| register(details, joint.guess(level), reach));
        link.map_or(joint, |link| match joint.with(link) {
            found if link.merit > 0.0 => found,
            missed => Joint { clashes: missed.clashes, ..joint },
        })
    };
    budget.map_each(joints.iter(), |&joint| {
        let joint = settle(joint);
        let bend = joint.merit.filter(|_| !budget.should_stop()).map(|_| bend(details, joint.guess(0)));
        Joint { bend: bend.unwrap_or_default().turned(joint.seam.host.orientation), ..joint }
    })
}

/// The top left corner of each of `tiles` tiles. A joint that the others contradict loses its merit.
pub(super) fn positions(
    board: &Board,
    joints: &mut [Joint],
    tiles: usize,
    tile: Size,
    overlap: Size,
) -> Vec<[usize; 2]> {
    let (mut corners, step) = ([vec![0.0; tiles], vec![0.0; tiles]], Offset::of(tile) - Offset::of(overlap));
    for (cell, placed) in board.cells.iter().enumerate().filter_map(|(cell, placed)| Some((cell, (*placed)?)))
    {
        corners[0][placed.tile.index()] = (cell % board.size.width) as f64 * f64::from(step.x);
        corners[1][placed.tile.index()] = (cell / board.size.width) as f64 * f64::from(step.y);
    }
    loop {
        (0..2).for_each(|axis| relax(&mut corners[axis], joints, axis));
        let strain =
            |joint: &Joint| (0..2).map(|axis| miss(&corners[axis], joint, axis).abs()).fold(0.0, f64::max);
        let worst = joints.iter().filter(|joint| joint.merit.is_some()).map(strain).fold(0.0, f64::max);
        if worst <= f64::from(tolerance(tile)) {
            break;
        }
        joints.iter_mut().filter(|joint| strain(joint) > 0.9 * worst).for_each(|joint| joint.merit = None);
    }
    // Tiles whose offsets agree are whole pixels apart, and must not be rounded two ways.
    let anchor =
        joints.iter().find(|joint| joint.merit.is_some()).map_or(0, |joint| joint.seam.host.tile.index());
    let [xs, ys] = corners.map(|corners| {
        let whole: Vec<_> =
            corners.iter().map(|corner| (corner - corners[anchor] + 0.01).round() as i64).collect();
        let least = whole.iter().copied().min().unwrap_or(0);
        whole.into_iter().map(move |corner| (corner - least) as usize)
    });
    xs.zip(ys).map(Into::into).collect()
}

fn ends(joint: &Joint) -> [usize; 2] {
    [joint.seam.host, joint.seam.guest].map(|placed| placed.tile.index())
}

/// How much further apart a joint would have its tiles.
fn miss(corners: &[f64], joint: &Joint, axis: usize) -> f64 {
    let [host, guest] = ends(joint);
    let halves = joint.offset + joint.offset + joint.bend;
    f64::from([halves.x, halves.y][axis]) / 2.0 - (corners[guest] - corners[host])
}

/// Minimizes the weighted squares of the misses on one axis, by conjugate gradients with Jacobi's preconditioner.
fn relax(corners: &mut [f64], joints: &[Joint], axis: usize) {
    let tiles = corners.len();
    let gather = |pull: &dyn Fn(&Joint) -> f64, sign: f64| {
        let mut sums = vec![0.0; tiles];
        for joint in joints {
            let ([host, guest], pull) = (ends(joint), joint.weight() * pull(joint));
            (sums[host], sums[guest]) = (sums[host] + sign * pull, sums[guest] + pull);
        }
        sums
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (weights, mut forces) = (gather(&|_| 1.0, 1.0), gather(&|joint| miss(corners, joint, axis), -1.0));
    let (mut direction, mut last) = (vec![0.0; tiles], 1.0);
    for _ in 0..20 * tiles {
        let moves: Vec<_> =
            forces.iter().zip(&weights).map(|(force, weight)| force / weight.max(GUESS_WEIGHT)).collect();
        let left = dot(&forces, &moves);
        if left < 1e-14 {
            return;
        }
        direction.iter_mut().zip(&moves).for_each(|(old, new)| *old = new + *old * left / last);
        let response = gather(&|joint| direction[ends(joint)[1]] - direction[ends(joint)[0]], -1.0);
        let length = left / dot(&direction, &response);
        corners.iter_mut().zip(&direction).for_each(|(corner, step)| *corner += length * step);
        forces.iter_mut().zip(&response).for_each(|(force, change)| *force -= length * change);
        last = left;
    }
}
