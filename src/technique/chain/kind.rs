//! The kinds of chain, which differ in their names, their advice and how they are rated.

use crate::step::Rating;
use crate::text::Text;

/// The greatest weight that a chain may have, since nobody could follow a longer one.
pub(super) const LONGEST: usize = 32;

/// What sets one kind of chain apart from the others.
pub(in crate::technique) struct ChainKind {
    /// The rating of a chain, by its weight.
    pub rating: fn(usize) -> Rating,
    pub loop_name: fn() -> Text,
    /// What to look for, as a sentence.
    pub advice: fn() -> Text,
    /// Whether a cell with two candidates gets a color, as larger sets do.
    pub colors_lone_cells: bool,
}

/// Rates a chain by its number of nodes, which is two for each link.
pub(super) fn by_nodes<const BASE: u8>(links: usize) -> Rating {
    Rating(BASE).lengthened(2 * links)
}

/// Rates a chain through sets by its number of cells.
pub(in crate::technique) fn by_cells<const BASE: u8>(cells: usize) -> Rating {
    Rating(BASE).lengthened(cells)
}
