//! Links the tiles in passes, from the cheapest to the dearest, until all are in one group.
//!
//! A deep overlap shows in a tiny copy of a tile, and a thin one only in a large copy, of which a thin strip will do.
//! Each pass looks only at what those before it left open. Once half the tiles are linked, the stage's step is known,
//! and most passes look only near it: that is quicker, finds fainter matches, and isn't misled by texture that repeats.

use rustc_hash::FxHashSet;

use super::arrange::strays;
use super::detail::{Details, SHARE_OF_WORK};
use super::groups::{Groups, Trials, tolerance};
use super::offset::{Offset, Pose, meeting};
use super::rank::ranked;
use super::register::{Link, register};
use super::scan::{Pass, Scan};
use super::stage::Stage;
use super::{Hints, Photos};
use crate::budget::Budget;
use crate::engine::seams::Board;
use crate::grid::Side;

/// For each pass: about the side of a tile in pixels, and one in how many of those are searched in depth and in drift.
const PASSES: [(usize, usize, usize); 8] =
    [(32, 1, 6), (64, 4, 8), (128, 8, 12), (64, 1, 4), (128, 4, 6), (256, 8, 12), (128, 1, 8), (512, 8, 16)];
/// The share of the progress that lies before the passes, and that after each.
const PROGRESS: [f64; 9] = [SHARE_OF_WORK, 0.5, 0.65, 0.75, 0.8, 0.84, 0.87, 0.9, 0.93];

pub(super) struct Linked {
    pub(super) details: Details,
    pub(super) groups: Groups,
    /// All that the passes found, weak ones too.
    pub(super) links: Vec<Link>,
    /// Their tiles, poses and levels.
    seen: FxHashSet<(usize, usize, Pose, usize)>,
    pub(super) trials: Trials,
}

/// `None` if the budget stops the work before the first pass.
pub(super) fn link(photos: &dyn Photos, hints: &Hints, budget: &Budget) -> Option<Linked> {
    let (count, size) = (photos.count(), photos.size());
    let (details, groups) = (Details::of(photos, budget)?, Groups::apart(count, size));
    let mut linked =
        Linked { details, groups, links: Vec::new(), seen: FxHashSet::default(), trials: Trials::default() };
    let given = hints.overlap.map(|overlap| Stage::near(overlap, size, hints.ways));
    if let Some((board, overlap)) = hints.likely {
        linked.add(linked.along(board, overlap, budget), hints, budget);
    }
    let mut done = Vec::<Pass>::new();
    for (index, (side, depth, drift)) in PASSES.into_iter().enumerate() {
        if linked.groups.largest().len() == count || budget.should_stop() {
            break;
        }
        let Linked { details, groups, .. } = &linked;
        let is_known = 2 * (0..count).filter(|&tile| groups.size_of(tile) > 2).count() > count;
        // A pass to the full depth stays, for a last row that overlaps by more.
        let stage = if is_known {
            (depth > 1 || side > 64).then(|| Stage::of(&groups.offsets(), size, hints.ways))
        } else {
            given
        };
        let pass = Pass::new(
            details,
            details.level_of(side),
            stage.unwrap_or_else(|| Stage::up_to(size, depth, drift)),
        );
        if !done.iter().any(|old| old.serves_for(&pass, stage.is_some())) {
            done.push(pass);
            let progress = PROGRESS[index]..PROGRESS[index + 1];
            let found = Scan { details, ways: hints.ways, groups, pass, progress, budget }.links();
            linked.add(found, hints, budget);
        }
    }
    let [usual, odd] = ranked(&linked.links, size, hints.ways);
    if linked.groups.largest().len() < count && !odd.is_empty() {
        linked.join([usual, odd].concat(), budget);
    }
    Some(linked)
}

impl Linked {
    /// The links at the seams of a board on which tiles share about `overlap`.
    fn along(&self, board: &Board, overlap: usize, budget: &Budget) -> Vec<Link> {
        let (size, level) = (self.details.size, self.details.level_of(128));
        let links = budget.map_each(
            board.seams().map(meeting).collect::<Vec<_>>().into_iter(),
            |(host, side, guest)| {
                let length = if matches!(side, Side::Left | Side::Right) { size.width } else { size.height };
                let (toward, step) = (Offset::toward(side), length as i32 - overlap as i32);
                let pose = Pose { way: guest.orientation, at: Offset::new(toward.x * step, toward.y * step) };
                let guess = Link::guess(host, guest.tile.index(), pose, level);
                (!budget.should_stop()).then(|| register(&self.details, guess, tolerance(size)))
            },
        );
        links.into_iter().flatten().collect()
    }

    /// Takes in more links, and joins the groups anew along the usual ones.
    fn add(&mut self, found: Vec<Link>, hints: &Hints, budget: &Budget) {
        let mut is_news = false;
        for link in found.into_iter().map(Link::in_order) {
            if self.seen.insert((link.host, link.guest, link.pose, link.level)) {
                self.trials.entry((link.host, link.guest)).or_default().push(link);
                self.links.push(link);
                is_news |= link.merit > 0.0;
            }
        }
        if is_news {
            let [usual, _] = ranked(&self.links, self.details.size, hints.ways);
            self.join(usual, budget);
        }
    }

    fn join(&mut self, mut links: Vec<Link>, budget: &Budget) {
        let mut groups = Groups::join(&self.details, &links, &mut self.trials, budget);
        let strays = strays(&groups);
        if !strays.is_empty() {
            links.retain(|link| !strays.contains(&link.host) && !strays.contains(&link.guest));
            groups = Groups::join(&self.details, &links, &mut self.trials, budget);
        }
        if !budget.should_stop() || groups.largest().len() > self.groups.largest().len() {
            self.groups = groups;
        }
    }
}
