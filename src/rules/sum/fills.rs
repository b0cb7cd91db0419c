//! Finds which candidates a few cells can use when their digits must differ, without listing every arrangement.
//!
//! After each cell, only the set of digits used so far matters, and there are just 512 such sets. A forward pass finds
//! the sets that can be reached. A backward pass keeps the digits that lead on to a set that is wanted:
//!
//! ```text
//! options      12        23         34
//! forward   {} -> 1, 2 -> 12, 13, 23 -> 123, 124, 134, 234     wanted: 124, which makes 7
//! backward     1         2          4
//! ```

use std::array;

use crate::grid::{Cell, Digit, Digits};

/// The candidates of up to nine cells, in their order.
pub(crate) type Options = [Digits; 9];

pub(crate) fn options_of(
    cells: impl IntoIterator<Item = Cell>,
    of: impl Fn(Cell) -> Digits,
) -> Options {
    let mut options = Options::default();
    for (slot, cell) in options.iter_mut().zip(cells) {
        *slot = of(cell);
    }
    options
}

/// A set of digit sets, one bit for each of the 512.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fills([u64; 8]);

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

    /// Every set of different digits that cells with these candidates can take, one digit each.
    pub fn of(cells: &[Digits]) -> Self {
        cells
            .iter()
            .fold(Self::START, |fills, &options| fills.extended(options))
    }

    /// Removes from `cells` each candidate that is in no arrangement of one of these sets. Returns the digits that are
    /// in every set that can still be arranged, or `None` if there is no such set.
    pub fn narrow(self, cells: &mut [Digits]) -> Option<Digits> {
        let mut before = [Self::START; 9];
        let mut fills = Self::START;
        for (before, &options) in before.iter_mut().zip(&*cells) {
            *before = fills;
            fills = fills.extended(options);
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

    /// The sets once one more cell has taken one of its `options`.
    #[inline(always)]
    fn extended(self, options: Digits) -> Self {
        let mut fills = Self::default();
        unrolled!(digit in options => fills = fills.or(self.adding(digit)));
        fills
    }

    pub fn contains(self, set: Digits) -> bool {
        self.0[usize::from(set.bits() / 64)] >> (set.bits() % 64) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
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
    use crate::grid::Size;
    use crate::rules::sum::combinations;

    fn set(text: &str) -> Digits {
        Digits::parse(text).unwrap()
    }

    #[test]
    fn narrowing_keeps_the_digits_of_some_layout() {
        let pairs = |total| Fills::from_iter(combinations(Size::Nine, total, 2).iter().copied());
        let mut cells = ["179", "789"].map(set);
        assert_eq!(pairs(16).narrow(&mut cells), Some(set("79")));
        assert_eq!(cells, ["79", "79"].map(set));
        assert_eq!(pairs(14).narrow(&mut cells), None);
    }

    #[test]
    fn a_combination_needs_a_cell_for_each_digit() {
        let mut cells = ["124", "4", "49"].map(set);
        assert!(!Fills::of(&cells).contains(set("124")));
        assert_eq!(
            Fills::from_iter([set("149")]).narrow(&mut cells),
            Some(set("149"))
        );
        assert_eq!(cells, ["1", "4", "9"].map(set));
    }
}
