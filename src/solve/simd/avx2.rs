//! Lanes in one AVX2 register.

#![expect(unsafe_code, reason = "AVX2 is chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

use super::vector::{LANES, Lanes, Task};

/// Proof that the processor has AVX2, and the instructions on bits that came with it.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Support(());

impl Support {
    pub fn detect() -> Option<Self> {
        let is_able = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        is_able.then_some(Self(()))
    }

    pub fn run<T: Task>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn on_avx2<T: Task>(task: T) -> T::Output {
            task.run::<Avx2>()
        }
        // SAFETY: only `detect` makes a `Support`, and it has asked for all of these.
        unsafe { on_avx2(task) }
    }
}

/// Must stay private, and be named by no function but `on_avx2`.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Runs instructions that work on registers only.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: they need nothing but AVX2, and `Avx2` is used only where there is `Support`.
        unsafe { $instructions }
    };
}

/// Shuffles of four elements. Each of the first three gets itself, the next or the one after that, wrapping within the
/// three. The fourth gets the same as the first.
const SAME: i32 = 0b00_10_01_00;
const NEXT: i32 = 0b01_00_10_01;
const NEXT_BUT_ONE: i32 = 0b10_01_00_10;

impl Avx2 {
    #[inline(always)]
    fn halves(self) -> [__m128i; 2] {
        [
            avx2!(_mm256_castsi256_si128(self.0)),
            avx2!(_mm256_extracti128_si256::<1>(self.0)),
        ]
    }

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
    fn from_array(numbers: [u16; LANES]) -> Self {
        // SAFETY: both types are 256 bits, which may have any value.
        Self(unsafe { transmute::<[u16; LANES], __m256i>(numbers) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        // SAFETY: as above.
        unsafe { transmute::<__m256i, [u16; LANES]>(self.0) }
    }

    /// Only bytes can give a bit each, so the lanes are packed to those first.
    #[inline(always)]
    fn nonzero(self) -> u16 {
        let [low, high] = Self::all(u16::MAX).unless(self).halves();
        !avx2!(_mm_movemask_epi8(_mm_packs_epi16(low, high))) as u16
    }

    /// Folds the lanes in half until one is left.
    #[inline(always)]
    fn union(self) -> u16 {
        let [low, high] = self.halves();
        let eight = avx2!(_mm_or_si128(low, high));
        let four = avx2!(_mm_or_si128(eight, _mm_srli_si128::<8>(eight)));
        let four = avx2!(_mm_cvtsi128_si64(four));
        let two = four | four >> 32;
        (two | two >> 16) as u16
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        self & Self(avx2!(_mm256_cmpeq_epi16(other.0, Self::all(0).0)))
    }

    /// Taking one away clears the lowest bit.
    #[inline(always)]
    fn rest(self) -> Self {
        self & (self - Self::all(1))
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

    #[inline(always)]
    fn recopied(self) -> Self {
        self.shuffle_stacks::<SAME>().shuffle_bands::<SAME>()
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
