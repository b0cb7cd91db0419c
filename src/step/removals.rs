//! Sums up removals that would be a long list. The picture shows each of them, and the notation lists them.

use super::lists::merge_by_key;
use super::{Effect, Wording};
use crate::grid::{Candidates, Cells, Houses};
use crate::puzzle::Position;
use crate::text::{self, Text};

/// A list of up to this many words is given as it is.
const SHORT: usize = 9;
/// So few removals always make such a list.
const FEW: usize = 2;
/// A list of more words than this is not read, so it is left to the picture even where nothing else sums it up.
const LONG: usize = 14;
/// The removed digits are then named, if they are this few.
const MOST_NAMED: usize = 3;

/// `None` if the list is best given whole. `pattern` has the cells that the step argues from.
pub(super) fn summary(
    gone: Candidates,
    pattern: Cells,
    position: &Position,
    wording: Wording,
) -> Option<Text> {
    if gone.len() <= FEW {
        return None;
    }
    let listed = text::word_count(&Effect::remove(gone).removals());
    if listed <= SHORT {
        return None;
    }
    let summary = if gone.cells().is_subset(pattern) {
        Some(what_stays(gone, position, wording))
            .filter(|kept| text::word_count(kept) <= listed.min(LONG))
    } else {
        cleared_houses(gone, pattern, position)
            .map(|houses| wording.clear(gone.digits(), tr!("rest-of", place = houses)))
    };
    summary.or_else(|| {
        let is_left_out = listed > LONG && wording == Wording::Marked;
        let marks = match gone.digits() {
            digits if digits.len() > MOST_NAMED => tr!("removals-marks"),
            digits => text::and(
                digits
                    .iter()
                    .map(|digit| tr!("removals-all-of-digit", digit)),
            ),
        };
        is_left_out.then(|| tr!("removals-ruled-out", marks))
    })
}

/// "keep only 1 and 3 in r3c6 and r4c6"
fn what_stays(gone: Candidates, position: &Position, wording: Wording) -> Text {
    let left = |cell| (position.digits(cell) - gone.in_cell(cell), Cells::of(cell));
    let kept = merge_by_key(gone.cells().iter().map(left));
    let clauses = kept.into_iter().map(|(digits, cells)| match wording {
        Wording::Marked => tr!("digit-in-cell", digit = digits, cell = cells),
        Wording::Unmarked => tr!("can-only-be", cells, digits = text::or(digits)),
    });
    let clauses = Text::join(clauses, "; ");
    match wording {
        Wording::Marked => tr!("removals-keep-only", clauses),
        Wording::Unmarked => clauses,
    }
}

/// The houses in which all cells but the pattern's lose the removed digits, if nothing else is removed.
fn cleared_houses(gone: Candidates, pattern: Cells, position: &Position) -> Option<Houses> {
    let houses = position.houses().filter(|house| {
        let cells = position.cells(house);
        let rest = position.among(cells - pattern, gone.digits());
        (cells & pattern).len() > 1 && !rest.is_empty() && (rest - gone).is_empty()
    });
    let rest = position.cells(houses) - pattern;
    (houses.len() <= 2 && gone.cells().is_subset(rest)).then_some(houses)
}
