//! Where each sum outside the grid stands: in the ring of cells just beyond its edge.

use crate::grid::{Cell, Size};
use crate::rules::Clue;

#[derive(Clone, Copy)]
pub(super) struct OutsideClue<'a> {
    pub clue: &'a Clue,
    /// From -1 to the grid's side.
    pub row: isize,
    pub column: isize,
    /// The rows down and columns right that lead from it into the grid.
    pub stride: (isize, isize),
}

impl<'a> OutsideClue<'a> {
    /// A sum reads the same from either end, so it takes the far one if the near one is taken.
    pub fn all(clues: &'a [Clue], size: Size) -> Vec<Self> {
        let mut posts: Vec<Self> = Vec::new();
        for clue in clues.iter().filter(|clue| clue.kind.form().has_sum()) {
            let (Some(&first), Some(&last)) = (clue.cells.first(), clue.cells.last()) else {
                continue;
            };
            let (down, right) = match clue.steps().next() {
                Some([from, to]) => from.stride_to(to),
                None => across_corner(first, size),
            };
            let ends = [(first, (down, right)), (last, (-down, -right))];
            let is_taken = |post: &Self| posts.iter().any(|other| other.place() == post.place());
            let best = ends
                .into_iter()
                .map(|(cell, stride)| Self::behind(cell, stride, clue, size))
                .min_by_key(|(post, distance)| (*distance, is_taken(post)));
            posts.extend(best.map(|(post, _)| post));
        }
        posts
    }

    /// With how many strides it stands from `cell`.
    fn behind(cell: Cell, stride: (isize, isize), clue: &'a Clue, size: Size) -> (Self, usize) {
        let (mut row, mut column) = Cell::at(0, 0).stride_to(cell);
        let grid = 0..size.side() as isize;
        let mut distance = 0;
        while grid.contains(&row) && grid.contains(&column) {
            row -= stride.0.signum();
            column -= stride.1.signum();
            distance += 1;
        }
        let post = Self {
            clue,
            row,
            column,
            stride,
        };
        (post, distance)
    }

    fn place(&self) -> (isize, isize) {
        (self.row, self.column)
    }
}

/// The way of a diagonal of one cell, which only cuts a corner.
fn across_corner(cell: Cell, size: Size) -> (isize, isize) {
    let inward = |n: usize| if n < size.side() / 2 { 1 } else { -1 };
    (inward(cell.row().number()), -inward(cell.column().number()))
}
