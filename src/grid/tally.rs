//! Counts how many of several bit sets each member is in, for all members at once.

use std::ops::{BitAnd, BitOrAssign};

/// The members that are in at least one of `sets`, those that are in at least two, and so on up to `MOST`.
#[inline]
pub(crate) fn tally<Set, const MOST: usize>(sets: impl IntoIterator<Item = Set>) -> [Set; MOST]
where
    Set: Copy + Default + BitAnd<Output = Set> + BitOrAssign,
{
    let mut at_least = [Set::default(); MOST];
    for set in sets {
        for count in (1..MOST).rev() {
            at_least[count] |= at_least[count - 1] & set;
        }
        at_least[0] |= set;
    }
    at_least
}
