//! The text formats that hold only killers.

pub(super) mod cage_list;
pub(super) mod compact;
pub(super) mod perfect_sudoku;
pub(super) mod sumocue;
