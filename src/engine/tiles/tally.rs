//! A count of any size that costs no more than a machine word while it is small.

use std::ops::AddAssign;

use num_bigint::BigUint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Tally {
    Small(u64),
    Large(Box<BigUint>),
}

impl Tally {
    pub(super) const ZERO: Self = Self::Small(0);
    pub(super) const ONE: Self = Self::Small(1);
}

impl AddAssign<&Self> for Tally {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Small(own), Self::Small(other)) if own.checked_add(*other).is_some() => *own += other,
            (Self::Large(own), Self::Large(other)) => **own += &**other,
            (Self::Large(own), Self::Small(other)) => **own += *other,
            (Self::Small(own), _) => *self = Self::Large(Box::new(BigUint::from(other.clone()) + *own)),
        }
    }
}

impl From<BigUint> for Tally {
    fn from(count: BigUint) -> Self {
        u64::try_from(&count).map_or_else(|_| Self::Large(Box::new(count)), Self::Small)
    }
}

impl From<Tally> for BigUint {
    fn from(tally: Tally) -> Self {
        match tally {
            Tally::Small(count) => count.into(),
            Tally::Large(count) => *count,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubling_carries_past_a_word() {
        let mut tally = Tally::ONE;
        (0..200).for_each(|_| tally += &tally.clone());
        tally += &Tally::ONE;
        assert_eq!(BigUint::from(tally), (BigUint::from(1u8) << 200) + 1u8);
    }
}
