//! The board and its rules: cells, digits, houses, cages, and what is known about them.

mod bits;
mod cage;
mod candidate;
mod cell;
mod combination;
mod digit;
mod house;
mod position;
mod puzzle;
pub(crate) mod validate;
mod values;
pub(crate) mod words;

pub(crate) use cage::{Cage, Sum};
pub(crate) use candidate::{Candidate, Candidates};
pub(crate) use cell::{Cell, Cells};
pub(crate) use combination::{Combination, arrangements, can_lay, combinations};
pub(crate) use digit::{Digit, Digits};
pub(crate) use house::{House, HouseKind, Houses};
pub(crate) use position::{Findings, Position};
pub(crate) use puzzle::Progress;
pub use puzzle::Puzzle;
pub(crate) use values::{Marks, PerCell, Values};
