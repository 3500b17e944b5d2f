//! What the rim must show. Inner edges pair up, so the colors that can't pair up are owed to the rim.
//!
//! If color 3 is on five tops and three bottoms, the top row shows it at least twice. Where tiles turn,
//! the whole rim is one ledger, and it is owed each color that is left over or occurs an odd number of times.
//! A search that leaves a ledger fewer places than it is owed can stop.

use super::problem::Color;
use super::stock::{Pose, Stock};
use crate::grid::{Orientation, Side};

/// Where the balance of a color on a side is kept, and how it counts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub(super) account: usize,
    /// 1 or -1 for the two things that must be equal in number, or 0 if only parity matters.
    pub(super) sign: i32,
}

#[derive(Clone)]
pub(super) struct Surplus {
    turning: bool,
    /// Where tiles flip, for each name the least name that a mirror can give it.
    families: Vec<u32>,
    balances: Vec<i32>,
    /// For each ledger, the rim's places left, less what they are owed.
    spare: [i32; 4],
}

impl Surplus {
    pub(super) fn new(stock: &Stock) -> Self {
        let (width, height, turning) = (stock.size.width as i32, stock.size.height as i32, stock.ways > 1);
        let spare = if turning { [2 * (width + height), 0, 0, 0] } else { [width, height, width, height] };
        let mut surplus =
            Self { turning, families: families(stock), balances: vec![0; 2 * stock.names], spare };
        for class in stock.classes() {
            let edges = stock.edges(Pose::upright(class));
            for side in Side::ALL {
                surplus.add(side, edges[side as usize], stock.members(class).len() as i32);
            }
        }
        for side in Side::ALL {
            stock.rim.inspect(|&rim| surplus.pay(side, rim, [width, height][side as usize % 2]));
        }
        surplus
    }

    pub(super) fn ledger(&self, side: Side) -> usize {
        if self.turning { 0 } else { side as usize }
    }

    #[inline]
    pub(super) fn entry(&self, side: Side, color: Color) -> Entry {
        let name = color.name() as usize;
        if let Some(&family) = self.families.get(name) {
            Entry { account: 2 * family as usize, sign: 0 }
        } else if self.turning {
            Entry { account: 2 * name, sign: color.cmp(&color.mate()) as i32 }
        } else {
            // Both halves of a name share an account here, which is weaker but still sound.
            Entry { account: 2 * name + side as usize % 2, sign: if (side as usize) < 2 { 1 } else { -1 } }
        }
    }

    /// Counts `copies` more edges of this color that have yet to find a place.
    #[inline]
    fn add(&mut self, side: Side, color: Color, copies: i32) {
        let Entry { account, sign } = self.entry(side, color);
        let old = self.balances[account];
        let new = if sign == 0 { (old + copies) & 1 } else { old + sign * copies };
        self.balances[account] = new;
        let (plus, minus) = if self.turning { (0, 0) } else { (account % 2, account % 2 + 2) };
        self.spare[plus] -= new.max(0) - old.max(0);
        self.spare[minus] += new.min(0) - old.min(0);
    }

    /// Puts an edge of this color on the rim; or with `copies` -1, takes it off again.
    #[inline]
    pub(super) fn pay(&mut self, side: Side, color: Color, copies: i32) {
        self.add(side, color, -copies);
        self.spare[self.ledger(side)] -= copies;
    }

    #[inline]
    pub(super) fn is_payable(&self) -> bool {
        self.spare.iter().all(|&spare| spare >= 0)
    }

    /// The places of this side's ledger that are left over once it is paid what it is owed.
    pub(super) fn spare(&self, side: Side) -> i32 {
        self.spare[self.ledger(side)]
    }

    /// How often this side's ledger is owed this color.
    pub(super) fn owed(&self, side: Side, color: Color) -> usize {
        let Entry { account, sign } = self.entry(side, color);
        (self.balances[account] * if sign == 0 { 1 } else { sign }).max(0) as usize
    }
}

fn families(stock: &Stock) -> Vec<u32> {
    if stock.ways < 8 {
        return Vec::new();
    }
    let mut families: Vec<u32> = (0..stock.names as u32).collect();
    for pose in stock.classes().map(Pose::upright) {
        let [top, right, bottom, left] = stock.edges(pose);
        let mirrored = stock.edges(stock.turn(pose, Orientation::new(0, true)));
        for (color, image) in [top, left, bottom, right].into_iter().zip(mirrored) {
            families[color.name().max(image.name()) as usize] = color.name().min(image.name());
        }
    }
    families
}
