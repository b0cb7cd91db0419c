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
        for blocks in rectangles_of_boxes(position) {
            let mut patterns = vec![Tridagon {
                digits,
                cells: Cells::NONE,
                guardians: Cells::NONE,
            }];
            for block in blocks {
                patterns = extended(&patterns, &choices[block.number()], bare, position);
            }
            for pattern in patterns {
                if pattern.rising(position).len() % 2 == 1 {
                    sink.offer(Effect::remove(pattern.victims(position)), pattern)?;
                }
            }
        }
    }
    GO_ON
}

/// Each of `patterns` extended by each of `diagonals`, if it could still remove something. The `bare` cells have no
/// other candidates than the three digits.
fn extended(
    patterns: &[Tridagon],
    diagonals: &[Cells],
    bare: Cells,
    position: &Position,
) -> Vec<Tridagon> {
    let mut all = Vec::new();
    for pattern in patterns {
        for &diagonal in diagonals {
            let cells = pattern.cells | diagonal;
            let longer = Tridagon {
                digits: pattern.digits,
                cells,
                guardians: cells - bare,
            };
            if longer.could_remove(position) {
                all.push(longer);
            }
        }
    }
    all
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
