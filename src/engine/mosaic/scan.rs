//! One pass over the pairs of sides that are still open, at one level of the pyramid and to one depth.
//!
//! A few busy tiles go first, as witnesses. If none of them finds a partner, the pass is given up, so tiles that
//! don't overlap at all cost time in proportion to their number, not its square.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::correlate::{Correlator, Spectrum, Window};
use super::detail::Details;
use super::groups::Groups;
use super::offset::{Offset, Pose, facing_down, guest_side};
use super::register::{Link, register};
use super::stage::Stage;
use crate::budget::{Budget, Progress};
use crate::grid::{Orientation, Side, Size};

const WITNESSES: usize = 4;
/// The partners that are followed up for each side.
const SHORTLIST: usize = 2;
/// The most values in the spectra that are held at once.
const MOST_VALUES: usize = 1 << 25;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    level: usize,
    /// For a tile's sides, and for its top and bottom.
    windows: [Window; 2],
}

impl Pass {
    pub(super) fn new(details: &Details, level: usize, stage: Stage) -> Self {
        let Size { width, height } = details.tiles[0][level].size;
        let window = |axis: usize, length: usize| {
            let (overlap, play) = (stage.overlap[axis], stage.play[axis]);
            // Whatever the camera adds matches when tiles lie on each other.
            let most = (overlap + play).div_ceil(1 << level).max(4).min(length - length.div_ceil(16));
            // A few rows more are not worth a transform of twice the length.
            let most = most.min((most - most / 6).next_power_of_two());
            let least = (overlap.saturating_sub(play) >> level).clamp(2, most);
            Window { least, most, drift: stage.drift[axis].div_ceil(1 << level) }
        };
        Self { level, windows: [window(0, width), window(1, height)] }
    }

    /// Whether this pass makes `other` needless. One that `is_aimed` also gains by what it leaves out.
    pub(super) fn serves_for(&self, other: &Self, is_aimed: bool) -> bool {
        let serves = |(own, other): (&Window, &Window)| {
            let covers =
                own.least <= other.least + 1 && own.most + 1 >= other.most && own.drift + 1 >= other.drift;
            covers && (!is_aimed || own.most - own.least <= 2 * (other.most - other.least))
        };
        self.level == other.level && self.windows.iter().zip(&other.windows).all(serves)
    }

    fn window(&self, side: Side) -> Window {
        self.windows[usize::from(!Offset::toward(side).is_across())]
    }
}

pub(super) struct Scan<'a> {
    pub(super) details: &'a Details,
    pub(super) ways: &'a [Orientation],
    pub(super) groups: &'a Groups,
    pub(super) pass: Pass,
    pub(super) progress: Range<f64>,
    pub(super) budget: &'a Budget,
}

/// For each side of each tile, its best guesses, the best first.
struct Shortlists(Vec<Vec<Link>>);

impl Shortlists {
    fn offer(&mut self, link: Link) {
        for (tile, side) in link.sides() {
            let list = &mut self.0[4 * tile + side as usize];
            list.insert(list.partition_point(|other| other.merit >= link.merit), link);
            list.truncate(SHORTLIST);
        }
    }
}

impl Scan<'_> {
    /// The links that the pass finds for tiles outside the largest group.
    pub(super) fn links(&self) -> Vec<Link> {
        let (count, busyness) = (self.details.tiles.len(), &self.details.busyness);
        let mut order: Vec<_> = (0..count).collect();
        let is_settled = |tile: usize| self.groups.is_in_largest(tile) && self.groups.size_of(tile) > 1;
        order.sort_by(|&a, &b| is_settled(a).cmp(&is_settled(b)).then(busyness[b].total_cmp(&busyness[a])));
        let hosts = order.iter().filter(|&&tile| !is_settled(tile)).count();
        // The very busiest tiles may be alike in being odd, so witnesses are spread over the busier half.
        let witnesses = WITNESSES.min(hosts);
        (1..witnesses).for_each(|rank| order.swap(rank, rank.max(rank * hosts / (2 * witnesses))));
        let guests = Side::ALL.map(|side| self.guests(side, &order));
        let mut links = self.search(&order, 0..witnesses, hosts, &guests);
        if links.iter().any(|link| link.merit > 0.0) {
            links.extend(self.search(&order, witnesses..hosts, hosts, &guests));
        }
        links
    }

    /// The size of a tile and of its strip, once `side` faces down.
    fn sizes(&self, side: Side) -> (Size, Size) {
        let tile = facing_down(side).size_of(self.details.tiles[0][self.pass.level].size);
        (tile, Size::new(tile.width, self.pass.window(side).most))
    }

    fn correlator(&self, side: Side) -> Option<Correlator> {
        let (_, strip) = self.sizes(side);
        let values =
            |correlator: &Correlator| correlator.cells() * 2 * self.ways.len() * self.groups.open_tiles();
        Correlator::new(strip.width, self.pass.window(side)).filter(|own| values(own) <= MOST_VALUES)
    }

    /// The open sides that could meet `side` of a host, two by two: each one's rank in `order` and how it lies.
    fn guests(&self, side: Side, order: &[usize]) -> Vec<Guests> {
        let Some(correlator) = self.correlator(side) else { return Vec::new() };
        let all = (1..order.len()).flat_map(|rank| self.ways.iter().map(move |&way| (rank, way)));
        let open: Vec<_> =
            all.filter(|&(rank, way)| self.groups.is_open(order[rank], guest_side(side, way))).collect();
        let pairs = self.budget.map_each(open.chunks(2), |pair| {
            let strip = |&(rank, way): &(usize, Orientation)| {
                let plane = &self.details.tiles[order[rank]][self.pass.level];
                plane.part(way.then(facing_down(side)), Offset::default(), self.sizes(side).1)
            };
            (!self.budget.should_stop())
                .then(|| (pair.to_vec(), correlator.guests(&pair.iter().map(strip).collect::<Vec<_>>())))
        });
        pairs.into_iter().flatten().collect()
    }

    /// Tries the hosts of these ranks with all tiles of a later rank, and registers the best of each side.
    fn search(
        &self,
        order: &[usize],
        ranks: Range<usize>,
        hosts: usize,
        guests: &[Vec<Guests>; 4],
    ) -> Vec<Link> {
        let (searched, pairs) =
            (AtomicUsize::new(ranks.start), |hosts| (hosts * (2 * order.len() - hosts)) as f64);
        let mut shortlists = Shortlists(vec![Vec::new(); 4 * order.len()]);
        // In batches, which bound the memory for guesses.
        for batch in ranks.collect::<Vec<_>>().chunks(64) {
            let guesses = self.budget.map_each(batch.iter(), |&rank| {
                let open = Side::ALL.into_iter().filter(|&side| self.groups.is_open(order[rank], side));
                let guesses = open.flat_map(|side| self.guesses(order, rank, side, &guests[side as usize]));
                let guesses: Vec<_> = guesses.collect();
                let share = pairs(searched.fetch_add(1, Relaxed) + 1) / pairs(hosts);
                let done = self.progress.start + share * (self.progress.end - self.progress.start);
                self.budget.report(Progress { done, ..Progress::default() });
                guesses
            });
            guesses.into_iter().flatten().for_each(|guess| shortlists.offer(guess));
        }
        // A guest's list counts only once it has met most hosts.
        let is_fair = |&(edge, _): &(usize, &Vec<Link>)| {
            let met = searched.load(Relaxed);
            met == hosts || order[..met].contains(&(edge / 4))
        };
        let mut guesses: Vec<_> = shortlists
            .0
            .iter()
            .enumerate()
            .filter(is_fair)
            .flat_map(|(_, list)| list.iter().filter(|guess| guess.merit > list[0].merit - 0.3).copied())
            .collect();
        let key = |link: &Link| (link.host, link.guest, link.pose.way, link.pose.at.x, link.pose.at.y);
        guesses.sort_by_key(key);
        guesses.dedup_by_key(|link| key(link));
        let links = self.budget.map_each(guesses.into_iter(), |guess| {
            (!self.budget.should_stop()).then(|| register(self.details, guess, 0))
        });
        links.into_iter().flatten().collect()
    }

    /// Where the later guests might lie at one side of a host.
    fn guesses(&self, order: &[usize], rank: usize, side: Side, guests: &[Guests]) -> Vec<Link> {
        let Some(mut correlator) = self.correlator(side) else { return Vec::new() };
        let (host, level, way, (tile, strip)) =
            (order[rank], self.pass.level, facing_down(side), self.sizes(side));
        let corner = Offset::new(0, (tile.height - strip.height) as i32);
        let spectrum = correlator.host(self.details.tiles[host][level].part(way, corner, strip));
        let later = guests.iter().filter(|(pair, _)| pair[pair.len() - 1].0 > rank);
        let mut guesses = Vec::new();
        for (pair, theirs) in later.take_while(|_| !self.budget.should_stop()) {
            for (&(other, lie), peak) in pair.iter().zip(correlator.peaks(&spectrum, theirs)) {
                let Some(peak) = peak else { continue };
                let at = Offset::new(peak.drift << level, (tile.height as i32 - peak.overlap) << level);
                if other > rank && at.y > at.x.abs() {
                    let pose = Pose { way: lie, at: at.turned(way.inverse()) };
                    guesses.push(Link { merit: peak.merit, ..Link::guess(host, order[other], pose, level) });
                }
            }
        }
        guesses
    }
}

/// One or two guests, each with its rank and how it lies, and their spectrum.
type Guests = (Vec<(usize, Orientation)>, Spectrum);
