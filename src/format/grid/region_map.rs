//! A jigsaw as two grids: its givens, and a map with the number or letter of each cell's region.

use std::io::Read;

use super::raw::RawGrid;
use crate::format::builder;
use crate::format::error::Parsed;
use crate::format::text::lines::Lines;
use crate::format::text::symbols;
use crate::grid::{Cell, Cells, Size};
use crate::puzzle::Puzzle;

/// The regions of a map. If it counts from 0, its first region was read as empty cells.
fn regions(map: &Puzzle) -> Vec<Cells> {
    let size = map.rules().size();
    let mut regions = size.cells_by_digit(&map.givens);
    regions.insert(0, size.cells() - map.givens.filled());
    regions.retain(|cells| !cells.is_empty());
    regions
}

/// Is this grid a region map? In a map most cells have the same number as a neighbor, which no Sudoku allows.
pub(crate) fn is_map(grid: &Puzzle) -> bool {
    let size = grid.rules().size();
    let number = |row, column| grid.givens[Cell::at(row, column)];
    let repeats = |n| number(0, n) == number(0, n + 1) || number(0, n) == number(1, n);
    // Quick tests, which keep a large file of puzzles and solutions fast.
    let blanks = size.cell_count() - grid.givens.filled().len();
    if blanks > size.side() + 1 || !(0..3).any(repeats) {
        return false;
    }
    let regions = regions(grid);
    let joined = regions
        .iter()
        .map(|&cells| (cells & cells.neighbors()).len());
    regions.len() == size.side() && joined.sum::<usize>() * 4 > size.cell_count() * 3
}

/// The jigsaw that two grids make, if one of them is the other's map.
pub(crate) fn join(first: &Puzzle, second: &Puzzle) -> Option<Parsed> {
    let (puzzle, map) = match (is_map(first), is_map(second)) {
        (false, true) => (first, second),
        (true, false) => (second, first),
        _ => return None,
    };
    let mut setup = puzzle.rules().setup().clone();
    if setup.jigsaw.is_some() || setup.size != map.rules().size() {
        return None;
    }
    Some(
        builder::jigsaw(setup.size, regions(map)).and_then(|regions| {
            setup.jigsaw = regions;
            Ok(puzzle.clone().with_rules(setup)?)
        }),
    )
}

/// Reads a map of letters that starts in `text`, and turns them into numbers. The lines ahead are consumed only if they
/// complete it.
pub(crate) fn read_letters(text: &str, size: Size, lines: &mut Lines<impl Read>) -> Option<Puzzle> {
    let row = |text: &str| {
        let letters: Vec<u8> = symbols::words(text).flat_map(str::bytes).collect();
        let is_row = !letters.is_empty() && letters.len().is_multiple_of(size.side());
        (is_row && letters.iter().all(u8::is_ascii_alphabetic)).then_some(letters)
    };
    let mut letters = row(text)?;
    let mut taken = 0;
    while letters.len() < size.cell_count() {
        letters.extend(row(&lines.peek(taken)?.text)?);
        taken += 1;
    }
    // `A` and `a` are both 1.
    let symbols: Vec<u8> = letters.iter().map(|letter| letter % 32).collect();
    let side = size.side();
    let map = RawGrid { side, symbols }.puzzle().filter(is_map)?;
    lines.skip_lines(taken);
    Some(map)
}
