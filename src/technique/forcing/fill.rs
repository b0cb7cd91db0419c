//! The ways to fill a few cells with different digits, all followed at once.

use std::array;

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

/// A loop over some digits, written out nine times so that every shift in it is by a constant.
macro_rules! unrolled {
    ($digit:ident in $digits:expr => $body:expr) => {
        unrolled!($digit, $digits, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($digit:ident, $digits:expr, $body:expr, $($index:literal)*) => {$(
        let $digit = Digit::from_index($index);
        if $digits.contains($digit) {
            $body;
        }
    )*};
}

/// `digit` if the `test` holds, without a branch.
pub(super) fn only_if(digit: Digit, test: bool) -> Digits {
    Digits::from_bits(u16::from(test) << digit.index())
}

impl Fills {
    /// The one way to fill no cells.
    const START: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    /// Keeps the digits with which `cells` can take one of these sets, and returns those that all such sets have.
    /// `None` if there is no way.
    pub fn narrow(self, cells: &mut [Digits]) -> Option<Digits> {
        let (mut before, mut fills) = ([Self::START; 9], Self::START);
        for (before, &options) in before.iter_mut().zip(&*cells) {
            *before = fills;
            fills = Self::default();
            unrolled!(digit in options => fills = fills.or(before.adding(digit)));
        }
        fills = fills.and(self);
        if fills.is_empty() {
            return None;
        }
        let mut required = Digits::NONE;
        unrolled!(digit in Digits::ALL => required |= only_if(digit, fills.adding(digit).is_empty()));
        for (options, &before) in cells.iter_mut().zip(&before).rev() {
            let after = std::mem::take(&mut fills);
            unrolled!(digit in *options => {
                let from = after.dropping(digit).and(before);
                fills = fills.or(from);
                *options -= only_if(digit, from.is_empty());
            });
        }
        Some(required)
    }

    pub fn contains(self, set: Digits) -> bool {
        self.0[usize::from(set.bits() / 64)] >> (set.bits() % 64) & 1 != 0
    }

    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, word| any | word) == 0
    }

    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|n| self.0[n] & other.0[n]))
    }

    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|n| self.0[n] | other.0[n]))
    }

    /// The sets that lack `digit`, with it added.
    #[inline(always)]
    fn adding(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => array::from_fn(|n| (self.0[n] & lacking) << step),
            None => array::from_fn(|n| {
                if n & (step / 64) != 0 {
                    self.0[n ^ (step / 64)]
                } else {
                    0
                }
            }),
        })
    }

    /// The sets that have `digit`, with it taken out.
    #[inline(always)]
    fn dropping(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => array::from_fn(|n| (self.0[n] >> step) & lacking),
            None => array::from_fn(|n| {
                if n & (step / 64) == 0 {
                    self.0[n ^ (step / 64)]
                } else {
                    0
                }
            }),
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
    use crate::grid::combinations;

    #[test]
    fn digits_do_not_repeat_and_dead_ends_are_dropped() {
        let set = |text| Digits::parse(text).unwrap();
        let pairs = |total| combinations(total, 2).iter().copied().collect::<Fills>();
        let mut cells = ["1789", "1789"].map(set);
        assert_eq!(pairs(16).narrow(&mut cells), Some(set("79")));
        assert_eq!(cells, ["79", "79"].map(set));
        assert_eq!(pairs(14).narrow(&mut cells), None);
    }
}
