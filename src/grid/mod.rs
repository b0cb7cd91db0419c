//! The things that every puzzle is made of: cells, digits, the names of houses, and sets of each.
//!
//! Nothing here knows a puzzle's rules. A 4×4 or 6×6 uses the top left corner of the same 81 cells.

mod bits;
mod candidate;
mod cell;
mod digit;
mod house;
mod size;
mod tally;
mod values;

pub(crate) use candidate::{Candidate, Candidates};
pub(crate) use cell::{Cell, Cells};
pub(crate) use digit::{Digit, Digits};
pub(crate) use house::{House, HouseKind, Houses};
pub(crate) use size::Size;
pub(crate) use tally::tally;
pub(crate) use values::{Marks, PerCell, Values};
