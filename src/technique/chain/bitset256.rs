//! A set of indexes below 256. It is far smaller than `Candidates`, and so faster.

use std::ops::{BitAnd, BitOrAssign, Sub};

const WORDS: usize = 4;
const WORD_BITS: u8 = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct BitSet256([u64; WORDS]);

impl BitSet256 {
    pub const ROOM: usize = WORDS * WORD_BITS as usize;
    pub const NONE: Self = Self([0; WORDS]);

    pub fn is_empty(self) -> bool {
        // A fold, so that there is no branch for each word.
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn contains(self, number: u8) -> bool {
        let word = self.0[usize::from(number / WORD_BITS)];
        word & (1 << (number % WORD_BITS)) != 0
    }

    pub fn insert(&mut self, number: u8) {
        self.0[usize::from(number / WORD_BITS)] |= 1 << (number % WORD_BITS);
    }

    pub fn pop(&mut self) -> Option<u8> {
        let (index, word) = (0..WORDS as u8)
            .zip(&mut self.0)
            .find(|(_, word)| **word != 0)?;
        let number = index * WORD_BITS + word.trailing_zeros() as u8;
        // Clears the lowest bit.
        *word &= *word - 1;
        Some(number)
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.pop())
    }
}

impl PartialEq for BitSet256 {
    fn eq(&self, other: &Self) -> bool {
        Self(std::array::from_fn(|n| self.0[n] ^ other.0[n])).is_empty()
    }
}

impl BitOrAssign for BitSet256 {
    fn bitor_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|n| self.0[n] | other.0[n]);
    }
}

impl BitAnd for BitSet256 {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|n| self.0[n] & other.0[n]))
    }
}

impl Sub for BitSet256 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|n| self.0[n] & !other.0[n]))
    }
}
