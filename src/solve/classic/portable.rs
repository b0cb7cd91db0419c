//! Lanes in one `u128`, for any processor.

use std::array;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

use super::lanes::{Lanes, NUMBER_BITS};
use super::search;
use crate::puzzle::Puzzle;
use crate::solve::solutions::Solutions;

pub(in crate::solve) fn solve(puzzle: &Puzzle) -> Solutions {
    search::solve::<Portable>(puzzle)
}

/// Above each number is a guard bit, which stops a carry or a borrow from reaching the next.
const LANE_BITS: u32 = NUMBER_BITS + 1;
const BAND_BITS: u32 = 3 * LANE_BITS;
const LARGEST: u16 = (1 << NUMBER_BITS) - 1;

/// A one for each box of the first stack, and for every box.
const STACK_ONES: u128 = 1 | 1 << BAND_BITS | 1 << (2 * BAND_BITS);
const ONES: u128 = STACK_ONES | STACK_ONES << LANE_BITS | STACK_ONES << (2 * LANE_BITS);
const GUARDS: u128 = ONES << NUMBER_BITS;
const NUMBERS: u128 = GUARDS - ONES;
const FIRST_STACK: u128 = STACK_ONES * LARGEST as u128;
const LAST_STACK: u128 = FIRST_STACK << (2 * LANE_BITS);

#[derive(Clone, Copy)]
struct Portable(u128);

/// All bits of the numbers whose guard bit is set.
#[inline(always)]
fn guarded(bits: u128) -> u128 {
    let guards = bits & GUARDS;
    guards - (guards >> NUMBER_BITS)
}

impl Lanes for Portable {
    #[inline(always)]
    fn all(number: u16) -> Self {
        Self(ONES * u128::from(number))
    }

    #[inline(always)]
    fn from_boxes(numbers: [u16; 9]) -> Self {
        let push = |bits, number| bits << LANE_BITS | u128::from(number);
        Self(numbers.into_iter().rev().fold(0, push))
    }

    #[inline(always)]
    fn to_boxes(self) -> [u16; 9] {
        array::from_fn(|n| (self.0 >> (n as u32 * LANE_BITS)) as u16 & LARGEST)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Adding the largest number takes one away, which clears the lowest bit, and carries no further than the guard.
    #[inline(always)]
    fn rest(self) -> Self {
        Self(self.0 & (self.0 + NUMBERS))
    }

    /// Anything but zero carries into the guard when the largest number is added.
    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        Self(self.0 & !guarded(other.0 + NUMBERS))
    }

    /// Taking away a greater number borrows the guard.
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        let not_less = guarded((self.0 | GUARDS) - other.0);
        Self(self.0 & not_less | other.0 & !not_less)
    }

    #[inline(always)]
    fn beside(self) -> [Self; 2] {
        let (first, last) = (self.0 & FIRST_STACK, self.0 & LAST_STACK);
        [
            Self((self.0 ^ first) >> LANE_BITS | first << (2 * LANE_BITS)),
            Self((self.0 ^ last) << LANE_BITS | last >> (2 * LANE_BITS)),
        ]
    }

    #[inline(always)]
    fn below(self) -> [Self; 2] {
        [
            Self((self.0 >> BAND_BITS | self.0 << (2 * BAND_BITS)) & NUMBERS),
            Self((self.0 << BAND_BITS | self.0 >> (2 * BAND_BITS)) & NUMBERS),
        ]
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $Other:ty, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op<$Other> for Portable {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $b: $Other) -> Self {
                let $a = self;
                Self($bits)
            }
        }
    };
}

operator! { BitAnd, bitand, Self, |a, b| a.0 & b.0 }
operator! { BitOr, bitor, Self, |a, b| a.0 | b.0 }
operator! { Add, add, Self, |a, b| a.0 + b.0 }
operator! { Sub, sub, Self, |a, b| a.0 - b.0 }
operator! { Shl, shl, i32, |a, by| a.0 << by }
operator! { Shr, shr, i32, |a, by| a.0 >> by & Self::all(LARGEST >> by).0 }
