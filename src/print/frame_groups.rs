//! Which frames of a step can share one picture, so that a page does not repeat the grid for every sentence.

use crate::grid::Cells;
use crate::step::{Frame, Role};

/// Splits the frames into runs. Within a run, the last frame's picture also illustrates the earlier ones.
pub(super) fn frame_groups(frames: &[Frame]) -> Vec<&[Frame]> {
    let mut groups = Vec::new();
    let mut start = 0;
    for (n, frame) in frames.iter().enumerate() {
        let group = &frames[start..n];
        if !group.iter().all(|earlier| still_shows(frame, earlier)) {
            groups.push(group);
            start = n;
        }
    }
    if start < frames.len() {
        groups.push(&frames[start..]);
    }
    groups
}

/// Would the words of `earlier` still be right beside the picture of `later`?
fn still_shows(later: &Frame, earlier: &Frame) -> bool {
    // A colored house still counts as shown if fewer than half of its cells have changed to another color.
    let keeps_cells = |role: Role| {
        let painted =
            |frame: &Frame| Cells::ALL.filter(|cell| frame.role_of_cell(cell) == Some(role));
        let before = painted(earlier);
        let kept = before & painted(later);
        before.is_subset(later.pictured_cells())
            && (kept == before || 2 * kept.len() > before.len())
    };
    // A mark that becomes the step's removal or placement still counts as shown.
    let keeps_mark = |mark| {
        let before = earlier.role_of_candidate(mark);
        let after = later.role_of_candidate(mark);
        before.is_none() || before == after || matches!(after, Some(Role::Removed | Role::Placed))
    };
    Role::ALL.into_iter().all(keeps_cells)
        && earlier.marked().iter().all(keeps_mark)
        && earlier.links.iter().all(|link| later.links.contains(link))
        && earlier
            .badges
            .iter()
            .all(|badge| later.badges.contains(badge))
}
