//! A number for each of the nine boxes, and what can be done to all nine at once.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

/// Numbers have at most so many bits, and no arithmetic may leave that range.
pub(super) const NUMBER_BITS: u32 = 13;

pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    /// The same number for every box.
    fn all(number: u16) -> Self;

    fn from_boxes(numbers: [u16; 9]) -> Self;

    fn to_boxes(self) -> [u16; 9];

    fn is_zero(self) -> bool;

    /// The bits that `other` lacks.
    fn without(self, other: Self) -> Self;

    /// All but the lowest bit.
    fn rest(self) -> Self;

    /// Zero in the boxes where `other` is not.
    fn unless(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// For each box, the numbers of the next two boxes across, wrapping around.
    fn beside(self) -> [Self; 2];

    /// For each box, the numbers of the next two boxes down, wrapping around.
    fn below(self) -> [Self; 2];
}
