//! Parts of pictures that many patterns share.

use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Frame, Link, Role};

/// Draws weak links to the first of the `victims` from those `ends` of a pattern that rule it out. It draws nothing if
/// that would take more than two links, which would hide the pattern.
pub(super) fn aim(
    frame: &mut Frame,
    position: &Position,
    ends: impl IntoIterator<Item: Into<Candidates>>,
    victims: Candidates,
) {
    let Some(victim) = victims.iter().next() else {
        return;
    };
    let rivals = position.rivals(victim);
    let links = ends.into_iter().map(|end| Link::weak(end, victim));
    let links = Vec::from_iter(links.filter(|link| (link.ends[0] - rivals).is_empty()));
    if links.len() <= 2 {
        frame.link_all(links);
    }
}

/// Shows candidates as removed, ahead of the conclusion.
pub(super) fn strike(frame: &mut Frame, victims: Candidates) {
    frame
        .paint_also(victims.cells(), Role::Target)
        .mark(victims, Role::Removed);
}
