//! Patterns in the spots of one digit.

mod overlay;
#[cfg(test)]
mod tests;
mod turbot;

use super::Entry;
use crate::step::Family::SingleDigit;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        SingleDigit,
        "skyscraper",
        "Skyscraper",
        40,
        turbot::skyscrapers,
    ),
    Entry::new(
        SingleDigit,
        "two-string-kite",
        "Two-String Kite",
        41,
        turbot::kites,
    ),
    Entry::new(
        SingleDigit,
        "turbot-fish",
        "Turbot Fish",
        42,
        turbot::turbot_fish,
    ),
    Entry::new(
        SingleDigit,
        "empty-rectangle",
        "Empty Rectangle",
        43,
        turbot::empty_rectangles,
    ),
    Entry::new(
        SingleDigit,
        "pattern-overlay",
        "Pattern Overlay",
        78,
        overlay::find,
    ),
];
