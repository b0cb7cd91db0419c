//! Grids written as plain text: on one line, in rows, in a table, or with pencil marks.

mod detection;
pub(super) mod large;
pub(super) mod line;
pub(super) mod pencil_marks;
pub(super) mod raw;
pub(super) mod region_map;
pub(super) mod rows;
mod side_by_side;
pub(super) mod small_line;
mod table;
