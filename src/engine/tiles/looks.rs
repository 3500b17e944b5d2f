//! Tiles with the same borders can still look different, as photos do. A look is a set of tiles that don't.
//!
//! Searches see only borders. Each board that they find stands for the same number of boards of looks,
//! so a count is one multiplication away.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::problem::Placed;
use super::stock::{ClassId, Pose, Stock};
use crate::grid::Orientation;

/// All that a placed tile shows. `None` where tiles are nothing but their borders, as they must be
/// in a problem with clues.
pub(crate) type Face<'a> = Option<&'a (dyn Fn(Placed) -> Vec<u32> + Sync)>;

pub(super) struct Look {
    /// The tiles, laid so that they look the same and show their class's upright pose.
    pub(super) tiles: Vec<Placed>,
    /// The orientations that leave it looking the same.
    symmetries: Vec<Orientation>,
}

impl Look {
    /// The first of the orientations that look like this one.
    pub(super) fn normal(&self, orientation: Orientation) -> Orientation {
        self.symmetries
            .iter()
            .map(|symmetry| symmetry.then(orientation))
            .min()
            .expect("upright is a symmetry")
    }

    /// The different-looking ways to lay it so that it shows `pose`.
    pub(super) fn ways(&self, stock: &Stock, pose: Pose) -> impl Iterator<Item = Orientation> {
        let shows_pose = move |way| stock.turn(Pose::upright(pose.class()), way) == pose;
        Orientation::first(stock.ways).filter(move |&way| self.normal(way) == way && shows_pose(way))
    }

    /// The ways to swap and turn its tiles that change nothing.
    pub(super) fn redundancy(&self) -> impl Iterator<Item = u64> + use<> {
        arrangements(self.tiles.len(), self.symmetries.len())
    }
}

/// The looks of each class.
pub(super) fn looks(stock: &Stock, face: Face<'_>) -> Vec<Vec<Look>> {
    stock.classes().map(|class| looks_of(stock, class, face)).collect()
}

fn looks_of(stock: &Stock, class: ClassId, face: Face<'_>) -> Vec<Look> {
    let upright = Pose::upright(class);
    let symmetries: Vec<_> =
        Orientation::first(stock.ways).filter(|&way| stock.turn(upright, way) == upright).collect();
    let tiles = stock.members(class).iter().map(|&tile| stock.lay(tile, upright));
    let Some(face) = face.filter(|_| tiles.len() > 1 || symmetries.len() > 1) else {
        return vec![Look { tiles: tiles.collect(), symmetries }];
    };
    let (mut looks, mut by_face) = (Vec::new(), FxHashMap::default());
    for tile in tiles {
        let (least, tile) =
            symmetries.iter().map(|&way| (face(tile.then(way)), tile.then(way))).min().expect("upright");
        let index = *by_face.entry(least).or_insert_with_key(|least| {
            let symmetries =
                symmetries.iter().copied().filter(|&way| face(tile.then(way)) == *least).collect();
            looks.push(Look { tiles: Vec::new(), symmetries });
            looks.len() - 1
        });
        looks[index].tiles.push(tile);
    }
    looks
}

/// The factors of `tiles! · ways^tiles`: the ways to deal tiles to as many cells and turn them.
pub(super) fn arrangements(tiles: usize, ways: usize) -> impl Iterator<Item = u64> {
    (1..=tiles as u64).map(move |choices| choices * ways as u64)
}

/// Multiplies in a balanced tree, which takes near-linear time where one by one takes quadratic.
pub(super) fn product(factors: impl Iterator<Item = u64>) -> BigUint {
    fn tree(factors: &[u64]) -> BigUint {
        let (low, high) = factors.split_at(factors.len() / 2);
        if factors.len() <= 16 { factors.iter().product() } else { tree(low) * tree(high) }
    }
    tree(&factors.filter(|&factor| factor != 1).collect::<Vec<_>>())
}
