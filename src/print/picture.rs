//! The picture of a position on a web page, with one frame of a step.

use crate::drawing::shapes::Drawing;
use crate::drawing::{Board, Figure, Palette};
use crate::grid::{Candidates, Cells, Digits};
use crate::puzzle::Position;
use crate::step::Frame;

/// In a killer, a cell with more marks than this shows none. So many say little, and would hide the cages.
pub(super) const MOST_MARKS: usize = 5;

pub(super) fn draw(position: &Position, marks: Candidates, frame: &Frame) -> Drawing {
    let shown = marks - Candidates::of(crowded(position, marks, frame), Digits::ALL);
    let board = Board {
        marks: shown.into(),
        ..Board::of(position).showing(frame)
    };
    let palette = Palette::print();
    Figure::new(&board, &palette)
        .labeled(&palette)
        .into_drawing()
}

/// The cells of a killer whose marks are left out.
fn crowded(position: &Position, marks: Candidates, frame: &Frame) -> Cells {
    if position.cages().is_empty() || !frame.is_spotlit {
        return Cells::NONE;
    }
    // A frame that only adds up cells has no use for their marks.
    let watched = if frame.marks_premises() {
        frame.pictured_cells()
    } else {
        frame.marked().cells()
    };
    (!watched).filter(|cell| marks.in_cell(cell).len() > MOST_MARKS)
}
