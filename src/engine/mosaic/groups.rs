//! Joins tiles into rigid groups along their links, the best first, as Kruskal's algorithm does.
//!
//! A link brings other tiles of the two groups to overlap as well, and those must bear it out.

use rustc_hash::FxHashMap;

use super::detail::Details;
use super::offset::{Meeting, Offset, Pose, median, meeting, placed};
use super::register::{Link, register};
use crate::budget::Budget;
use crate::engine::seams::Board;
use crate::grid::{Side, Size};

/// All that has been registered, by the two tiles in order.
pub(super) type Trials = FxHashMap<(usize, usize), Vec<Link>>;

pub(super) struct Groups {
    size: Size,
    /// Each tile's group, and its pose there.
    homes: Vec<usize>,
    pub(super) poses: Vec<Pose>,
    members: Vec<Vec<usize>>,
    largest: usize,
    /// The links that hold the groups together, and those that bear them out.
    pub(super) links: Vec<Link>,
    /// For each side of each tile, the nearest tile of its group that overlaps it there.
    pub(super) neighbors: Vec<[Option<usize>; 4]>,
}

/// How far two offsets may differ and be the same.
pub(super) fn tolerance(size: Size) -> i32 {
    (size.width.min(size.height) as i32 / 64).max(2)
}

fn is_near(a: Pose, b: Pose, size: Size) -> bool {
    a.way == b.way && (a.at - b.at).step() <= tolerance(size)
}

/// The link between two tiles near this pose, which is registered only if it hasn't been.
pub(super) fn trial(details: &Details, trials: &mut Trials, guess: Link) -> Link {
    let (known, tolerance) = (trials.entry((guess.host, guess.guest)).or_default(), tolerance(details.size));
    let is_near = |link: &Link| is_near(link.pose, guess.pose, details.size);
    known.iter().copied().filter(is_near).max_by(|a, b| a.merit.total_cmp(&b.merit)).unwrap_or_else(|| {
        let found = register(details, guess, tolerance);
        let link = if is_near(&found) { found } else { Link { clashes: found.clashes, ..guess } };
        known.push(link);
        link
    })
}

impl Groups {
    pub(super) fn apart(count: usize, size: Size) -> Self {
        Self {
            size,
            homes: (0..count).collect(),
            poses: vec![Pose::default(); count],
            members: (0..count).map(|tile| vec![tile]).collect(),
            largest: 0,
            links: Vec::new(),
            neighbors: vec![[None; 4]; count],
        }
    }

    /// Tries the links in their order.
    pub(super) fn join(details: &Details, links: &[Link], trials: &mut Trials, budget: &Budget) -> Self {
        let mut groups = Self::apart(details.tiles.len(), details.size);
        for &link in links.iter().take_while(|_| !budget.should_stop()) {
            groups.try_link(link, |guess| trial(details, trials, guess));
        }
        groups.largest =
            (0..groups.homes.len()).rev().max_by_key(|&group| groups.members[group].len()).unwrap_or(0);
        groups.find_neighbors();
        groups
    }

    fn try_link(&mut self, link: Link, mut trial: impl FnMut(Link) -> Link) {
        let (home, away) = (self.homes[link.host], self.homes[link.guest]);
        if home == away {
            return;
        }
        let frame = self.poses[link.guest].inverse().within(link.pose.within(self.poses[link.host]));
        let (size, mut support, mut clashes) = (Offset::of(self.size), Vec::new(), 0);
        for &guest in &self.members[away] {
            let moved = self.poses[guest].within(frame);
            for &host in self.members[home].iter().filter(|&&host| (host, guest) != (link.host, link.guest)) {
                let apart = moved.at - self.poses[host].at;
                let collides = 2 * apart.step() < link.pose.at.step();
                if !collides && !is_beside(apart, size) {
                    continue;
                }
                let pose = moved.seen_from(self.poses[host]);
                let found = trial(Link::guess(host, guest, pose, link.level).in_order());
                if found.merit > 0.0 {
                    support.push(found);
                } else if collides {
                    return;
                }
                clashes += usize::from(found.clashes);
            }
        }
        if clashes > support.len() {
            return;
        }
        for tile in std::mem::take(&mut self.members[away]) {
            (self.homes[tile], self.poses[tile]) = (home, self.poses[tile].within(frame));
            self.members[home].push(tile);
        }
        self.links.extend(support.into_iter().chain([link]));
    }

    /// Two tiles are neighbors if each is the other's nearest on that side.
    fn find_neighbors(&mut self) {
        let nearest = |tile: usize| {
            let mut nearest = [None::<(i32, usize)>; 4];
            for &other in &self.members[self.homes[tile]] {
                let at = self.poses[other].seen_from(self.poses[tile]).at;
                if is_beside(at, Offset::of(self.size)) {
                    let (best, own) = (&mut nearest[at.side() as usize], (at.step() + at.drift(), other));
                    *best = Some(best.map_or(own, |best| best.min(own)));
                }
            }
            nearest.map(|found| Some(found?.1))
        };
        let all: Vec<_> = (0..self.homes.len()).map(nearest).collect();
        let mutual = |(tile, own): (usize, &[Option<usize>; 4])| {
            own.map(|other| other.filter(|&other| all[other].contains(&Some(tile))))
        };
        self.neighbors = all.iter().enumerate().map(mutual).collect();
    }

    pub(super) fn is_open(&self, tile: usize, side: Side) -> bool {
        self.neighbors[tile][side as usize].is_none()
    }

    pub(super) fn open_tiles(&self) -> usize {
        self.neighbors.iter().filter(|sides| sides.contains(&None)).count()
    }

    fn meeting(&self, host: usize, side: Side) -> Option<Meeting> {
        let guest = self.neighbors[host][side as usize]?;
        Some((host, side, placed(guest, self.poses[guest].seen_from(self.poses[host]).way)))
    }

    /// All neighbors, from both ends.
    pub(super) fn meetings(&self) -> impl Iterator<Item = Meeting> {
        (0..self.homes.len()).flat_map(|host| Side::ALL.map(|side| self.meeting(host, side))).flatten()
    }

    /// Where each tile sees its neighbors.
    pub(super) fn offsets(&self) -> Vec<Offset> {
        self.meetings()
            .map(|(host, _, guest)| self.poses[guest.tile.index()].seen_from(self.poses[host]).at)
            .collect()
    }

    pub(super) fn are_neighbors(&self, meeting: Meeting) -> bool {
        self.meeting(meeting.0, meeting.1) == Some(meeting)
    }

    /// How many pairs of neighbors don't meet on a board.
    pub(super) fn torn_on(&self, board: &Board) -> usize {
        (self.meetings().count() / 2)
            .saturating_sub(board.seams().filter(|&seam| self.are_neighbors(meeting(seam))).count())
    }

    /// How many of these links are about as good as the groups' own, but have their tiles elsewhere.
    pub(super) fn rivals(&self, links: &[Link]) -> usize {
        let bar = 0.7 * median(self.links.iter().map(|link| link.merit)).unwrap_or(0.0);
        let is_kept = |link: &Link| {
            let pose = self.poses[link.guest].seen_from(self.poses[link.host]);
            self.homes[link.host] == self.homes[link.guest] && is_near(pose, link.pose, self.size)
        };
        links.iter().filter(|link| link.merit > bar && !is_kept(link)).count()
    }

    pub(super) fn size_of(&self, tile: usize) -> usize {
        self.members[self.homes[tile]].len()
    }

    pub(super) fn largest(&self) -> &[usize] {
        &self.members[self.largest]
    }

    pub(super) fn is_in_largest(&self, tile: usize) -> bool {
        self.homes[tile] == self.largest
    }
}

/// Whether tiles of this size that are so far apart overlap at a side, not just at a corner.
fn is_beside(apart: Offset, size: Offset) -> bool {
    let length = if apart.is_across() { size.y } else { size.x };
    let is_straight = 3 * apart.drift() < (2 * apart.step()).min(length) || 16 * apart.drift() < length;
    apart.x.abs() < size.x && apart.y.abs() < size.y && apart.drift() < apart.step() && is_straight
}
