//! Helpers for short lists whose order matters, where a hash set or map would lose it.

use std::ops::BitOrAssign;

/// Appends each of `items` that the list does not have yet.
pub(crate) fn extend_unique<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

/// Unites the sets that have the same key. Keys stay in the order of their first appearance.
pub(super) fn merge_by_key<Key: PartialEq, Set: BitOrAssign>(
    pairs: impl Iterator<Item = (Key, Set)>,
) -> Vec<(Key, Set)> {
    let mut merged: Vec<(Key, Set)> = Vec::new();
    for (key, set) in pairs {
        match merged.iter_mut().find(|(known, _)| *known == key) {
            Some((_, union)) => *union |= set,
            None => merged.push((key, set)),
        }
    }
    merged
}
