//! Tridagon. Three digits cannot fill a diagonal in each of four boxes if an odd number of those diagonals rise. So one
//! of the twelve cells holds another digit. The cells that have other candidates are the *guardians*.

mod pattern;
mod story;

use pattern::{MOST_GUARDIANS, Tridagon};

use crate::grid::{Cells, Digits, Houses};
use crate::puzzle::Position;
use crate::step::Effect;
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};

/// Three in each of four boxes.
const CELLS: usize = 12;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for digits in Digits::ALL.subsets(3) {
        // The cells with no other candidates.
        let bare = position.empty() - position.spots_of(!digits);
        if bare.len() + MOST_GUARDIANS < CELLS {
            continue;
        }
        sink.spend(cost::TRIDAGON_DIGITS)?;
        let open = position
            .empty()
            .filter(|cell| (position.digits(cell) & digits).len() > 1);
        let in_box = |block| diagonals(open & position.cells(block)).collect();
        let choices: Vec<Vec<Cells>> = position.rules().boxes().iter().map(in_box).collect();
        let tridagon = |cells| Tridagon {
            digits,
            cells,
            guardians: cells - bare,
        };
        for blocks in rectangles_of_boxes(position) {
            // Adds a diagonal from each box in turn, for as long as the pattern could still remove something.
            let mut partial = vec![Cells::NONE];
            for block in blocks {
                let extended = |cells: Cells| {
                    choices[block.number()]
                        .iter()
                        .map(move |&more| cells | more)
                };
                let longer = partial.into_iter().flat_map(extended);
                partial = longer
                    .filter(|&cells| tridagon(cells).could_remove(position))
                    .collect();
            }
            for pattern in partial.into_iter().map(tridagon) {
                if pattern.rising(position).len() % 2 == 1 {
                    sink.offer(Effect::remove(pattern.victims(position)), pattern)?;
                }
            }
        }
    }
    GO_ON
}

/// Each choice of three of a box's `cells` that share no line.
fn diagonals(cells: Cells) -> impl Iterator<Item = Cells> {
    let share_no_line = |three: &Cells| three.lines().len() == 2 * three.len();
    cells.subsets(3).filter(share_no_line)
}

/// The four boxes where two bands meet two stacks.
fn rectangles_of_boxes(position: &Position) -> impl Iterator<Item = Houses> {
    position.rules().boxes().iter().map(|left_out| {
        let in_line = position.cells(position.cells(left_out).lines());
        position.rules().boxes() - position.houses_across(in_line)
    })
}
