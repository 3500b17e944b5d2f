//! The proof that a puzzle has no solution: a weighted sum of dials that no move changes.

use num_integer::Integer;

/// Weights for the dials. Modulo `modulus`, their sum with what any move does is 0, and so is each weight
/// times its dial's positions, so that wrapping around changes nothing either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invariant<W> {
    pub(crate) modulus: u32,
    pub(crate) weights: Vec<W>,
}

impl<W: Copy + Into<u32> + TryFrom<u32>> Invariant<W> {
    /// The weighted sum of dials that show `values`.
    pub(crate) fn sum(&self, values: impl Iterator<Item = u32>) -> u32 {
        let terms = self
            .weights
            .iter()
            .zip(values)
            .map(|(&weight, value)| u128::from(weight.into()) * u128::from(value));
        (terms.sum::<u128>() % u128::from(self.modulus)) as u32
    }

    pub(super) fn dials(&self) -> usize {
        self.weights.iter().filter(|&&weight| weight.into() != 0).count()
    }

    /// The same argument with the smallest modulus that still tells `offsets` from 0, if any does.
    pub(super) fn refuting(mut self, offsets: impl Iterator<Item = u32>) -> Option<Self> {
        let sum = Some(self.sum(offsets)).filter(|&sum| sum != 0)?;
        let mut common = self.modulus;
        for &weight in &self.weights {
            common = if common == 1 { break } else { common.gcd(&weight.into()) };
        }
        let (sum, whole) = (sum / common, self.modulus / common);
        self.modulus = (2..=whole).find(|&part| whole.is_multiple_of(part) && !sum.is_multiple_of(part))?;
        for weight in &mut self.weights {
            *weight = W::try_from((*weight).into() / common % self.modulus).ok()?;
        }
        Some(self)
    }
}
