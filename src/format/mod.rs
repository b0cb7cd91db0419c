//! Puzzle files: text in, checked puzzles out. Formats are told apart by content, in [`reader`].

mod answer;
#[cfg(test)]
mod answer_tests;
mod arrows;
mod assemble;
mod brackets;
#[cfg(test)]
mod brought_tests;
mod cage_list;
pub(crate) mod clue_shape;
mod coach;
mod content;
mod decoration;
mod error;
mod found;
mod fpuzzles;
#[cfg(test)]
mod fuzz_tests;
mod hodoku;
mod ipuz;
pub(crate) mod json;
mod json_boards;
pub(crate) mod json_cells;
mod json_grid;
mod json_rules;
mod json_tree;
mod large_grid;
mod lattice;
pub(crate) mod limit;
mod line;
mod lines;
mod link;
mod lz;
#[cfg(test)]
mod mark_tests;
mod markup;
mod opensudoku;
#[cfg(test)]
mod other_program_tests;
mod packed;
mod pencil_marks;
mod perfect_sudoku;
mod reader;
mod region_map;
pub(crate) mod ron;
mod rows;
mod rule_words;
#[cfg(test)]
mod samples;
mod sdk;
mod side_by_side;
mod small_line;
mod solo;
mod square;
mod sudokupad;
mod sudokuwiki;
mod sumocue;

mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod unread;
#[cfg(test)]
mod variant_file_tests;
mod write;

pub(crate) use content::Content;
pub use error::ReadError;
pub(crate) use lines::decode;
pub(crate) use reader::Reader;
pub(crate) use write::Format;
