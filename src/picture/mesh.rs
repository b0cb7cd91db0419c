//! [`Mesh`]: where a grid lies in a picture.

use super::lines::Axes;
use crate::drawing::shapes::Point;
use crate::grid::{Cell, Cells, Size};

/// Its top is any one of the grid's four sides.
pub(super) struct Mesh {
    pub size: Size,
    /// How many squares its lines make along a side: the cells, or 3 if only the lines between boxes show.
    pub squares: usize,
    /// Where its lines cross, row by row.
    pub crossings: Vec<Point>,
    /// Cells that are covered, or out of the picture.
    pub hidden: Cells,
    /// The share of its inner crossings that were seen whole, and in line with their neighbors.
    pub quality: f32,
}

impl Mesh {
    /// The place in the picture that is `x` cells across the grid and `y` cells down.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let [x, y] = [x, y].map(|it| it * self.squares as f32 / self.size.side() as f32);
        let [column, row] = [x, y].map(|it| (it as usize).min(self.squares - 1));
        let along = |row: usize| {
            let pair = &self.crossings[row * (self.squares + 1) + column..];
            pair[0] + (pair[1] - pair[0]) * (x - column as f32)
        };
        let (upper, lower) = (along(row), along(row + 1));
        upper + (lower - upper) * (y - row as f32)
    }

    /// The axes of the whole grid, from its center.
    pub fn axes(&self) -> Axes {
        let side = self.size.side() as f32;
        let half = side / 2.0;
        Axes {
            origin: self.at(half, half),
            across: self.at(side, half) - self.at(0.0, half),
            down: self.at(half, side) - self.at(half, 0.0),
        }
    }

    pub fn contains(&self, at: Point) -> bool {
        let side = self.size.side() as f32;
        let corners =
            [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| self.at(x, y));
        (0..4).all(|n| (corners[(n + 1) % 4] - corners[n]).cross(at - corners[n]) > 0.0)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let reaches = |from: &Self, into: &Self| {
            let middle = |cell: Cell| {
                from.at(
                    cell.column().number() as f32 + 0.5,
                    cell.row().number() as f32 + 0.5,
                )
            };
            from.size
                .cells()
                .iter()
                .any(|cell| into.contains(middle(cell)))
        };
        reaches(self, other) || reaches(other, self)
    }

    /// Puts its right side on top.
    pub fn turn(&mut self) {
        let lines = self.squares + 1;
        let before = |index| self.crossings[index % lines * lines + self.squares - index / lines];
        self.crossings = (0..self.crossings.len()).map(before).collect();
        let last = self.size.side() - 1;
        let turn = |cell: Cell| Cell::at(last - cell.column().number(), cell.row().number());
        self.hidden = self.hidden.iter().map(turn).collect();
    }
}
