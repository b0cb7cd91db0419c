//! Words that the stories of all fish share.

use crate::grid::{Cells, House, HouseKind, Houses};
use crate::puzzle::Position;
use crate::text::{self, Noun, Text, ToText};

/// "Row 5: r5c1 or r5c6.", a line for each house.
pub(super) fn places(position: &Position, houses: Houses, spots: Cells) -> Text {
    let line = |house: House| {
        tr!(
            "labelled",
            label = house.to_text().without_article(),
            value = text::or(spots & position.cells(house))
        )
    };
    Text::join(houses.iter().map(line), "\n")
}

/// "row" or "rows", to agree with `count`, or words for houses of several kinds.
fn noun(houses: Houses, count: usize) -> Text {
    match houses.kind() {
        Some(kind) => kind.noun().counted(count),
        None if houses.is_subset(Houses::LINES | HouseKind::Box.houses()) => {
            tr!("fish-line-or-box", count)
        }
        None => Noun("house").counted(count),
    }
}

pub(super) fn singular(houses: Houses) -> Text {
    noun(houses, 1)
}

pub(super) fn plural(houses: Houses) -> Text {
    noun(houses, 2)
}

/// "the fin" or "every fin"
pub(super) fn every_fin(fins: Cells) -> Text {
    tr!("fish-every-fin", count = fins.len())
}
