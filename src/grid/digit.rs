//! The digits 1 to 9, and sets of them.

use std::fmt;

use super::bits::bit_set;
use crate::text::{self, Text, ToText};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Digit(u8);

impl Digit {
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) {
            Some(Self(value - 1))
        } else {
            None
        }
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    /// From 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 to 9.
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }

    /// "a 5", "an 8"
    pub fn with_article(self) -> Text {
        tr!("a-digit", digit = self)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// Shown as "1, 2 and 9".
    Digits of Digit in u16, 9
}

impl Digits {
    /// Reads "129".
    pub fn parse(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_char).collect()
    }

    /// The digits from `low` to `high`, either of which may lie outside 1 to 9.
    pub fn between(low: i32, high: i32) -> Self {
        let up_to = |value: i32| Self::from_bits((1 << value.clamp(0, 9)) - 1);
        up_to(high) - up_to(low - 1)
    }

    pub const fn sum(self) -> u8 {
        const SUMS: [u8; 512] = {
            let mut sums = [0; 512];
            let mut bits = 1_usize;
            while bits < 512 {
                sums[bits] = sums[bits & (bits - 1)] + bits.trailing_zeros() as u8 + 1;
                bits += 1;
            }
            sums
        };
        SUMS[self.0 as usize & 511]
    }

    /// Turns each digit `d` into `10 - d`, so that a cell that a sum subtracts can be added instead.
    pub const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits() >> 7)
    }

    /// The values of the lowest and the highest digit. For no digits, the first is above the second.
    pub const fn range(self) -> (i32, i32) {
        let lowest = self.0.trailing_zeros() + 1;
        let highest = u16::BITS - self.0.leading_zeros();
        (lowest as i32, highest as i32)
    }

    pub fn values(self) -> impl Iterator<Item = i32> {
        self.iter().map(|digit| digit.value().into())
    }

    /// "129"
    pub fn compact(self) -> String {
        self.iter().map(Digit::to_char).collect()
    }
}

impl ToText for Digits {
    fn to_text(&self) -> Text {
        text::and(*self)
    }
}

display_in_tests!(Digits);

impl ToText for Digit {
    fn to_text(&self) -> Text {
        Text::literal(&"123456789"[self.index()..=self.index()])
    }
}
