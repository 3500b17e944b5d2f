//! Divides the quadrants of one wing into bands, by their colors on the middle seam.
//!
//! Halves can meet only if they have the same colors there, so a left band and a right band are a job that
//! needs nothing from any other. A band allows some of the colors at each edge of the seam, so it is listed
//! without listing the rest.

use super::super::problem::Color;

/// A shard keeps a list of its bands.
const MAX_BANDS: usize = 1 << 20;

/// For each edge of the seam, the number of parts that its colors are dealt into.
#[derive(Clone, Debug, Default)]
pub(super) struct Bands {
    pub(super) parts: Vec<usize>,
    /// The expected share of the quadrants that the largest band has.
    pub(super) largest: f64,
}

/// One band: for each edge, its part and the number of parts.
#[derive(Default)]
pub(super) struct Band(Vec<(usize, usize)>);

impl Bands {
    /// Ever finer divisions of a seam, from a single band to one for each coloring.
    pub(super) fn ladder(seam: &[&[(Color, f64)]]) -> Vec<Self> {
        let mut ladder = vec![Self { parts: vec![1; seam.len()], largest: 1.0 }];
        for (edge, alphabet) in seam.iter().enumerate() {
            let coarser = ladder[ladder.len() - 1].clone();
            // Of the numbers of parts whose largest has as many colors, the least is the most even.
            let is_even =
                |&parts: &usize| alphabet.len().div_ceil(parts) < alphabet.len().div_ceil(parts - 1);
            for parts in (2..=alphabet.len()).filter(is_even) {
                let share = |part| alphabet[part..].iter().step_by(parts).map(|letter| letter.1).sum();
                let mut finer = coarser.clone();
                finer.parts[edge] = parts;
                finer.largest *= (0..parts).map(share).fold(0.0, f64::max);
                ladder.push(finer);
            }
        }
        ladder.retain(|bands| bands.count() <= MAX_BANDS);
        ladder
    }

    pub(super) fn count(&self) -> usize {
        self.parts.iter().product()
    }

    /// The last edge that is divided has the uneven parts, and its larger ones come first, which leaves
    /// small jobs for the end.
    pub(super) fn band(&self, mut number: usize) -> Band {
        let digit = |&parts: &usize| {
            let part = number % parts;
            number /= parts;
            (part, parts)
        };
        Band(self.parts.iter().map(digit).collect())
    }
}

impl Band {
    pub(super) fn divides(&self, edge: usize) -> bool {
        self.0.get(edge).is_some_and(|&(_, parts)| parts > 1)
    }

    pub(super) fn allows(&self, edge: usize, code: usize) -> bool {
        self.0.get(edge).is_none_or(|&(part, parts)| code % parts == part)
    }
}
