//! A grid that a setter has padded with cells for outside clues. The Sudoku is the part that has regions.

use std::ops::Range;

use serde_json::Value;

use super::drawings::text;
use crate::format::json::tree::list;
use crate::grid::Size;
use crate::rules::Spot;

/// Where the Sudoku lies in the whole grid, in rows and columns from 0.
#[derive(Clone)]
pub(super) struct Padding {
    rows: Range<usize>,
    columns: Range<usize>,
    /// The width of the whole grid.
    width: usize,
}

impl Padding {
    /// `None` unless the cells `in_regions` form a whole Sudoku within a larger `grid`.
    pub fn of(grid: &Value, in_regions: &[(usize, usize)]) -> Option<Self> {
        let span = |of: fn(&(usize, usize)) -> usize| {
            let lines = in_regions.iter().map(of);
            Some(lines.clone().min()?..lines.max()?.checked_add(1)?)
        };
        let (rows, columns) = (span(|cell| cell.0)?, span(|cell| cell.1)?);
        let (height, width) = (list(grid).len(), list(&grid[0]).len());
        let size = Size::from_side(rows.len()).filter(|size| size.side() == columns.len())?;
        let fits =
            rows.end <= height && columns.end <= width && in_regions.len() == size.cell_count();
        (fits && height.max(width) > size.side()).then_some(Self {
            rows,
            columns,
            width,
        })
    }

    /// The rows above the Sudoku, and the columns to its left.
    pub fn offset(&self) -> Spot {
        (self.rows.start as f32, self.columns.start as f32)
    }

    pub fn cropped(&self, grid: &Value) -> Value {
        let row = |row: usize| {
            Value::from_iter(self.columns.clone().map(|column| grid[row][column].clone()))
        };
        self.rows.clone().map(row).collect()
    }

    /// The entries of a solution that belong to the Sudoku, if it covers the whole grid.
    pub fn cropped_solution(&self, solution: &Value) -> Value {
        let entries = match solution.as_str() {
            Some(text) => text
                .trim()
                .chars()
                .map(|symbol| symbol.to_string().into())
                .collect(),
            None => list(solution).to_vec(),
        };
        if entries.len() <= self.rows.len() * self.columns.len() {
            return solution.clone();
        }
        self.cropped(&entries.chunks(self.width).collect())
    }

    /// The `value` of each cell round the Sudoku, with its place as a drawing has it.
    pub fn outside_values(&self, grid: &Value) -> Vec<(Spot, String)> {
        let (down, right) = self.offset();
        let mut values = Vec::new();
        for (row, cells) in list(grid).iter().enumerate() {
            for (column, cell) in list(cells).iter().enumerate() {
                if !self.rows.contains(&row) || !self.columns.contains(&column) {
                    values.push((
                        (row as f32 + 1.0 - down, column as f32 + 1.0 - right),
                        text(&cell["value"]),
                    ));
                }
            }
        }
        values.retain(|(_, text)| !text.is_empty());
        values
    }
}
