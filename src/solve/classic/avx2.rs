//! Lanes in one AVX2 register.

#![expect(unsafe_code, reason = "AVX2 is chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

use super::lanes::Lanes;
use super::search;
use crate::puzzle::Puzzle;
use crate::solve::solutions::Solutions;

/// `None` if the processor lacks AVX2.
pub(super) fn solve(puzzle: &Puzzle) -> Option<Solutions> {
    #[target_feature(enable = "avx2")]
    fn on_avx2(puzzle: &Puzzle) -> Solutions {
        search::solve::<Avx2>(puzzle)
    }
    // SAFETY: the processor has just been asked.
    is_x86_feature_detected!("avx2").then(|| unsafe { on_avx2(puzzle) })
}

/// Four bands of four boxes. The fourth of each is a copy of the first, so that no lane has to be masked.
///
/// Must stay private, and be named by no function but `on_avx2`.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Runs instructions that work on registers only.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: they need nothing but AVX2, and `Avx2` is used only once `solve` has found that.
        unsafe { $instructions }
    };
}

/// Shuffles of four that bring each of the first three the next, or the next but one. The fourth copies the first.
const NEXT: i32 = 0b01_00_10_01;
const NEXT_BUT_ONE: i32 = 0b10_01_00_10;

impl Avx2 {
    #[inline(always)]
    fn shuffle_stacks<const ORDER: i32>(self) -> Self {
        let half_done = avx2!(_mm256_shufflelo_epi16::<ORDER>(self.0));
        Self(avx2!(_mm256_shufflehi_epi16::<ORDER>(half_done)))
    }

    #[inline(always)]
    fn shuffle_bands<const ORDER: i32>(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<ORDER>(self.0)))
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn all(number: u16) -> Self {
        Self(avx2!(_mm256_set1_epi16(number as i16)))
    }

    #[inline(always)]
    fn from_boxes(numbers: [u16; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = numbers;
        let lanes = [[a, b, c, a], [d, e, f, d], [g, h, i, g], [a, b, c, a]];
        // SAFETY: both types are 256 bits, which may have any value.
        Self(unsafe { transmute::<[[u16; 4]; 4], __m256i>(lanes) })
    }

    #[inline(always)]
    fn to_boxes(self) -> [u16; 9] {
        // SAFETY: as above.
        let lanes = unsafe { transmute::<__m256i, [[u16; 4]; 4]>(self.0) };
        let [[a, b, c, _], [d, e, f, _], [g, h, i, _], _] = lanes;
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    /// Taking one away clears the lowest bit.
    #[inline(always)]
    fn rest(self) -> Self {
        self & (self - Self::all(1))
    }

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        self & Self(avx2!(_mm256_cmpeq_epi16(other.0, Self::all(0).0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(avx2!(_mm256_max_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn beside(self) -> [Self; 2] {
        [
            self.shuffle_stacks::<NEXT>(),
            self.shuffle_stacks::<NEXT_BUT_ONE>(),
        ]
    }

    #[inline(always)]
    fn below(self) -> [Self; 2] {
        [
            self.shuffle_bands::<NEXT>(),
            self.shuffle_bands::<NEXT_BUT_ONE>(),
        ]
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $Other:ty, |$a:ident, $b:ident| $instructions:expr) => {
        impl $Op<$Other> for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $b: $Other) -> Self {
                let $a = self;
                Self(avx2!($instructions))
            }
        }
    };
}

operator! { BitAnd, bitand, Self, |a, b| _mm256_and_si256(a.0, b.0) }
operator! { BitOr, bitor, Self, |a, b| _mm256_or_si256(a.0, b.0) }
operator! { Add, add, Self, |a, b| _mm256_add_epi16(a.0, b.0) }
operator! { Sub, sub, Self, |a, b| _mm256_sub_epi16(a.0, b.0) }
operator! { Shl, shl, i32, |a, by| _mm256_sll_epi16(a.0, _mm_cvtsi32_si128(by)) }
operator! { Shr, shr, i32, |a, by| _mm256_srl_epi16(a.0, _mm_cvtsi32_si128(by)) }
