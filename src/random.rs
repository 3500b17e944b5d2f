//! The randomness of generators. A seed gives the same numbers on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// What a generator starts from: a number, and which of that number's cases is wanted.
///
/// ```
/// use ninefold::Seed;
///
/// assert_eq!(Seed::new(7), Seed::new(7).case(0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed {
    number: u64,
    case: u64,
}

impl Seed {
    /// The first case of `number`.
    pub const fn new(number: u64) -> Self {
        Self { number, case: 0 }
    }

    /// Another case of the same number, counted from 0. Cases are independent of one another.
    #[must_use]
    pub const fn case(self, case: u64) -> Self {
        Self { case, ..self }
    }
}

/// Library ranges and shuffles may change between versions; these can't.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub(crate) fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.number.to_le_bytes());
        key[8..16].copy_from_slice(&seed.case.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `bound - 1`. Its bias is below 2^-32.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_u64() % u64::from(bound)) as u32
    }

    pub(crate) fn index(&mut self, length: usize) -> usize {
        (self.0.next_u64() % length as u64) as usize
    }

    pub(crate) fn one_in(&mut self, chances: u32) -> bool {
        self.below(chances) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// The numbers below `length`, in a random order.
    pub(crate) fn permutation(&mut self, length: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..length).collect();
        for last in (1..length).rev() {
            order.swap(last, self.index(last + 1));
        }
        order
    }
}
