//! Fish of rows against columns, or of columns against rows.

use super::pattern::{Fish, ORIENTATIONS, offer};
use crate::grid::{Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::technique::{
    Analysis, CandidateCounts, Flow, GO_ON, Sink, TemplateEliminations, each_fitting_subset,
};

/// Fins share a box with a cover line, which leaves them two more lines at most.
const MOST_FIN_LINES: usize = 2;
/// Rows and columns each start at a multiple of this among the houses.
const LINES_OF_A_KIND: usize = 9;

pub(super) fn plain<const SIZE: usize>(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    // Searching for X-Wings is quicker than using templates to narrow the search.
    let digits = match SIZE {
        2 => Digits::ALL,
        _ => TemplateEliminations::targets(analysis, sink).digits(),
    };
    for digit in digits {
        let lines = counts.houses_up_to(SIZE, digit);
        each_base(position, digit, lines, SIZE, SIZE, |base, cover| {
            if cover.len() < SIZE {
                return GO_ON;
            }
            offer(Fish::new(position, digit, base, cover), position, sink)
        })?;
    }
    GO_ON
}

pub(super) fn finned<const SIZE: usize>(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    let suspects = TemplateEliminations::targets(analysis, sink);
    let most = SIZE + MOST_FIN_LINES;
    for digit in suspects.digits() {
        let lines = counts.open_houses(digit);
        each_base(position, digit, lines, SIZE, most, |base, crossed| {
            if crossed.len() <= SIZE {
                return GO_ON;
            }
            let spots = position.spots_in(base, digit);
            let targets = suspects[digit] - position.cells(base);
            for fin_lines in crossed.subsets(crossed.len() - SIZE) {
                let beyond = position.cells(fin_lines);
                let in_sight = position.common_peers(spots & beyond) - beyond;
                if targets.intersects(in_sight) {
                    let fish = Fish::new(position, digit, base, crossed - fin_lines);
                    offer(fish, position, sink)?;
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}

/// Visits each set of `size` parallel `lines` whose spots lie in at most `most` crossing lines, with those lines.
#[inline(always)]
pub(in crate::technique) fn each_base(
    position: &Position,
    digit: Digit,
    lines: Houses,
    size: usize,
    most: usize,
    mut visit: impl FnMut(Houses, Houses) -> Flow,
) -> Flow {
    for (along, across) in ORIENTATIONS {
        if (lines & along).has_at_most(size - 1) {
            continue;
        }
        let slot = |line: House| line.index() % LINES_OF_A_KIND;
        let mut crossings = [Houses::NONE; LINES_OF_A_KIND];
        for line in lines & along {
            crossings[slot(line)] = position.houses_across(position.spots_in(line, digit)) & across;
        }
        let crossed_by = |line| crossings[slot(line)];
        let fits = |crossed: Houses| crossed.has_at_most(most);
        each_fitting_subset(lines & along, size, crossed_by, fits, &mut visit)?;
    }
    GO_ON
}
