//! Tells the player's digits from the givens, by how they look.

use super::evidence::{Evidence, distance, groups};
use crate::drawing::shapes::Color;
use crate::grid::{Cell, Cells};

/// Colors that are closer than this are the same ink, or the same paper. Thin digits need the finer limit.
const SAME_INK: [f32; 2] = [42.0, 30.0];
const SAME_PAPER: f32 = 6.0;
/// An ink with this much saturation is plainly not black or gray.
const COLORFUL: f32 = 80.0;

/// Each set of the `filled` cells that looks like the player's, likeliest first.
pub(super) fn candidates(evidence: &Evidence, filled: Cells) -> Vec<Cells> {
    let mut candidates = vec![evidence.handwritten() & filled];

    // A killer often has no givens at all.
    if evidence.sums.is_some()
        && filled
            .iter()
            .all(|cell| saturation(evidence.colors[cell].ink) > COLORFUL)
    {
        candidates.push(filled);
    }

    for limit in SAME_INK {
        // In a photo, the light alone can set a digit or two apart.
        let least = if evidence.has_even_paper() { 1 } else { 3 };
        candidates.extend(by_ink(evidence, filled, limit).filter(|own| own.len() >= least));
    }

    // Some apps shade the cells of the givens. No empty cell then has that shade.
    let papers = alike(evidence.size.cells(), SAME_PAPER, |cell| {
        evidence.colors[cell].paper
    });
    let shaded: Cells = papers
        .into_iter()
        .filter(|paper| paper.is_subset(filled))
        .collect();
    candidates.extend((shaded.len() > evidence.size.side()).then_some(filled - shaded));

    candidates.retain(|own| !own.is_empty());
    candidates
}

/// The digits that are not in the ink of the givens, and then just those in the commonest other ink, since highlighted
/// givens may have a color of their own.
fn by_ink(evidence: &Evidence, filled: Cells, limit: f32) -> impl Iterator<Item = Cells> {
    // Givens are black, white or gray more often than the player's digits are, and stand out more.
    let plainness = |cell: Cell| {
        let colors = evidence.colors[cell];
        distance(colors.ink, colors.paper) - 2.0 * saturation(colors.ink)
    };
    let mut inks = alike(filled, limit, |cell| evidence.colors[cell].ink);
    inks.sort_by_key(|ink| -(ink.iter().map(plainness).sum::<f32>() / ink.len() as f32) as i32);
    let place = inks.iter().position(|ink| ink.len() * 5 >= filled.len());
    let others = place.map(|place| filled - inks.remove(place));
    others
        .into_iter()
        .chain(others.and(inks.into_iter().max_by_key(|ink| ink.len())))
}

/// Groups cells by color. A slow change across the grid, as in a shadow, does not part them.
fn alike(cells: Cells, limit: f32, color: impl Fn(Cell) -> Color) -> Vec<Cells> {
    let pairs = cells
        .iter()
        .flat_map(|a| cells.after(a).iter().map(move |b| [a, b]));
    groups(
        cells,
        pairs.filter(|&[a, b]| distance(color(a), color(b)) < limit),
    )
}

fn saturation(color: Color) -> f32 {
    let [red, green, blue] = color.rgb();
    (red.max(green).max(blue) - red.min(green).min(blue)).into()
}
