//! Fish that mix kinds of house.
//!
//! There are too many to try one by one, so the search starts from each candidate that is in no layout of its digit.
//! Of the spots that it does not see, it looks for some that several houses need and one house fewer can hold.

use std::ops::ControlFlow;

use super::pattern::{Fish, FishKind, LARGEST};
use super::step::offer;
use crate::grid::{Candidate, Cells, Houses};
use crate::puzzle::Position;
use crate::technique::TemplateEliminations;
use crate::technique::cost;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn franken(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(
        FishKind::Franken,
        !Houses::COLUMNS,
        !Houses::ROWS,
        analysis,
        sink,
    )?;
    find(
        FishKind::Franken,
        !Houses::ROWS,
        !Houses::COLUMNS,
        analysis,
        sink,
    )
}

pub(super) fn mutant(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(FishKind::Mutant, Houses::ALL, Houses::ALL, analysis, sink)
}

fn find(
    breed: FishKind,
    bases: Houses,
    covers: Houses,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for Candidate { cell, digit } in analysis.get::<TemplateEliminations>().0.iter() {
        let own = position.houses_of(cell);
        let unseen = position.spots(digit) - position.peers(cell) - cell;
        let mut try_base = |base: Houses, spots: Cells| {
            sink.spend(cost::FISH_BASE)?;
            // The last cover house is one of the candidate's own.
            let spare = base.len() - 1;
            let mut try_cover = |cover: Houses| {
                if cover.len() < spare {
                    return GO_ON;
                }
                for last in own & covers {
                    let fish = Fish::new(position, digit, base, cover | last);
                    if fish.breed() == breed {
                        offer(fish, position, sink)?;
                    }
                }
                GO_ON
            };
            let choices = covers - base;
            each_cover(
                position,
                choices,
                spots,
                spare,
                Houses::NONE,
                &mut try_cover,
            )
        };
        let choices = (bases & position.houses_across(unseen)) - own;
        each_base(
            position,
            choices,
            unseen,
            Houses::NONE,
            Cells::NONE,
            &mut try_base,
        )?;
    }
    GO_ON
}

/// Visits each way to add to `base`, up to four houses, so that no two share one of `spots`.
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
