//! A Sudoku and killer Sudoku tutor.

mod cli;
mod format;
mod generate;
mod grid;
mod solve;
mod step;
mod technique;

pub use cli::run;
pub use format::ReadError;
pub use grid::Puzzle;
pub use step::{Level, Rating, Step, Technique};
pub use technique::Grade;
