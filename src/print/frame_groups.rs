//! Which frames of a step can share one picture, so that a page does not repeat the grid for every sentence.

use crate::grid::Cells;
use crate::step::{Frame, Role};

/// Runs of frames, for each of which the picture of the last will do.
pub(super) fn scenes(frames: &[Frame]) -> Vec<&[Frame]> {
    let mut scenes = Vec::new();
    let mut start = 0;
    for (n, frame) in frames.iter().enumerate() {
        let scene = &frames[start..n];
        if !scene.iter().all(|earlier| still_shows(frame, earlier)) {
            scenes.push(scene);
            start = n;
        }
    }
    if start < frames.len() {
        scenes.push(&frames[start..]);
    }
    scenes
}

/// Would the words of `earlier` still be right beside the picture of `later`?
fn still_shows(later: &Frame, earlier: &Frame) -> bool {
    // A house may give a few of its cells to another color, and still be told by its own.
    let keeps_cells = |role: Role| {
        let painted =
            |frame: &Frame| Cells::ALL.filter(|cell| frame.role_of_cell(cell) == Some(role));
        let before = painted(earlier);
        let kept = before & painted(later);
        before.is_subset(later.cast()) && (kept == before || 2 * kept.len() > before.len())
    };
    // Turning a mark into the conclusion takes nothing away.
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
