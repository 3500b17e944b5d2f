//! A memoized count among shards, and across runs.
//!
//! Every part of the tree leads to much the same states, so shards would each do nearly all the work. They all
//! hold the same trial instead, and as soon as that is as good as won, they leave the count to the first.
//!
//! A place is the path to the present state and the boards to the left of it. The table is too large to save.

use std::hash::Hasher;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::super::super::fingerprint::Fingerprint;
use super::super::super::found::{Ending, Tallied};
use super::super::super::journal::{Futility, Page, Place, Stage};
use super::super::super::tally::Tally;
use super::super::choose::Strategy;
use super::super::descend::Position;
use super::super::kernel::Moves;
use super::super::pieces::{Block, PieceId};
use super::super::plan::Planner;
use super::Memo;
use super::trial::{FIRST_TRIAL, STEP_COST, Trial};
use crate::budget::Budget;
use crate::shard::Shard;

pub(super) struct Counting<'a> {
    enough: Option<&'a BigUint>,
    shard: Shard,
    page: Page<'a>,
    plan: u64,
}

impl<'a> Memo<'a, '_> {
    /// Counts boards until there are `enough`, from the page's place if it has one, unless it loses the
    /// `trial` or has none. The page is marked if the other shards have left the count to the first.
    pub(in super::super::super) fn count(
        planner: &'a Planner<'a>,
        trial: Option<Trial>,
        enough: Option<&'a BigUint>,
        shard: Shard,
        page: &mut Page<'_>,
        budget: &'a Budget,
    ) -> Tallied {
        let Some(trial) = trial else {
            return Tallied::nothing(Ending::GaveUp);
        };
        let root = &Strategy::narrowest(planner).roots[0];
        let mut plan = Fingerprint::default();
        root.segment.describe(&mut plan);
        planner.pieces.edges.as_flattened().iter().for_each(|color| plan.write_u64(color.code().into()));
        let (plan, mut memo) = (plan.finish(), Memo::new(planner, root, trial, budget));
        let path = match page.place() {
            Some(Place { plan: saved, boards, stage: Stage::Path(path), .. }) if saved == plan => {
                memo.found = Tally::from(boards);
                path
            }
            Some(_) => return page.refuse(),
            None => Vec::new(),
        };
        memo.counting = Some(Counting { enough, shard, page: *page, plan });
        let ending = memo.resume(root.position(), &root.state, &path).break_value();
        budget.add_steps(memo.trial.steps);
        if ending == Some(Ending::GaveUp) {
            page.erase();
        }
        page.is_unsplit = memo.counting.is_some_and(|counting| counting.page.is_unsplit);
        if ending.is_none() && shard.parts() > 1 && !page.is_unsplit {
            page.warn(Futility::Short);
        }
        Tallied::unsplit(memo.found.into(), ending.unwrap_or(Ending::Exhausted), shard)
    }

    /// Finishes a state, but for what `path` says is done. States on the path are never known in full.
    fn resume(&mut self, at: Position<'_>, state: &[Block], path: &[Vec<PieceId>]) -> ControlFlow<Ending> {
        let (Some((tried, deeper)), Some(stage)) = (path.split_first(), at.stage(self.planner)) else {
            return self.finish(at, state).map_continue(drop);
        };
        let (mut moves, mut buffer) = (Moves::default(), Vec::new());
        stage.list(state, 0, usize::MAX, &mut moves);
        let children =
            stage.place(state, &mut moves, &mut buffer).chunks_exact(stage.blocks).zip(moves.pieces());
        self.tried[at.step].clone_from(tried);
        if let Some((child, _)) = children.clone().find(|&(_, piece)| Some(piece) == tried.last()) {
            self.resume(at.next(), child, deeper)?;
        }
        for (child, &piece) in children.filter(|(_, piece)| !tried.contains(piece)) {
            self.take_step(at.step, piece)?;
            self.finish(at.next(), child)?;
        }
        ControlFlow::Continue(())
    }
}

impl Counting<'_> {
    pub(super) fn poll(
        &mut self,
        trial: &Trial,
        found: BigUint,
        path: &[Vec<PieceId>],
    ) -> ControlFlow<Ending> {
        if self.enough.is_some_and(|enough| found >= *enough) {
            return ControlFlow::Break(Ending::Satisfied);
        }
        let (is_won, shards) = (trial.is_as_good_as_won(), self.shard.parts());
        if shards > 1 && is_won && !self.page.is_unsplit {
            self.page.is_unsplit = true;
            self.page.warn(Futility::Memoized);
            if self.shard.part() > 1 {
                return ControlFlow::Break(Ending::Exhausted);
            }
        } else if !self.page.is_unsplit && trial.is_too_long_for(shards) {
            self.page.warn(Futility::Short);
        }
        if is_won {
            let time = (FIRST_TRIAL / 8) as f64 * STEP_COST;
            self.page.write(time, || (self.plan, found, Stage::Path(path.to_vec())));
        }
        ControlFlow::Continue(())
    }
}
