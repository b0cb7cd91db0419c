//! What forcing proofs rate: a floor for each technique, and more for length.

use crate::step::Rating;

pub(super) const NISHIO: Rating = Rating(75);
pub(in crate::technique) const CHAINS: Rating = Rating(80);
pub(super) const NET: Rating = Rating(85);
pub(super) const NESTED: Rating = Rating(95);

/// As in Sudoku Explainer, the two ends of a proof do not count.
pub(super) fn by_length(floor: Rating, length: usize) -> Rating {
    floor.lengthened(length.saturating_sub(2))
}
