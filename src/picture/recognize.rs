//! Asks the four networks what they see in a grid. Every answer is a probability.
//!
//! The windows and the order of the outputs match assets/recognizer/training/tasks.py.

use std::sync::LazyLock;

use super::ink::{Ink, Window};
use super::network::{Network, Tensor, softmax};
use crate::grid::{Cell, PerCell, Size};

macro_rules! network {
    ($file:literal) => {{
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::parse(include_bytes!(concat!("../../assets/recognizer/", $file)))
        });
        &*NETWORK
    }};
}

/// The probability of "yes", from the scores for "no" and "yes".
fn yes(scores: &[f32]) -> f32 {
    softmax::<2>(scores)[1]
}

/// How many quarter turns counterclockwise make the grid upright.
pub(super) fn turns(ink: &Ink, size: Size) -> usize {
    let window = Window {
        start: [-4, -4],
        size: [72, 72],
        shrink: [3, 3],
    };
    let mut votes = [0.0_f32; 4];
    for cell in size.cells() {
        let seen = softmax::<4>(&network!("turn.bin").run(ink.patch(cell, window)));
        for (vote, probability) in votes.iter_mut().zip(seen) {
            // No one cell can rule a turn out.
            *vote += (probability + 0.02).ln();
        }
    }
    let turned = (0..4).max_by(|&a, &b| votes[a].total_cmp(&votes[b]));
    (4 - turned.unwrap_or(0)) % 4
}

#[derive(Clone, Copy, Default)]
pub(super) struct SeenCell {
    /// Its large digit, where 0 is none.
    pub digit: [f32; 10],
    /// It holds a letter, a longer number or something else that has no place in a Sudoku.
    pub other: f32,
    pub handwritten: f32,
    /// A variant's line runs through it.
    pub crossed: f32,
    pub notes: [f32; 9],
}

impl SeenCell {
    pub fn has_digit(&self) -> bool {
        self.digit[1..].iter().any(|&it| it > self.digit[0])
    }

    fn has_clear_digit(&self) -> bool {
        self.digit[1..].iter().any(|&it| it > 0.99)
    }

    pub fn has_notes(&self) -> bool {
        self.notes.iter().any(|&it| it > 0.5)
    }
}

pub(super) fn cells(ink: &Ink, size: Size) -> PerCell<SeenCell> {
    let whole = Window {
        start: [-8, -8],
        size: [80, 80],
        shrink: [2, 2],
    };
    let middle = Window {
        start: [12, 12],
        size: [40, 40],
        shrink: [1, 1],
    };
    let mut seen: PerCell<SeenCell> =
        size.fill(size.cells().iter().map(|cell| look_at(ink, cell, whole)));

    // Digits that are printed very small pass for notes. Then nearly all that is written is a digit when enlarged.
    let written = size
        .cells()
        .filter(|cell| seen[cell].digit[0] < 0.99 || seen[cell].has_notes());
    let unclear = written.filter(|cell| !seen[cell].has_clear_digit());
    if unclear.len() * 5 > written.len() {
        let (mut closer, mut misses) = (seen, 0);
        for cell in written {
            let crossed = seen[cell].crossed;
            closer[cell] = SeenCell {
                crossed,
                ..look_at(ink, cell, middle)
            };
            misses += usize::from(!closer[cell].has_clear_digit());
            if misses * 8 > written.len() {
                return seen;
            }
        }
        seen = closer;
    }
    seen
}

fn look_at(ink: &Ink, cell: Cell, window: Window) -> SeenCell {
    let mut patch = ink.patch(cell, window);
    let mut seen = classify(patch.clone());
    let middle = Window {
        start: [16, 16],
        size: [32, 32],
        shrink: [2, 2],
    };
    let middle = ink.patch(cell, middle).values;
    // No notes take this much ink, so something has been blotted out.
    if seen.digit[0] > 0.5 && middle.iter().sum::<f32>() > 0.4 * middle.len() as f32 {
        seen.other = 1.0;
    }

    // An app may highlight a digit by making it lighter than its cell.
    let lightest = middle.into_iter().fold(0.0, f32::min);
    if seen.has_clear_digit() || lightest > -0.15 {
        return seen;
    }
    patch
        .values
        .iter_mut()
        .for_each(|value| *value = (*value / lightest).clamp(0.0, 1.0));
    let inverted = classify(patch);
    if inverted.has_clear_digit() && inverted.handwritten < 0.5 {
        inverted
    } else {
        seen
    }
}

fn classify(patch: Tensor) -> SeenCell {
    let scores = network!("cell.bin").run(patch);
    SeenCell {
        digit: softmax(&scores),
        other: softmax::<11>(&scores)[10],
        handwritten: yes(&scores[11..]),
        crossed: yes(&scores[13..]),
        notes: std::array::from_fn(|note| yes(&scores[15 + 2 * note..])),
    }
}

/// The sum in a cell's corner, where 0 is none.
pub(super) type SeenSum = [f32; 46];

pub(super) fn sum(ink: &Ink, cell: Cell) -> SeenSum {
    let window = Window {
        start: [-4, -4],
        size: [44, 36],
        shrink: [1, 1],
    };
    let scores = network!("sum.bin").run(ink.patch(cell, window));
    let (tens, units) = (softmax::<6>(&scores), softmax::<10>(&scores[6..]));
    std::array::from_fn(|sum| match sum {
        0 => tens[0],
        _ => tens[sum / 10 + 1] * units[sum % 10],
    })
}

/// What lies between two cells.
pub(super) struct SeenEdge {
    pub cells: [Cell; 2],
    /// The dashed wall of a cage.
    pub wall: f32,
    /// A variant's dot, sign or line.
    pub marked: f32,
    /// A thick line, as between boxes.
    pub thick: f32,
}

pub(super) fn edges(ink: &Ink, size: Size) -> Vec<SeenEdge> {
    let window = Window {
        start: [-8, -16],
        size: [80, 32],
        shrink: [2, 1],
    };
    let look = |ink: &Ink, below: Cell, cells: [Cell; 2]| {
        let scores = network!("edge.bin").run(ink.patch(below, window));
        let [wall, marked, thick] = [0, 2, 4].map(|first| yes(&scores[first..]));
        SeenEdge {
            cells,
            wall,
            marked,
            thick,
        }
    };
    // The network knows only level edges.
    let transposed = ink.transposed();
    let transpose = |cell: Cell| Cell::at(cell.column().number(), cell.row().number());
    let pairs = size
        .cells()
        .iter()
        .filter_map(|cell| Some([cell.offset(-1, 0)?, cell]));
    pairs
        .flat_map(|cells| {
            [
                look(ink, cells[1], cells),
                look(&transposed, cells[1], cells.map(transpose)),
            ]
        })
        .collect()
}
