//! Lanes in plain integers, for any processor: a `u64` for each band. The fourth band, which is spare, is left out.

use std::array;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

use super::vector::{LANES, Lanes, Task};

pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Portable>()
}

const WIDTH: usize = u16::BITS as usize;
const FIRST_LANE: u64 = u16::MAX as u64;
const ONES: u64 = 0x0001_0001_0001_0001;
/// The highest bit of each lane, which stops a carry or a borrow from reaching the next.
const GUARDS: u64 = ONES << (WIDTH - 1);
const LARGEST: u64 = GUARDS - ONES;

#[derive(Clone, Copy)]
struct Portable([u64; 3]);

impl Portable {
    #[inline]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        let [a, b, c] = self.0;
        Self([change(a), change(b), change(c)])
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([join(a, x), join(b, y), join(c, z)])
    }
}

/// All bits of the numbers whose guard bit is set.
#[inline]
fn guarded(band: u64) -> u64 {
    let guards = band & GUARDS;
    guards - (guards >> (WIDTH - 1))
}

impl Lanes for Portable {
    #[inline]
    fn all(number: u16) -> Self {
        Self([ONES * u64::from(number); 3])
    }

    #[inline]
    fn from_array(numbers: [u16; LANES]) -> Self {
        let lane = |n: usize| u64::from(numbers[n]) << (n % 4 * WIDTH);
        let band = |n| lane(n) | lane(n + 1) | lane(n + 2) | lane(n + 3);
        Self([band(0), band(4), band(8)])
    }

    #[inline]
    fn to_array(self) -> [u16; LANES] {
        array::from_fn(|n| (self.0[n / 4 % 3] >> (n % 4 * WIDTH)) as u16)
    }

    #[inline]
    fn is_zero(self) -> bool {
        let [a, b, c] = self.0;
        a | b | c == 0
    }

    /// Gives each nonzero lane its own bit, then unites the lanes.
    #[inline]
    fn nonzero(self) -> u16 {
        const BITS: u64 = 0x0008_0004_0002_0001;
        let bits = Self([BITS, BITS << 4, BITS << 8]);
        bits.without(bits.unless(self)).union()
    }

    #[inline]
    fn union(self) -> u16 {
        let [a, b, c] = self.0;
        let four = a | b | c;
        let two = four | four >> (2 * WIDTH);
        (two | two >> WIDTH) as u16
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    /// Anything but zero carries into the guard when the largest number is added.
    #[inline]
    fn unless(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !guarded(b + LARGEST))
    }

    /// Adding the largest number takes one away, which clears the lowest bit, and carries no further than the guard.
    #[inline]
    fn rest(self) -> Self {
        self.map(|band| band & (band + LARGEST))
    }

    /// Taking away a greater number borrows the guard.
    #[inline]
    fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| {
            let not_less = guarded((a | GUARDS) - b);
            a & not_less | b & !not_less
        })
    }

    /// The spare lane, a copy of the first, makes the shift wrap around.
    #[inline]
    fn beside(self) -> [Self; 2] {
        [
            self.map(|band| band >> WIDTH | band >> WIDTH << (3 * WIDTH)),
            self.map(|band| band << WIDTH | band >> (2 * WIDTH) & FIRST_LANE),
        ]
    }

    #[inline]
    fn below(self) -> [Self; 2] {
        let [a, b, c] = self.0;
        [Self([b, c, a]), Self([c, a, b])]
    }

    #[inline]
    fn recopied(self) -> Self {
        self.map(|band| band << WIDTH >> WIDTH | band << (3 * WIDTH))
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $Other:ty, |$a:ident, $b:ident| $lanes:expr) => {
        impl $Op<$Other> for Portable {
            type Output = Self;

            #[inline]
            fn $op(self, $b: $Other) -> Self {
                let $a = self;
                $lanes
            }
        }
    };
}

operator! { BitAnd, bitand, Self, |a, b| a.zip(b, u64::bitand) }
operator! { BitOr, bitor, Self, |a, b| a.zip(b, u64::bitor) }
operator! { Add, add, Self, |a, b| a.zip(b, u64::add) }
operator! { Sub, sub, Self, |a, b| a.zip(b, u64::sub) }
operator! { Shl, shl, i32, |a, by| a.map(|band| band << by) }
operator! { Shr, shr, i32, |a, by| a.map(|band| band >> by) & Self::all(u16::MAX >> by) }
