//! Fish that mix kinds of house.
//!
//! There are too many to try one by one, so the search starts from each candidate that is in no template of its digit.
//! Among the spots that this candidate does not see, it looks for some that several houses need, but that one house
//! fewer can cover.

use std::ops::ControlFlow;

use super::pattern::{Fish, FishKind, LARGEST, ORIENTATIONS, offer};
use crate::grid::{Candidate, Cells, Houses};
use crate::puzzle::Position;
use crate::technique::{Analysis, Flow, GO_ON, Sink, TemplateEliminations, cost};

pub(super) fn franken(analysis: &Analysis, sink: &mut Sink) -> Flow {
    for (along, across) in ORIENTATIONS {
        find(FishKind::Franken, !across, !along, analysis, sink)?;
    }
    GO_ON
}

pub(super) fn mutant(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(FishKind::Mutant, Houses::ALL, Houses::ALL, analysis, sink)
}

fn find(
    kind: FishKind,
    bases: Houses,
    covers: Houses,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for Candidate { cell, digit } in TemplateEliminations::targets(analysis, sink).iter() {
        let own = position.houses_of(cell);
        let unseen = position.spots(digit) - position.peers(cell) - cell;
        let visit = &mut |base: Houses, spots: Cells| {
            sink.spend(cost::FISH_BASE)?;
            // The last cover house is one of the candidate's own.
            let spare = base.len() - 1;
            let try_cover = &mut |cover: Houses| {
                if cover.len() < spare {
                    return GO_ON;
                }
                for last in own & covers {
                    let fish = Fish::new(position, digit, base, cover | last);
                    if fish.kind() == kind {
                        offer(fish, position, sink)?;
                    }
                }
                GO_ON
            };
            let choices = covers - base;
            each_cover(position, choices, spots, spare, Houses::NONE, try_cover)
        };
        let choices = (bases & position.houses_across(unseen)) - own;
        each_base(position, choices, unseen, Houses::NONE, Cells::NONE, visit)?;
    }
    GO_ON
}

/// Visits each way to extend `base` with `choices`, up to four houses, so that no two houses share one of `spots`.
/// `held` are the spots in `base` so far.
fn each_base(
    position: &Position,
    choices: Houses,
    spots: Cells,
    base: Houses,
    held: Cells,
    visit: &mut impl FnMut(Houses, Cells) -> Flow,
) -> Flow {
    for house in choices.filter(|house| !held.intersects(position.cells(house))) {
        let base = base | house;
        let held = held | (spots & position.cells(house));
        visit(base, held)?;
        if base.len() < LARGEST {
            each_base(position, choices.after(house), spots, base, held, visit)?;
        }
    }
    GO_ON
}

/// Visits each way to hold all of `spots` by adding at most `spare` of `choices` to `cover`.
pub(in crate::technique) fn each_cover<Stop>(
    position: &Position,
    choices: Houses,
    spots: Cells,
    spare: usize,
    cover: Houses,
    visit: &mut impl FnMut(Houses) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let Some(spot) = spots.first() else {
        return visit(cover);
    };
    if spare > 0 {
        for house in position.houses_of(spot) & choices {
            let left = spots - position.cells(house);
            each_cover(position, choices, left, spare - 1, cover | house, visit)?;
        }
    }
    ControlFlow::Continue(())
}
