//! Junior Exocet. A *band* is three lines that run through the same three boxes. Whichever two digits go in two *base*
//! cells must appear again in two *target* cells of the same band.

mod pattern;
mod story;

use pattern::Exocet;

use crate::grid::{Cells, House, Houses};
use crate::puzzle::Position;
use crate::step::Effect;
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, cost};

/// How many candidates the base has between its two cells. With two, it is a naked pair.
const FEWEST_DIGITS: usize = 3;
const MOST_DIGITS: usize = 4;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    sink.spend(cost::EXOCET_SEARCH)?;
    let small = analysis.get::<CandidateCounts>().cells_up_to(MOST_DIGITS);
    for line in position.rules().lines() {
        let blocks = position.houses_across(position.cells(line)) & Houses::BOXES;
        let band = position.cells(blocks);
        for block in blocks {
            for base in (small & position.cells(line) & position.cells(block)).subsets(2) {
                if (FEWEST_DIGITS..=MOST_DIGITS).contains(&position.digits_in(base).len()) {
                    from_base(base, line, block, band, position, sink)?;
                }
            }
        }
    }
    GO_ON
}

/// Tries each pair of targets for a base that lies where `line` meets `block`.
fn from_base(
    base: Cells,
    line: House,
    block: House,
    band: Cells,
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    let digits = position.digits_in(base);
    let across = Houses::LINES - line.kind().houses();
    let beside = (position.cells(line) & position.cells(block)) - base;
    // A target is the one cell of its cross line, in the band, that could repeat a base digit.
    let unseen = band - position.cells(line) - position.cells(block);
    let open = unseen.filter(|cell| position.options(cell).intersects(digits));
    let lone: Cells = across
        .iter()
        .filter_map(|cross| (open & position.cells(cross)).only())
        .collect();
    for targets in (lone & position.empty()).subsets(2) {
        if position.common_houses(targets).intersects(Houses::BOXES) {
            continue;
        }
        let crosses = position.houses_across(beside | targets) & across;
        let exocet = Exocet {
            line,
            base,
            targets,
            crosses,
            outside: position.cells(crosses) - band,
        };
        let is_covered = |digit| exocet.cover(position, digit).is_some();
        if digits.iter().all(is_covered) {
            let victims = position.among(targets, !digits)
                | position.among(base, !position.digits_in(targets));
            sink.offer(Effect::remove(victims), exocet)?;
        }
    }
    GO_ON
}
