//! The vector operations that the fast solvers use.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

pub(in crate::solve) const LANES: usize = 16;

/// Work that can be done on any kind of lanes.
///
/// Only what is inlined into `run` is compiled for AVX2. Hence `#[inline(always)]` on all that touches lanes, loops in
/// place of closures, and no recursion.
pub(in crate::solve) trait Task {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// The lane of a box. Lanes are four groups of four, one group for each band. The fourth lane of a group and the fourth
/// group are *spares*, which copy the first so that no lane has to be masked.
pub(in crate::solve) const fn lane_of_box(block: usize) -> usize {
    block / 3 * 4 + block % 3
}

/// A vector. An implementation need only keep the first twelve lanes. Bit operations work on any `u16`. All other
/// operations need their inputs and results to fit in 15 bits.
pub(in crate::solve) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    /// The same number in every lane.
    fn all(number: u16) -> Self;

    fn from_array(numbers: [u16; LANES]) -> Self;

    fn to_array(self) -> [u16; LANES];

    fn is_zero(self) -> bool;

    /// A bit for each lane that is not zero.
    fn nonzero(self) -> u16;

    /// The bits that any lane has.
    fn union(self) -> u16;

    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;

    /// `self`, but zero in each lane where `other` is not zero.
    fn unless(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// For each box, the numbers of the next two boxes across, wrapping around.
    fn beside(self) -> [Self; 2];

    /// For each box, the numbers of the next two boxes down, wrapping around.
    fn below(self) -> [Self; 2];

    /// With the spare lanes made copies of their boxes again.
    fn recopied(self) -> Self;

    /// All but the lowest bit.
    fn rest(self) -> Self;

    #[inline(always)]
    fn from_boxes(numbers: [u16; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = numbers;
        Self::from_array([a, b, c, a, d, e, f, d, g, h, i, g, a, b, c, a])
    }

    #[inline(always)]
    fn to_boxes(self) -> [u16; 9] {
        let [a, b, c, _, d, e, f, _, g, h, i, ..] = self.to_array();
        [a, b, c, d, e, f, g, h, i]
    }
}
