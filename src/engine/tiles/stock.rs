//! The tiles, sorted into classes with the same borders and indexed by color.
//!
//! Searches place classes, not tiles, so identical tiles and symmetric turns cost nothing.

use rustc_hash::FxHashMap;

use super::groups::Groups;
use super::problem::{Board, Clue, Color, Edges, Placed, Problem, TileId, turned};
use crate::grid::{Orientation, Side, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ClassId(pub(super) u32);

impl ClassId {
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A class in an orientation. Of orientations that show the same colors, only the first makes a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pose(u32);

impl Pose {
    /// What an empty cell holds.
    pub(super) const NONE: Self = Self(u32::MAX);

    const fn new(class: ClassId, orientation: Orientation) -> Self {
        Self(class.0 << 3 | orientation.index() as u32)
    }

    pub(super) const fn upright(class: ClassId) -> Self {
        Self::new(class, Orientation::UPRIGHT)
    }

    pub(super) const fn class(self) -> ClassId {
        ClassId(self.0 >> 3)
    }

    pub(super) const fn orientation(self) -> Orientation {
        Orientation::new(self.0 as u8, self.0 & 4 != 0)
    }
}

struct Class {
    /// Upright, and mirrored.
    edges: [Edges; 2],
    /// A bit for each orientation that makes a pose.
    poses: u8,
}

pub(super) struct Stock {
    pub(super) size: Size,
    pub(super) rim: Option<Color>,
    /// Colors here have names below this. They are the problem's own unless those are sparse.
    pub(super) names: usize,
    /// The number of ways that a tile may lie.
    pub(super) ways: usize,
    classes: Vec<Class>,
    /// For each tile, the pose that it has when it lies upright.
    upright: Vec<Pose>,
    members: Groups<TileId>,
    /// By color (and by side, if tiles don't turn), the classes that have it: mirrored or not, and
    /// turned so that the color is on top.
    by_color: Groups<Pose>,
}

impl Stock {
    pub(super) fn new(problem: &Problem) -> Self {
        let (tiles, ways) = (problem.tiles.len(), problem.orientation_count());
        let mut names = Names::new(problem);
        let mut ids = FxHashMap::with_capacity_and_hasher(tiles, Default::default());
        let (mut classes, mut upright) = (Vec::with_capacity(tiles), Vec::with_capacity(tiles));
        for tile in (0..tiles as u32).map(TileId) {
            let shows = |orientation| problem.edges(Placed { tile, orientation });
            let (least, to_least) =
                problem.orientations().map(|way| (shows(way), way)).min().expect("one way");
            let class = *ids.entry(least).or_insert_with(|| {
                let mirrored =
                    if ways == 8 { shows(to_least.then(Orientation::new(0, true))) } else { least };
                classes.push(Class::new(
                    [least, mirrored].map(|edges| edges.map(|color| names.rename(color))),
                    ways,
                ));
                ClassId(classes.len() as u32 - 1)
            });
            upright.push(Pose::new(class, to_least.inverse()));
        }
        let rim = problem.rim.map(|color| names.rename(color));
        let members = upright.iter().zip(0..).map(|(pose, tile)| (pose.class().index(), TileId(tile)));
        let members = Groups::new(classes.len(), members);
        let mut stock = Self {
            size: problem.size,
            rim,
            names: names.count,
            ways,
            classes,
            upright,
            members,
            by_color: Groups::EMPTY,
        };
        stock.by_color = stock.index_by_color();
        stock
    }

    fn index_by_color(&self) -> Groups<Pose> {
        let faces = if self.ways == 8 { 2 } else { 1 };
        let entries = self
            .classes()
            .flat_map(move |class| (0..4 * faces).map(move |at| (class, at / 4, Side::ALL[at % 4])));
        let entries = entries.map(|(class, face, side)| {
            let color = self.classes[class.index()].edges[face][side as usize];
            (self.color_key(side, color), Pose::new(class, Orientation::new(4 - side as u8, face == 1)))
        });
        Groups::new(2 * self.names * if self.ways == 1 { 4 } else { 1 }, entries)
    }

    fn color_key(&self, side: Side, color: Color) -> usize {
        if self.ways == 1 { color.index() * 4 + side as usize } else { color.index() }
    }

    pub(super) fn classes(&self) -> impl Iterator<Item = ClassId> + Clone + use<> {
        (0..self.classes.len() as u32).map(ClassId)
    }

    /// The tiles of a class, in rising order.
    pub(super) fn members(&self, class: ClassId) -> &[TileId] {
        self.members.get(class.index())
    }

    #[inline]
    pub(super) fn poses_of(&self, class: ClassId) -> impl Iterator<Item = Pose> + Clone {
        Orientation::first(self.ways).map(move |way| Pose::new(class, way)).filter(|&pose| self.is_pose(pose))
    }

    pub(super) fn poses(&self) -> impl Iterator<Item = Pose> + Clone {
        self.classes().flat_map(|class| self.poses_of(class))
    }

    fn is_pose(&self, pose: Pose) -> bool {
        self.classes[pose.class().index()].poses >> pose.orientation().index() & 1 == 1
    }

    #[inline]
    pub(super) fn edges(&self, pose: Pose) -> Edges {
        self.classes[pose.class().index()].shows(pose.orientation())
    }

    /// The poses that have `color` on `side`.
    #[inline]
    pub(super) fn showing(&self, side: Side, color: Color) -> impl Iterator<Item = Pose> {
        let to_side = Orientation::new(side as u8, false);
        let on_top = self.by_color.get(self.color_key(side, color)).iter();
        on_top
            .map(move |pose| Pose::new(pose.class(), pose.orientation().then(to_side)))
            .filter(|&pose| self.is_pose(pose))
    }

    /// At least the number of poses that have `color` on `side`, and 0 only if none has.
    #[inline]
    pub(super) fn supply(&self, side: Side, color: Color) -> usize {
        self.by_color.get(self.color_key(side, color)).len()
    }

    /// Whether no other tile can meet this side, which must then be on the rim.
    pub(super) fn is_unmatched(&self, pose: Pose, side: Side) -> bool {
        let mates =
            self.by_color.get(self.color_key(side.opposite(), self.edges(pose)[side as usize].mate()));
        mates.iter().all(|mate| mate.class() == pose.class() && self.members(pose.class()).len() == 1)
    }

    /// What becomes of a pose when it is then laid in `orientation`.
    pub(super) fn turn(&self, pose: Pose, orientation: Orientation) -> Pose {
        let turned = Pose::new(pose.class(), pose.orientation().then(orientation));
        let same = |&other: &Pose| self.edges(other) == self.edges(turned);
        if self.is_pose(turned) {
            turned
        } else {
            self.poses_of(pose.class()).find(same).expect("a pose shows that")
        }
    }

    pub(super) fn pose(&self, placed: Placed) -> Pose {
        self.turn(self.upright[placed.tile.index()], placed.orientation)
    }

    /// Lays `tile` so that it shows `pose`, with the fewest turns that do.
    pub(super) fn lay(&self, tile: TileId, pose: Pose) -> Placed {
        let class = &self.classes[pose.class().index()];
        let upright = self.upright[tile.index()].orientation();
        let orientation = if class.poses.count_ones() as usize == self.ways {
            upright.inverse().then(pose.orientation())
        } else {
            let shows_pose = |&way: &Orientation| class.shows(upright.then(way)) == self.edges(pose);
            Orientation::first(self.ways).find(shows_pose).expect("the tile is of the pose's class")
        };
        Placed { tile, orientation }
    }

    /// Puts real tiles on a board of poses: the clues, and then each class's other tiles in rising order.
    pub(super) fn board(&self, poses: &[Pose], clues: &[Clue]) -> Board {
        let mut board: Vec<Option<Placed>> = vec![None; poses.len()];
        let mut is_clue = vec![false; poses.len()];
        for clue in clues {
            board[clue.cell] = Some(clue.placed);
            is_clue[clue.placed.tile.index()] = true;
        }
        let mut unused: Vec<_> = self.classes().map(|class| self.members(class).iter()).collect();
        let mut next_tile = |pose: Pose| {
            let tile = unused[pose.class().index()].find(|tile| !is_clue[tile.index()]);
            self.lay(*tile.expect("the board uses each tile once"), pose)
        };
        board.into_iter().zip(poses).map(|(clue, &pose)| clue.unwrap_or_else(|| next_tile(pose))).collect()
    }

    /// The turns and mirror images of the whole board that tiles can follow, upright first.
    pub(super) fn board_symmetries(&self) -> Vec<Orientation> {
        Orientation::first(self.ways).filter(|way| way.size_of(self.size) == self.size).collect()
    }
}

impl Class {
    fn new(edges: [Edges; 2], ways: usize) -> Self {
        let mut class = Self { edges, poses: u8::MAX >> (8 - ways) };
        let is_symmetric = Orientation::first(ways).skip(1).any(|way| class.shows(way) == edges[0]);
        if is_symmetric {
            let is_new = |&way: &Orientation| {
                Orientation::first(way.index()).all(|e| class.shows(e) != class.shows(way))
            };
            class.poses = Orientation::first(ways).filter(is_new).fold(0, |set, way| set | 1 << way.index());
        }
        class
    }

    #[inline]
    fn shows(&self, orientation: Orientation) -> Edges {
        turned(self.edges[usize::from(orientation.is_flipped())], orientation.turns())
    }
}

/// Gives colors names that can index a table.
struct Names {
    count: usize,
    renamed: Option<FxHashMap<u32, u32>>,
}

impl Names {
    fn new(problem: &Problem) -> Self {
        let count = problem.colors().map(|color| color.name() as usize + 1).max().unwrap_or(0);
        match count <= 8 * problem.tiles.len() + 64 {
            true => Self { count, renamed: None },
            false => Self { count: 0, renamed: Some(FxHashMap::default()) },
        }
    }

    fn rename(&mut self, color: Color) -> Color {
        let Some(renamed) = &mut self.renamed else { return color };
        let name = *renamed.entry(color.name()).or_insert(self.count as u32);
        self.count = renamed.len();
        color.with_name(name)
    }
}
