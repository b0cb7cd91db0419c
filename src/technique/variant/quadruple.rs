//! A quadruple's digits: they may fill its empty cells, and each must have a place among them.

use super::clue_step::ClueView;
use super::partners::AT_A_GLANCE;
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::rules::missing_digits;
use crate::step::{Effect, Rating};
use crate::technique::local::deduction::{Deduction, LocalConstraint, remove_or_place};
use crate::technique::local::required::{Reason, Required};
use crate::text;

/// For a digit that leaves the cells which see all its places.
const POINTING: Rating = Rating(15);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let (position, open) = (view.position, view.empty_cells());
    let missing = missing_digits(view.clue, position.values());
    let needed = Digits::from_iter(missing.iter().copied());

    let needs = tr!(
        "quadruple-needs",
        is_begun = missing.len() < view.clue.digits.len(),
        digits = text::and(&missing)
    );

    let mut found = Vec::new();
    let (mut seen, mut spots) = (Candidates::NONE, Cells::NONE);
    for digit in needed {
        let cells = position.spots_in(open, digit);
        let count = missing.iter().filter(|&&other| other == digit).count();
        let required = Required {
            cells,
            reason: Reason::Listed(needs.clone()),
        };
        found.extend(match cells.first() {
            Some(cell) if cells.len() == 1 => Deduction::new(
                Effect::place(Candidate::new(cell, digit)),
                AT_A_GLANCE,
                1,
                required,
            ),
            Some(cell) if cells.len() == count => {
                let reason = tr!("quadruple-only-cells", needs, cells, digit);
                let argument = view.argument(tr!("quadruple-question"), move |_, effect, story| {
                    story.conclude(&reason, effect);
                });
                Deduction::new(
                    Effect::place(Candidate::new(cell, digit)),
                    AT_A_GLANCE,
                    1,
                    argument,
                )
            }
            _ => None,
        });
        let gone = position.among(position.common_peers(cells) - open, digit);
        if cells.len() > count && !gone.is_empty() {
            (seen, spots) = (seen | gone, spots | cells);
        }
    }
    let pointing = Required {
        cells: spots,
        reason: Reason::Listed(needs.clone()),
    };
    found.extend(Deduction::new(
        Effect::remove(seen),
        POINTING,
        spots.len(),
        pointing,
    ));
    if missing.len() == open.len() {
        let reason = tr!("quadruple-full", needs);
        let argument = view.argument(tr!("quadruple-full-question"), move |_, effect, story| {
            let order = story.wording.clear(
                effect.remove.digits(),
                tr!("quadruple-its-cells", count = 4),
            );
            story.conclude_as(&reason, effect.place.is_none().then_some(order), effect);
        });
        let effect = remove_or_place(position, position.among(open, !needed));
        found.extend(Deduction::new(effect, AT_A_GLANCE, 1, argument));
    }
    found
}
