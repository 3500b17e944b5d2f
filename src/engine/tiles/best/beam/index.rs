//! The pieces for one cell and one pattern of mismatches, packed for the kernel.

use super::super::census::KindId;
use super::super::plan::{CHANGES, Pattern, Piece};
use super::super::row::{Change, Field};

/// The entries that are tested with no look at how long their bucket is.
pub(super) const AT_ONCE: usize = 4;
/// The changes of a piece whose colors meet themselves.
pub(super) const FEW_CHANGES: usize = 4;
const MOST_BUCKETS: usize = 4096;

/// A piece that some state has left, and what it costs in this cell whatever the state.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) piece: u16,
    /// With the rim and kept tiles.
    pub(super) mismatches: u16,
    pub(super) cost: i32,
}

/// What it takes to list a piece.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) copies: Field,
    pub(super) shows: [KindId; 2],
}

/// What it takes to weigh and place it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Effect {
    pub(super) changes: [Change; CHANGES],
    pub(super) take: Change,
    pub(super) needs: [KindId; 2],
    pub(super) spares_taken: [u16; 2],
    pub(super) cost: i32,
    pub(super) mismatches: u16,
    pub(super) piece: u16,
}

/// Entries are in buckets, by a hash of the sides that match. Each has its effect at the same place.
pub(super) struct Index {
    weights: [usize; 2],
    starts: Vec<u16>,
    pub(super) entries: Vec<Entry>,
    pub(super) effects: Vec<Effect>,
    pub(super) has_few_changes: bool,
    pub(super) takes_spares: bool,
}

impl Index {
    /// Sides are of so many `kinds`, and a mismatch has this `price`.
    pub(super) fn new(
        pieces: &[Piece],
        offers: &[Offer],
        pattern: Pattern,
        kinds: usize,
        price: i32,
    ) -> Self {
        let weights = [[kinds, 1], [0, 1], [1, 0], [0, 0]][pattern];
        let buckets = ((weights[0] + weights[1]) * kinds).next_power_of_two().min(MOST_BUCKETS);
        let mut index = Self {
            weights,
            starts: vec![0; buckets + 1],
            entries: vec![Entry::default(); offers.len() + AT_ONCE],
            effects: vec![Effect::default(); offers.len()],
            has_few_changes: true,
            takes_spares: false,
        };
        for offer in offers {
            let bucket = index.hash(pieces[usize::from(offer.piece)].shows);
            index.starts[bucket] += 1;
        }
        (1..=buckets).for_each(|bucket| index.starts[bucket] += index.starts[bucket - 1]);
        for offer in offers {
            let Piece { copies, shows, needs, spares_taken, ref changes, .. } =
                pieces[usize::from(offer.piece)];
            let (bucket, own) = (index.hash(shows), pattern.count_ones() as u16);
            index.starts[bucket] -= 1;
            let place = usize::from(index.starts[bucket]);
            index.entries[place] = Entry { copies, shows };
            index.effects[place] = Effect {
                changes: changes[pattern],
                take: copies.take_one(),
                needs,
                spares_taken,
                cost: offer.cost + price * i32::from(own),
                mismatches: offer.mismatches + own,
                piece: offer.piece,
            };
            index.has_few_changes &= changes[pattern][FEW_CHANGES].by == 0;
            index.takes_spares |= spares_taken != [0, 0];
        }
        index
    }

    #[inline(always)]
    fn hash(&self, kinds: [KindId; 2]) -> usize {
        let hash = usize::from(kinds[0]) * self.weights[0] + usize::from(kinds[1]) * self.weights[1];
        hash & (self.starts.len() - 2)
    }

    /// The first of the entries that may meet these needs, and the end of them.
    #[inline(always)]
    pub(super) fn bucket(&self, needs: [KindId; 2]) -> [usize; 2] {
        let hash = self.hash(needs);
        [self.starts[hash], self.starts[hash + 1]].map(usize::from)
    }
}
