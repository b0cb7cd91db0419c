//! Patterns in the spots of one digit.

mod overlay;
#[cfg(test)]
mod tests;
mod turbot;

use super::Entry;
use crate::step::Family::SingleDigit;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(SingleDigit, "skyscraper", 40, turbot::skyscrapers),
    Entry::new(SingleDigit, "two-string-kite", 41, turbot::kites),
    Entry::new(SingleDigit, "turbot-fish", 42, turbot::turbot_fish),
    Entry::new(SingleDigit, "empty-rectangle", 43, turbot::empty_rectangles),
    Entry::new(SingleDigit, "pattern-overlay", 78, overlay::find),
];
