//! A partial board as a beam holds it: a row of 16-bit words, with only what the rest of the search needs.
//!
//! ```text
//! | 0 | scrap | spare frame tiles | copies left of each tile | the census | the outline |
//! ```
//!
//! The outline has a word for each open side: the kind of side that would match it.

/// Tiles, and words of a row, are numbered in 16 bits.
pub(super) const MOST_CELLS: usize = 4096;
/// Always 0. It stands in for a side that isn't there, so that all cells take the same steps.
pub(super) const ZERO: u16 = 0;
/// Written for a side that isn't there, and never read.
pub(super) const SCRAP: u16 = 1;
pub(super) const HEAD: usize = 4;
/// Any 16-bit index is within an array this long, so none needs a bounds check.
pub(super) const SPAN: usize = 1 << 16;

/// A row, and whatever follows it.
pub(super) type Row = [u16; SPAN];

pub(super) fn span<T: Clone + Default>() -> Box<[T; SPAN]> {
    vec![T::default(); SPAN].try_into().unwrap_or_else(|_| unreachable!("it is that long"))
}

/// The word that counts the tiles that serve `rank` or more, beyond those that such cells need.
pub(super) const fn spares(rank: usize) -> usize {
    1 + rank
}

/// A count in some bits of a word.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    pub(super) at: u16,
    pub(super) mask: u16,
}

impl Field {
    /// Adds these counts to a row.
    pub(super) fn pack(counts: impl Iterator<Item = usize>, row: &mut Vec<u16>) -> Vec<Self> {
        let mut used = u16::BITS;
        let field = |count: usize| {
            let bits = count.ilog2() + 1;
            if used + bits > u16::BITS {
                row.push(0);
                used = 0;
            }
            let at = row.len() - 1;
            row[at] |= (count << used) as u16;
            used += bits;
            Self { at: at as u16, mask: (((1_u32 << bits) - 1) << (used - bits)) as u16 }
        };
        counts.map(field).collect()
    }

    /// What taking one does to the word.
    pub(super) fn take_one(self) -> Change {
        Change { at: self.at, by: (self.mask & self.mask.wrapping_neg()).wrapping_neg() }
    }
}

/// An addition to a word, which wraps. The default changes nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub(super) at: u16,
    pub(super) by: u16,
}

impl Change {
    #[inline(always)]
    pub(super) fn apply(self, row: &mut Row) {
        row[usize::from(self.at)] = self.preview(row)[1];
    }

    /// The word before the change, and after.
    #[inline(always)]
    pub(super) fn preview(self, row: &Row) -> [u16; 2] {
        let old = row[usize::from(self.at)];
        [old, old.wrapping_add(self.by)]
    }
}
