//! The `als` family.

use super::Entry;

pub(super) static ENTRIES: &[Entry] = &[];
