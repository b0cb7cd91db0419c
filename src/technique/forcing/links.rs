//! The links that show one deduction of a proof: from the digits that it rests on to what it concludes.

use super::narration_context::NarrationContext;
use super::trail::{Deduction, Inference, Need};
use crate::grid::Candidates;
use crate::step::{Link, Strength};

/// More links than this on one grid cannot be followed.
pub(super) const MOST_LINKS: usize = 30;

pub(super) fn links_of(context: &NarrationContext, inference: &Inference) -> Vec<Link> {
    let Inference {
        deduction,
        premises,
        removes,
    } = *inference;
    let Some(need) = deduction.need() else {
        return Vec::new();
    };
    let mut links = Vec::new();
    let mut unexplained = premises;
    for &placed in context.placed.iter().rev() {
        let lost = context.position.rivals(placed) & unexplained;
        unexplained -= lost;
        if matches!(need, Need::Constraint(_)) {
            // A sum is drawn from the cells that it adds up, not from each candidate that they have lost.
            links.push(Link::weak(
                placed,
                lost - context.position.candidates_in(placed.cell),
            ));
        } else {
            links.extend(lost.iter().map(|lost| Link::weak(placed, lost)));
        }
    }
    let source = match need {
        Need::Constraint(_) => {
            let inside: Candidates = context.placed.iter().copied().collect();
            let inside = inside & context.ways(need);
            if inside.is_empty() { premises } else { inside }
        }
        _ => premises,
    };
    let strength = if matches!(need, Need::Constraint(_)) {
        Strength::Summed
    } else {
        Strength::Strong
    };
    match deduction {
        Deduction::Place(placed, _) => links.push(Link::new(source, placed, strength)),
        Deduction::Confine(digit, _) => {
            let spots = Candidates::of((context.ways(need) - premises)[digit], digit);
            links.extend([
                Link::new(source, spots, strength),
                Link::weak(spots, removes),
            ]);
        }
        Deduction::Narrow(_) => links.push(Link::new(source, removes, strength)),
        Deduction::Fail(_) | Deduction::Suppose(_) | Deduction::Reject(_) => {}
    }
    links.retain(|link| link.ends.iter().all(|end| !end.is_empty()));
    links
}
