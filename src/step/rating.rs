//! How hard a step or a puzzle is.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Text, ToText};

/// Difficulty on Sudoku Explainer's scale, shown as `4.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// No step rates higher.
    pub(crate) const HIGHEST: Self = Self(u8::MAX);

    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that it falls in.
    pub fn level(self) -> Level {
        match self.0 {
            ..15 => Level::Easy,
            15..25 => Level::Medium,
            25..50 => Level::Hard,
            50..75 => Level::Expert,
            75.. => Level::Extreme,
        }
    }

    /// Adds 0.1 for each of 4, 6, 8, 12, 16, 24, 32, … that `length` exceeds.
    pub(crate) fn lengthened(self, length: usize) -> Self {
        let limits = (0..40).map(|n| (4_u64 + n % 2 * 2) << (n / 2));
        Self(self.0 + limits.take_while(|&limit| length as u64 > limit).count() as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 5.0.
    Hard,
    /// Below 7.5.
    Expert,
    /// From 7.5.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The highest rating that falls in it.
    pub(crate) fn highest(self) -> Rating {
        let mut ratings = (0..=u8::MAX).map(Rating);
        let highest = ratings.rfind(|rating| rating.level() == self);
        highest.unwrap_or_default()
    }

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

text_as_displayed!(Rating);

impl ToText for Level {
    fn to_text(&self) -> Text {
        Text::named("level", self.name(), &[])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_chains_rate_higher() {
        let ratings = [4, 5, 6, 7, 9, 12, 13, 33].map(|length| Rating(70).lengthened(length).0);
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 77]);
    }
}
