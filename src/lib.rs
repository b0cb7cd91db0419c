//! A Sudoku and killer Sudoku tutor: it reads puzzles in the formats people use, and explains them step by step.
//!
//! Start with [`Puzzle`], which parses from text and can be solved, rated and explained.

// First, so that every module has its macros.
#[macro_use]
mod text;

mod api;
mod cli;
mod drawing;
mod format;
mod game;
mod generate;
mod grid;
mod learn;
mod library;
mod picture;
mod plan;
mod print;
mod puzzle;
mod rules;
mod solve;
mod step;
mod store;
mod technique;
mod tui;
mod workbench;

pub use api::techniques;
pub use cli::run;
pub use format::ReadError;
pub use puzzle::Puzzle;
pub use solve::Unsolvable;
pub use step::{Level, Rating, Step, Technique};
pub use technique::Grade;
// For the benchmarks only, and no part of the API.
#[doc(hidden)]
pub use technique::time_and_effort;
