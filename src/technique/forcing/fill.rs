//! The ways to fill a few cells with different digits, all followed at once.

use std::array;
use std::sync::LazyLock;

use crate::grid::{Digit, Digits};

/// A set of digit sets, one bit for each of the 512.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fills([u64; 8]);

/// Within a word, the sets that lack each of the digits 1 to 6. The other three digits choose the word.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

impl Fills {
    /// The one way to fill no cells.
    pub const START: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    /// The sets whose digits add up to `total`.
    pub fn making(total: usize) -> Self {
        static BY_TOTAL: LazyLock<[Fills; 46]> = LazyLock::new(|| {
            array::from_fn(|total| {
                (0..512).map(Digits::from_bits).filter(|set| total == usize::from(set.sum())).collect()
            })
        });
        BY_TOTAL.get(total).copied().unwrap_or_default()
    }

    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, word| any | word) == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(array::from_fn(|n| self.0[n] & other.0[n]))
    }

    pub fn or(self, other: Self) -> Self {
        Self(array::from_fn(|n| self.0[n] | other.0[n]))
    }

    /// The sets after one more cell takes one of `options`.
    pub fn extended(self, options: Digits) -> Self {
        options.iter().fold(Self::default(), |all, digit| all.or(self.adding(digit)))
    }

    /// For a cell that leads from `before` to these sets: the `options` that it can use, and the sets that it can start from.
    pub fn retraced(self, before: Self, options: Digits) -> (Digits, Self) {
        let mut starts = Self::default();
        let used = options.filter(|digit| {
            let from = self.dropping(digit).and(before);
            starts = starts.or(from);
            !from.is_empty()
        });
        (used, starts)
    }

    /// The digits that every set has.
    pub fn common(self) -> Digits {
        Digits::ALL.filter(|digit| self.adding(digit).is_empty())
    }

    /// The sets that lack `digit`, with it added.
    fn adding(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| (word & lacking) << step),
            None => array::from_fn(|n| if n & (step / 64) != 0 { self.0[(n ^ (step / 64)) % 8] } else { 0 }),
        })
    }

    /// The sets that have `digit`, with it taken out.
    fn dropping(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| (word >> step) & lacking),
            None => array::from_fn(|n| if n & (step / 64) == 0 { self.0[(n ^ (step / 64)) % 8] } else { 0 }),
        })
    }
}

impl FromIterator<Digits> for Fills {
    fn from_iter<I: IntoIterator<Item = Digits>>(sets: I) -> Self {
        let mut fills = Self::default();
        for set in sets {
            fills.0[usize::from(set.bits() / 64)] |= 1 << (set.bits() % 64);
        }
        fills
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_do_not_repeat_and_dead_ends_are_dropped() {
        let set = |text| Digits::parse(text).unwrap();
        let first = Fills::START.extended(set("1789"));
        let sixteen = first.extended(set("1789")).and(Fills::making(16));
        assert_eq!(sixteen.common(), set("79"));
        assert_eq!(sixteen.retraced(first, set("1789")).0, set("79"));
        assert!(first.extended(set("1789")).and(Fills::making(2)).is_empty());
    }
}
