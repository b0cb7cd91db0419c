//! A number for each set of two to four digits, all worked out together.
//!
//! A killer subset may be of any of these 246 sets, in any house, and nearly all fail a simple count. Counting them
//! side by side is some twenty times as fast as taking them in turn.

use std::sync::LazyLock;

use crate::grid::Digits;

pub(super) const LARGEST: usize = 4;
/// The number of sets, rounded up.
const PLACES: usize = 256;

/// The sets, small ones first.
static SETS: LazyLock<Vec<Digits>> = LazyLock::new(|| {
    let sets = (2..=LARGEST).flat_map(|size| Digits::ALL.subsets(size));
    sets.collect()
});

#[derive(Clone, Copy)]
pub(super) struct Counts([u8; PLACES]);

impl Counts {
    pub const ZERO: Self = Self([0; PLACES]);

    /// How many of `digits` each set has.
    pub fn of(digits: Digits) -> &'static Self {
        static TABLE: LazyLock<Vec<Counts>> = LazyLock::new(|| {
            // Each digit doubles the table, which leaves it in the order of the sets' bits.
            let mut table = vec![Counts::ZERO];
            for digit in Digits::ALL {
                let mut one = Counts::ZERO;
                for (count, set) in one.0.iter_mut().zip(&*SETS) {
                    *count = set.contains(digit).into();
                }
                for place in 0..table.len() {
                    table.push(table[place].with(&one, u8::wrapping_add));
                }
            }
            table
        });
        &TABLE[usize::from(digits.bits())]
    }

    /// Combines the two numbers of each set.
    #[inline(always)]
    pub fn with(mut self, other: &Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        for (own, &theirs) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, theirs);
        }
        self
    }

    /// The sets whose number is not zero, small ones first.
    pub fn sets(&self) -> impl Iterator<Item = Digits> {
        let counted = SETS.iter().zip(&self.0);
        counted.filter_map(|(&set, &count)| (count != 0).then_some(set))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_is_counted_against_the_digits() {
        let digits = Digits::parse("2579").unwrap();
        let with_two = Counts::of(digits).with(&Counts::ZERO, |count, _| u8::from(count == 2));
        let all = (2..=LARGEST).flat_map(|size| Digits::ALL.subsets(size));
        let expected: Vec<_> = all.filter(|&set| (set & digits).len() == 2).collect();
        assert_eq!(with_two.sets().collect::<Vec<_>>(), expected);
    }
}
