//! Ruin and recreate, for scattered marks on a blank ground.
//!
//! Marked tiles hang together in islands, which fit anywhere that there is room, and blank tiles fill the rest.
//! So grow islands and pack them, large ones pushing small ones aside. To use up the tiles that are left over,
//! break up some islands that have their colors, and grow them anew.

use std::cmp::Reverse;
use std::rc::Rc;

use super::super::batch::Random;
use super::super::problem::Color;
use super::super::stock::{ClassId, Pose};
use super::super::task::Task;
use super::Effort;
use super::chart::Chart;
use super::grower::Grower;
use super::island::{Island, Pool};
use crate::grid::Side;

/// The islands that a round breaks up for their colors.
const MOST_RUINED: usize = 6;
/// The islands from one tile that may come to nothing in a round.
const TRIES: usize = 2;

pub(super) struct Islands<'a> {
    task: &'a Task<'a>,
    ground: Color,
    blank: Option<ClassId>,
    grower: Grower<'a>,
    chart: Chart,
    pool: Pool,
    /// For each class, how much it counts when left over. That grows for as long as it is.
    weights: Vec<u32>,
}

impl<'a> Islands<'a> {
    /// The color of the ground, if there is one: it has a third of the edges or more, and many others share the rest.
    pub(super) fn ground(task: &Task<'_>) -> Option<Color> {
        let stock = task.stock;
        let mut edges = vec![(0, Color::default()); 2 * stock.names];
        for (color, copies) in
            task.tiles_left().flat_map(|(edges, copies)| edges.map(|color| (color, copies)))
        {
            edges[color.index()] = (edges[color.index()].0 + copies, color);
        }
        let frame = stock.rim.filter(|_| task.is_framed());
        frame.inspect(|frame| edges[frame.index()].0 = 0);
        let (count, ground) = edges.iter().copied().max()?;
        let stands_out = edges.iter().all(|&(other, color)| color == ground || 3 * other < count);
        let is_ground = ground == ground.mate()
            && [None, frame, Some(ground)].contains(&stock.rim)
            && frame != Some(ground);
        (is_ground && stands_out && !task.has_clues() && 3 * count >= edges.iter().map(|edge| edge.0).sum())
            .then_some(ground)
    }

    pub(super) fn new(task: &'a Task<'a>, ground: Color, random: Random) -> Self {
        let stock = task.stock;
        Self {
            task,
            ground,
            blank: stock.classes().find(|&class| stock.edges(Pose::upright(class)) == [ground; 4]),
            grower: Grower::new(task, ground, random),
            chart: Chart::new(stock.size),
            pool: Pool { copies: task.copies.clone(), surplus: task.surplus.clone() },
            weights: vec![1; task.copies.len()],
        }
    }

    fn left_over(&self) -> impl Iterator<Item = ClassId> {
        self.task
            .stock
            .classes()
            .filter(|&class| self.pool.copies[class.index()] > 0 && Some(class) != self.blank)
    }

    fn cost(&self, pool: &Pool) -> u64 {
        let marked = self.task.stock.classes().filter(|&class| Some(class) != self.blank);
        marked
            .map(|class| u64::from(pool.copies[class.index()]) * u64::from(self.weights[class.index()]))
            .sum()
    }

    /// Breaks up islands that could mend a tile that is left over, and some that may be in its way.
    fn ruin(&mut self, left_over: &[ClassId]) {
        let (stock, random) = (self.task.stock, &mut self.grower.random);
        let mut kin = vec![left_over[random.below(left_over.len())]];
        let mut doomed = Vec::new();
        for _ in 0..=random.below(MOST_RUINED) {
            let edges = stock.edges(Pose::upright(kin[random.below(kin.len())]));
            let marked: Vec<Side> =
                Side::ALL.into_iter().filter(|&side| edges[side as usize] != self.ground).collect();
            let side = marked[random.below(marked.len())];
            let color = edges[side as usize];
            let alike = stock.showing(side, color).chain(stock.showing(side.opposite(), color.mate()));
            let alike: Vec<ClassId> = alike
                .map(Pose::class)
                .filter(|class| self.pool.copies[class.index()] < self.task.copies[class.index()])
                .collect();
            match alike.get(random.below(alike.len())) {
                Some(&class) => doomed.extend(self.chart.find(random, |pose| pose.class() == class)),
                None => kin.push(left_over[random.below(left_over.len())]),
            }
        }
        for _ in 0..random.below(2) {
            doomed.extend(self.chart.find(random, |_| true));
        }
        for cell in doomed {
            self.chart.lift(cell).inspect(|island| self.pool.take(island, -1));
        }
    }

    /// Grows islands from the pool, the hardest tiles first.
    fn recreate(&mut self, effort: &mut Effort<'_>) -> Option<()> {
        let mut classes: Vec<ClassId> = self.left_over().collect();
        classes.sort_by_cached_key(|&class| {
            let hardness =
                self.grower.marked_sides(Pose::upright(class)) + self.weights[class.index()].ilog2() as usize;
            Reverse(4 * hardness + self.grower.random.below(12))
        });
        for class in classes {
            let (poses, mut failures) = (Vec::from_iter(self.task.stock.poses_of(class)), 0);
            while self.pool.copies[class.index()] > 0 && failures < TRIES {
                let (first, left) =
                    (poses[self.grower.random.below(poses.len())], self.pool.copies[class.index()]);
                if let Some(island) = self.grower.grow(first, &mut self.pool) {
                    self.pool.take(&island, 1);
                    self.pack(island);
                }
                failures += usize::from(self.pool.copies[class.index()] >= left);
                effort.spend(std::mem::take(&mut self.grower.spent))?;
            }
        }
        Some(())
    }

    /// Lays an island, and then those that it pushes aside. Any that finds no room goes back to the pool.
    fn pack(&mut self, island: Island) {
        let mut waiting = vec![Rc::new(island)];
        while let Some(island) = waiting.pop() {
            let weight: u32 = island.tiles.iter().map(|(_, pose)| self.weights[pose.class().index()]).sum();
            let rank = u64::from(weight) << (2 * island.rims.iter().filter(|&&is_rim| is_rim).count());
            let Grower { random, spent, .. } = &mut self.grower;
            match self.chart.room_for(
                &island,
                rank,
                self.task.stock.rim.is_some_and(|rim| rim != self.ground),
                self.task,
                random,
                spent,
            ) {
                Some(site) => waiting.extend(self.chart.lay(island, rank, site, self.task.stock)),
                None => self.pool.take(&island, -1),
            }
        }
    }

    pub(super) fn solve(mut self, effort: &mut Effort<'_>) -> Option<Vec<Pose>> {
        loop {
            let left_over: Vec<ClassId> = self.left_over().collect();
            if left_over.is_empty() {
                return Some(self.chart.board(self.blank.map_or(Pose::NONE, Pose::upright)));
            }
            effort.spend(self.task.empty_cells)?;
            let (chart, pool) = (self.chart.clone(), self.pool.clone());
            self.ruin(&left_over);
            self.recreate(effort)?;
            if self.cost(&self.pool) > self.cost(&pool) {
                (self.chart, self.pool) = (chart, pool);
            }
            let class = left_over[self.grower.random.below(left_over.len())];
            self.weights[class.index()] += 1;
        }
    }
}
