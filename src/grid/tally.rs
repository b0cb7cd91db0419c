//! Counts, for all members at once, how many of some sets they are in.

use std::ops::{BitAnd, BitOrAssign};

/// What is in at least one of `sets`, what is in at least two, and so on up to `MOST`.
#[inline]
pub(crate) fn tally<Set, const MOST: usize>(sets: impl IntoIterator<Item = Set>) -> [Set; MOST]
where
    Set: Copy + Default + BitAnd<Output = Set> + BitOrAssign,
{
    let mut over = [Set::default(); MOST];
    for set in sets {
        for count in (1..MOST).rev() {
            over[count] |= over[count - 1] & set;
        }
        over[0] |= set;
    }
    over
}
