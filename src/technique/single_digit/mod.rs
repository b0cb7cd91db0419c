//! The `single_digit` family.

use super::Entry;

pub(super) static ENTRIES: &[Entry] = &[];
