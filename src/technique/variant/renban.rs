//! A renban holds one of a few runs, and a digit in none of them leaves it.

use super::clue_step::ClueView;
use super::phrases::{conclude, holds, show};
use crate::grid::{Cell, Digits};
use crate::rules::runs_of;
use crate::step::{Effect, Rating, Story};
use crate::technique::local::deduction::{Deduction, LocalConstraint, remove_or_place};
use crate::text;

const BY_ONE_REASON: u8 = 13;

/// Why some runs do not fit.
#[derive(Clone, Copy)]
enum Reason {
    /// They have none of this cell's digits.
    Cell(Cell),
    /// No cell can take these digits.
    Missing(Digits),
}

impl Reason {
    fn allows(self, view: ClueView, run: Digits) -> bool {
        match self {
            Self::Cell(cell) => run.intersects(view.position.options(cell)),
            Self::Missing(digits) => !run.intersects(digits),
        }
    }
}

fn runs(view: ClueView) -> Vec<Digits> {
    runs_of(view.propagator.cells.len(), view.position.size()).collect()
}

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let cells = view.propagator.cells;
    let missing = view.position.all_digits()
        - cells
            .iter()
            .map(|cell| view.position.options(cell))
            .collect::<Digits>();
    let filled_first = (cells - view.empty_cells())
        .iter()
        .chain(view.empty_cells());
    let all: Vec<_> = filled_first
        .map(Reason::Cell)
        .chain([Reason::Missing(missing)])
        .collect();
    let unused = |reasons: &[Reason]| {
        let fitting = runs(view)
            .into_iter()
            .filter(|&run| reasons.iter().all(|reason| reason.allows(view, run)));
        view.position.among(cells, !fitting.collect::<Digits>())
    };

    let gone = unused(&all);
    // Keeps only the reasons that are needed.
    let mut reasons = all;
    for place in (0..reasons.len()).rev().filter(|_| !gone.is_empty()) {
        let dropped = reasons.remove(place);
        if unused(&reasons) != gone {
            reasons.insert(place, dropped);
        }
    }
    let rating = Rating(BY_ONE_REASON + reasons.len().saturating_sub(1) as u8);
    let size = reasons.len();
    let argument = view.argument(tr!("renban-question"), move |view, effect, story| {
        explain(view, &reasons, effect, story)
    });
    Vec::from_iter(Deduction::new(
        remove_or_place(view.position, gone),
        rating,
        size,
        argument,
    ))
}

fn explain(view: ClueView, reasons: &[Reason], effect: &Effect, story: &mut Story) {
    let mut runs = runs(view);
    for &reason in reasons {
        let ruled_out: Digits = runs
            .iter()
            .copied()
            .filter(|&run| !reason.allows(view, run))
            .collect();
        runs.retain(|&run| reason.allows(view, run));
        let listed = text::or(runs.iter().map(|run| run.compact()));
        let left = if runs.is_empty() {
            tr!("renban-no-run")
        } else {
            tr!("renban-runs", listed)
        };
        match reason {
            Reason::Cell(cell) => show(
                view.position,
                cell,
                story.frame(tr!(
                    "because",
                    reason = holds(view.position, cell),
                    result = left
                )),
            ),
            Reason::Missing(digits) => {
                story.frame(tr!(
                    "renban-missing",
                    digits = text::or(digits & ruled_out),
                    left
                ));
            }
        }
        story.gist(left.into_sentence());
    }
    conclude(effect, story);
}
